package org.glslflow.ide.hover;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.api.Markdown;
import org.glslflow.origin.Span;
import org.glslflow.text.Text;

/** The comment that documents a declaration: the one right above it and in line with it, or else the one after it. */
final class DocComments {
    private static final int MOST_LINES = 40;
    private static final int LONGEST_LINE = 500;

    private DocComments() {}

    /** As Markdown, or empty. {@code name} is the declaring name. */
    static String of(Unit unit, Span name, boolean isParameter) {
        Text text = unit.preprocessed().sourceOf(name).text();
        int row = unit.preprocessed().rangeInSource(name).start().line();
        String line = text.line(row);
        String head = line.substring(0, Math.min(line.length(), name.column()));
        // The comment on a line belongs to the function, the struct or the statement that the line starts with.
        if (head.contains("{") || head.contains(";") || (isParameter && head.contains("(")) || isLoopHeader(head)) {
            return "";
        }
        int first = row > 0 && head.isBlank() && isBareWords(text.line(row - 1)) ? row - 1 : row;
        List<String> lines = above(text, first);
        return markdown(lines.isEmpty() ? after(line) : lines);
    }

    private static boolean isLoopHeader(String head) {
        return head.replace(" ", "").stripLeading().startsWith("for(");
    }

    /** As a return type on a line of its own is. */
    private static boolean isBareWords(String line) {
        return !line.isBlank() && line.chars().allMatch(c -> c == ' ' || c == '_' || Character.isLetterOrDigit(c));
    }

    private static List<String> above(Text text, int row) {
        Deque<String> lines = new ArrayDeque<>();
        int indent = text.indentation(row).length();
        if (row > 0 && text.line(row - 1).stripTrailing().endsWith("*/")) {
            for (int i = row - 1; i >= Math.max(0, row - MOST_LINES); i--) {
                lines.push(text.line(i));
                if (text.line(i).contains("/*")) {
                    return text.line(i).startsWith("/*", indent) ? List.copyOf(lines) : List.of();
                }
            }
            return List.of();
        }
        for (int i = row - 1;
                i >= Math.max(0, row - MOST_LINES)
                        && text.indentation(i).length() == indent
                        && text.line(i).startsWith("//", indent);
                i--) {
            lines.push(text.line(i));
        }
        return List.copyOf(lines);
    }

    private static List<String> after(String line) {
        List<Token> tokens = line.indexOf('/') < 0 ? List.of() : Scanner.scan(Text.of(line));
        Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
        return last != null && last.kind() == Token.Kind.COMMENT ? List.of(last.text()) : List.of();
    }

    /** Without the comment's own marks, rules of dashes, disabled code, and remarks that point at the line above. */
    static String markdown(List<String> lines) {
        StringBuilder text = new StringBuilder();
        for (String raw : lines) {
            String line = Marks.AROUND
                    .matcher(raw.substring(0, Math.min(raw.length(), LONGEST_LINE)))
                    .replaceAll("");
            if (line.isEmpty() || !Marks.NOT_PROSE.matcher(line).matches()) {
                boolean isTag = line.startsWith("@") || line.startsWith("\\");
                text.append(isTag ? "  \n" : "\n").append(Markdown.text(line));
            }
        }
        return text.toString().strip();
    }

    /** A class of its own, so that only a declaration with a comment compiles them. */
    private static final class Marks {
        static final Pattern AROUND =
                Pattern.compile("^\\s*(?://+[!<]*|/\\*+[!<]*|\\*+(?!/))?\\s*|\\s*\\*{1,80}/\\s*$|\\s+$");
        static final Pattern NOT_PROSE = Pattern.compile("[\\p{Punct}\\s]+|[\\^<] .*|(?=.*[=(]).*[;{]");

        private Marks() {}
    }
}
