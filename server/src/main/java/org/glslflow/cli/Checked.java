package org.glslflow.cli;

import java.net.URI;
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
import org.glslflow.text.Text;

/** The findings of one checked file, and the text of each document that they point into. */
record Checked(Input input, List<Finding> findings, Map<URI, Text> texts) {
    static Checked by(Ide ide, Input input) {
        List<Finding> findings = new ArrayList<>(ide.features(input.uri()).findings(() -> {}));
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
        return new Checked(input, findings, texts);
    }

    static List<Finding> errorsOf(Features features) {
        return features.findings(() -> {}).stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    String path(Location location) {
        return input.nameOf(location.uri());
    }

    /** Without the findings in {@code seen}, which gains the others: a header's are the same for most includers. */
    Checked without(Set<Object> seen) {
        return new Checked(
                input,
                findings.stream()
                        .filter(finding -> seen.add(List.of(finding.location(), finding.code(), finding.message())))
                        .toList(),
                texts);
    }
}
