package org.glslflow.engine;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * How to compile one unit.
 *
 * @param variant the name of its set of defines, if the settings have any
 * @param isHosted whether a host adds names that we cannot see, even if the shader looks complete
 * @param isStandIn whether it is a header on its own, checked beside an includer to stand for all the others
 */
public record Plan(
        Source root,
        List<Source> preludes,
        Language language,
        @Nullable String variant,
        @Nullable String dialect,
        boolean isHosted,
        boolean isStandIn) {
    /** Whether the two are the same unit at different times, so that one can start from the other's results. */
    boolean continues(Plan earlier) {
        return root.uri().equals(earlier.root.uri())
                && language.stage() == earlier.language.stage()
                && Objects.equals(variant, earlier.variant);
    }
}
