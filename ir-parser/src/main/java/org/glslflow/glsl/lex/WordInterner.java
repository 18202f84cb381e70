package org.glslflow.glsl.lex;

import org.jspecify.annotations.Nullable;

/** A shader spells few words many times, and their copies would be a third of what its tokens weigh. */
final class WordInterner {
    /** Saves most calls into the JVM, which cost more than scanning the word. Threads may overwrite each other's entries. */
    private static final @Nullable String[] RECENT = new String[1 << 13];

    private WordInterner() {}

    /** The same as {@link String#intern}. */
    static String intern(String spelling) {
        int slot = spelling.hashCode() & (RECENT.length - 1);
        String known = RECENT[slot];
        if (known == null || !known.equals(spelling)) {
            known = spelling.intern();
            RECENT[slot] = known;
        }
        return known;
    }
}
