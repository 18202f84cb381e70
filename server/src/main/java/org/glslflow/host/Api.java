package org.glslflow.host;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Target;
import org.jspecify.annotations.Nullable;

/**
 * A value of the setting {@code target}.
 *
 * @param host the one that compiles shaders which no other host claims
 */
public record Api(String id, Target target, @Nullable Host host) {
    public static final List<Api> ALL = List.of(
            new Api("opengl", Target.OPENGL, null),
            new Api("vulkan", Target.VULKAN, null),
            web("webgl1"),
            web("webgl2"));

    private static Api web(String id) {
        return new Api(
                id,
                Target.OPENGL,
                Hosts.ALL.stream()
                        .filter(host -> host.id.equals(id))
                        .findFirst()
                        .orElseThrow());
    }

    public static @Nullable Api named(String id) {
        return ALL.stream().filter(api -> api.id.equals(id)).findFirst().orElse(null);
    }

    public static List<String> ids() {
        return ALL.stream().map(Api::id).toList();
    }

    /** The one that a host compiles for with a target, or null if the target is not known. */
    public static @Nullable Api of(Target target, Host host) {
        Api own = named(host.id);
        return own != null
                ? own
                : ALL.stream().filter(api -> api.target == target).findFirst().orElse(null);
    }

    /** The host of a shader that seems to be for another. */
    Host hostFor(Host recognized) {
        return recognized == Hosts.UNKNOWN || recognized instanceof WebGl
                ? Objects.requireNonNullElse(host, Hosts.UNKNOWN)
                : recognized;
    }
}
