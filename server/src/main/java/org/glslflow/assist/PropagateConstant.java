package org.glslflow.assist;

import java.util.List;
import java.util.Objects;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;

/**
 * Writes the value of an expression whose variables are all constant there. A name that the author gave to a constant, by
 * {@code const} or by a macro, is never replaced.
 *
 * <pre>
 * float scale = 2.0; scale *= 1.5; return x * scale;   becomes   ... return x * 3.0;
 * </pre>
 */
final class PropagateConstant {
    private PropagateConstant() {}

    static List<Change> replace(SourceFunction function, Rewrite.ReplaceByConstant fold) {
        Node node =
                Objects.requireNonNull(function.syntax().at(fold.expression().origin()));
        String text = Spelling.of(fold.value());
        Node whole = function.syntax().wrapped(node);
        Node replaced = function.isPlain(whole.origin()) ? whole : node;
        boolean needsParentheses = text.startsWith("-") && !startsOperand(function.syntax(), replaced);
        Draft draft = new Draft(function);
        draft.replace(replaced.origin(), needsParentheses ? "(" + text + ")" : text);
        return draft.finish("Apply constant propagation: use `" + text + "`", Fix.Kind.QUICK_FIX, "");
    }

    private static boolean startsOperand(Syntax syntax, Node node) {
        return syntax.isDelimited(node)
                || syntax.parent(node) instanceof Expression.Conditional
                || (syntax.parent(node) instanceof Expression.Binary binary
                        && binary.left() == node
                        && syntax.isDelimited(binary));
    }

    /** The value of {@code s += t} has no text of its own, but that of {@code t} does. */
    static boolean canReplace(SourceFunction function, Rewrite.ReplaceByConstant fold) {
        if (fold.provenance() != Expr.Provenance.LITERAL
                || !(function.syntax().at(fold.expression().origin()) instanceof Expression node)) {
            return false;
        }
        boolean readsVariable = false;
        for (Occurrence name : function.occurrencesIn(node.origin())) {
            if (name.symbol() instanceof VariableSymbol symbol) {
                if (name.role() != Occurrence.Role.READ
                        || symbol.variable().is(Variable.Trait.CONST)
                        || symbol.variable().is(Variable.Trait.PRECISE)) {
                    return false;
                }
                readsVariable = true;
            }
        }
        return readsVariable
                && function.isPlain(node.origin())
                && function.sideEffects().in(node).isEmpty()
                && function.sharedPrecision(function.syntax().whole(node).origin()) != null;
    }
}
