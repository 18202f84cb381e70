package org.glslflow.glsl.pp;

import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.builtin.Language;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;

/** All that the preprocessor knows between two segments: the checkpoint from which it resumes. */
record State(PMap<String, Binding> bindings, Mode mode) {
    /** The part that every segment depends on, whatever names it uses. */
    record Mode(@Nullable Conditional conditional, Language language, Progress progress, boolean hasOwnVersion) {
        boolean isSameAs(Mode other) {
            return this == other
                    || (Objects.equals(conditional, other.conditional)
                            && progress == other.progress
                            && hasOwnVersion == other.hasOwnVersion
                            && (language == other.language || language.equals(other.language)));
        }
    }

    /** What has been seen so far, for the directives that must come early. */
    enum Progress {
        PRELUDE,
        NOTHING,
        DIRECTIVES,
        CODE
    }

    static State initial(Language language, Configuration configuration) {
        return new State(configuration.start().bindings(), new Mode(null, language, Progress.PRELUDE, false));
    }

    boolean isSameAs(State other) {
        return bindings == other.bindings && mode.isSameAs(other.mode);
    }

    /** This state after some changes, and the very same object if they change nothing. */
    State then(Map<String, Binding> changed, Mode next) {
        return changed.isEmpty() && next.isSameAs(mode)
                ? this
                : new State(changed.isEmpty() ? bindings : bindings.plusAll(changed), next);
    }

    State afterPreludes() {
        return new State(bindings, new Mode(mode.conditional, mode.language, Progress.NOTHING, false));
    }
}
