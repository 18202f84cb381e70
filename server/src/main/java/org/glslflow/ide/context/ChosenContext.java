package org.glslflow.ide.context;

import java.net.URI;
import java.util.Map;
import java.util.Objects;
import org.glslflow.engine.Choices;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.host.Api;
import org.jspecify.annotations.Nullable;

/** {@link Choices} as text, in which an editor hands them from the language server to the preview and the debugger. */
public record ChosenContext(
        @Nullable String stage,
        @Nullable String target,
        @Nullable String version,
        @Nullable String variant,
        @Nullable String includer,
        @Nullable Map<String, String> defines) {
    public static final ChosenContext NONE = of(Choices.NONE);

    public static ChosenContext of(Choices choices) {
        return new ChosenContext(
                choices.stage() == null ? null : choices.stage().suffix,
                choices.target() == null ? null : choices.target().id(),
                Objects.toString(choices.version(), null),
                choices.variant(),
                Objects.toString(choices.includer(), null),
                choices.defines());
    }

    public Choices choices() {
        return new Choices(
                stage == null ? null : Stage.withSuffix(stage),
                target == null ? null : Api.named(target),
                version == null ? null : Version.parse(version),
                variant,
                includer == null ? null : URI.create(includer),
                Objects.requireNonNullElse(defines, Map.of()));
    }
}
