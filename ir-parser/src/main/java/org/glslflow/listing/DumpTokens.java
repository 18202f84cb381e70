package org.glslflow.listing;

import java.util.Arrays;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;

/** The tokens of one section, which its scanner appends and origins index. None spans lines. */
public final class DumpTokens {
    /** The kind of what follows the last token. */
    public static final int END = -1;

    private static final int FIELDS = 4;

    private final Section section;
    /** Kind, line, column and end column of each token. */
    private int[] data = new int[256 * FIELDS];

    private int size;

    public DumpTokens(Section section) {
        this.section = section;
    }

    public void add(int kind, int line, int column, int endColumn) {
        int at = size++ * FIELDS;
        if (at == data.length) {
            data = Arrays.copyOf(data, at * 2);
        }
        data[at] = kind;
        data[at + 1] = line;
        data[at + 2] = column;
        data[at + 3] = endColumn;
    }

    public Section section() {
        return section;
    }

    public int size() {
        return size;
    }

    public int kind(int token) {
        return token >= 0 && token < size ? data[token * FIELDS] : END;
    }

    public int line(int token) {
        return data[token * FIELDS + 1];
    }

    public int column(int token) {
        return data[token * FIELDS + 2];
    }

    public int endColumn(int token) {
        return data[token * FIELDS + 3];
    }

    /** The whole line that a token is on. */
    public String lineText(int token) {
        return section.lines().get(line(token));
    }

    public String text(int token) {
        return lineText(token).substring(column(token), endColumn(token));
    }

    /** What was written, with one space for each gap. */
    public String text(Origin origin) {
        StringBuilder text = new StringBuilder();
        for (int i = Math.max(0, origin.start()); i < Math.min(origin.end(), size); i++) {
            boolean apart = i > origin.start() && (line(i) != line(i - 1) || column(i) > endColumn(i - 1));
            text.append(apart ? " " : "").append(text(i));
        }
        return text.toString().strip();
    }

    public String indentation(int token) {
        String line = lineText(token);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    public Span span(int token) {
        return span(Origin.token(token));
    }

    public Span span(Origin origin) {
        int last = Math.min(origin.end(), size) - 1;
        int first = Math.min(origin.start(), last);
        return new Span(section.anchor(), line(first), column(first), line(last), endColumn(last));
    }

    /** The last token that starts at or before a position, or -1. */
    public int before(int line, int column) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (line(middle) < line || (line(middle) == line && column(middle) <= column)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    /** Whether a cursor is in a token or at either end of it. */
    public boolean touches(int token, int line, int column) {
        return token >= 0 && line(token) == line && column(token) <= column && column <= endColumn(token);
    }
}
