package org.glslflow.host;

import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;

/** Shadertoy calls a pass's {@code mainImage} for each pixel. */
final class Shadertoy extends Host {
    static final List<String> ENTRY_POINTS = List.of("mainImage", "mainSound", "mainCubemap");

    Shadertoy() {
        super("shadertoy", ENTRY_POINTS.toArray(String[]::new));
    }

    /** With its own {@code main}, a shader has been taken out of its host. */
    static boolean isPass(Evidence shader) {
        return shader.clues().hasAny(ENTRY_POINTS) && !shader.clues().hasMain();
    }

    @Override
    boolean recognizes(Evidence shader) {
        return isPass(shader);
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.copyOf(ENTRY_POINTS);
    }
}
