package org.glslflow.host;

import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** The terminal Ghostty runs shaders in Shadertoy's style over its window. */
final class Ghostty extends Host {
    Ghostty() {
        super("ghostty", "iCurrentCursor", "iPreviousCursor", "iTimeCursorChange", "iTimeFocus", "iPalette");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return (super.recognizes(shader) || shader.path().contains(id)) && Shadertoy.isPass(shader);
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("mainImage");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment().prelude(Preludes.named("shadertoy")).prelude(Preludes.named(id));
    }
}
