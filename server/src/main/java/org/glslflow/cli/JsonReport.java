package org.glslflow.cli;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import org.glslflow.findings.Finding;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** One array of findings, for scripts. Lines and columns start at 1. */
final class JsonReport implements ReportFormat {
    private final Terminal terminal;
    private final JsonWriter json;

    JsonReport(Terminal terminal) throws IOException {
        this.terminal = terminal;
        json = writer(terminal).beginArray();
    }

    static JsonWriter writer(Terminal terminal) {
        JsonWriter json =
                new JsonWriter(new BufferedWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8)));
        json.setIndent("  ");
        return json;
    }

    @Override
    public void add(Checked checked) throws IOException {
        for (Finding finding : checked.findings()) {
            json.beginObject();
            place(checked, finding.location());
            if (!finding.location().uri().equals(checked.input().uri())) {
                json.name("root").value(checked.input().name());
            }
            json.name("severity").value(ReportFormat.word(finding.severity()));
            json.name("code").value(finding.code());
            json.name("message").value(Terminal.harmless(finding.message()));
            if (!finding.related().isEmpty()) {
                json.name("related").beginArray();
                for (Finding.Related note : finding.related()) {
                    json.beginObject();
                    place(checked, note.location());
                    json.name("message")
                            .value(Terminal.harmless(note.message()))
                            .endObject();
                }
                json.endArray();
            }
            json.endObject();
        }
    }

    private void place(Checked checked, Location location) throws IOException {
        Range range = location.range();
        json.name("path").value(checked.path(location));
        json.name("line")
                .value(range.start().line() + 1L)
                .name("column")
                .value(range.start().column() + 1L);
        json.name("endLine")
                .value(range.end().line() + 1L)
                .name("endColumn")
                .value(range.end().column() + 1L);
    }

    @Override
    public void finish() throws IOException {
        json.endArray().flush();
        terminal.out().println();
    }
}
