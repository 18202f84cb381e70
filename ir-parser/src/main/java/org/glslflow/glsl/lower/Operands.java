package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.jspecify.annotations.Nullable;

/** Lowers operands from left to right, and shields each from the side effects of those after it. */
final class Operands {
    private final ExpressionLowering expressions;
    private final Emitter out;

    Operands(ExpressionLowering expressions, Emitter out) {
        this.expressions = expressions;
        this.out = out;
    }

    /** {@code isPlace} tells the operands of which only the location is wanted now, and not the value. */
    List<Expr> lower(List<TypedExpr> operands, IntPredicate isPlace) {
        int count = operands.size();
        Expr[] lowered = new Expr[count];
        int[] marks = new int[count];
        for (int i = 0; i < count; i++) {
            lowered[i] = expressions.value(operands.get(i));
            marks[i] = out.mark();
        }
        if (count > 1 && marks[0] < marks[count - 1]) {
            List<Stmt> later = out.takeSince(marks[0]);
            Set<Variable> written = writtenBy(later);
            for (int i = 0; i < count; i++) {
                out.addAll(later.subList(marks[Math.max(0, i - 1)] - marks[0], marks[i] - marks[0]));
                if (marks[i] == marks[count - 1]) {
                    continue;
                }
                if (isPlace.test(i) && lowered[i] instanceof Expr.Load load) {
                    lowered[i] = new Expr.Load(fixed(load.place()), load.origin());
                } else if (!isSafe(lowered[i], written)) {
                    lowered[i] = out.keep(lowered[i]);
                }
            }
        }
        return Arrays.asList(lowered);
    }

    /** The same location, found now: its pointer and indices are literals or temporaries. */
    Place fixed(Place place) {
        return mapOperands(place, operand -> isSafe(operand, null) ? operand : out.keep(operand));
    }

    /** A {@link #fixed} place again, since a node may occur only once. */
    static Place copy(Place fixed) {
        return mapOperands(
                fixed,
                operand -> operand instanceof Expr.Literal literal
                        ? new Expr.Literal(literal.value(), literal.provenance(), literal.origin())
                        : new Expr.Load(copy(((Expr.Load) operand).place()), operand.origin()));
    }

    private static Place mapOperands(Place place, UnaryOperator<Expr> mapping) {
        Place.Root root = place.root() instanceof Place.Cast cast
                ? new Place.Cast(mapping.apply(cast.pointer()), cast.type(), cast.storage())
                : place.root();
        List<Place.Step> path = new ArrayList<>(place.path().size());
        for (Place.Step step : place.path()) {
            path.add(
                    step instanceof Place.Index index
                            ? new Place.Index(mapping.apply(index.index()), index.type())
                            : step);
        }
        return new Place(root, path, place.swizzle());
    }

    /** {@code written} is null if any variable may be. A temporary is not written again once it has been read. */
    private static boolean isSafe(Expr operand, @Nullable Set<Variable> written) {
        if (!(operand instanceof Expr.Load load && load.place().root() instanceof Variable variable)) {
            return operand instanceof Expr.Literal;
        }
        for (Expr index : load.operands()) {
            if (!isSafe(index, written)) {
                return false;
            }
        }
        Storage storage = variable.storage();
        return storage == Storage.TEMPORARY
                || (written != null && (storage.isReadOnly() || (storage.isLocal() && !written.contains(variable))));
    }

    private static Set<Variable> writtenBy(List<Stmt> statements) {
        Set<Variable> written = new HashSet<>();
        Walk.statements(statements, statement -> {
            Walk.targets(statement).forEach(target -> written.add(target.variable()));
            if (statement instanceof Stmt.Opaque opaque) {
                written.addAll(opaque.named());
            }
        });
        return written;
    }
}
