package org.glslflow.host.embed;

import java.net.URI;
import java.util.Arrays;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;

/** A document as one string, for scanning by offsets, with the way back to lines and columns. */
final class OuterText {
    private final URI uri;
    private final Text lines;
    private final String text;
    private final int[] lineStarts;

    OuterText(URI uri, Text lines) {
        this.uri = uri;
        this.lines = lines;
        text = lines.toString();
        lineStarts = new int[lines.lineCount()];
        for (int i = 1; i < lineStarts.length; i++) {
            lineStarts[i] = lineStarts[i - 1] + lines.lineWithEnd(i - 1).length();
        }
    }

    URI uri() {
        return uri;
    }

    Text lines() {
        return lines;
    }

    String text() {
        return text;
    }

    Range range(int start, int end) {
        return new Range(position(start), position(end));
    }

    int offset(Position position) {
        return lineStarts[position.line()] + position.column();
    }

    private Position position(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line, offset - lineStarts[line]);
    }
}
