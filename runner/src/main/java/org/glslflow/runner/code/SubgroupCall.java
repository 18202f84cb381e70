package org.glslflow.runner.code;

/**
 * The detail of an instruction that works across the active lanes of a subgroup.
 *
 * @param cluster how many lanes a reduction spans
 */
public record SubgroupCall(Form form, Primitive combine, int cluster) {
    public static final int SIZE = 32;

    public enum Form {
        REDUCE,
        INCLUSIVE,
        /** The first active lane gets the second operand. */
        EXCLUSIVE,
        /** The value in the lane that the second operand numbers. */
        SHUFFLE,
        FIRST,
        /** The lane's own number. */
        LANE
    }
}
