package org.glslflow.host;

import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** Minecraft's shader packs, as Iris and OptiFine load them. */
final class Iris extends Host {
    private static final Set<String> SUFFIXES = Set.of("fsh", "vsh", "gsh", "csh");
    private static final List<String> PROGRAMS =
            List.of("gbuffers_", "composite", "deferred", "final.", "shadow", "prepare", "dh_", "clrwl_");

    Iris() {
        super(
                "iris",
                "MC_VERSION",
                "IS_IRIS",
                "gbufferModelView",
                "gbufferModelViewInverse",
                "gbufferProjectionInverse");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return super.recognizes(shader) || isProgram(shader.path());
    }

    private static boolean isProgram(String path) {
        return path.contains("/shaders/")
                && !path.contains("/assets/")
                && SUFFIXES.contains(FileNames.suffix(path))
                && (path.contains("/shaders/world")
                        || PROGRAMS.stream().anyMatch(path.substring(path.lastIndexOf('/') + 1)::startsWith));
    }

    /** Iris rewrites each program, and other mods add names to it. Only the simplest packs, with no includes, do without. */
    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        Environment environment = super.environment(shader, stage);
        return shader.clues().directives("include").isEmpty()
                ? environment
                : environment.completeness(Environment.Completeness.ASSEMBLED);
    }
}
