package org.glslflow.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.glslflow.analysis.ConstantValues;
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
    public List<Change> at(SourceFunction passage, Selection cursor) {
        Occurrence name = cursor.variable(passage);
        return name == null ? List.of() : propose(passage, origin -> origin.contains(name.token()));
    }

    @Override
    public List<Change> everywhere(SourceFunction passage) {
        return propose(passage, origin -> true);
    }

    private static List<Change> propose(SourceFunction passage, Predicate<Origin> isWanted) {
        List<Change> changes = new ArrayList<>();
        for (Rewrite rewrite : Pass.CONSTANT_PROPAGATION.propose(passage.facts())) {
            if (rewrite instanceof Rewrite.ReplaceByConstant folded) {
                replace(passage, folded.expression(), isWanted, changes);
            }
        }
        return changes;
    }

    /** The value of {@code s += t} has no text of its own, but that of {@code t} does. */
    private static void replace(
            SourceFunction passage, Expr expression, Predicate<Origin> isWanted, List<Change> changes) {
        ConstantValues.Known known = passage.facts().constants().of(expression);
        Node node = isWanted.test(expression.origin()) ? passage.syntax().at(expression.origin()) : null;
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
                    .forEach(operand -> replace(passage, operand, isWanted, changes));
        } else if (node instanceof Expression && isReplaceable(passage, node)) {
            String text = Spelling.of(known.value());
            Node whole = passage.syntax().wrapped(node);
            Node replaced = passage.isPlain(whole.origin()) ? whole : node;
            boolean needsParentheses = text.startsWith("-") && !startsOperand(passage.syntax(), replaced);
            Draft draft = new Draft(passage);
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

    private static boolean isReplaceable(SourceFunction passage, Node node) {
        boolean readsVariable = false;
        for (Occurrence name : passage.occurrencesIn(node.origin())) {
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
                && passage.isPlain(node.origin())
                && passage.sideEffects().in(node).isEmpty()
                && passage.sharedPrecision(passage.syntax().whole(node).origin()) != null;
    }
}
