package org.glslflow.runner.compile;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.jspecify.annotations.Nullable;

/** The built-ins that work on whole vectors and matrices. */
final class GeometryBuiltins {
    private final CodeBuilder code;
    private final MathBuiltins math;

    GeometryBuiltins(CodeBuilder code) {
        this.code = code;
        math = new MathBuiltins(code);
    }

    /** Null if this is no such function. */
    Instruction @Nullable [] apply(BuiltinKind kind, CallOperands in) {
        Instruction[] a = in.get(0);
        Instruction[] b = in.get(Math.min(1, in.count() - 1));
        int rows = in.types().get(0) instanceof Type.Numeric type ? type.rows() : 1;
        return switch (kind) {
            case ANY -> only(OperatorCompiler.reduce(code, Primitive.OR, a));
            case ALL -> only(OperatorCompiler.reduce(code, Primitive.AND, a));
            case LENGTH -> only(length(a));
            case DISTANCE -> only(length(in.each(i -> math.minus(a[i], b[i]))));
            case DOT -> only(dot(a, b));
            case CROSS ->
                in.each(i -> math.minus(
                        math.times(a[(i + 1) % 3], b[(i + 2) % 3]), math.times(a[(i + 2) % 3], b[(i + 1) % 3])));
            case NORMALIZE -> {
                Instruction scale = math.over(math.like(a[0], 1), length(a));
                yield in.each(i -> a.length == 1 ? math.over(a[0], length(a)) : math.times(a[i], scale));
            }
            case FACE_FORWARD -> {
                Instruction faces = code.test(Primitive.LESS, dot(in.get(2), b), math.like(a[0], 0));
                yield in.each(i -> code.op(Primitive.SELECT, faces, a[i], math.negate(a[i])));
            }
            case REFLECT -> {
                Instruction twice = math.times(dot(b, a), math.like(a[0], 2));
                yield in.each(i -> math.minus(a[i], math.times(twice, b[i])));
            }
            case REFRACT -> refract(a, b, code.pure(Primitive.CONVERT, a[0].kind(), 0, in.at(2, 0)));
            case OUTER_PRODUCT -> CallOperands.cells(a.length * b.length, i -> math.times(a[i % rows], b[i / rows]));
            case TRANSPOSE -> in.each(i -> a[i % (a.length / rows) * rows + i / (a.length / rows)]);
            case DETERMINANT -> only(determinant(a, rows));
            case INVERSE -> {
                Instruction determinant = determinant(a, rows);
                yield in.each(i -> math.over(cofactor(a, rows, i % rows, i / rows), determinant));
            }
            default -> null;
        };
    }

    private static Instruction[] only(Instruction scalar) {
        return new Instruction[] {scalar};
    }

    private Instruction dot(Instruction[] a, Instruction[] b) {
        return OperatorCompiler.reduce(code, Primitive.ADD, CallOperands.cells(a.length, i -> math.times(a[i], b[i])));
    }

    private Instruction length(Instruction[] vector) {
        return vector.length == 1 ? math.abs(vector[0]) : math.sqrt(dot(vector, vector));
    }

    private Instruction[] refract(Instruction[] incident, Instruction[] normal, Instruction eta) {
        Instruction zero = math.like(eta, 0);
        Instruction one = math.like(eta, 1);
        Instruction cosine = dot(normal, incident);
        Instruction k = math.minus(one, math.times(math.times(eta, eta), math.minus(one, math.times(cosine, cosine))));
        Instruction isReflected = code.test(Primitive.LESS, k, zero);
        Instruction bend = math.plus(math.times(eta, cosine), math.sqrt(k));
        return CallOperands.cells(incident.length, i -> {
            Instruction bent = math.minus(math.times(eta, incident[i]), math.times(bend, normal[i]));
            return code.op(Primitive.SELECT, isReflected, zero, bent);
        });
    }

    private Instruction determinant(Instruction[] matrix, int size) {
        return size == 1
                ? matrix[0]
                : dot(Arrays.copyOf(matrix, size), CallOperands.cells(size, row -> cofactor(matrix, size, 0, row)));
    }

    private Instruction cofactor(Instruction[] matrix, int size, int column, int row) {
        Instruction[] rest = IntStream.range(0, matrix.length)
                .filter(i -> i / size != column && i % size != row)
                .mapToObj(i -> matrix[i])
                .toArray(Instruction[]::new);
        Instruction minor = determinant(rest, size - 1);
        return (column + row) % 2 == 0 ? minor : math.negate(minor);
    }
}
