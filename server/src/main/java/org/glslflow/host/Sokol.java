package org.glslflow.host;

import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** The input of sokol-shdc holds many shaders, and blocks that they share, between tags such as {@code @vs} and {@code @end}. */
final class Sokol extends Host {
    Sokol() {
        super("sokol", "program", "block");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return signs.stream()
                .anyMatch(tag -> shader.clues().linesWith(tag).stream()
                        .anyMatch(line -> line.matches("(#\\s*pragma\\s+sokol\\s+)?@" + tag + "\\s.*")));
    }

    @Override
    @Nullable
    Notice notice(Evidence shader) {
        return recognizes(shader) ? Notice.ofOtherLanguage(shader, "sokol-shdc's annotated GLSL") : null;
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }
}
