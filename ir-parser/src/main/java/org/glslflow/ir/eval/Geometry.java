package org.glslflow.ir.eval;

import java.util.function.IntToDoubleFunction;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The functions of whole vectors and matrices. */
final class Geometry {
    private Geometry() {}

    static @Nullable Constant apply(String name, Lanes in) {
        int size = in.type(0).size();
        Type.Numeric first = in.type(0);
        boolean keepsShape = in.result().size() == size;
        return switch (name) {
            case "dot" -> in.fit(2, size) ? in.reals(i -> dot(in, 0, 1)) : null;
            case "length" -> in.reals(i -> Math.sqrt(dot(in, 0, 0)));
            case "distance" ->
                in.fit(2, size)
                        ? in.reals(i -> Math.sqrt(sum(size, k -> Math.pow(in.real(0, k) - in.real(1, k), 2))))
                        : null;
            case "normalize" -> keepsShape ? in.reals(i -> in.real(0, i) / Math.sqrt(dot(in, 0, 0))) : null;
            case "cross" ->
                in.fit(2, 3)
                        ? in.reals(i -> in.real(0, (i + 1) % 3) * in.real(1, (i + 2) % 3)
                                - in.real(0, (i + 2) % 3) * in.real(1, (i + 1) % 3))
                        : null;
            case "faceforward" ->
                keepsShape && in.fit(3, size)
                        ? in.reals(i -> dot(in, 2, 1) < 0 ? in.real(0, i) : -in.real(0, i))
                        : null;
            case "reflect" ->
                keepsShape && in.fit(2, size) ? in.reals(i -> in.real(0, i) - 2 * dot(in, 0, 1) * in.real(1, i)) : null;
            case "refract" -> keepsShape && in.fit(3, size) ? refract(in) : null;
            case "outerProduct" ->
                in.count() == 2 && in.result().size() == size * in.type(1).size()
                        ? in.reals(i -> in.real(0, i % size) * in.real(1, i / size))
                        : null;
            case "transpose" ->
                keepsShape ? in.reals(i -> in.real(0, i % first.columns() * first.rows() + i / first.columns())) : null;
            case "determinant" -> first.columns() == first.rows() ? in.reals(i -> minor(in, 0, 0)) : null;
            case "inverse" ->
                keepsShape && first.columns() == first.rows()
                        ? in.reals(i -> inverse(in, i / first.rows(), i % first.rows()))
                        : null;
            default -> null;
        };
    }

    /** The linear-algebra product, in which a vector on the left is a row. */
    static @Nullable Constant product(Lanes in) {
        int inner = in.type(1).rows();
        int rows = in.type(0).isMatrix() ? in.type(0).rows() : 1;
        if (in.type(0).size() != rows * inner
                || in.result().size() != rows * in.type(1).columns()) {
            return null;
        }
        return in.reals(i -> sum(inner, k -> in.real(0, k * rows + i % rows) * in.real(1, i / rows * inner + k)));
    }

    private static double sum(int count, IntToDoubleFunction term) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += term.applyAsDouble(i);
        }
        return sum;
    }

    private static double dot(Lanes in, int left, int right) {
        return sum(in.type(0).size(), i -> in.real(left, i) * in.real(right, i));
    }

    private static @Nullable Constant refract(Lanes in) {
        double eta = in.real(2, 0);
        double cosine = dot(in, 0, 1);
        double k = 1 - eta * eta * (1 - cosine * cosine);
        return in.reals(i -> k < 0 ? 0 : eta * in.real(0, i) - (eta * cosine + Math.sqrt(k)) * in.real(1, i));
    }

    private static double inverse(Lanes in, int column, int row) {
        return ((column + row) % 2 == 0 ? 1 : -1) * minor(in, 1 << row, 1 << column) / minor(in, 0, 0);
    }

    /** The determinant of what is left without the columns and rows in two masks, by Laplace expansion. */
    private static double minor(Lanes in, int columns, int rows) {
        int size = in.type(0).rows();
        int column = Integer.numberOfTrailingZeros(~columns);
        if (column >= size) {
            return 1;
        }
        double sum = 0;
        int sign = 1;
        for (int row = 0; row < size; row++) {
            if ((rows & 1 << row) == 0) {
                sum += sign * in.real(0, column * size + row) * minor(in, columns | 1 << column, rows | 1 << row);
                sign = -sign;
            }
        }
        return sum;
    }
}
