package org.glslflow.runner.compile;

import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Op;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** The built-ins that work on each component by itself, by the formulas of the specification. */
final class MathBuiltins {
    private static final double LN2 = 0.6931471805599453;

    private final CodeBuilder code;

    MathBuiltins(CodeBuilder code) {
        this.code = code;
    }

    /** One component of the result, or null if this is no such function. */
    @Nullable
    Instruction component(BuiltinKind kind, CallOperands in, int i) {
        Instruction x = in.at(0, i);
        Instruction y = in.at(Math.min(1, in.count() - 1), i);
        Instruction z = in.at(in.count() - 1, i);
        Instruction one = like(x, 1);
        boolean isUnsigned = in.isUnsigned(0);
        return switch (kind) {
            case RADIANS -> times(x, like(x, Math.PI / 180));
            case DEGREES -> times(x, like(x, 180 / Math.PI));
            case SIN -> code.op(Primitive.SIN, x);
            case COS -> code.op(Primitive.COS, x);
            case TAN -> over(code.op(Primitive.SIN, x), code.op(Primitive.COS, x));
            case ASIN -> code.op(Primitive.ATAN2, x, sqrt(times(minus(one, x), plus(one, x))));
            case ACOS -> code.op(Primitive.ATAN2, sqrt(times(minus(one, x), plus(one, x))), x);
            case ATAN -> code.op(Primitive.ATAN2, x, in.count() == 1 ? one : y);
            case SINH -> times(minus(exp(x), exp(negate(x))), like(x, 0.5));
            case COSH -> times(plus(exp(x), exp(negate(x))), like(x, 0.5));
            case TANH -> tanh(x);
            case ASINH -> times(code.op(Primitive.SIGN, x), log(plus(abs(x), sqrt(plus(times(x, x), one)))));
            case ACOSH -> log(plus(x, sqrt(minus(times(x, x), one))));
            case ATANH -> times(log(over(plus(one, x), minus(one, x))), like(x, 0.5));
            case POW -> code.op(Primitive.POW, x, y);
            case EXP -> exp(x);
            case LOG -> log(x);
            case EXP2 -> code.op(Primitive.EXP2, x);
            case LOG2 -> code.op(Primitive.LOG2, x);
            case SQRT -> sqrt(x);
            case INVERSE_SQRT -> over(one, sqrt(x));
            case RECIPROCAL -> over(one, x);
            case ABS -> abs(x);
            case SIGN -> code.op(Primitive.SIGN, x);
            case FLOOR -> code.op(Primitive.FLOOR, x);
            case CEIL -> minus(like(x, 0), code.op(Primitive.FLOOR, negate(x)));
            case TRUNC -> code.op(Primitive.TRUNCATE, x);
            case ROUND, ROUND_EVEN -> code.op(Primitive.ROUND, x);
            case FRACT -> code.op(Primitive.FRACT, x);
            case MOD -> mod(x, y);
            case MIN -> code.op(isUnsigned ? Primitive.UMIN : Primitive.MIN, x, y);
            case MAX -> code.op(isUnsigned ? Primitive.UMAX : Primitive.MAX, x, y);
            case CLAMP ->
                isUnsigned
                        ? code.op(Primitive.UMIN, code.op(Primitive.UMAX, x, y), z)
                        : code.op(Primitive.CLAMP, x, y, z);
            case SATURATE -> code.op(Primitive.CLAMP, x, like(x, 0), one);
            case MIX ->
                z.kind() == ValueKind.BOOL
                        ? code.op(Primitive.SELECT, z, y, x)
                        : plus(times(x, minus(one, z)), times(y, z));
            case STEP -> code.op(Primitive.STEP, x, y);
            case SMOOTHSTEP -> {
                Instruction t = code.op(Primitive.CLAMP, over(minus(z, x), minus(y, x)), like(x, 0), one);
                yield times(times(t, t), minus(like(x, 3), times(like(x, 2), t)));
            }
            case FMA -> code.op(Primitive.FMA, x, y, z);
            case LDEXP -> code.pure(Primitive.LDEXP, x.kind(), 0, x, y);
            case IS_NAN -> code.test(Primitive.IS_NAN, x);
            case IS_INF -> code.test(Primitive.IS_INFINITE, x);
            case MATRIX_COMP_MULT -> times(x, y);
            case LESS_THAN -> OperatorCompiler.component(code, Op.LESS, in, i);
            case LESS_THAN_EQUAL -> OperatorCompiler.component(code, Op.LESS_EQUAL, in, i);
            case GREATER_THAN -> OperatorCompiler.component(code, Op.GREATER, in, i);
            case GREATER_THAN_EQUAL -> OperatorCompiler.component(code, Op.GREATER_EQUAL, in, i);
            case EQUAL -> code.test(Primitive.EQUAL, x, y);
            case NOT_EQUAL -> code.test(Primitive.NOT_EQUAL, x, y);
            case NOT -> code.op(Primitive.NOT, x);
            case DFDX, DFDX_FINE -> derivative(x, 0);
            case DFDY, DFDY_FINE -> derivative(x, 1);
            case DFDX_COARSE -> derivative(x, 2);
            case DFDY_COARSE -> derivative(x, 3);
            case FWIDTH, FWIDTH_FINE -> plus(abs(derivative(x, 0)), abs(derivative(x, 1)));
            case FWIDTH_COARSE -> plus(abs(derivative(x, 2)), abs(derivative(x, 3)));
            default -> null;
        };
    }

    /** Beyond 10 the result is 1, and the formula would overflow. A NaN stays one. */
    private Instruction tanh(Instruction x) {
        Instruction isLarge = code.test(Primitive.LESS, like(x, 10), x);
        Instruction e = exp(times(code.op(Primitive.SELECT, isLarge, like(x, 10), x), like(x, 2)));
        return minus(like(x, 1), over(like(x, 2), plus(e, like(x, 1))));
    }

    Instruction mod(Instruction x, Instruction y) {
        return minus(x, times(y, code.op(Primitive.FLOOR, over(x, y))));
    }

    /** {@code how} is the immediate of {@link Primitive#DERIVATIVE}. */
    Instruction derivative(Instruction x, int how) {
        return code.fixed(Primitive.DERIVATIVE, x.kind(), how, null, x);
    }

    private Instruction exp(Instruction x) {
        return code.op(Primitive.EXP2, times(x, like(x, 1 / LN2)));
    }

    private Instruction log(Instruction x) {
        return times(code.op(Primitive.LOG2, x), like(x, LN2));
    }

    /** A number of the same kind as {@code x}. */
    Instruction like(Instruction x, double number) {
        return code.number(x.kind(), number);
    }

    Instruction plus(Instruction a, Instruction b) {
        return code.op(Primitive.ADD, a, b);
    }

    Instruction minus(Instruction a, Instruction b) {
        return code.op(Primitive.SUBTRACT, a, b);
    }

    Instruction times(Instruction a, Instruction b) {
        return code.op(Primitive.MULTIPLY, a, b);
    }

    Instruction over(Instruction a, Instruction b) {
        return code.op(Primitive.DIVIDE, a, b);
    }

    Instruction negate(Instruction x) {
        return code.op(Primitive.NEGATE, x);
    }

    Instruction abs(Instruction x) {
        return code.op(Primitive.ABS, x);
    }

    Instruction sqrt(Instruction x) {
        return code.op(Primitive.SQRT, x);
    }
}
