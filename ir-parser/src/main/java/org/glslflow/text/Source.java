package org.glslflow.text;

import java.net.URI;

/**
 * Text to compile: a whole document, or the part of one that begins at {@code firstLine}. A part keeps the document's
 * columns, so what precedes it on its first line is blanked, and what its host splices in is overwritten with {@link
 * #HOLE}.
 */
public record Source(URI uri, Text text, int firstLine) {
    public static final char HOLE = '\uFFFC';

    public Source(URI uri, Text text) {
        this(uri, text, 0);
    }
}
