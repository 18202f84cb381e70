package org.glslflow.source;

import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Variable;
import org.glslflow.ir.print.Infix;
import org.glslflow.origin.Origin;
import org.glslflow.text.Location;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The text that a routine was read from: a chunk of GLSL, or a shader in a dump. */
public interface SourceMap {
    /** New text for some tokens. */
    record Replacement(Origin origin, String text) {}

    /** These tokens as the author wrote them, on one line. */
    String text(Origin origin);

    /** Where these tokens are now. */
    Location locate(Origin origin);

    /** The edits to the document that put a text in the place of these tokens; none if it cannot be written there. */
    default List<TextEdit> replacing(Origin origin, String text) {
        return List.of(new TextEdit(locate(origin).range(), text));
    }

    /** Whether the tokens stand in the running text, rather than being made by a macro that other places use too. */
    default boolean isAuthored(Origin origin) {
        return origin.isWritten();
    }

    /** The name of a parameter in the function's header, if that is known. */
    default Origin declarationOf(Variable parameter) {
        return Origin.NONE;
    }

    /** The outer variable of the same name that a declaration hides, if there is one. */
    default @Nullable Variable hiddenBy(Stmt.Declare declaration) {
        return null;
    }

    /** The text of another function of the same program. */
    default SourceMap of(Callee.Signature routine) {
        return this;
    }

    /** The flavour of GLSL that the routine is in. */
    default Language language() {
        return Language.ANY;
    }

    /** What the names among some tokens of the routine's body mean. */
    default List<Symbol> symbolsIn(Origin origin) {
        return List.of();
    }

    /** The declaration of the routine or of one that it calls, if that is known. */
    default @Nullable FunctionSymbol function(Callee.Signature signature) {
        return null;
    }

    /** How many invocations a workgroup has along each axis, if the shader fixes that. */
    default Constant.@Nullable Components workgroupSize() {
        return null;
    }

    /** What makes a statement the first of the function's body, if the text has such a place. */
    default @Nullable Replacement prepending(String statement) {
        return null;
    }

    /** The letters of the swizzle that these tokens end with, or the usual ones. */
    default String letters(Origin origin) {
        String text = text(origin);
        return text.contains(".")
                ? Swizzle.lettersOf(text.substring(text.lastIndexOf('.') + 1).strip())
                : Swizzle.LETTERS;
    }

    /** A place as GLSL spells it, with its indices as the author wrote them. */
    default String spell(Place place, String letters) {
        return Infix.spell(place, null, letters, index -> isNumber(index) ? Infix.of(index) : text(index.origin()));
    }

    /** Whether an index is spelled as its value, and not as it was written. */
    static boolean isNumber(Expr index) {
        return index instanceof Expr.Literal literal
                && (literal.provenance() == Expr.Provenance.LITERAL
                        || !literal.origin().isWritten());
    }
}
