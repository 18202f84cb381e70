package org.glslflow.play;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.draw.TriangleMesh;
import org.glslflow.workspace.RunSettings;

/** The meshes that a vertex shader can be given. Each fits the cube from -1 to 1. */
final class StockMesh {
    private static final int SPHERE_STEPS = 48;

    private final Map<RunSettings.MeshPart, DoubleStream.Builder> building = new EnumMap<>(RunSettings.MeshPart.class);
    private final Map<RunSettings.MeshPart, float[]> parts = new EnumMap<>(RunSettings.MeshPart.class);
    private final IntStream.Builder triangles = IntStream.builder();
    private final int[] indices;
    private int count;

    /** Gives the position, the normal and the tangent, one after another, at texture coordinates. */
    @FunctionalInterface
    private interface Surface {
        double[] at(double u, double v);
    }

    StockMesh(RunSettings.Mesh shape) {
        switch (shape) {
            case QUAD -> grid(1, (u, v) -> new double[] {2 * u - 1, 2 * v - 1, 0, 0, 0, 1, 1, 0, 0});
            case SPHERE -> grid(SPHERE_STEPS, StockMesh::sphere);
            case CUBE -> IntStream.range(0, 6).forEach(side -> grid(1, (u, v) -> cube(side, u, v)));
        }
        indices = triangles.build().toArray();
        building.forEach((part, numbers) -> {
            double[] all = numbers.build().toArray();
            float[] floats = new float[all.length];
            IntStream.range(0, all.length).forEach(i -> floats[i] = (float) all[i]);
            parts.put(part, floats);
        });
        parts.put(RunSettings.MeshPart.COLOR, new float[] {1, 1, 1, 1});
        parts.put(RunSettings.MeshPart.ZERO, new float[4]);
    }

    private static double[] sphere(double u, double v) {
        double around = 2 * Math.PI * (u - 0.5);
        double radius = Math.sin(Math.PI * v);
        double x = radius * Math.sin(around);
        double y = -Math.cos(Math.PI * v);
        double z = radius * Math.cos(around);
        return new double[] {x, y, z, x, y, z, Math.cos(around), 0, -Math.sin(around)};
    }

    private static double[] cube(int side, double u, double v) {
        double sign = side < 3 ? 1 : -1;
        double[] vertex = new double[9];
        vertex[side % 3] = sign * 0.65;
        vertex[(side + 1) % 3] = sign * 0.65 * (2 * u - 1);
        vertex[(side + 2) % 3] = 0.65 * (2 * v - 1);
        vertex[3 + side % 3] = sign;
        vertex[6 + (side + 1) % 3] = sign;
        return vertex;
    }

    private void grid(int steps, Surface surface) {
        for (int row = 0; row <= steps; row++) {
            for (int column = 0; column <= steps; column++, count++) {
                double u = (double) column / steps;
                double v = (double) row / steps;
                double[] p = surface.at(u, v);
                add(RunSettings.MeshPart.POSITION, p[0], p[1], p[2], 1);
                add(RunSettings.MeshPart.NORMAL, p[3], p[4], p[5], 0);
                add(RunSettings.MeshPart.TANGENT, p[6], p[7], p[8], 1);
                add(
                        RunSettings.MeshPart.BITANGENT,
                        p[4] * p[8] - p[5] * p[7],
                        p[5] * p[6] - p[3] * p[8],
                        p[3] * p[7] - p[4] * p[6],
                        0);
                add(RunSettings.MeshPart.UV, u, v, 0, 1);
                if (row < steps && column < steps) {
                    int above = count + steps + 1;
                    IntStream.of(count, count + 1, above, above, count + 1, above + 1)
                            .forEach(triangles);
                }
            }
        }
    }

    private void add(RunSettings.MeshPart part, double... numbers) {
        DoubleStream.of(numbers).forEach(building.computeIfAbsent(part, first -> DoubleStream.builder()));
    }

    TriangleMesh feeding(Function<Port, RunSettings.MeshPart> partOf) {
        return new TriangleMesh(part(RunSettings.MeshPart.POSITION), indices, port -> part(partOf.apply(port)));
    }

    private float[] part(RunSettings.MeshPart part) {
        return Objects.requireNonNull(parts.get(part));
    }
}
