package org.glslflow.cli;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.findings.Finding;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;

/** The findings of one checked file, and the text of each document that they point into. */
record Checked(Input input, List<Finding> findings, Map<URI, Text> texts, Map<Path, String> names) {
    /** {@code names} has the command's files by their real paths, so that one which is also included keeps its name. */
    static Checked by(Ide ide, Input input, Map<Path, String> names) {
        return of(ide, input, ide.features(input.uri()).findings(() -> {}), names);
    }

    static Checked of(Ide ide, Input input, List<Finding> found, Map<Path, String> names) {
        List<Finding> findings = new ArrayList<>(found);
        findings.sort(Comparator.comparing(
                        (Finding finding) -> !finding.location().uri().equals(input.uri()))
                .thenComparing(finding -> finding.location().uri())
                .thenComparing(finding -> finding.location().range().start())
                .thenComparing(Finding::code));
        Map<URI, Text> texts = new HashMap<>();
        for (Finding finding : findings) {
            texts.computeIfAbsent(finding.location().uri(), ide::text);
            finding.related()
                    .forEach(note -> texts.computeIfAbsent(note.location().uri(), ide::text));
        }
        return new Checked(input, findings, texts, names);
    }

    static List<Finding> errorsOf(Features features) {
        return features.findings(() -> {}).stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    String path(Location location) {
        Path file = location.uri().equals(input.uri()) ? null : Workspace.path(location.uri());
        String name = file == null ? null : names.get(file);
        return name != null ? name : input.nameOf(location.uri());
    }

    /** Without the findings in {@code seen}, which gains the others: a header's are the same for most includers. */
    Checked without(Set<Object> seen) {
        return new Checked(
                input,
                findings.stream()
                        .filter(finding -> seen.add(List.of(
                                path(finding.location()),
                                finding.location().range(),
                                finding.code(),
                                finding.message())))
                        .toList(),
                texts,
                names);
    }

    /** A file that a service can show: a finding inside a host's declarations is put at the top of the checked file. */
    Location inFile(Location location) {
        return Workspace.path(location.uri()) != null ? location : new Location(input.uri(), Range.of(0, 0, 0, 0));
    }
}
