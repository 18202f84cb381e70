package org.glslflow.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.source.Selection;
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
final class PropagateConstant implements Assist.Bulk {
    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        Occurrence name = cursor.variable(function);
        return name == null ? List.of() : propose(function, origin -> origin.contains(name.token()));
    }

    @Override
    public List<Change> everywhere(SourceFunction function) {
        return propose(function, origin -> true);
    }

    private static List<Change> propose(SourceFunction function, Predicate<Origin> isWanted) {
        List<Change> changes = new ArrayList<>();
        for (Rewrite rewrite : Pass.CONSTANT_PROPAGATION.propose(function.facts())) {
            if (rewrite instanceof Rewrite.ReplaceByConstant folded) {
                replace(function, folded.expression(), isWanted, changes);
            }
        }
        return changes;
    }

    /** The value of {@code s += t} has no text of its own, but that of {@code t} does. */
    private static void replace(
            SourceFunction function, Expr expression, Predicate<Origin> isWanted, List<Change> changes) {
        ConstantValues.Known known = function.facts().constants().of(expression);
        Node node = isWanted.test(expression.origin()) ? function.syntax().at(expression.origin()) : null;
        if (node == null
                || known == null
                || known.provenance() != Expr.Provenance.LITERAL
                || !(known.value() instanceof Constant.Components)) {
            return;
        }
        if (node instanceof Expression.Assignment
                || (node instanceof Expression.Unary unary && unary.operator().writesOperand())) {
            expression.operands().stream()
                    .filter(operand -> !operand.origin().equals(node.origin()))
                    .forEach(operand -> replace(function, operand, isWanted, changes));
        } else if (node instanceof Expression && isReplaceable(function, node)) {
            String text = Spelling.of(known.value());
            Node whole = function.syntax().wrapped(node);
            Node replaced = function.isPlain(whole.origin()) ? whole : node;
            boolean needsParentheses = text.startsWith("-") && !startsOperand(function.syntax(), replaced);
            Draft draft = new Draft(function);
            draft.replace(replaced.origin(), needsParentheses ? "(" + text + ")" : text);
            changes.addAll(draft.finish("Apply constant propagation: use `" + text + "`", Fix.Kind.QUICK_FIX, ""));
        }
    }

    private static boolean startsOperand(Syntax syntax, Node node) {
        return syntax.isDelimited(node)
                || syntax.parent(node) instanceof Expression.Conditional
                || (syntax.parent(node) instanceof Expression.Binary binary
                        && binary.left() == node
                        && syntax.isDelimited(binary));
    }

    private static boolean isReplaceable(SourceFunction function, Node node) {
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
