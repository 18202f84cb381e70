package org.glslflow.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.findings.Finding;
import org.glslflow.ide.Ide;
import org.glslflow.origin.Severity;
import org.glslflow.rules.RulePages;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.workspace.Workspace;

/** SARIF 2.1.0, for code scanning services. */
final class SarifReport implements ReportFormat {
    private final Terminal terminal;
    private final JsonWriter json;
    private final Set<String> rules = new TreeSet<>();
    private final RepositoryPaths paths;

    SarifReport(Terminal terminal, RepositoryPaths paths) throws IOException {
        this.paths = paths;
        this.terminal = terminal;
        json = JsonReport.writer(terminal).beginObject();
        json.name("$schema").value("https://json.schemastore.org/sarif-2.1.0.json");
        json.name("version").value("2.1.0");
        json.name("runs").beginArray().beginObject();
        json.name("columnKind").value("utf16CodeUnits");
        json.name("results").beginArray();
    }

    @Override
    public void add(Checked checked) throws IOException {
        for (Finding finding : checked.findings()) {
            rules.add(finding.code());
            json.beginObject().name("ruleId").value(finding.code());
            json.name("level")
                    .value(
                            finding.severity().compareTo(Severity.WARNING) <= 0
                                    ? ReportFormat.word(finding.severity())
                                    : "note");
            message("message", finding.message());
            json.name("locations").beginArray().beginObject();
            location(checked.inFile(finding.location()));
            json.endObject().endArray().name("relatedLocations").beginArray();
            for (int i = 0; i < finding.related().size(); i++) {
                json.beginObject().name("id").value(i);
                if (Workspace.path(finding.related().get(i).location().uri()) != null) {
                    location(finding.related().get(i).location());
                }
                message("message", finding.related().get(i).message());
                json.endObject();
            }
            json.endArray().endObject();
        }
    }

    /** Even in SARIF's plain text, {@code [label](address)} is a link and {@code {0}} a placeholder. */
    private void message(String key, String text) throws IOException {
        String literal =
                Terminal.harmless(text).replace("](", "] (").replace("{", "{{").replace("}", "}}");
        json.name(key).beginObject().name("text").value(literal).endObject();
    }

    private void location(Location location) throws IOException {
        Range range = location.range();
        json.name("physicalLocation").beginObject();
        String uri = paths.uri(location.uri()).toASCIIString();
        json.name("artifactLocation").beginObject().name("uri").value(uri).endObject();
        json.name("region").beginObject();
        json.name("startLine")
                .value(range.start().line() + 1L)
                .name("startColumn")
                .value(range.start().column() + 1L);
        json.name("endLine")
                .value(range.end().line() + 1L)
                .name("endColumn")
                .value(range.end().column() + 1L);
        json.endObject().endObject();
    }

    @Override
    public void finish() throws IOException {
        json.endArray().name("tool").beginObject().name("driver").beginObject();
        json.name("name").value("glslflow").name("version").value(Ide.version());
        json.name("rules").beginArray();
        for (String rule : rules) {
            json.beginObject().name("id").value(rule);
            String description = RulePages.summary(rule);
            message("shortDescription", description.split("(?<=\\.) ", 2)[0]);
            message("fullDescription", description);
            message("help", description);
            json.endObject();
        }
        json.endArray()
                .endObject()
                .endObject()
                .endObject()
                .endArray()
                .endObject()
                .flush();
        terminal.out().println();
    }
}
