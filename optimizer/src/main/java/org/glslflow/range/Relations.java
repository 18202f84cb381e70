package org.glslflow.range;

import org.glslflow.ir.Op;

/** The algebra of the six comparisons, on numbers that are not NaN. */
public final class Relations {
    private Relations() {}

    public static boolean isRelation(Op op) {
        return switch (op) {
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL -> true;
            default -> false;
        };
    }

    /** Whether it holds of two numbers whose difference has the sign of {@code order}. */
    public static boolean holds(Op relation, double order) {
        return switch (relation) {
            case LESS -> order < 0;
            case LESS_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_EQUAL -> order >= 0;
            case EQUAL -> order == 0;
            default -> order != 0;
        };
    }

    /** The range of a comparison's result, from the ranges of its operands. */
    static Interval compare(Op relation, Interval a, Interval b) {
        boolean mayBeEqual = a.min() <= b.max() && b.min() <= a.max();
        boolean mayBeLess = a.min() < b.max();
        boolean mayBeGreater = a.max() > b.min();
        boolean mayHold = (mayBeLess && holds(relation, -1))
                || (mayBeEqual && holds(relation, 0))
                || (mayBeGreater && holds(relation, 1));
        boolean mayFail = (mayBeLess && !holds(relation, -1))
                || (mayBeEqual && !holds(relation, 0))
                || (mayBeGreater && !holds(relation, 1));
        Interval result = Interval.between(mayFail ? 0 : 1, mayHold ? 1 : 0, Bound.Evidence.ATTAINED)
                .from(a)
                .from(b);
        return a.spans(0) && b.spans(0) ? result : result.loose();
    }

    static Op negated(Op relation) {
        return switch (relation) {
            case LESS -> Op.GREATER_EQUAL;
            case LESS_EQUAL -> Op.GREATER;
            case GREATER -> Op.LESS_EQUAL;
            case GREATER_EQUAL -> Op.LESS;
            case EQUAL -> Op.NOT_EQUAL;
            default -> Op.EQUAL;
        };
    }

    /** The same relation with its operands exchanged. */
    public static Op mirrored(Op relation) {
        return switch (relation) {
            case LESS -> Op.GREATER;
            case LESS_EQUAL -> Op.GREATER_EQUAL;
            case GREATER -> Op.LESS;
            case GREATER_EQUAL -> Op.LESS_EQUAL;
            default -> relation;
        };
    }
}
