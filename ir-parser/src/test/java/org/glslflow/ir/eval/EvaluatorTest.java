package org.glslflow.ir.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.junit.jupiter.api.Test;

class EvaluatorTest {
    private static final Type.Numeric VEC2 = Type.Numeric.vector(Scalar.FLOAT, 2);
    private static final Type.Numeric VEC3 = Type.Numeric.vector(Scalar.FLOAT, 3);
    private static final Type.Numeric MAT2 = new Type.Numeric(Scalar.FLOAT, 2, 2);
    private static final Type.Numeric MAT3 = new Type.Numeric(Scalar.FLOAT, 3, 3);

    private static Constant floats(Type.Numeric type, double... values) {
        return new Constant.Components(
                type, Arrays.stream(values).mapToLong(Double::doubleToLongBits).toArray());
    }

    private static Constant real(double value) {
        return Constant.ofFloat(Scalar.FLOAT, value);
    }

    private static Constant integer(long value) {
        return Constant.ofInteger(Scalar.INT, value);
    }

    private static String operation(Op op, Type type, Constant... operands) {
        Constant result = Evaluator.operation(op, List.of(operands), type);
        return result == null ? "undefined" : Spelling.of(result);
    }

    private static String builtin(BuiltinKind kind, Type type, Constant... arguments) {
        Constant result = Evaluator.builtin(kind, List.of(arguments), type);
        return result == null ? "undefined" : Spelling.of(result);
    }

    @Test
    void integersWrapAndKeepTheirSign() {
        assertEquals("(-2147483647 - 1)", operation(Op.ADD, Type.INT, integer(Integer.MAX_VALUE), integer(1)));
        assertEquals("-2", operation(Op.SHIFT_RIGHT, Type.INT, integer(-8), integer(2)));
        assertEquals("4294967295u", operation(Op.CONSTRUCT, Type.UINT, integer(-1)));
        assertEquals("-1", builtin(BuiltinKind.BITFIELD_EXTRACT, Type.INT, integer(0x70), integer(4), integer(3)));
        assertEquals("2", builtin(BuiltinKind.FIND_MSB, Type.INT, integer(-8)));
    }

    @Test
    void whatGlslLeavesOpenHasNoValue() {
        assertEquals("undefined", operation(Op.GREATER, Type.BOOL, real(Double.NaN), real(1)));
        assertEquals("undefined", operation(Op.EQUAL, Type.BOOL, real(Double.NaN), real(Double.NaN)));
        assertEquals("undefined", builtin(BuiltinKind.STEP, Type.FLOAT, real(0), real(Double.NaN)));
        assertEquals("undefined", operation(Op.DIVIDE, Type.INT, integer(1), integer(0)));
        assertEquals("undefined", operation(Op.DIVIDE, Type.FLOAT, real(1), real(0)));
        assertEquals("undefined", operation(Op.REMAINDER, Type.INT, integer(-1), integer(2)));
        assertEquals("undefined", operation(Op.SHIFT_LEFT, Type.INT, integer(1), integer(32)));
        assertEquals("undefined", operation(Op.CONSTRUCT, Type.UINT, real(-1)));
        assertEquals("undefined", builtin(BuiltinKind.POW, Type.FLOAT, real(-2), real(2)));
        assertEquals("undefined", builtin(BuiltinKind.ROUND, Type.FLOAT, real(0.5)));
        assertEquals("undefined", builtin(BuiltinKind.SMOOTHSTEP, Type.FLOAT, real(1), real(0), real(0.5)));
        assertEquals("undefined", builtin(BuiltinKind.NORMALIZE, VEC2, floats(VEC2, 0, 0)));
        assertNull(Evaluator.index(floats(VEC2, 1, 2), 2));
    }

    @Test
    void matricesAreColumnMajor() {
        Constant matrix = floats(MAT2, 1, 2, 3, 4);
        assertEquals("vec2(31.0, 42.0)", operation(Op.MULTIPLY, VEC2, matrix, floats(VEC2, 1, 10)));
        assertEquals("vec2(21.0, 43.0)", operation(Op.MULTIPLY, VEC2, floats(VEC2, 1, 10), matrix));
        assertEquals("mat2(7.0, 10.0, 15.0, 22.0)", operation(Op.MULTIPLY, MAT2, matrix, matrix));
        assertEquals("mat2(-2.0, 1.0, 1.5, -0.5)", builtin(BuiltinKind.INVERSE, MAT2, matrix));
        assertEquals("mat2(1.0, 3.0, 2.0, 4.0)", builtin(BuiltinKind.TRANSPOSE, MAT2, matrix));
        assertEquals("mat3(1.0, 2.0, 0.0, 3.0, 4.0, 0.0, 0.0, 0.0, 1.0)", operation(Op.CONSTRUCT, MAT3, matrix));
        assertEquals("mat3(2.0)", operation(Op.CONSTRUCT, MAT3, integer(2)));
    }

    @Test
    void scalarsFillEveryComponent() {
        assertEquals(
                "vec3(0.0, 0.5, 1.0)", builtin(BuiltinKind.CLAMP, VEC3, floats(VEC3, -1, 0.5, 2), real(0), real(1)));
        assertEquals("vec2(2.0, 1.0)", builtin(BuiltinKind.MOD, VEC2, floats(VEC2, -1, 4), real(3)));
        assertEquals("3.0", builtin(BuiltinKind.LOG2, Type.FLOAT, real(8)));
    }

    @Test
    void floatsAreSpelledShortAndReadBackTheSame() {
        assertEquals("0.1", Spelling.of(real(0.1)));
        assertEquals("100.0", Spelling.of(real(100)));
        assertEquals("1.0e-10", Spelling.of(real(1e-10)));
        assertEquals("0.1lf", Spelling.of(Constant.ofFloat(Scalar.DOUBLE, 0.1)));
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            float value = Float.intBitsToFloat(random.nextInt(0x7f800000));
            assertEquals(value, Float.parseFloat(Spelling.of(real(value))));
        }
    }
}
