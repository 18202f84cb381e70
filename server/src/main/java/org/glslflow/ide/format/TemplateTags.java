package org.glslflow.ide.format;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.text.Source;
import org.glslflow.text.Text;

/**
 * Turns the tags of templating languages into holes, which the formatter never looks into. GLSL that merely looks like a
 * tag loses nothing by that but its formatting.
 */
final class TemplateTags {
    /** What starts a tag that may span lines. */
    static final List<String> OPENERS = List.of("{%", "{#", "<%", "<?", "<#", "{{", "${");

    private static final Map<String, String> CLOSERS =
            Map.of("{%", "%}", "{#", "#}", "<%", "%>", "<?", "?>", "<#", "#>");
    private static final Pattern ON_ONE_LINE = Pattern.compile(String.join(
            "|",
            // Mustache and Jinja
            "\\{\\{[^{}\\r\\n]*+}}",
            // Python's and C#'s format strings
            "\\{[\\w.\\[\\]]++(?:[:!][^{};\\s]*+)?}",
            // printf, and names between percent signs
            "%\\(\\w++\\)[\\d.]*+[a-z]|%\\w++%|(?<![\\w)\\]])%[\\d.]*+[a-z]\\b",
            // Mako's control lines
            "% *+(?:if|elif|else|for|while|end(?:if|for|while))\\b.*+"));

    private final String text;
    private final Matcher onOneLine;
    private final BitSet tags = new BitSet();
    private final Deque<Integer> openBraces = new ArrayDeque<>();
    /** Where each closer was last found, so that openers without one do not each search the rest of the text. */
    private final Map<String, Integer> closers = new HashMap<>();

    private int lastPairStart = -1;
    private int lastPairEnd = -1;

    private TemplateTags(String text) {
        this.text = text;
        onOneLine = ON_ONE_LINE.matcher(text).useTransparentBounds(true);
    }

    static Text masked(String text) {
        TemplateTags finder = new TemplateTags(text);
        for (int at = 0; at < text.length(); ) {
            at = finder.read(at);
        }
        char[] masked = text.toCharArray();
        finder.tags.stream()
                .filter(at -> masked[at] != '\n' && masked[at] != '\r')
                .forEach(at -> masked[at] = Source.HOLE);
        return Text.of(new String(masked));
    }

    /** Returns where to read on. */
    private int read(int at) {
        char c = text.charAt(at);
        if (c == '/') {
            return afterComment(at);
        }
        int end = c == '{' || c == '<' || c == '%' ? endOfTag(at) : -1;
        if (end >= 0) {
            tags.set(withSigil(at), end);
            return end;
        }
        if (c == '{') {
            openBraces.push(at);
        } else if (c == '}' && !openBraces.isEmpty()) {
            int start = openBraces.pop();
            boolean isDoubled = lastPairStart == start + 1 && lastPairEnd == at - 1;
            if (isDoubled || withSigil(start) < start) {
                tags.set(withSigil(start), at + 1);
            }
            lastPairStart = start;
            lastPairEnd = at;
        }
        return at + 1;
    }

    private int withSigil(int start) {
        return start > 0 && "$#@".indexOf(text.charAt(start - 1)) >= 0 ? start - 1 : start;
    }

    private int endOfTag(int start) {
        if (onOneLine.region(start, text.length()).lookingAt()) {
            int end = onOneLine.end();
            if (text.startsWith("{{", start)) {
                lastPairStart = start;
                lastPairEnd = end - 1;
            }
            return end;
        }
        String closer = CLOSERS.get(text.substring(start, Math.min(text.length(), start + 2)));
        return closer == null ? -1 : after(closer, start + 2);
    }

    private int afterComment(int start) {
        int end = start + 1;
        if (text.startsWith("/*", start)) {
            end = after("*/", start + 2);
        } else if (text.startsWith("//", start)) {
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
        }
        return end < 0 ? text.length() : end;
    }

    private int after(String closer, int from) {
        int at = closers.compute(
                closer, (key, last) -> last != null && (last < 0 || last >= from) ? last : text.indexOf(closer, from));
        return at < 0 ? -1 : at + closer.length();
    }
}
