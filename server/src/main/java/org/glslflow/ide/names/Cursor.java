package org.glslflow.ide.names;

import java.util.List;
import java.util.Objects;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinVariable;
import org.glslflow.glsl.builtin.BuiltinVariables;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.source.TokenPositions;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** A position in the unit that has it as active code, with what is in scope there. */
public final class Cursor {
    private final GlslDocument document;
    private final Unit unit;
    private final Position position;
    private final @Nullable Item item;
    private final GlobalScope scope;
    private final int previous;
    private @Nullable PrecedingTokens surroundings;

    private Cursor(GlslDocument document, Unit unit, Position position) {
        this.document = document;
        this.unit = unit;
        this.position = position;
        item = unit.itemAt(document.uri(), position);
        scope = unit.scopeAt(document.uri(), position);
        previous = tokenBefore(position);
    }

    /** Null outside the shaders of a file that only embeds some. */
    public static @Nullable Cursor at(GlslDocument document, Position position) {
        Unit unit = document.unitAt(position);
        return unit == null ? null : new Cursor(document, unit, position);
    }

    public GlslDocument document() {
        return document;
    }

    public Unit unit() {
        return unit;
    }

    public Position position() {
        return position;
    }

    /** The declaration that the position is in, if any. */
    public @Nullable Item item() {
        return item;
    }

    public GlobalScope scope() {
        return scope;
    }

    public Language language() {
        return item != null ? item.chunk().language() : unit.preprocessed().language();
    }

    public PrecedingTokens surroundings() {
        if (surroundings == null) {
            surroundings = PrecedingTokens.of(unit, document.uri(), position, statementEnd());
        }
        return surroundings;
    }

    /** Where the last semicolon or brace before the position is, if it is in this document. */
    private @Nullable Position statementEnd() {
        for (int i = previous; i >= 0 && item != null; i--) {
            Token token = item.chunk().token(i);
            if (token.expansion() == null && PrecedingTokens.endsStatement(token)) {
                Location location = unit.locate(token.span());
                return location.uri().equals(document.uri()) ? location.range().start() : null;
            }
        }
        return null;
    }

    /** The index of the item's last token that the author sees starting before a position, or -1. */
    public int tokenBefore(Position limit) {
        return item == null ? -1 : new TokenPositions(unit, item, document.uri()).before(limit);
    }

    /** The index of the item's first token that is spelled at exactly this range, or -1. */
    public int tokenAt(Range range) {
        return item == null ? -1 : new TokenPositions(unit, item, document.uri()).spelledAt(range);
    }

    /** The parameters and locals in scope. */
    public List<Symbol> locals() {
        Body body = item == null ? null : item.body();
        return body == null ? List.of() : body.names().localsAt(scopeToken());
    }

    /** The variable or type that a name would mean here. */
    public @Nullable Symbol lookup(String name) {
        return item == null ? scope.get(GlobalScope.nameKey(name)) : Items.resolve(name, item, scopeToken(), scope);
    }

    /** The token after the position, unless the position is inside the last one. */
    private int scopeToken() {
        Chunk chunk = Objects.requireNonNull(item).chunk();
        boolean isInWord = previous >= 0 && chunk.token(previous).isIdentifier();
        return isInWord ? previous : Math.min(previous + 1, chunk.tokens().size() - 1);
    }

    public List<FunctionSymbol> overloads(String name) {
        Overloads overloads = scope.get(Overloads.key(name));
        return overloads == null ? List.of() : overloads.functions();
    }

    /** The macro of this name here or, since a macro's body may name a later one, at the end of the document. */
    public @Nullable Macro macro(String name) {
        for (Position where : List.of(position, document.text().end())) {
            for (Macro macro : unit.preprocessed().macrosAt(document.uri(), where)) {
                if (macro.name().is(name)) {
                    return macro;
                }
            }
        }
        return null;
    }

    /** The declaration of a struct or a block type. */
    public @Nullable StructSymbol struct(Type type) {
        Body body = item == null ? null : item.body();
        StructSymbol local = body == null ? null : body.names().struct(type);
        return local != null ? local : scope.get(GlobalScope.structKey(type));
    }

    /** The type of the expression that ends with the token at {@code index} of the surroundings, if it is known. */
    public @Nullable Type typeEndingAt(int index) {
        PrecedingTokens text = surroundings();
        if (index < 0) {
            return null;
        }
        int token = text.isDirective() ? -1 : tokenBefore(text.range(index).end());
        Type checked = token < 0 ? null : Items.typeEndingAt(Objects.requireNonNull(item), token);
        if (checked != null && !checked.equals(Type.UNKNOWN)) {
            return checked;
        }
        // What the checker never saw, such as a macro's body, is followed through names, fields and indices.
        String word = text.text(index);
        if (word.equals("]")) {
            return typeEndingAt(text.opening(index) - 1) instanceof Type.Array array ? array.element() : null;
        } else if (text.text(index - 1).equals(".")) {
            FieldSymbol field = fieldAt(index, word);
            return field == null ? null : field.type();
        } else if (lookup(word) instanceof VariableSymbol variable) {
            return variable.type();
        }
        BuiltinVariable builtin = word.startsWith("gl_") ? BuiltinVariables.find(word, language()) : null;
        return builtin == null ? null : builtin.type();
    }

    /** The field that a name would select if it followed the dot before {@code index} in the surroundings. */
    @Nullable
    FieldSymbol fieldAt(int index, String name) {
        Type receiver = typeEndingAt(index - 2);
        StructSymbol struct = receiver == null ? null : struct(receiver);
        return struct == null ? null : struct.field(name);
    }
}
