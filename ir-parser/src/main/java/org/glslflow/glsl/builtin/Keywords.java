package org.glslflow.glsl.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which words a shader may not use as names. The names of built-in types are keywords too. */
public final class Keywords {
    private static final Catalog<Entry> WORDS = new Catalog<>(
            "keywords.txt", (name, row) -> List.of(new Entry(row.attributes().contains("reserved"), row.gate())));

    public enum Kind {
        KEYWORD,
        /** A keyword or a name, depending on what the language leaves unknown, as {@code sample} is with no version. */
        EITHER,
        /** Set aside for the future, so that any use is an error. */
        RESERVED,
        NAME
    }

    private record Entry(boolean isReserved, Gate gate) {}

    private Keywords() {}

    public static Kind classify(String word, Language language) {
        Gate gate = gate(word);
        if (gate != null && gate.admits(language)) {
            return gate.surelyAdmits(language) ? Kind.KEYWORD : Kind.EITHER;
        }
        for (Entry entry : WORDS.named(word)) {
            if (entry.isReserved && entry.gate.surelyAdmits(language)) {
                return Kind.RESERVED;
            }
        }
        return Kind.NAME;
    }

    /** Whether it is a keyword in every version. */
    public static boolean isUniversal(String word) {
        return gate(word) == Gate.OPEN;
    }

    /** Where it is a keyword, or null if nowhere. */
    public static @Nullable Gate gate(String word) {
        for (Entry entry : WORDS.named(word)) {
            if (!entry.isReserved) {
                return entry.gate;
            }
        }
        BuiltinType type = BuiltinTypes.named(word);
        return type == null ? null : type.gate();
    }

    /** The keywords of a language, apart from the names of types. */
    public static List<String> names(Language language) {
        return WORDS.names().stream()
                .filter(word -> WORDS.named(word).stream().anyMatch(e -> !e.isReserved && e.gate.admits(language)))
                .toList();
    }
}
