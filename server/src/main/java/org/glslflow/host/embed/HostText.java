package org.glslflow.host.embed;

import java.net.URI;
import java.util.Arrays;
import org.glslflow.text.Source;
import org.glslflow.text.Text;

/** Copies stretches of a host's text into sources that keep the host's lines and columns. */
public final class HostText {
    private final URI uri;
    private final String text;
    private final int[] lineStarts;

    public HostText(URI uri, Text text) {
        this.uri = uri;
        this.text = text.toString();
        lineStarts = new int[text.lineCount()];
        for (int i = 1; i < lineStarts.length; i++) {
            lineStarts[i] = lineStarts[i - 1] + text.lineWithEnd(i - 1).length();
        }
    }

    public String text() {
        return text;
    }

    /** {@code content} stands in the host from {@code offset} on, character for character. */
    Source source(int offset, CharSequence content) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Source(uri, Text.of(" ".repeat(offset - lineStarts[line]) + content), line);
    }
}
