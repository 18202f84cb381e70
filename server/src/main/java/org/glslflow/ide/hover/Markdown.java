package org.glslflow.ide.hover;

import java.util.List;
import java.util.regex.Pattern;

/** Puts a shader's text into Markdown so that it stays text. */
public final class Markdown {
    /** What could start markup, a link, or an address that becomes a link. */
    private static final Pattern SPECIAL =
            Pattern.compile("[\\\\`*\\[\\]<>&#|~$@]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=//)|(?<=(?i:www))\\.");

    private Markdown() {}

    public static String text(String text) {
        return SPECIAL.matcher(text).replaceAll("\\\\$0");
    }

    public static String code(String code) {
        String fence = "```";
        while (code.contains(fence)) {
            fence += "`";
        }
        return fence + "glsl\n" + code + "\n" + fence;
    }

    /** Leaves out the empty ones. */
    public static String paragraphs(List<String> paragraphs) {
        StringBuilder joined = new StringBuilder();
        for (String paragraph : paragraphs) {
            joined.append(paragraph.isEmpty() || joined.isEmpty() ? "" : "\n\n").append(paragraph);
        }
        return joined.toString();
    }
}
