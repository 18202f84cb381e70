package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.glslflow.text.Words;

/**
 * Finds the template literals of JavaScript or TypeScript that hold GLSL: those after a {@code glsl} comment or tag, and
 * those that begin with {@code #version}. It follows only what can hide a backquote: comments, strings and regular
 * expressions. The last two end with their line, so a misreading, as of JSX text, goes no further.
 */
public final class ScriptShaders {
    private static final Set<String> TAGS = Set.of("glsl", "glslify", "vert", "frag");
    private static final Set<String> BEFORE_OPERAND = Set.of("return", "typeof", "case", "of", "in", "yield", "await");

    /** Templates nested deeper than this are not looked into. */
    private static final int DEEPEST = 200;

    private final HostText host;
    private final String text;
    private final int end;
    private final List<Slice> found = new ArrayList<>();
    private int at;
    private int depth;

    private ScriptShaders(HostText host, int start, int end) {
        this.host = host;
        this.text = host.text();
        this.at = start;
        this.end = end;
    }

    public static List<Slice> find(HostText host, int start, int end) {
        ScriptShaders scan = new ScriptShaders(host, start, end);
        while (scan.at < end) {
            scan.code();
        }
        scan.found.sort(Comparator.comparingInt(slice -> slice.source().firstLine()));
        return scan.found;
    }

    /** Reads up to and including a closing brace that was not opened here. */
    private void code() {
        String name = "";
        boolean isMarked = false;
        // JetBrains editors take a `language=` comment before the whole statement too.
        boolean isAnnounced = false;
        boolean isAfterOperand = false;
        int braces = 0;
        while (at < end && braces >= 0) {
            char c = text.charAt(at);
            if (Character.isWhitespace(c)) {
                at++;
            } else if (text.startsWith("//", at) || text.startsWith("/*", at)) {
                String said = comment();
                isMarked = said.equalsIgnoreCase("glsl");
                isAnnounced |= said.equalsIgnoreCase("language=glsl");
            } else if (Words.isPart(c)) {
                String word = text.substring(at, Words.end(text, at));
                at += word.length();
                isMarked = TAGS.contains(word) && (text.startsWith("`", at) || word.startsWith("glsl"));
                name = (isMarked && word.startsWith("glsl")) || word.equals("string") ? name : word;
                isAfterOperand = !BEFORE_OPERAND.contains(word);
            } else {
                at++;
                boolean isQuote = c == '"' || c == '\'' || (c == '/' && !isAfterOperand);
                if (c == '`') {
                    template(name, isMarked || isAnnounced);
                } else if (isQuote) {
                    quoted(c);
                }
                braces += c == '{' ? 1 : c == '}' ? -1 : 0;
                isMarked &= c == '(';
                isAnnounced &= c == '(' || c == '=' || c == ':' || c == '.';
                isAfterOperand = isQuote || c == '`' || c == ')' || c == ']' || c == '<';
            }
        }
    }

    /** Its text, if that is short enough to name a language. */
    private String comment() {
        int start = at + 2;
        int stop = text.startsWith("/*", at) ? text.indexOf("*/", start) : lineEnd(start);
        stop = stop < 0 || stop > end ? end : stop;
        at = Math.min(end, text.startsWith("*/", stop) ? stop + 2 : stop);
        return stop - start < 20 && stop > start ? text.substring(start, stop).trim() : "";
    }

    private int lineEnd(int from) {
        int stop = from;
        while (stop < end && !isLineEnd(text.charAt(stop))) {
            stop++;
        }
        return stop;
    }

    static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private void quoted(char quote) {
        boolean isInClass = false;
        while (at < end && !isLineEnd(text.charAt(at))) {
            char c = text.charAt(at++);
            if (c == '\\') {
                at += text.startsWith("\r\n", at) ? 2 : 1;
            } else if (c == quote && !isInClass) {
                return;
            } else if (quote == '/' && (c == '[' || c == ']')) {
                isInClass = c == '[';
            }
        }
    }

    private void template(String name, boolean isMarked) {
        int start = at;
        List<Template.Hole> holes = new ArrayList<>();
        while (at < end && text.charAt(at) != '`') {
            if (text.startsWith("${", at) && depth < DEEPEST) {
                int open = at;
                at += 2;
                depth++;
                code();
                depth--;
                holes.add(new Template.Hole(open - start, Math.min(at, end) - start));
            } else {
                at += text.charAt(at) == '\\' ? 2 : 1;
            }
        }
        int stop = Math.min(at++, end);
        if (isMarked || (text.startsWith("#version ", afterSpace(start)) && !text.startsWith("+", afterSpace(at)))) {
            found.add(new Slice(host.source(start, Template.cook(text.substring(start, stop), holes)), name, null, ""));
        }
    }

    private int afterSpace(int from) {
        int next = from;
        while (next < end && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        return next;
    }
}
