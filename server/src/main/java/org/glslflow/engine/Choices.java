package org.glslflow.engine;

import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.host.Api;
import org.jspecify.annotations.Nullable;

/**
 * What the author has picked for one document, in place of what is detected or configured.
 *
 * @param version for a file without a {@code #version} line
 * @param defines macros set to switch an inactive branch on, as a {@link Configuration} has them
 */
public record Choices(
        @Nullable Stage stage,
        @Nullable Api target,
        @Nullable Version version,
        @Nullable String variant,
        @Nullable URI includer,
        Map<String, String> defines) {
    public static final Choices NONE = new Choices(null, null, null, null, null, Map.of());

    Configuration configuration() {
        return defines.isEmpty() ? Configuration.AS_WRITTEN : new Configuration(defines, Map.of());
    }

    public Choices withIncluder(URI other) {
        return new Choices(stage, target, version, variant, other, defines);
    }

    public Choices with(Configuration changes) {
        Map<String, String> all = new TreeMap<>(configuration().plus(changes).settings());
        all.replaceAll((name, value) -> value.equals(Configuration.ON) ? "1" : value);
        return new Choices(stage, target, version, variant, includer, all);
    }
}
