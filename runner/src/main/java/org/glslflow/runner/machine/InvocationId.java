package org.glslflow.runner.machine;

import org.glslflow.runner.compile.StageProgram;

/** A pixel, a vertex by its index in {@code x}, or a global invocation. */
public record InvocationId(StageProgram.Role stage, int x, int y, int z) {
    public static InvocationId pixel(int x, int y) {
        return new InvocationId(StageProgram.Role.FRAGMENT, x, y, 0);
    }

    @Override
    public String toString() {
        return switch (stage) {
            case VERTEX -> "vertex " + x;
            case FRAGMENT -> "pixel " + x + "," + y;
            case COMPUTE -> "invocation " + x + "," + y + "," + z;
        };
    }
}
