package org.glslflow.ir;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value known at compile time. */
public sealed interface Constant {
    Type type();

    static Components of(boolean value) {
        return new Components(Type.BOOL, new long[] {value ? 1 : 0});
    }

    static Components ofInteger(Scalar scalar, long value) {
        return new Components(Type.Numeric.vector(scalar, 1), new long[] {value});
    }

    static Components ofFloat(Scalar scalar, double value) {
        return new Components(Type.Numeric.vector(scalar, 1), new long[] {Double.doubleToLongBits(value)});
    }

    /**
     * A scalar, a vector or a matrix, column by column. A float of any size is held as the bits of the double that
     * equals it, an integer is extended according to its sign, and a bool is 0 or 1.
     */
    final class Components implements Constant {
        private final Type.Numeric type;
        private final long[] bits;

        /** Takes {@code bits} over, wrapping integers and rounding floats to fit the type. */
        public Components(Type.Numeric type, long[] bits) {
            this.type = type;
            this.bits = bits;
            for (int i = 0; i < bits.length; i++) {
                bits[i] = fit(type.scalar(), bits[i]);
            }
        }

        private static long fit(Scalar scalar, long bits) {
            int spare = 64 - scalar.bits;
            return switch (scalar.family) {
                case BOOL -> bits != 0 ? 1 : 0;
                case SIGNED -> bits << spare >> spare;
                case UNSIGNED, BITS -> bits << spare >>> spare;
                case FLOAT -> spare == 0 ? bits : Double.doubleToLongBits((float) Double.longBitsToDouble(bits));
            };
        }

        @Override
        public Type.Numeric type() {
            return type;
        }

        public long bits(int component) {
            return bits[component];
        }

        /** A component's numeric value, whatever its type. */
        public double asDouble(int component) {
            long value = bits[component];
            if (type.scalar().isFloat()) {
                return Double.longBitsToDouble(value);
            }
            return value < 0 && type.scalar().family != Scalar.Family.SIGNED ? (double) value + 0x1p64 : (double) value;
        }

        public Components component(int component) {
            return new Components(Type.Numeric.vector(type.scalar(), 1), new long[] {bits[component]});
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Components that && type.equals(that.type) && Arrays.equals(bits, that.bits);
        }

        @Override
        public int hashCode() {
            return type.hashCode() * 31 + Arrays.hashCode(bits);
        }
    }

    /** An array's elements or a struct's fields. */
    record Aggregate(Type type, List<Constant> parts) implements Constant {}
}
