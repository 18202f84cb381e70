package org.glslflow.cli;

import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** The columns {@code [from, to)} of a line of source, printed with its number and with marks beneath. */
record Excerpt(int number, String line, int from, int to, Terminal terminal) {
    private static final int WIDTH = 160;
    private static final String CUT = "...";

    static Excerpt whole(Text text, int line, Terminal terminal) {
        return new Excerpt(line, text.line(line), 0, text.line(line).length(), terminal);
    }

    /** Of a long line, only the part near a position. */
    static Excerpt around(Text text, Position position, Terminal terminal) {
        Position inside = text.clamp(position);
        String line = text.line(inside.line());
        int from = line.length() <= WIDTH ? 0 : Math.max(0, inside.column() - WIDTH / 4);
        return new Excerpt(inside.line(), line, from, Math.min(line.length(), from + WIDTH), terminal);
    }

    void printLine() {
        String shown = shownUpTo(to) + (to < line.length() ? CUT : "");
        terminal.out().println(gutter(Integer.toString(number + 1)) + Terminal.harmless(shown));
    }

    void printMark(Range range, Terminal.Style style, String remark) {
        int start = width(shownUpTo(range.start().column()));
        int end = width(shownUpTo(range.end().line() > number ? to : range.end().column()));
        String mark = "^".repeat(Math.max(1, end - start)) + (remark.isEmpty() ? "" : " " + remark);
        terminal.out().println(gutter("") + " ".repeat(start) + terminal.styled(style, mark));
    }

    private String gutter(String label) {
        return terminal.styled(Terminal.Style.DIM, " ".repeat(Math.max(0, 6 - label.length())) + label + " | ");
    }

    private String shownUpTo(int column) {
        return (from > 0 ? CUT : "")
                + line.substring(from, Math.max(from, Math.min(column, to))).replace("\t", "    ");
    }

    /** In a terminal's cells: East Asian characters and emoji take two. */
    private static int width(String text) {
        return text.codePoints().map(c -> isWide(c) ? 2 : 1).sum();
    }

    private static boolean isWide(int c) {
        return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
    }
}
