package org.glslflow.host;

import java.util.List;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.origin.Severity;
import org.jspecify.annotations.Nullable;

/** Plain WebGL. Both versions compile ES 1.00, limited by its Appendix A, and WebGL 2 also compiles ES 3.00. */
final class WebGl extends Host {
    static final Version ES_100 = new Version(100, Version.Profile.ES);

    private static final Pattern FIRST_CONTEXT = Pattern.compile("[\"'`](?:experimental-)?webgl[\"'`]");
    private static final List<String> ONLY_IN_ES_100 = List.of("attribute", "varying", "gl_FragColor");

    private final int generation;

    WebGl(int generation) {
        super("webgl" + generation, "getContext", "webgl2", "attribute", "varying");
        this.generation = generation;
    }

    /** A script that can get either context may put a {@code #version} before its shaders. */
    @Override
    boolean recognizes(Evidence shader) {
        Clues script = shader.script();
        Clues clues = shader.clues();
        return generation == 1
                && script != null
                && script.linesWith("getContext").stream().anyMatch(FIRST_CONTEXT.asPredicate())
                && (!script.has("webgl2") || clues.hasAny(ONLY_IN_ES_100))
                && clues.directives("version").stream().allMatch(version -> version.has(0, "100"))
                && clues.hasMain();
    }

    @Override
    @Nullable
    Version compiledVersion(Version written) {
        return written.isEs() && written.number() <= (generation == 1 ? 100 : 300) ? written : null;
    }

    @Override
    boolean limitsEs100() {
        return true;
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        // What has no `main` is a piece, and gets its version from the shader that it goes into.
        Environment environment =
                new Environment().language(generation == 1 || shader.clues().hasMain() ? ES_100 : null, Target.OPENGL);
        // A script may put declarations, a precision or an `#extension` before a shader with no `#version`.
        return shader.script() == null || shader.clues().hasVersion()
                ? environment
                : environment
                        .accepting(Problems::isUndeclaredMacro)
                        .atMost(Severity.WARNING, Problems::isCurableByPrefix);
    }
}
