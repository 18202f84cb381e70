package org.glslflow.runner.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Clips triangles, sorts them into square bins, and finds the quads of pixels that they cover in each. */
final class Rasterizer {
    private static final int BIN = 32;

    /** Triangles are clipped this many views away from the middle, so that few are cut at the sides. */
    private static final double GUARD = 8;

    /** The positions of a bin's pixels along a Z curve, which keeps quads together, and neighbours near each other. */
    private static final int[] ACROSS =
            IntStream.range(0, BIN * BIN).map(Rasterizer::evenBits).toArray();

    private static final int[] UP =
            IntStream.range(0, BIN * BIN).map(i -> evenBits(i >> 1)).toArray();

    private final PixelArea area;
    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final List<List<ScreenTriangle>> bins = new ArrayList<>();
    private final int[] filled;

    Rasterizer(DrawCall call, long[][] vertices) {
        area = call.area();
        firstColumn = area.x() / BIN;
        firstRow = area.y() / BIN;
        columns = (area.x() + area.width() - 1) / BIN - firstColumn + 1;
        int rows = (area.y() + area.height() - 1) / BIN - firstRow + 1;
        for (int i = 0; i < columns * rows; i++) {
            bins.add(new ArrayList<>());
        }
        int[] triangles = call.mesh().triangles();
        for (int i = 0; i < triangles.length; i += 3) {
            List<double[]> polygon = new ArrayList<>();
            for (int corner = 0; corner < 3; corner++) {
                polygon.add(numbers(vertices[triangles[i + corner]]));
            }
            polygon = clip(polygon);
            for (int fan = 2; fan < polygon.size(); fan++) {
                double[][] corners = {polygon.get(0), polygon.get(fan - 1), polygon.get(fan)};
                add(new ScreenTriangle(
                        corners,
                        vertices[triangles[i + 2]],
                        i / 3,
                        call.target().color()));
            }
        }
        filled = IntStream.range(0, bins.size())
                .filter(bin -> !bins.get(bin).isEmpty())
                .toArray();
    }

    private static int evenBits(int bits) {
        return bits == 0 ? 0 : (bits & 1) | evenBits(bits >> 2) << 1;
    }

    private static double[] numbers(long[] vertex) {
        double[] numbers = new double[vertex.length];
        Arrays.setAll(numbers, i -> Float.intBitsToFloat((int) vertex[i]));
        return numbers;
    }

    private static List<double[]> clip(List<double[]> whole) {
        List<double[]> polygon = whole;
        for (int plane = 0; plane < 6; plane++) {
            List<double[]> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                double[] from = polygon.get(i);
                double[] to = polygon.get((i + 1) % polygon.size());
                double start = inside(from, plane);
                double end = inside(to, plane);
                if (!Double.isFinite(start + end)) {
                    return List.of();
                } else if (start >= 0) {
                    kept.add(from);
                }
                if ((start >= 0) != (end >= 0)) {
                    double share = start / (start - end);
                    kept.add(IntStream.range(0, from.length)
                            .mapToDouble(k -> from[k] == to[k] ? from[k] : from[k] + (to[k] - from[k]) * share)
                            .toArray());
                }
            }
            polygon = kept;
        }
        return polygon.stream().allMatch(corner -> corner[3] > 0) ? polygon : List.of();
    }

    private static double inside(double[] vertex, int plane) {
        return vertex[3] * (plane < 4 ? GUARD : 1) + (plane % 2 == 0 ? vertex[plane / 2] : -vertex[plane / 2]);
    }

    private void add(ScreenTriangle triangle) {
        int right = Math.min(triangle.right, area.x() + area.width() - 1);
        int top = Math.min(triangle.top, area.y() + area.height() - 1);
        if (triangle.isEmpty() || right < area.x() || top < area.y()) {
            return;
        }
        for (int row = Math.max(triangle.bottom, area.y()) / BIN; row <= top / BIN; row++) {
            for (int column = Math.max(triangle.left, area.x()) / BIN; column <= right / BIN; column++) {
                bins.get((row - firstRow) * columns + column - firstColumn).add(triangle);
            }
        }
    }

    int binCount() {
        return filled.length;
    }

    void drawBin(int number, FragmentBatch batch) {
        int left = (firstColumn + filled[number] % columns) * BIN;
        int bottom = (firstRow + filled[number] / columns) * BIN;
        for (ScreenTriangle triangle : bins.get(filled[number])) {
            boolean isWhole = true;
            for (int corner = 0; corner < 4; corner++) {
                isWhole &= covers(triangle, left + (corner & 1) * (BIN - 1), bottom + (corner >> 1) * (BIN - 1));
            }
            if (isWhole && batch.shadeAll(triangle, left, bottom, ACROSS, UP)) {
                continue;
            }
            for (int quad = 0; quad < ACROSS.length; quad += 4) {
                int x = left + ACROSS[quad];
                int y = bottom + UP[quad];
                int covered = isWhole ? 15 : coverage(triangle, x, y);
                if (covered != 0) {
                    batch.add(triangle, x, y, covered);
                }
            }
        }
        batch.flush();
    }

    private int coverage(ScreenTriangle triangle, int x, int y) {
        int covered = 0;
        if (x <= triangle.right && x + 1 >= triangle.left && y <= triangle.top && y + 1 >= triangle.bottom) {
            for (int pixel = 0; pixel < 4; pixel++) {
                covered |= covers(triangle, x + (pixel & 1), y + (pixel >> 1)) ? 1 << pixel : 0;
            }
        }
        return covered;
    }

    private boolean covers(ScreenTriangle triangle, int x, int y) {
        return x >= area.x()
                && y >= area.y()
                && x < area.x() + area.width()
                && y < area.y() + area.height()
                && triangle.covers(x, y);
    }
}
