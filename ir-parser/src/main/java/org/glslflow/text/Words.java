package org.glslflow.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Runs of letters, digits and underscores, for text that is only being glanced at. */
public final class Words {
    private Words() {}

    public static boolean isPart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    }

    /** Of the word at {@code start}, which may be empty. */
    public static int end(String text, int start) {
        int end = start;
        while (end < text.length() && isPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Those before any line comment. */
    public static List<String> of(String line) {
        List<String> words = new ArrayList<>();
        int comment = line.indexOf("//", 1);
        for (int start = 0, stop; start < (comment < 0 ? line.length() : comment); start = stop + 1) {
            stop = end(line, start);
            if (stop > start) {
                words.add(line.substring(start, stop));
            }
        }
        return words;
    }

    /** Whether a name can be pasted together from some pieces and from numbers, since a host may give an option any. */
    public static boolean isMadeOf(String name, Set<String> pieces) {
        BitSet ends = new BitSet();
        ends.set(0);
        for (int start = 0; start >= 0 && start < name.length(); start = ends.nextSetBit(start + 1)) {
            if (Character.isDigit(name.charAt(start))) {
                ends.set(start + 1);
            }
            for (int end = start + 1; end <= name.length(); end++) {
                if (pieces.contains(name.substring(start, end))) {
                    ends.set(end);
                }
            }
        }
        return ends.get(name.length());
    }

    /** The pieces of a name such as {@code blurVertex_shader}, in lower case. */
    public static List<String> pieces(String name) {
        StringBuilder spaced = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (i > 0 && Character.isUpperCase(c) && Character.isLowerCase(name.charAt(i - 1))) {
                spaced.append(' ');
            }
            spaced.append(c == '_' ? ' ' : Character.toLowerCase(c));
        }
        return of(spaced.toString());
    }
}
