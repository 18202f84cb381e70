package org.glslflow.host;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glslflow.text.Resources;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Gives the same object for the same prelude, so that what was compiled from it is kept. */
final class Preludes {
    private static final Map<String, Source> RESOURCES = new ConcurrentHashMap<>();

    private final Map<String, Source> generated = new HashMap<>();
    private final Map<String, Source> earlier;

    /** For one version of a document, given those of the version before. */
    Preludes(@Nullable Preludes previous) {
        earlier = previous == null ? Map.of() : previous.generated;
    }

    /** The resource {@code NAME.glsl}. */
    static Source named(String name) {
        return RESOURCES.computeIfAbsent(name, key -> source(name, Resources.read(Preludes.class, name + ".glsl")));
    }

    /** Declarations that a host makes for one shader in particular. */
    Source generated(String name, String text) {
        return generated.computeIfAbsent(
                name + text, key -> earlier.containsKey(key) ? earlier.get(key) : source(name, text));
    }

    private static Source source(String name, String text) {
        return new Source(URI.create("glslflow:/hosts/" + name + ".glsl"), Text.of(text));
    }
}
