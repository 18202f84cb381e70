package org.glslflow.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a section ends. The answer depends only on the lines from its start to just past its end, so splitting can
 * resume at any section.
 */
final class SectionSplitter {
    private static final List<String> PREFIXES = List.of("Mesa", ": ", "info: ");
    private static final List<String> HEADINGS = List.of("GLSL source for ", "GLSL IR for ", "No GLSL IR for ", "NIR ");
    private static final List<String> TOP_LEVEL_FORMS =
            List.of("declare ", "function ", "subroutine function ", "structure (");
    private static final List<String> NIR_DECLARATIONS = List.of("decl_var ", "decl_function ", "impl ");

    private final Text text;

    SectionSplitter(Text text) {
        this.text = text;
    }

    Section sectionAt(int start) {
        String heading = heading(start);
        int body = heading == null ? start : skipFiller(start + 1);
        Section.Kind kind;
        int end;
        if (heading != null && heading.startsWith("GLSL source")) {
            kind = Section.Kind.SOURCE;
            end = find(start + 1, this::interrupts);
        } else if (startsGlslIr(body)
                || (heading != null
                        && heading.startsWith("GLSL IR")
                        && line(body).startsWith("("))) {
            kind = Section.Kind.GLSL_IR;
            end = endOfGlslIr(body);
        } else if (startsNir(body)) {
            kind = Section.Kind.NIR;
            end = find(body + 1, i -> interrupts(i) || startsGlslIr(i));
        } else {
            kind = Section.Kind.OTHER;
            end = find(start + 1, i -> interrupts(i) || startsGlslIr(i) || startsNir(i));
        }
        List<String> lines = new ArrayList<>(end - start);
        for (int i = start; i < end; i++) {
            lines.add(text.line(i));
        }
        return new Section(kind, heading, lines);
    }

    private int endOfGlslIr(int start) {
        int depth = 0;
        boolean inList = false;
        for (int i = start; i < text.lineCount(); i++) {
            String line = line(i);
            if (i > start && interrupts(i)) {
                return i;
            }
            if (line.startsWith("(structure")) {
                // Mesa prints one closing parenthesis too few for these.
                i = find(i, j -> line(j).startsWith(")") || interrupts(j));
                if (interrupts(i)) {
                    return i;
                }
                continue;
            }
            inList |= depth == 0 && line.startsWith("(") && !startsForm(line, 1);
            depth += depthChange(line);
            if (depth <= 0
                    && !isFiller(line)
                    && (inList || !line(skipFiller(i + 1)).startsWith("("))) {
                return i + 1;
            }
        }
        return text.lineCount();
    }

    private static int depthChange(String line) {
        int change = 0;
        for (int i = 0; i < line.length() && line.charAt(i) != ';'; i++) {
            char c = line.charAt(i);
            change += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        return change;
    }

    /** Whether a line begins something new, even if what came before it is unfinished. */
    private boolean interrupts(int index) {
        return isNirHeader(line(index)) || heading(index) != null;
    }

    private @Nullable String heading(int index) {
        String line = line(index);
        if (line.isEmpty() || !(Character.isLetter(line.charAt(0)) || line.charAt(0) == ':')) {
            return null;
        }
        for (String prefix : PREFIXES) {
            line = line.startsWith(prefix) ? line.substring(prefix.length()) : line;
        }
        // NIR_DEBUG=print heads each shader with the name of the pass that has just run.
        boolean namesPass = line.indexOf('_') > 0 && line.indexOf(' ') < 0 && isNirHeader(line(index + 1));
        if (!namesPass && !startsWithAny(line, 0, HEADINGS)) {
            return null;
        }
        line = line.strip();
        return line.endsWith(":") ? line.substring(0, line.length() - 1) : line;
    }

    private boolean startsGlslIr(int index) {
        String line = line(index);
        if (!line.startsWith("(")) {
            return false;
        }
        if (line.strip().equals("(")) {
            line = "(" + line(skipFiller(index + 1));
        }
        String inner = line.substring(1).stripLeading();
        return startsForm(inner, inner.startsWith("(") ? 1 : 0) || (index == 0 && inner.startsWith(")"));
    }

    private static boolean startsForm(String line, int from) {
        return startsWithAny(line, line.startsWith(" ", from) ? from + 1 : from, TOP_LEVEL_FORMS);
    }

    private boolean startsNir(int index) {
        String line = line(index);
        return isNirHeader(line) || startsWithAny(line, 0, NIR_DECLARATIONS);
    }

    private static boolean isNirHeader(String line) {
        return line.startsWith(Section.NIR_HEADER);
    }

    private static boolean isFiller(String line) {
        return line.isEmpty() || line.startsWith(";") || line.startsWith("//");
    }

    private static boolean startsWithAny(String line, int from, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (line.startsWith(prefix, from)) {
                return true;
            }
        }
        return false;
    }

    private int skipFiller(int from) {
        return find(from, i -> !isFiller(line(i)));
    }

    private int find(int from, IntPredicate wanted) {
        int index = from;
        while (index < text.lineCount() && !wanted.test(index)) {
            index++;
        }
        return Math.min(index, text.lineCount());
    }

    /** A line without its indentation; empty past the end. */
    private String line(int index) {
        if (index >= text.lineCount()) {
            return "";
        }
        String line = text.lineWithEnd(index);
        return (line.startsWith("\uFEFF") ? line.substring(1) : line).stripLeading();
    }
}
