package org.glslflow.ir.eval;

import java.util.function.IntToDoubleFunction;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The functions of whole vectors and matrices. */
final class Geometry {
    private Geometry() {}

    static @Nullable Formula formula(BuiltinKind kind) {
        return switch (kind) {
            case DOT -> in -> in.fit(2, size(in)) ? in.reals(i -> dot(in, 0, 1)) : null;
            case LENGTH -> in -> in.reals(i -> Math.sqrt(dot(in, 0, 0)));
            case DISTANCE -> in -> in.fit(2, size(in)) ? in.reals(i -> distance(in)) : null;
            case NORMALIZE -> keepingShape(1, in -> in.reals(i -> in.real(0, i) / Math.sqrt(dot(in, 0, 0))));
            case CROSS -> in -> in.fit(2, 3) ? in.reals(i -> cross(in, (i + 1) % 3, (i + 2) % 3)) : null;
            case FACE_FORWARD ->
                keepingShape(3, in -> in.reals(i -> dot(in, 2, 1) < 0 ? in.real(0, i) : -in.real(0, i)));
            case REFLECT -> keepingShape(2, in -> in.reals(i -> in.real(0, i) - 2 * dot(in, 0, 1) * in.real(1, i)));
            case REFRACT -> keepingShape(3, Geometry::refract);
            case OUTER_PRODUCT -> Geometry::outerProduct;
            case TRANSPOSE -> keepingShape(1, Geometry::transpose);
            case DETERMINANT -> in -> isSquare(in) ? in.reals(i -> minor(in, 0, 0)) : null;
            case INVERSE -> keepingShape(1, in -> isSquare(in) ? in.reals(i -> inverse(in, i)) : null);
            default -> null;
        };
    }

    private static Formula keepingShape(int count, Formula formula) {
        return Formula.byComponent(count, in -> in.result().size() == size(in) ? formula.apply(in) : null);
    }

    private static int size(Lanes in) {
        return in.type(0).size();
    }

    private static boolean isSquare(Lanes in) {
        return in.type(0).columns() == in.type(0).rows();
    }

    private static double distance(Lanes in) {
        return Math.sqrt(sum(size(in), k -> Math.pow(in.real(0, k) - in.real(1, k), 2)));
    }

    private static double cross(Lanes in, int first, int second) {
        return in.real(0, first) * in.real(1, second) - in.real(0, second) * in.real(1, first);
    }

    private static @Nullable Constant outerProduct(Lanes in) {
        return in.count() == 2 && in.result().size() == size(in) * in.type(1).size()
                ? in.reals(i -> in.real(0, i % size(in)) * in.real(1, i / size(in)))
                : null;
    }

    private static @Nullable Constant transpose(Lanes in) {
        Type.Numeric matrix = in.type(0);
        return in.reals(i -> in.real(0, i % matrix.columns() * matrix.rows() + i / matrix.columns()));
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

    private static double inverse(Lanes in, int entry) {
        int column = entry / in.type(0).rows();
        int row = entry % in.type(0).rows();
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
