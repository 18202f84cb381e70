package org.glslflow.host;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.origin.Severity;
import org.jspecify.annotations.Nullable;

/** The terminal Ghostty compiles shaders in Shadertoy's style as 4.30 core. Their one channel holds its window. */
final class Ghostty extends Host {
    Ghostty() {
        super(
                "ghostty",
                "iCurrentCursor",
                "iPreviousCursor",
                "iCurrentCursorColor",
                "iCursorVisible",
                "iCursorColor",
                "iTimeCursorChange",
                "iTimeFocus",
                "iFocus",
                "iPalette",
                "iBackgroundColor",
                "iForegroundColor");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return (super.recognizes(shader)
                        || shader.path().toLowerCase(Locale.ROOT).contains(id))
                && Shadertoy.isPass(shader);
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("mainImage");
    }

    /** Its releases add uniforms, so an undeclared name that looks like one may be newer than our list. */
    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment()
                .language(new Version(430, Version.Profile.CORE), Target.ANY)
                .completeness(Environment.Completeness.WHOLE)
                .prelude(Preludes.named("shadertoy-uniforms"))
                .prelude(Preludes.named(id))
                .atMost(
                        Severity.WARNING,
                        problem -> Problems.isUndeclared(problem)
                                && problem.quoted().matches("i[A-Z]\\D*"))
                .pass(new RenderPass(shader.uri().toString(), RenderPass.Output.IMAGE, List.of()));
    }

    /** A block cursor has just jumped up and to the right, in white on dark grey. */
    @Override
    Playback playback(Part part) {
        return Shadertoy.sitePlayback()
                .supplying("iCurrentCursor", 200, 120, 10, 20)
                .supplying("iPreviousCursor", 40, 40, 10, 20)
                .supplying("iCurrentCursorColor", 1)
                .supplying("iPreviousCursorColor", 1)
                .supplying("iCursorColor", 1)
                .supplying("iForegroundColor", 1)
                .supplying("iBackgroundColor", 0.15)
                .supplying("iTimeCursorChange", 0)
                .supplying("iTimeFocus", 0)
                .supplying("iCursorVisible", 1)
                .supplying("iFocus", 1);
    }
}
