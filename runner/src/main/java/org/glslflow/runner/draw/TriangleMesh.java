package org.glslflow.runner.draw;

import java.util.function.Function;
import org.glslflow.runner.compile.Port;

/**
 * What is drawn.
 *
 * @param positions four numbers for each vertex. With no vertex stage they are in clip space
 * @param triangles three vertices for each, counter-clockwise from the front; the last gives the flat values
 * @param attributes gives four numbers for each vertex, or four for all, to an input of the first stage
 */
@SuppressWarnings("ArrayRecordComponent")
public record TriangleMesh(float[] positions, int[] triangles, Function<Port, float[]> attributes) {
    public int vertexCount() {
        return positions.length / 4;
    }
}
