package org.glslflow.runner.code;

import org.glslflow.ir.Scalar;

/** How a register holds its values. As {@code long} bits, the 32-bit kinds are sign-extended and a bool is 0 or 1. */
public enum ValueKind {
    FLOAT,
    INT,
    BOOL,
    DOUBLE,
    LONG;

    public static ValueKind of(Scalar scalar) {
        if (scalar.bits == 1) {
            return BOOL;
        } else if (scalar.isFloat()) {
            return scalar.bits == 64 ? DOUBLE : FLOAT;
        }
        return scalar.bits == 64 ? LONG : INT;
    }

    public boolean isFloat() {
        return this == FLOAT || this == DOUBLE;
    }

    /** How many 32-bit words of memory a value takes. */
    public int words() {
        return this == DOUBLE || this == LONG ? 2 : 1;
    }

    /** The bits of a number. An unsigned 32-bit one wraps. */
    public long encode(double number) {
        return switch (this) {
            case FLOAT -> Float.floatToRawIntBits((float) number);
            case DOUBLE -> Double.doubleToRawLongBits(number);
            case INT -> (int) (long) number;
            case LONG -> (long) number;
            case BOOL -> number != 0 ? 1 : 0;
        };
    }

    /** The number that bits stand for, with integers taken as signed. */
    public double decode(long bits) {
        return switch (this) {
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
            default -> (double) bits;
        };
    }

    /** Bits of this kind as a {@link Constant.Components} holds them. */
    public long toConstant(long bits) {
        return this == FLOAT ? Double.doubleToRawLongBits(decode(bits)) : bits;
    }

    /** Undoes {@link #toConstant}. */
    public long fromConstant(long bits) {
        return switch (this) {
            case FLOAT -> encode(Double.longBitsToDouble(bits));
            case INT -> (int) bits;
            default -> bits;
        };
    }
}
