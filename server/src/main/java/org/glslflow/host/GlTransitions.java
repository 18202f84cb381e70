package org.glslflow.host;

import java.util.Set;
import org.glslflow.glsl.builtin.Stage;

/** A GL Transition blends two pictures in its function {@code transition}. */
final class GlTransitions extends Host {
    GlTransitions() {
        super("gl-transitions", "getFromColor", "getToColor");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return super.recognizes(shader) && !shader.clues().hasMain();
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("transition");
    }
}
