package org.glslflow.glsl.lex;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The words and numbers that have lately been scanned. A shader spells few of them many times, and their copies would be a
 * third of what its tokens weigh. One thread uses it at a time.
 */
public final class SpellingTable {
    private static final int SLOTS = 1 << 11;

    private static final class Entry {
        final char[] characters;
        final String text;

        Entry(char[] characters) {
            this.characters = characters;
            text = new String(characters);
        }

        boolean isAt(char[] line, int start, int end) {
            boolean isSame = characters.length == end - start;
            for (int i = 0; isSame && i < characters.length; i++) {
                isSame = characters[i] == line[start + i];
            }
            return isSame;
        }
    }

    private final @Nullable Entry[] recent = new Entry[SLOTS];

    String of(char[] line, int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + line[i];
        }
        int slot = (hash ^ (hash >>> 11)) & (SLOTS - 1);
        Entry known = recent[slot];
        if (known == null || !known.isAt(line, start, end)) {
            known = new Entry(Arrays.copyOfRange(line, start, end));
            recent[slot] = known;
        }
        return known.text;
    }
}
