package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** Implicit conversions: which exist, which are better than others, and making them explicit in the tree. */
final class ImplicitConversions {
    private static final List<Scalar> MEETING_POINTS = List.of(Scalar.FLOAT, Scalar.DOUBLE);

    private final CheckContext cx;

    ImplicitConversions(CheckContext cx) {
        this.cx = cx;
    }

    boolean exists(Type from, Type to) {
        if (from instanceof Type.Numeric a && to instanceof Type.Numeric b) {
            return a.rows() == b.rows() && a.columns() == b.columns() && exists(a.scalar(), b.scalar());
        }
        return Shapes.agree(from, to);
    }

    boolean exists(Scalar from, Scalar to) {
        if (from == to) {
            return true;
        }
        if (!widens(from, to) || cx.smallTypes.isOnlyStored(from)) {
            return false;
        }
        if (from.bits == 32 && to.bits == 32) {
            return cx.has(to == Scalar.UINT ? Feature.INT_TO_UINT : Feature.INT_TO_FLOAT)
                    || cx.has(Feature.EXPLICIT_TYPES);
        }
        return from != Scalar.UINT || to != Scalar.INT64 || cx.has(Feature.EXPLICIT_TYPES);
    }

    private static boolean widens(Scalar from, Scalar to) {
        if (from.isFloat()) {
            return to.isFloat() && to.bits > from.bits;
        }
        if (!from.isInteger() || to == Scalar.BOOL || SmallTypes.hasNoOperators(to)) {
            return false;
        }
        return to.bits > from.bits || (to.bits == from.bits && to.family != Scalar.Family.SIGNED);
    }

    /** The scalar type that two operands meet in, or null if there is none. */
    @Nullable
    Scalar common(Scalar first, Scalar second) {
        if (exists(first, second)) {
            return second;
        }
        if (exists(second, first)) {
            return first;
        }
        for (Scalar wider : MEETING_POINTS) {
            if (first.isFloat() != second.isFloat()
                    && first.bits != second.bits
                    && exists(first, wider)
                    && exists(second, wider)) {
                return wider;
            }
        }
        return null;
    }

    /** Whether converting {@code from} to {@code first} is a better match than converting it to {@code second}. */
    static boolean isBetter(Type from, Type first, Type second) {
        return from instanceof Type.Numeric source
                && first instanceof Type.Numeric a
                && second instanceof Type.Numeric b
                && isBetter(source.scalar(), a.scalar(), b.scalar());
    }

    private static boolean isBetter(Scalar from, Scalar first, Scalar second) {
        if (rank(from, first) != rank(from, second)) {
            return rank(from, first) < rank(from, second);
        } else if (first.isFloat() == second.isFloat()) {
            return first.bits == second.bits
                    ? first.family == from.family && second.family != from.family
                    : first.bits < second.bits;
        } else if (first.isFloat()) {
            return first == Scalar.FLOAT && second.bits == 64;
        }
        // Widening an integer beats making it a float that is no narrower. Between uint and float, an int has no
        // choice.
        return first.bits > from.bits && first.bits <= second.bits;
    }

    /** 0 for an exact match, 1 for a promotion and 2 for any other conversion. */
    private static int rank(Scalar from, Scalar to) {
        if (from == to) {
            return 0;
        }
        return (from.isFloat() && to.isFloat()) || (from.isInteger() && to == Scalar.INT) ? 1 : 2;
    }

    /** Applies a conversion that is known to exist. */
    TypedExpr apply(TypedExpr value, Type to) {
        boolean isNeeded = value.type() instanceof Type.Numeric
                && to instanceof Type.Numeric
                && !value.type().equals(to);
        TruncatedQuotients.check(cx, value, to);
        return isNeeded ? ConstantExpressions.fold(new TypedExpr.Conversion(value, to)) : value;
    }

    TypedExpr apply(TypedExpr value, Scalar to) {
        return value.type() instanceof Type.Numeric from && from.scalar() != to ? apply(value, from.with(to)) : value;
    }

    /** Converts a value to the type that its context needs, or reports that it cannot. */
    TypedExpr coerce(TypedExpr value, Type to) {
        return exists(value.type(), to) ? apply(value, to) : mismatch(value, to);
    }

    TypedExpr mismatch(TypedExpr value, Type expected) {
        Problem problem = cx.chunk
                .problem(SemanticError.TYPE_MISMATCH, value.origin(), expected, value.type())
                .advising(Advice.onMismatch(expected, value.type()));
        cx.reporter.report(expected.equals(Type.FLOAT) ? withFloatRepair(problem, value) : problem);
        return new TypedExpr.Opaque(List.of(value), false, expected, value.origin());
    }

    /** Offers {@code 2.0} for {@code 2}, if the value is such a literal, perhaps negated. */
    Problem withFloatRepair(Problem problem, TypedExpr value) {
        TypedExpr source = value instanceof TypedExpr.Folded folded ? folded.source() : value;
        if (source instanceof TypedExpr.Operation negation && negation.op() == Op.NEGATE) {
            return withFloatRepair(problem, negation.operands().get(0));
        }
        Span span = cx.chunk.editableSpan(source.origin());
        if (span != null
                && source instanceof TypedExpr.Literal literal
                && literal.provenance() == Expr.Provenance.LITERAL
                && literal.type().equals(Type.INT)) {
            String text = ConstantExpressions.integer(literal) + ".0";
            return problem.with(new Problem.Repair.Replace("Change to " + text, span, text));
        }
        return problem;
    }
}
