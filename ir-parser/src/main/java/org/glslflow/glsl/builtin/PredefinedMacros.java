package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The macros that a compiler defines, apart from {@code __LINE__}, {@code __FILE__} and {@code __VERSION__}. */
public final class PredefinedMacros {
    private static final Catalog<Definition> MACROS =
            new Catalog<>("macros.txt", (name, row) -> List.of(new Definition(row.body(), row.gate())));

    private record Definition(String value, Gate gate) {}

    private PredefinedMacros() {}

    /**
     * Its replacement, or null if it is not defined. What depends on an unknown version or target is not defined, but an
     * extension's macro is wherever the extension may be available.
     */
    public static @Nullable String value(String name, Language language) {
        if (!mayBePredefined(name)) {
            return null;
        }
        Definition definition = MACROS.first(name);
        if (definition != null) {
            return definition.gate.surelyAdmits(language) ? definition.value : null;
        }
        return Extensions.isAvailable(name, language) ? "1" : null;
    }

    /** Whether another driver, or another way to settle what the language leaves unknown, may answer differently. */
    public static boolean varies(String name, Language language) {
        if (!mayBePredefined(name)) {
            return false;
        }
        Definition definition = MACROS.first(name);
        return definition == null || definition.gate.admits(language) != definition.gate.surelyAdmits(language);
    }

    /** Spares most names the loading of any table. */
    public static boolean mayBePredefined(String name) {
        return name.startsWith("GL_") || name.equals("VULKAN");
    }

    public static List<String> names(Language language) {
        List<String> names = new ArrayList<>(MACROS.names(language));
        names.addAll(Extensions.names(language));
        return names;
    }
}
