package org.glslflow.cli;

import java.io.IOException;
import java.util.Locale;
import org.glslflow.origin.Severity;

/** One of the formats of {@code check}. */
interface ReportFormat {
    void add(Checked checked) throws IOException;

    default void finish() throws IOException {}

    static String word(Severity severity) {
        return severity.name().toLowerCase(Locale.ROOT);
    }
}
