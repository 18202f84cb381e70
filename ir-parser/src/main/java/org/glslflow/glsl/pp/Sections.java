package org.glslflow.glsl.pp;

import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Source;

/**
 * Files that hold their stages one after another, each under a host's marker, such as {@code #pragma stage vertex}. A section
 * is an outermost conditional that is active in its own stage. It needs no end, and may go on past the end of the file that
 * opened it.
 */
final class Sections {
    private Sections() {}

    /** Carries out a directive if it is a marker, and says whether it was. */
    static boolean open(Directive directive, Source source, SegmentContext context) {
        Stage stage = directive.kind() == Directive.Kind.OTHER
                ? context.language.conventions().sectionOf(source.text().line(context.line))
                : null;
        if (stage == null || (context.conditional != null && !context.conditional.isSection())) {
            return false;
        }
        boolean isActive = context.language.stage() == null || context.language.stage() == stage;
        context.conditional = Conditional.section(isActive);
        if (!context.hasOwnVersion && context.progress == State.Progress.DIRECTIVES) {
            context.progress = State.Progress.NOTHING;
        }
        return true;
    }
}
