package org.glslflow.glsl.pp;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.lex.Token;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * Files that hold their stages one after another, each under a marker: RetroArch's {@code #pragma stage vertex}, Godot's
 * {@code #[vertex]}, or {@code #shader vertex} and {@code #type vertex}. A section is an outermost conditional that is
 * active in its own stage. It needs no end, and may go on past the end of the file that opened it.
 */
public final class Sections {
    private static final List<String> MARKERS = List.of("#pragma stage ", "#[", "#shader ", "#type ");

    private Sections() {}

    /** The stage whose section a line opens, if it is a marker. */
    public static @Nullable Stage stageOf(String line) {
        String marker = line.strip();
        for (String start : MARKERS) {
            if (marker.startsWith(start)) {
                return Stage.named(marker.substring(start.length())
                        .strip()
                        .split("\\W", 2)[0]
                        .replace("_", ""));
            }
        }
        return null;
    }

    /** Carries out a directive if it is a marker, and says whether it was. */
    static boolean open(Directive directive, Source source, SegmentContext context) {
        Token name = directive.name();
        boolean mayMark = name.is("pragma") || name.is("[") || name.is("shader") || name.is("type");
        Stage stage = mayMark ? stageOf(source.text().line(context.line)) : null;
        if (stage == null || (context.conditional != null && !isSection(context.conditional))) {
            return false;
        }
        boolean isActive = context.language.stage() == null || context.language.stage() == stage;
        context.conditional = new Conditional(null, name, null, isActive, true, false, true);
        if (!context.hasOwnVersion && context.progress == State.Progress.DIRECTIVES) {
            context.progress = State.Progress.NOTHING;
        }
        return true;
    }

    static boolean isSection(Conditional branch) {
        return !branch.opening().text().startsWith("if");
    }
}
