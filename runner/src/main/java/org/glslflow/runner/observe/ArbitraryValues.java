package org.glslflow.runner.observe;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Small values that depend only on a seed and a name. */
final class ArbitraryValues {
    private final long seed;

    ArbitraryValues(long seed) {
        this.seed = seed;
    }

    Constant of(Type type, String name) {
        return of(type, new Random(new Random(seed).nextLong() + name.hashCode() * 0x9E3779B97F4A7C15L));
    }

    private static Constant of(Type type, Random random) {
        if (type instanceof Type.Struct struct) {
            return new Constant.Aggregate(
                    type,
                    struct.fields().stream()
                            .map(field -> of(field.type(), random))
                            .toList());
        } else if (type instanceof Type.Array array) {
            return new Constant.Aggregate(
                    type,
                    Stream.generate(() -> of(array.element(), random))
                            .limit(Math.max(0, array.length()))
                            .toList());
        }
        Type.Numeric numeric = type instanceof Type.Numeric own ? own : Type.INT;
        long[] bits = new long[numeric.size()];
        Arrays.setAll(
                bits,
                i -> numeric.scalar().isFloat()
                        ? Double.doubleToLongBits((random.nextInt(33) - 16) / 4.0)
                        : random.nextInt(numeric.scalar().bits == 1 ? 2 : 4));
        return new Constant.Components(numeric, bits);
    }

    /** Stands in for a function that is not modelled: one of four values, by the sum of its numeric arguments. */
    Expr result(String function, List<Expr> arguments, Type type) {
        Expr sum = Expr.Literal.of(Constant.ofFloat(Scalar.FLOAT, 0));
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).type() instanceof Type.Numeric given) {
                Type.Numeric floats = Type.Numeric.vector(Scalar.FLOAT, given.size());
                List<Expr> sides = List.of(
                        operation(Op.CONSTRUCT, floats, arguments.get(i)), Expr.Literal.of(of(floats, function + i)));
                sum = operation(
                        Op.ADD,
                        Type.FLOAT,
                        sum,
                        new Expr.Builtin(Callee.Intrinsic.of("dot", List.of()), sides, Type.FLOAT, Origin.NONE));
            }
        }
        Type choices = new Type.Array(type, 4);
        Expr index = operation(
                Op.BIT_AND,
                Type.INT,
                operation(Op.CONSTRUCT, Type.INT, sum),
                Expr.Literal.of(Constant.ofInteger(Scalar.INT, 3)));
        return new Expr.Extract(Expr.Literal.of(of(choices, function)), new Place.Index(index, type), Origin.NONE);
    }

    static Expr operation(Op op, Type type, Expr... operands) {
        return new Expr.Operation(op, List.of(operands), type, Origin.NONE);
    }
}
