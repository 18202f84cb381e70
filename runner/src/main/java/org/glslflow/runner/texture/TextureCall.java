package org.glslflow.runner.texture;

/**
 * The detail of a texture instruction. Its operands are the sampler, the coordinates, and then those that this lists, in
 * this order: the reference, the level, the two gradients if they are given, and the offset.
 *
 * @param component the one that is gathered
 */
public record TextureCall(
        Form form,
        TextureShape shape,
        boolean isShadow,
        boolean isInteger,
        Gradients gradients,
        boolean hasOffset,
        int component) {
    public enum Gradients {
        NONE,
        GIVEN,
        /** The differences between the coordinates of a quad's lanes. */
        IMPLICIT
    }

    public enum Form {
        /** At a level of detail: the level operand, plus the one that follows from the gradients if it has them. */
        SAMPLE,
        FETCH,
        GATHER,
        /** The level that would be used, and the one computed. */
        QUERY_LEVEL,
        /** Takes no coordinates. Gives three extents and the number of levels. */
        SIZE
    }
}
