package org.glslflow.runner.machine;

/** Float arithmetic on the lanes in {@code [from, to)}. Each loop is a method of its own, in a form that C2 vectorises. */
final class FloatLoops {
    private FloatLoops() {}

    static void add(float[] a, float[] b, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] + b[i];
        }
    }

    static void subtract(float[] a, float[] b, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] - b[i];
        }
    }

    static void multiply(float[] a, float[] b, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i];
        }
    }

    static void divide(float[] a, float[] b, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] / b[i];
        }
    }

    static void abs(float[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = Math.abs(a[i]);
        }
    }

    static void sqrt(float[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (float) Math.sqrt(a[i]);
        }
    }

    static void scale(float[] a, float factor, float term, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * factor + term;
        }
    }

    static void blend(float[] a, float u, float[] b, float v, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * u + b[i] * v;
        }
    }

    static void blend3(float[] a, float u, float[] b, float v, float[] c, float w, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * u + b[i] * v + c[i] * w;
        }
    }

    static void multiplyAdd(
            float[] a, float[] b, float sign, float[] c, float termSign, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i] * sign + c[i] * termSign;
        }
    }

    static void dot2(float[] a, float[] b, float[] c, float[] d, float sign, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i] + c[i] * d[i] * sign;
        }
    }

    static void dot3(float[] a, float[] b, float[] c, float[] d, float[] e, float[] f, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = a[i] * b[i] + c[i] * d[i] + e[i] * f[i];
        }
    }

    static void fromBools(long[] a, float[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (int) (a[i >> 6] >>> i) & 1;
        }
    }

    static void less(float[] a, float[] b, long[] out, int from, int to) {
        for (int start = from; start < to; start = (start | 63) + 1) {
            long bits = 0;
            for (int i = Math.min(to - 1, start | 63); i >= start; i--) {
                bits = bits << 1 | (b[i] > a[i] ? 1 : 0);
            }
            out[start >> 6] = bits << start;
        }
    }

    static void lessOrEqual(float[] a, float[] b, long[] out, int from, int to) {
        for (int start = from; start < to; start = (start | 63) + 1) {
            long bits = 0;
            for (int i = Math.min(to - 1, start | 63); i >= start; i--) {
                bits = bits << 1 | (b[i] >= a[i] ? 1 : 0);
            }
            out[start >> 6] = bits << start;
        }
    }
}
