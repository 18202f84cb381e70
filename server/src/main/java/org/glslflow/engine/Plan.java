package org.glslflow.engine;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.host.Part;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * How to compile one unit.
 *
 * @param leading code of the author's that the host puts between the preludes and the root
 * @param variant the name of its set of defines, if the settings have any
 * @param isStandIn whether it is a header on its own, checked beside an includer to stand for all the others
 */
public record Plan(
        List<Source> preludes,
        List<Source> leading,
        Language language,
        @Nullable String variant,
        Part part,
        boolean isStandIn) {
    public Source root() {
        return part.source();
    }

    /** Whether the two are the same unit at different times, so that one can start from the other's results. */
    boolean continues(Plan earlier) {
        return root().uri().equals(earlier.root().uri())
                && language.stage() == earlier.language.stage()
                && Objects.equals(variant, earlier.variant);
    }
}
