package org.glslflow.play;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A 4 by 4 matrix, column by column. */
public final class Matrix {
    public static final Matrix IDENTITY = new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

    private final double[] cells;

    private Matrix(double... cells) {
        this.cells = cells;
    }

    /** As {@code glOrtho} makes it, with depths from -1 to 1. */
    public static Matrix orthographic(double left, double right, double bottom, double top) {
        double width = right - left;
        double height = top - bottom;
        return new Matrix(
                2 / width,
                0,
                0,
                0,
                0,
                2 / height,
                0,
                0,
                0,
                0,
                -1,
                0,
                -(right + left) / width,
                -(top + bottom) / height,
                0,
                1);
    }

    /** {@code focus} is the distance at which the view is two units high. */
    static Matrix perspective(double focus, double aspect, double near, double far) {
        double depth = near - far;
        return new Matrix(
                focus / aspect,
                0,
                0,
                0,
                0,
                focus,
                0,
                0,
                0,
                0,
                (far + near) / depth,
                -1,
                0,
                0,
                2 * far * near / depth,
                0);
    }

    static Matrix translation(double x, double y, double z) {
        return new Matrix(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1);
    }

    /** About the axis with this number. */
    static Matrix rotation(int axis, double radians) {
        double[] cells = IDENTITY.cells.clone();
        int from = (axis + 1) % 3;
        int to = (axis + 2) % 3;
        cells[5 * from] = Math.cos(radians);
        cells[5 * to] = Math.cos(radians);
        cells[4 * from + to] = Math.sin(radians);
        cells[4 * to + from] = -Math.sin(radians);
        return new Matrix(cells);
    }

    private static Matrix of(IntToDoubleFunction cell) {
        return new Matrix(IntStream.range(0, 16).mapToDouble(cell).toArray());
    }

    Matrix times(Matrix other) {
        return of(i -> IntStream.range(0, 4)
                .mapToDouble(k -> cells[4 * k + i % 4] * other.cells[i / 4 * 4 + k])
                .sum());
    }

    Matrix transposed() {
        return of(i -> cells[i % 4 * 4 + i / 4]);
    }

    Matrix inverse() {
        double determinant = IntStream.range(0, 4)
                .mapToDouble(row -> cells[row] * cofactor(0, row))
                .sum();
        return of(i -> cofactor(i % 4, i / 4) / determinant);
    }

    private double cofactor(int column, int row) {
        double[] m = IntStream.range(0, 16)
                .filter(i -> i / 4 != column && i % 4 != row)
                .mapToDouble(i -> cells[i])
                .toArray();
        double minor = m[0] * (m[4] * m[8] - m[5] * m[7])
                - m[1] * (m[3] * m[8] - m[5] * m[6])
                + m[2] * (m[3] * m[7] - m[4] * m[6]);
        return (column + row) % 2 == 0 ? minor : -minor;
    }

    /** The numbers of its upper left part. */
    double[] numbers(int columns, int rows) {
        return IntStream.range(0, columns * rows)
                .mapToDouble(i -> cells[i / rows * 4 + i % rows])
                .toArray();
    }
}
