package org.glslflow.runner.machine;

import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;

/** Arithmetic on 32-bit integers, and conversions to and from floats, on the lanes in {@code [from, to)}. */
final class IntegerLoops {
    private IntegerLoops() {}

    /** False if there is no loop for the instruction. */
    static boolean execute(BoundInstruction op, int from, int to) {
        if (op.out.kind == ValueKind.FLOAT) {
            return toFloats(op, from, to);
        } else if (op.out.kind == ValueKind.BOOL) {
            return compare(op, from, to);
        } else if (op.out.kind != ValueKind.INT) {
            return false;
        }
        int[] a = op.a.ints();
        int[] out = op.out.newInts();
        switch (op.primitive) {
            case ADD -> add(a, op.b.ints(), out, from, to);
            case SUBTRACT -> subtract(a, op.b.ints(), out, from, to);
            case MULTIPLY -> multiply(a, op.b.ints(), out, from, to);
            case AND -> and(a, op.b.ints(), out, from, to);
            case OR -> or(a, op.b.ints(), out, from, to);
            case XOR -> xor(a, op.b.ints(), out, from, to);
            case CLAMP -> clamp(a, op.b.ints(), op.c.ints(), out, from, to);
            case OFFSET -> offset(a, op.b.ints(), op.c.ints(), (int) op.source.immediate(), out, from, to);
            default -> {
                return op.b.isUniform && shift(op.primitive, a, (int) op.b.bits, out, from, to);
            }
        }
        return true;
    }

    private static boolean shift(Primitive primitive, int[] a, int count, int[] out, int from, int to) {
        switch (primitive) {
            case SHIFT_LEFT -> shiftLeft(a, count, out, from, to);
            case SHIFT_RIGHT -> shiftRight(a, count, -1, out, from, to);
            case USHIFT_RIGHT -> shiftRight(a, count, -1 >>> count, out, from, to);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static boolean compare(BoundInstruction op, int from, int to) {
        boolean isUnsigned = op.primitive == Primitive.ULESS || op.primitive == Primitive.ULESS_EQUAL;
        long mask = isUnsigned ? 0xffffffffL : -1;
        switch (op.primitive) {
            case LESS, ULESS -> compare(op.a.ints(), op.b.ints(), mask, 0, 0, op.out.newLongs(), from, to);
            case LESS_EQUAL, ULESS_EQUAL -> compare(op.b.ints(), op.a.ints(), mask, 0, -1, op.out.newLongs(), from, to);
            case NOT_EQUAL -> compare(op.a.ints(), op.b.ints(), mask, -1, 0, op.out.newLongs(), from, to);
            case EQUAL -> compare(op.a.ints(), op.b.ints(), mask, -1, -1, op.out.newLongs(), from, to);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Sets a bit where {@code a < b}, or also where {@code a > b} if {@code either} is all ones, and then flips it. */
    private static void compare(int[] a, int[] b, long mask, long either, long flip, long[] out, int from, int to) {
        for (int start = from; start < to; start = (start | 63) + 1) {
            long bits = 0;
            for (int i = Math.min(to - 1, start | 63); i >= start; i--) {
                long difference = (a[i] & mask) - (b[i] & mask);
                bits = bits << 1 | (difference | (-difference & either)) >>> 63;
            }
            out[start >> 6] = (bits << start) ^ flip;
        }
    }

    private static boolean toFloats(BoundInstruction op, int from, int to) {
        switch (op.primitive) {
            case CONVERT -> toFloats(op.a.ints(), -1, op.out.newFloats(), from, to);
            case UCONVERT -> toFloats(op.a.ints(), 0xffffffffL, op.out.newFloats(), from, to);
            case BITCAST -> asFloats(op.a.ints(), op.out.newFloats(), from, to);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** False if there is no loop for the instruction. */
    static boolean fromFloats(BoundInstruction op, int from, int to) {
        if (op.out.kind == ValueKind.INT && op.primitive == Primitive.CONVERT) {
            truncate(op.a.floats(), op.out.newInts(), from, to);
        } else if (op.primitive == Primitive.BITCAST) {
            asInts(op.a.floats(), op.out.newInts(), from, to);
        } else {
            return false;
        }
        return true;
    }

    private static void toFloats(int[] a, long mask, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (float) (a[i] & mask);
        }
    }

    private static void asFloats(int[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Float.intBitsToFloat(a[i]);
        }
    }

    private static void truncate(float[] a, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (int) a[i];
        }
    }

    private static void asInts(float[] a, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Float.floatToRawIntBits(a[i]);
        }
    }

    private static void offset(int[] base, int[] index, int[] length, int stride, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (base[i] + index[i] * stride) | (base[i] | index[i] | (length[i] - 1 - index[i])) >> 31;
        }
    }

    private static void clamp(int[] a, int[] low, int[] high, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Math.min(Math.max(a[i], low[i]), high[i]);
        }
    }

    private static void add(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] + b[i];
        }
    }

    private static void subtract(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] - b[i];
        }
    }

    private static void multiply(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i];
        }
    }

    private static void and(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] & b[i];
        }
    }

    private static void or(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] | b[i];
        }
    }

    private static void xor(int[] a, int[] b, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] ^ b[i];
        }
    }

    private static void shiftLeft(int[] a, int count, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] << count;
        }
    }

    private static void shiftRight(int[] a, int count, int mask, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] >> count & mask;
        }
    }
}
