package org.glslflow.glsl.builtin;

import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/**
 * A type that has a keyword. Synonyms, such as {@code mat2x2} and {@code mat2}, have equal types.
 *
 * @param texture the shape of a sampler, texture, image or subpass input
 */
public record BuiltinType(
        String name, Type type, Kind kind, @Nullable Texture texture, Gate gate) {
    public enum Kind {
        VOID,
        NUMERIC,
        /** A texture with its sampling state: {@code sampler2D}. */
        SAMPLER,
        /** Vulkan's {@code texture2D}. */
        TEXTURE,
        /** Vulkan's {@code sampler} and {@code samplerShadow}. */
        SAMPLER_STATE,
        IMAGE,
        SUBPASS_INPUT,
        ATOMIC_COUNTER,
        /** Another opaque type that is bound as a uniform, as an acceleration structure is. */
        RESOURCE,
        /** An opaque type whose variables the shader makes itself, as it does ray queries. */
        OBJECT,
        /** It takes arguments in angle brackets, as {@code coopmat} does. */
        PARAMETERIZED,
        /** A value with no parts that we track. */
        VALUE
    }

    public enum Dimension {
        D1(1),
        D2(2),
        D3(3),
        CUBE(3),
        RECT(2),
        BUFFER(1);

        /** How many coordinates address it, not counting an array's layer. */
        public final int coordinates;

        Dimension(int coordinates) {
            this.coordinates = coordinates;
        }
    }

    public record Texture(
            Scalar sampled, Dimension dimension, boolean isArray, boolean isMultisample, boolean isShadow) {}

    public boolean isOpaque() {
        return kind != Kind.VOID && kind != Kind.NUMERIC && kind != Kind.PARAMETERIZED && kind != Kind.VALUE;
    }
}
