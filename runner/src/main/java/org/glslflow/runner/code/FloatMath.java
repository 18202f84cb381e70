package org.glslflow.runner.code;

/**
 * Float functions as a GPU has them: each gives a value for every argument. The parts that take no branch are methods of
 * their own, so that the JIT can turn a loop over them into vector instructions.
 */
public final class FloatMath {
    /** Adding and then subtracting this rounds a float below 2^22 to the nearest integer. */
    public static final float ROUNDER = 0x1.8p23f;

    /** The magnitude from which {@link #nearSin}, {@link #nearCos} and {@link #nearFloor} no longer hold. */
    public static final float NEAR = 0x1p22f;

    private static final float PI_HIGH = (float) Math.PI;
    private static final float PI_MIDDLE = (float) (Math.PI - PI_HIGH);
    private static final float QUARTERS_PER_RADIAN = (float) (2 / Math.PI);
    private static final float LN2 = (float) 0.6931471805599453;
    private static final int SQRT_HALF_BITS = 0x3f3504f3;

    private FloatMath() {}

    public static float min(float a, float b) {
        return Float.isNaN(a) ? b : Float.isNaN(b) ? a : Math.min(a, b);
    }

    public static float max(float a, float b) {
        return Float.isNaN(a) ? b : Float.isNaN(b) ? a : Math.max(a, b);
    }

    /** Zero, unless {@code x} is infinite or a NaN. */
    @SuppressWarnings("IdentityBinaryExpression")
    public static float zeroIfFinite(float x) {
        return x - x;
    }

    /** Makes every float but zero at least 1 in magnitude. */
    private static float magnified(float x) {
        return x * 0x1p100f * 0x1p100f;
    }

    public static float signOfNumber(float x) {
        return Math.max(Math.min(magnified(x), 1), -1) + 0f;
    }

    /** And otherwise zero. */
    public static float minusOneIfNegative(float x) {
        float large = Math.max(magnified(x), -1);
        return Math.min(large, 0);
    }

    public static float nearFloor(float x) {
        float nearest = (x + ROUNDER) - ROUNDER;
        return nearest + minusOneIfNegative(x - nearest);
    }

    public static float sin(float x) {
        return Math.abs(x) < NEAR ? nearSin(x) : (float) Math.sin(x);
    }

    public static float cos(float x) {
        return Math.abs(x) < NEAR ? nearCos(x) : (float) Math.cos(x);
    }

    public static float nearSin(float x) {
        float quarters = Math.fma(x, QUARTERS_PER_RADIAN, ROUNDER) - ROUNDER;
        return sinAfter(rest(x, quarters), quarters);
    }

    public static float nearCos(float x) {
        float quarters = Math.fma(x, QUARTERS_PER_RADIAN, ROUNDER) - ROUNDER;
        return sinAfter(rest(x, quarters), quarters + 1);
    }

    /** What is left of an angle after so many quarter turns. */
    private static float rest(float x, float quarters) {
        return Math.fma(quarters, -PI_MIDDLE / 2, Math.fma(quarters, -PI_HIGH / 2, x));
    }

    /** The sine of a small angle plus whole quarter turns, from the Taylor series of its sine and its cosine. */
    private static float sinAfter(float r, float quarters) {
        float s = r * r;
        float odd = Math.fma(Math.fma(Math.fma(s, 1 / 362880f, -1 / 5040f), s, 1 / 120f), s, -1 / 6f);
        float even = Math.fma(Math.fma(Math.fma(s, -1 / 3628800f, 1 / 40320f), s, -1 / 720f), s, 1 / 24f);
        float sin = Math.fma(odd * s, r, r);
        float cos = Math.fma(Math.fma(even, s, -0.5f), s, 1);
        // From -2 to 2, so the two weights are the cosine and the sine of the quarter turns.
        float turn = Math.fma(Math.fma(quarters, 0.25f, ROUNDER) - ROUNDER, -4, quarters);
        return Math.fma(sin, 1 - Math.abs(turn), cos * (turn * (2 - Math.abs(turn))));
    }

    public static float exp2(float x) {
        return scale(exp2OfRest(x), x);
    }

    /** Two to the power of how far {@code x} is from its nearest integer. */
    public static float exp2OfRest(float x) {
        float r = (x - ((x + ROUNDER) - ROUNDER)) * LN2;
        float sum = Math.fma(r, 1 / 5040f, 1 / 720f);
        sum = Math.fma(sum, r, 1 / 120f);
        sum = Math.fma(sum, r, 1 / 24f);
        sum = Math.fma(sum, r, 1 / 6f);
        sum = Math.fma(sum, r, 0.5f);
        return Math.fma(Math.fma(sum, r, 1), r, 1);
    }

    /** Finishes {@link #exp2OfRest}. Results too small to be normal are zero. */
    public static float scale(float rest, float x) {
        if (Math.abs(x) < 126) {
            return rest * Float.intBitsToFloat((Float.floatToRawIntBits(x + ROUNDER) + 127) << 23);
        }
        return x < 0 ? 0 : x >= 128 ? Float.POSITIVE_INFINITY : Math.scalb(rest, (int) Math.rint(x));
    }

    public static float log2(float x) {
        return log2OfSignificand(significand(x)) + exponent(x);
    }

    /** {@code x} scaled by a power of two to lie between the roots of a half and of two. */
    public static float significand(float x) {
        return Float.intBitsToFloat(((Float.floatToRawIntBits(x) - SQRT_HALF_BITS) & 0x7fffff) + SQRT_HALF_BITS);
    }

    /** The power of two that {@link #significand} took out, or the whole logarithm if that is not finite. */
    public static float exponent(float x) {
        if (x >= Float.MIN_NORMAL && x <= Float.MAX_VALUE) {
            return (float) ((Float.floatToRawIntBits(x) - SQRT_HALF_BITS) >> 23);
        }
        return Math.abs(x) < Float.MIN_NORMAL ? Float.NEGATIVE_INFINITY : x > 0 ? x : Float.NaN;
    }

    public static float log2OfSignificand(float m) {
        float t = (m - 1) / (m + 1);
        float s = t * t;
        float sum = Math.fma(s, 2 / LN2 / 9, 2 / LN2 / 7);
        sum = Math.fma(sum, s, 2 / LN2 / 5);
        sum = Math.fma(sum, s, 2 / LN2 / 3);
        return Math.fma(sum, s, 2 / LN2) * t;
    }

    /** Drivers turn small whole powers into products, and many shaders count on it for negative bases. */
    public static float pow(float x, float y) {
        if (isSmallWholePower(y)) {
            return y == 0 ? 1 : y == 1 ? x : y == 2 ? x * x : (x * x) * (x * x);
        }
        return exp2(log2(x) * y);
    }

    public static boolean isSmallWholePower(float y) {
        return y == 0 || y == 1 || y == 2 || y == 4;
    }

    public static float atan2(float y, float x) {
        float up = Math.abs(y);
        float across = Math.abs(x);
        boolean isSteep = up > across;
        float ratio = up == across ? (up == 0 ? 0 : 1) : isSteep ? across / up : up / across;
        boolean isWide = ratio > 0.41421357f;
        float t = isWide ? (ratio - 1) / (ratio + 1) : ratio;
        float s = t * t;
        float sum = Math.fma(s, -1 / 15f, 1 / 13f);
        sum = Math.fma(sum, s, -1 / 11f);
        sum = Math.fma(sum, s, 1 / 9f);
        sum = Math.fma(sum, s, -1 / 7f);
        sum = Math.fma(sum, s, 1 / 5f);
        sum = Math.fma(sum, s, -1 / 3f);
        float angle = Math.fma(sum * s, t, t) + (isWide ? PI_HIGH / 4 : 0);
        angle = isSteep ? PI_HIGH / 2 - angle : angle;
        angle = x < 0 ? PI_HIGH - angle : angle;
        return y < 0 ? -angle : angle;
    }

    /** The bits of the nearest 16-bit float. */
    public static int packHalf(float x) {
        int sign = Float.floatToRawIntBits(x) >>> 16 & 0x8000;
        float size = Math.abs(x);
        if (!(size < 65520)) {
            return Float.isNaN(x) ? 0x7e00 : sign | 0x7c00;
        }
        int exponent = Math.max(Math.getExponent(size), -14);
        return sign | (((exponent + 14) << 10) + (int) Math.rint(Math.scalb(size, 10 - exponent)));
    }

    public static float unpackHalf(int bits) {
        int exponent = bits >> 10 & 31;
        int fraction = bits & 1023;
        float size = exponent == 31
                ? (fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
                : exponent == 0 ? fraction * 0x1p-24f : Math.scalb((float) (fraction + 1024), exponent - 25);
        return (bits & 0x8000) == 0 ? size : -size;
    }
}
