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
    static Op mirrored(Op relation) {
        return switch (relation) {
            case LESS -> Op.GREATER;
            case LESS_EQUAL -> Op.GREATER_EQUAL;
            case GREATER -> Op.LESS;
            case GREATER_EQUAL -> Op.LESS_EQUAL;
            default -> relation;
        };
    }
}
