package org.glslflow.runner.draw;

import org.glslflow.runner.texture.Raster;

/**
 * A triangle inside the view, with its corners snapped to 1/256 of a pixel. Coverage is exact, so triangles that share an
 * edge never both draw a pixel and never leave a gap.
 */
final class ScreenTriangle {
    private static final int SUBPIXELS = 256;

    /** The position in clip space and the varyings of each corner, counter-clockwise. */
    final double[][] corners;

    /** The vertex that gives the flat values. */
    final long[] provoking;

    final int primitive;
    final boolean isFrontFacing;
    final int left;
    final int bottom;
    final int right;
    final int top;

    /** The edge opposite each corner, as a function of the pixel that is positive inside. */
    private final long[] perX = new long[3];

    private final long[] perY = new long[3];
    private final long[] atOrigin = new long[3];
    private final int[] bias = new int[3];
    private final long area;

    ScreenTriangle(double[][] clipped, long[] provoking, int primitive, Raster target) {
        this.provoking = provoking;
        this.primitive = primitive;
        long[] x = new long[3];
        long[] y = new long[3];
        for (int i = 0; i < 3; i++) {
            x[i] = Math.round((clipped[i][0] / clipped[i][3] + 1) * 0.5 * target.width() * SUBPIXELS);
            y[i] = Math.round((clipped[i][1] / clipped[i][3] + 1) * 0.5 * target.height() * SUBPIXELS);
        }
        long signed = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
        isFrontFacing = signed > 0;
        area = Math.abs(signed);
        int[] order = isFrontFacing ? new int[] {0, 1, 2} : new int[] {0, 2, 1};
        corners = new double[][] {clipped[0], clipped[order[1]], clipped[order[2]]};
        for (int i = 0; i < 3; i++) {
            int start = order[(i + 1) % 3];
            int end = order[(i + 2) % 3];
            long dx = x[end] - x[start];
            long dy = y[end] - y[start];
            perX[i] = -dy * SUBPIXELS;
            perY[i] = dx * SUBPIXELS;
            atOrigin[i] = dx * (SUBPIXELS / 2 - y[start]) - dy * (SUBPIXELS / 2 - x[start]);
            // A centre that lies on an edge is inside only if that is a left or a bottom edge.
            bias[i] = dy < 0 || (dy == 0 && dx > 0) ? 0 : -1;
        }
        left = (int) (Math.min(x[0], Math.min(x[1], x[2])) / SUBPIXELS);
        bottom = (int) (Math.min(y[0], Math.min(y[1], y[2])) / SUBPIXELS);
        right = (int) (Math.max(x[0], Math.max(x[1], x[2])) / SUBPIXELS);
        top = (int) (Math.max(y[0], Math.max(y[1], y[2])) / SUBPIXELS);
    }

    boolean isEmpty() {
        return area == 0;
    }

    private long edge(int corner, int x, int y) {
        return atOrigin[corner] + perX[corner] * x + perY[corner] * y;
    }

    boolean covers(int x, int y) {
        return ((edge(0, x, y) + bias[0]) | (edge(1, x, y) + bias[1]) | (edge(2, x, y) + bias[2])) >= 0;
    }

    /** A corner's share of a pixel, on the screen. */
    double weight(int corner, int x, int y) {
        return (double) edge(corner, x, y) / area;
    }
}
