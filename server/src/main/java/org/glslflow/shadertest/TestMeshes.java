package org.glslflow.shadertest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.draw.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** What the {@code draw} commands draw. */
final class TestMeshes {
    private static final float[] ORIGIN = {0, 0, 0, 1};

    private TestMeshes() {}

    /** Each rectangle is its left, bottom, width and height. */
    static TriangleMesh rectangle(float[] position, float @Nullable [] coordinates) {
        float[] positions = corners(position);
        float[] texture = coordinates == null ? ORIGIN : corners(coordinates);
        return new TriangleMesh(positions, new int[] {0, 1, 2, 2, 1, 3}, port -> switch (port.name()) {
            case "gl_Vertex", "piglit_vertex" -> positions;
            case "gl_MultiTexCoord0", "piglit_texcoord" -> texture;
            default ->
                port.name().startsWith("gl_") || port.location() > 1
                        ? unset(port)
                        : port.location() == 1 ? texture : positions;
        });
    }

    private static float[] corners(float[] box) {
        float right = box[0] + box[2];
        float top = box[1] + box[3];
        return new float[] {box[0], box[1], 0, 1, right, box[1], 0, 1, box[0], top, 0, 1, right, top, 0, 1};
    }

    private static float[] unset(Port port) {
        return port.name().equals("gl_Color")
                ? new float[] {1, 1, 1, 1}
                : port.name().equals("gl_Normal") ? new float[] {0, 0, 1, 0} : ORIGIN;
    }

    /** After {@code draw arrays}. The first row of the vertex data names its columns, as in {@code color/float/3}. */
    static TriangleMesh arrays(TestLine line, List<TestFile.Section> data) {
        String mode = line.word().replaceFirst("^GL_", "");
        if (!line.isAtNumber()) {
            throw TestEnded.unsupported("this form of `draw arrays`");
        }
        int first = line.integer();
        int end = first + line.integer();
        List<TestLine> rows = data.stream()
                .flatMap(section -> section.lines().stream())
                .map(TestLine::new)
                .filter(TestLine::hasMore)
                .toList();
        if (first < 0 || end < first || end > (rows.isEmpty() ? RunLimits.UNIFORM_WORDS : rows.size() - 1)) {
            throw TestEnded.failure("there are not so many vertices");
        }
        Map<String, float[]> columns = new HashMap<>();
        while (!rows.isEmpty() && rows.get(0).hasMore()) {
            String[] heading = rows.get(0).word().split("/");
            String type = heading[heading.length - 1];
            if (heading.length < 3
                    || !type.matches(".*[1-4]|float|int|uint")
                    || type.contains("mat")
                    || heading[1].equals("double")) {
                throw TestEnded.unsupported("the vertex column `" + String.join("/", heading) + "`");
            }
            int size = Character.isDigit(type.charAt(type.length() - 1)) ? type.charAt(type.length() - 1) - '0' : 1;
            float[] values = new float[4 * end];
            for (int vertex = 0; vertex < end; vertex++) {
                values[4 * vertex + 3] = 1;
                System.arraycopy(rows.get(1 + vertex).floats(size), 0, values, 4 * vertex, size);
            }
            if (heading[1].contains("int")
                    && IntStream.range(0, values.length).anyMatch(i -> Math.abs(values[i]) >= 1 << 24)) {
                throw TestEnded.unsupported("an integer attribute of over 24 bits");
            }
            columns.put(heading[0], values);
        }
        int[] triangles = switch (mode) {
            case "TRIANGLES" -> IntStream.range(first, end - (end - first) % 3).toArray();
            case "TRIANGLE_STRIP" ->
                IntStream.range(first, end - 2)
                        .flatMap(i ->
                                (i - first) % 2 == 0 ? IntStream.of(i, i + 1, i + 2) : IntStream.of(i + 1, i, i + 2))
                        .toArray();
            case "TRIANGLE_FAN" ->
                IntStream.range(first, end - 2)
                        .flatMap(i -> IntStream.of(first, i + 1, i + 2))
                        .toArray();
            default -> throw TestEnded.unsupported("drawing `" + mode + "`");
        };
        return new TriangleMesh(new float[4 * end], triangles, port -> columns.getOrDefault(port.name(), unset(port)));
    }
}
