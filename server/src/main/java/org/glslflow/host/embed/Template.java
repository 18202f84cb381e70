package org.glslflow.host.embed;

import java.util.List;
import java.util.regex.Pattern;
import org.glslflow.text.Source;
import org.glslflow.text.Words;

/** Turns the text between a template literal's backquotes into GLSL of the same length, with the same line ends. */
final class Template {
    /** A {@code ${}}, from its dollar sign to after its closing brace. */
    record Hole(int start, int end) {}

    /** What the script replaces later, as in {@code {NAME}} and {@code {{name}}}. GLSL has this only as an initializer. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[A-Za-z_]*+\\{ ?\\w++ ?}\\w*+}|\\{[A-Za-z_]\\w*+}");

    private final StringBuilder text;

    private Template(String raw) {
        text = new StringBuilder(raw);
    }

    static String cook(String raw, List<Hole> holes) {
        Template template = new Template(raw);
        holes.forEach(template::punch);
        PLACEHOLDER
                .matcher(template.text.toString())
                .results()
                .forEach(found -> template.punch(new Hole(found.start(), found.end())));
        template.unescape();
        return template.text.toString();
    }

    /** A hole takes in the rest of any name or number that it is part of, as in {@code ${n}.0} and {@code light${i}}. */
    private void punch(Hole hole) {
        int start = hole.start;
        while (start > 0
                && (isWordAt(start - 1) || (charAt(start - 1) == '.' && Character.isDigit(charAt(start - 2))))) {
            start--;
        }
        int end = hole.end;
        while (isWordAt(end) || (charAt(end) == '.' && !Character.isLetter(charAt(end + 1)))) {
            end++;
        }

        fill(start, end);
    }

    private void fill(int start, int end) {
        char filler = Source.HOLE;
        for (int i = start; i < end; i++) {
            if (ScriptShaders.isLineEnd(text.charAt(i))) {
                filler = ' ';
            } else {
                text.setCharAt(i, filler);
            }
        }
    }

    private void unescape() {
        int lineStart = 0;
        for (int i = 0; i + 1 < text.length(); i++) {
            char next = text.charAt(i + 1);
            if (ScriptShaders.isLineEnd(text.charAt(i))) {
                lineStart = i + 1;
            } else if (text.charAt(i) == '\\') {
                String before = text.substring(lineStart, i);
                if (ScriptShaders.isLineEnd(next)) {
                    // The host joins the lines, which matters only to a directive.
                    text.setCharAt(i, before.contains("#") ? '\\' : ' ');
                    continue;
                }
                text.replace(i, i + 2, "nrt".indexOf(next) >= 0 ? "  " : " " + next);
                i++;
                if (next == 'n' && (before.contains("#") || before.contains("//") || charAt(i + 1) == '#')) {
                    hideLine(lineStart, i + 1);
                }
            }
        }
    }

    /** A line break that the host's text does not have cannot be shown, so a line that needs one is left opaque. */
    private void hideLine(int lineStart, int afterBreak) {
        int end = afterBreak;
        while (end < text.length() && !ScriptShaders.isLineEnd(text.charAt(end))) {
            end++;
        }
        if (!text.substring(afterBreak, end).isBlank()) {
            fill(lineStart, end);
        }
    }

    private boolean isWordAt(int index) {
        return Words.isPart(charAt(index));
    }

    private char charAt(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
    }
}
