package org.glslflow.ide.names;

import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Mention;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a spelled name. A macro's body, a header or a file with variants gives one spelling several.
 *
 * @param item where the checker saw it, or null if it did not
 */
public record NameUse(
        Unit unit,
        Location location,
        Meaning meaning,
        Mention.Role role,
        @Nullable Item item) {
    public @Nullable Symbol symbol() {
        return meaning instanceof Meaning.OfSymbol known ? known.symbol() : null;
    }

    /** Its index in the item. */
    public int tokenIndex() {
        return meaning instanceof Meaning.OfSymbol known ? known.token() : -1;
    }

    public @Nullable Token token() {
        return item == null || tokenIndex() < 0 ? null : item.chunk().token(tokenIndex());
    }

    /** Whether it names a parameter, or something that a function's body declares. */
    public boolean isLocal() {
        return symbol() instanceof VariableSymbol variable
                && variable.variable().storage().isLocal();
    }

    public boolean isUndeclared() {
        return symbol() instanceof Symbol.Undeclared
                || (symbol() instanceof VariableSymbol variable && variable.kind() == VariableSymbol.Kind.UNDECLARED);
    }
}
