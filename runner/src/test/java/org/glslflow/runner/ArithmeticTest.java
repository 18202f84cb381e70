package org.glslflow.runner;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.runner.code.FloatMath;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.Device;
import org.glslflow.runner.machine.Bindings;
import org.junit.jupiter.api.Test;

/** The loops over lanes, the scalar definitions and the constant folder must all agree. */
class ArithmeticTest {
    private static final int CASES = 192;
    private static final float[] ODD = {
        0,
        -0f,
        1,
        -1,
        2,
        4,
        0.5f,
        -0.5f,
        -1e-10f,
        1e-42f,
        8388607.5f,
        -4194304.5f,
        1e30f,
        127.7f,
        -140,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.NaN
    };
    private static final List<String> EXPRESSIONS = List.of("""
            a + b; a - b; a * b; a / b; -a; a * b + c; a * b - c; c - a * b; a * b + c * a; a * b - c * c; a * 3.0 + 0.5
            dot(vec3(a, b, c), vec3(c, a, b)); dot(vec3(a, b, c), vec3(0.1, 0.2, 0.3)); 2.0 - a; a - 2.0; a * 0.3 - b * 0.7
            abs(a); sign(a); floor(a); ceil(a); fract(a); trunc(a); roundEven(a); mod(a, b); sqrt(a); inversesqrt(a); fma(a, b, c)
            min(a, b); max(a, b); clamp(a, b, c); step(a, b); mix(a, b, c); smoothstep(a, b, c); a < b ? a : c; float(a <= b)
            float(a == b || b != c); sin(a); cos(a); tan(a); asin(a); acos(a); atan(a); atan(a, b); sinh(a); cosh(a); tanh(a)
            asinh(a); acosh(a); atanh(a); exp(a); exp2(a); log(a); log2(a); pow(a, b); pow(a, 4.0); pow(a, 2.2); radians(a)
            length(vec2(a, b)); normalize(vec3(a, b, c)).y; cross(vec3(a, b, c), vec3(c, 1, a)).x; reflect(vec2(a, b), vec2(c, 1)).x
            refract(vec2(a, b), vec2(0, 1), c).y; inverse(mat2(a, b, c, 1))[0][1]; determinant(mat3(a, b, c, 1, a, 2, c, 3, b))
            (mat2x3(a, b, c, 1, 2, 3) * vec2(b, c)).z; (vec3(c, a, 1) * mat2x3(a, b, c, 1, 2, 3)).y; float(double(a) / double(b))
            float(int(a) + int(b)); float(int(a) - int(b)); float(int(a) * int(b)); float(int(a) / int(b)); float(int(a) % int(b))
            float(int(a) & int(b)); float(int(a) | int(b)); float(int(a) ^ int(b)); float(int(a) << 3); float(int(a) >> 1)
            float(uint(int(a)) >> 1); float(int(a) < int(b)); float(int(a) >= int(b)); float(uint(int(a)) <= uint(int(b)))
            float(int(a) == int(b)); float(int(a) != int(b)); float(findMSB(int(a))); float(bitfieldExtract(int(a), 1, 3))
            unpackHalf2x16(packHalf2x16(vec2(a, b))).y; unpackSnorm4x8(packSnorm4x8(vec4(a, b, c, 0))).z; ldexp(a, int(b))
            """.strip().split(";\\s*|\\n"));

    /** Runs the expression on each three numbers, in workgroups of the given size, one dispatch after another. */
    private static float[] run(String expression, float[] operands, int lanes) {
        CompiledStage stage = Compiled.stage("""
                layout(local_size_x = %d) in;
                layout(std430, binding = 0) buffer Data { float data[]; };
                void main() {
                    uint at = 3u * gl_LocalInvocationIndex;
                    float a = data[at], b = data[at + 1u], c = data[at + 2u];
                    data[at] = %s;
                }
                """.formatted(lanes, expression), StageProgram.Role.COMPUTE, null);
        Device device = new Device(null);
        Bindings bindings = new Bindings();
        float[] results = new float[operands.length / 3];
        for (int first = 0; first < results.length; first += lanes) {
            int[] words = IntStream.range(3 * first, 3 * (first + lanes))
                    .map(i -> Float.floatToRawIntBits(operands[i]))
                    .toArray();
            bindings.buffers.put(0, words);
            device.dispatch(stage, bindings, 1, 1, 1);
            for (int lane = 0; lane < lanes; lane++) {
                results[first + lane] = Float.intBitsToFloat(words[3 * lane]);
            }
        }
        return results;
    }

    @Test
    void aLoopOverLanesGivesTheBitsOfOneLane() {
        Random random = new Random(1);
        float[] operands = new float[3 * CASES];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = random.nextBoolean()
                    ? ODD[random.nextInt(ODD.length)]
                    : (float) (random.nextGaussian() * Math.pow(10, random.nextInt(4)));
        }
        for (String expression : EXPRESSIONS) {
            assertArrayEquals(run(expression, operands, 1), run(expression, operands, CASES), expression);
        }
    }

    @Test
    void whatTheFolderComputesIsWhatRuns() {
        Random random = new Random(2);
        float[] operands = new float[3 * 12];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = (random.nextInt(64) - (i < 18 ? 0 : 32)) / (i % 9 < 3 ? 67f : 7f);
        }
        int compared = 0;
        for (String expression : EXPRESSIONS) {
            float[] results = run(expression, operands, operands.length / 3);
            for (int i = 0; i < results.length; i++) {
                String source = "const float a = %s, b = %s, c = %s, r = %s;"
                        .formatted(operands[3 * i], operands[3 * i + 1], operands[3 * i + 2], expression);
                VariableSymbol result = Compiled.checked(source, Stage.COMPUTE)
                        .items()
                        .get(0)
                        .declared()
                        .initializers()
                        .get(3)
                        .symbol();
                if (result.value() instanceof Constant.Components folded) {
                    assertEquals(
                            folded.asDouble(0), results[i], 2e-5 * Math.max(1, Math.abs(folded.asDouble(0))), source);
                    compared++;
                }
            }
        }
        assertTrue(compared > 9 * EXPRESSIONS.size(), "the folder answered only " + compared + " times");
    }

    @Test
    void transcendentalsHoldOverTheirWholeRange() {
        Random random = new Random(3);
        for (int i = 0; i < 200_000; i++) {
            float x = (float) Math.scalb(random.nextDouble() * 2 - 1, random.nextInt(60) - 25);
            assertEquals(Math.sin(x), FloatMath.sin(x), 3e-7, "sin " + x);
            assertEquals(Math.cos(x), FloatMath.cos(x), 3e-7, "cos " + x);
            assertEquals(Math.atan2(x, -0.7f), FloatMath.atan2(x, -0.7f), 5e-7, "atan " + x);
            assertEquals(Math.log(Math.abs(x)) / Math.log(2), FloatMath.log2(Math.abs(x)), 4e-6, "log2 " + x);
            assertEquals(1, FloatMath.exp2(x % 125) / Math.pow(2, x % 125), 3e-7, "exp2 " + x);
        }
    }

    @Test
    void aSineNeverPassesOne() {
        for (float x = 1.565f; x < 1.577f; x = Math.nextUp(x)) {
            assertTrue(FloatMath.sin(x) <= 1 && FloatMath.cos(x - 1.571f) <= 1, "at " + x);
        }
        assertEquals(1, FloatMath.cos(0));
    }
}
