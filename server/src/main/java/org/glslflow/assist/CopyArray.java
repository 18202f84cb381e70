package org.glslflow.assist;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * Replaces an element-by-element copy by one assignment.
 *
 * <pre>
 * for (int i = 0; i &lt; 3; i++) kept[i] = weights[i];   becomes   kept = weights;
 * </pre>
 */
final class CopyArray {
    private CopyArray() {}

    static List<Change> replace(SourceFunction function, Rewrite.RemoveStores rewrite) {
        Stmt.Assign copy = rewrite.copy().asAssignment();
        List<Statement> stores = new ArrayList<>();
        for (Stmt store : rewrite.copy().stores()) {
            Statement statement = statementOf(function, store, rewrite.counters());
            if (statement == null) {
                return List.of();
            }
            stores.add(statement);
        }
        if (copy == null
                || !(copy.value() instanceof Expr.Load source)
                || !isAssignable(function, copy.target(), source.place())) {
            return List.of();
        }
        Statement last = stores.get(stores.size() - 1);
        String to = function.spell(copy.target(), Swizzle.LETTERS, last.origin().start());
        String from =
                function.spell(source.place(), Swizzle.LETTERS, last.origin().start());
        if (to == null || from == null) {
            return List.of();
        }
        Draft draft = new Draft(function);
        stores.subList(0, stores.size() - 1).forEach(draft::deleteStatement);
        draft.replace(last.origin(), to + " = " + from + ";");

        return draft.finish(
                "Copy the whole array",
                Fix.Kind.QUICK_FIX,
                ((Variable) copy.target().root()).name());
    }

    /** The statement that is this store and nothing more, if there is one. */
    private static @Nullable Statement statementOf(SourceFunction function, Stmt store, List<Stmt> counters) {
        Syntax syntax = function.syntax();
        Node node = syntax.at(store.origin());
        if (node instanceof Expression.Assignment assignment) {
            boolean isAlone = function.sideEffects().in(assignment.target()).isEmpty()
                    && function.sideEffects().in(assignment.value()).isEmpty();
            return isAlone && syntax.parent(node) instanceof Statement.Simple simple ? simple : null;
        }
        if (node instanceof Statement loop
                && !(loop instanceof Statement.For counted
                        && !onlyStartsCounter(function, counted.initializer(), counters))) {
            return syntax.parent(loop) instanceof Statement.Attributed attributed ? attributed : loop;
        }
        return null;
    }

    /** What a {@code for} does first is outside the loop in the IR, but goes with it in the text. */
    private static boolean onlyStartsCounter(SourceFunction function, Statement first, List<Stmt> counters) {
        if (first instanceof Declaration.Variables variables) {
            return variables.declarators().size() == 1
                    && function.sideEffects().in(variables).isEmpty();
        }
        return first instanceof Statement.Empty
                || (first instanceof Statement.Simple simple
                        && simple.expression() instanceof Expression.Assignment start
                        && function.sideEffects().in(start.value()).isEmpty()
                        && counters.stream()
                                .anyMatch(counter -> counter.origin().equals(start.origin())));
    }

    /** The lengths of built-in arrays, and of any in a shader without a version, are not ours to know. */
    private static boolean isAssignable(SourceFunction function, Place target, Place source) {
        boolean hasArrayValues = Feature.ARRAY_VALUES.gate().surelyAdmits(function.chunk.language());
        return target.type().equals(source.type())
                && (target.type() instanceof Type.Numeric
                        || (hasArrayValues && !isBuiltIn(target) && !isBuiltIn(source)));
    }

    private static boolean isBuiltIn(Place place) {
        return place.root() instanceof Variable variable && variable.is(Variable.Trait.BUILT_IN);
    }
}
