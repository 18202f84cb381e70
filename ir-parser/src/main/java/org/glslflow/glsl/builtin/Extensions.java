package org.glslflow.glsl.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The extensions that we know, by their full names, as in {@code GL_EXT_ray_query}. */
public final class Extensions {
    private static final String PREFIX = "GL_";
    private static final Catalog<Extension> EXTENSIONS = new Catalog<>(
            "extensions.txt",
            (name, row) -> List.of(new Extension(
                    row.gate(), Table.split(row.body(), ' '), !row.attributes().contains("opaque"))));

    private record Extension(Gate gate, List<String> implied, boolean isDescribed) {}

    private Extensions() {}

    private static @Nullable Extension named(String name) {
        return name.startsWith(PREFIX) ? EXTENSIONS.first(name.substring(PREFIX.length())) : null;
    }

    public static boolean isKnown(String name) {
        return named(name) != null;
    }

    /** Whether the tables have all that it declares. While any other is on, an unknown name may be one of its own. */
    public static boolean isDescribed(String name) {
        Extension extension = named(name);
        return extension != null && extension.isDescribed;
    }

    /** The languages that can enable it, or null if it is unknown. */
    public static @Nullable Gate gate(String name) {
        Extension extension = named(name);
        return extension == null ? null : extension.gate;
    }

    public static boolean isAvailable(String name, Language language) {
        Gate gate = gate(name);
        return gate != null && gate.admits(language);
    }

    /** The language with an extension turned on, and with it those that it implies. */
    public static Language enable(Language language, String name) {
        Language enabled = language.withExtension(name, true);
        Extension extension = named(name);
        if (extension != null && enabled != language) {
            for (String implied : extension.implied) {
                enabled = enable(enabled, PREFIX.concat(implied));
            }
        }
        return enabled;
    }

    /** Those that the language can enable. */
    public static List<String> names(Language language) {
        return EXTENSIONS.names(language).stream().map(PREFIX::concat).toList();
    }
}
