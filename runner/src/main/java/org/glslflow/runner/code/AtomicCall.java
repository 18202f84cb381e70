package org.glslflow.runner.code;

import org.jspecify.annotations.Nullable;

/**
 * The detail of an atomic instruction.
 *
 * @param space null for an image
 * @param combine makes the new value from the old one and the operand; {@link Primitive#COPY} takes the operand, and
 *     {@link Primitive#EQUAL} takes it if the old value is the one to compare with
 */
public record AtomicCall(@Nullable MemorySpace space, Primitive combine) {
    public long apply(ValueKind kind, long old, long operand, long expected) {
        return switch (combine) {
            case COPY -> operand;
            case EQUAL -> old == expected ? operand : old;
            default -> ScalarMath.apply(combine, kind, kind, old, operand, 0, 0);
        };
    }
}
