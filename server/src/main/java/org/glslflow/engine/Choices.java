package org.glslflow.engine;

import java.net.URI;
import java.util.Map;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.jspecify.annotations.Nullable;

/**
 * What the author has picked for one document, in place of what is detected or configured.
 *
 * @param version for a file without a {@code #version} line
 * @param defines macros set to switch an inactive branch on; an empty replacement removes the macro
 */
public record Choices(
        @Nullable Stage stage,
        @Nullable Target target,
        @Nullable Version version,
        @Nullable String variant,
        @Nullable URI includer,
        Map<String, String> defines) {
    public static final Choices NONE = new Choices(null, null, null, null, null, Map.of());

    Choices withDefines(Map<String, String> others) {
        return new Choices(stage, target, version, variant, includer, others);
    }
}
