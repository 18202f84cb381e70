package org.glslflow.ide.api;

import java.util.List;
import java.util.regex.Pattern;

/** Puts a shader's text into Markdown so that it stays text. */
public final class Markdown {
    /** What could start markup, a link, or an address that becomes a link. */
    private static final Pattern SPECIAL =
            Pattern.compile("[\\\\`*\\[\\]<>&#|~$@]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=//)|(?<=(?i:www))\\.");

    /** A block, of which the code stays; a code span, which stays; a link, of which the label stays; or an escape. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?ms)^(`{3,})\\w*\n(.*?)\n\\1$|((`+)[^\n]*?\\4)|\\[([^\\]]*)\\]\\([^ ]*\\)|\\\\(\\p{Punct})");

    private Markdown() {}

    /** For a reader that shows no Markdown. */
    public static String plain(String markdown) {
        return MARKUP.matcher(markdown)
                .replaceAll(match -> match.group(2) != null
                        ? "$2"
                        : match.group(3) != null ? "$3" : match.group(5) != null ? "$5" : "$6");
    }

    public static String text(String text) {
        return SPECIAL.matcher(text).replaceAll("\\\\$0");
    }

    /** A block of GLSL. */
    public static String code(String code) {
        return block("glsl", code);
    }

    public static String block(String language, String code) {
        String fence = fence("```", code);
        return fence + language + "\n" + code + "\n" + fence;
    }

    /** Code inside a sentence. */
    public static String span(String code) {
        String fence = fence("`", code);
        return fence.length() == 1 ? fence + code + fence : fence + " " + code + " " + fence;
    }

    /** One that is longer than any run of backticks in the code. */
    private static String fence(String shortest, String code) {
        String fence = shortest;
        while (code.contains(fence)) {
            fence += "`";
        }
        return fence;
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
