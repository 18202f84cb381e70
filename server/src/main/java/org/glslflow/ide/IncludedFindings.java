package org.glslflow.ide;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.findings.Finding;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** An editor shows a document's findings inside it, so the errors in an included file move to the line that includes it. */
final class IncludedFindings {
    private static final int MOST_NOTES = 10;

    private IncludedFindings() {}

    static List<Finding> atIncludeLines(GlslDocument document, List<Finding> findings) {
        List<Finding> local = new ArrayList<>(findings.size());
        Map<Location, List<Finding>> byLine = new LinkedHashMap<>();
        for (Finding finding : findings) {
            if (finding.location().uri().equals(document.uri())) {
                local.add(isWithheld(document, finding) ? askingForTrust(finding) : finding);
            } else if (finding.severity() == Severity.ERROR) {
                Location line = includeLine(document, finding.location().uri());
                byLine.computeIfAbsent(line, key -> new ArrayList<>()).add(finding);
            }
        }
        byLine.forEach((line, inside) -> local.add(summary(line, inside)));
        return local;
    }

    private static boolean isWithheld(GlslDocument document, Finding finding) {
        return finding.code().equals(PreprocessorMessage.UNRESOLVED_INCLUDE.code())
                && document.units().stream()
                        .anyMatch(unit -> unit.preprocessed().includes().stream()
                                .anyMatch(include -> unit.locate(include.span()).equals(finding.location())
                                        && document.workspace().includes().isWithheld(document.uri(), include.path())));
    }

    private static Finding askingForTrust(Finding finding) {
        return new Finding(
                finding.code(),
                finding.severity(),
                "a file outside an untrusted folder is not read. Trust this folder to include it",
                finding.location());
    }

    /** The {@code #include} through which a file is first reached, or the document's start if it is a prelude. */
    private static Location includeLine(GlslDocument document, URI file) {
        for (Unit unit : document.units()) {
            Set<URI> seen = new HashSet<>();
            for (Location line = includer(unit, file);
                    line != null && seen.add(line.uri());
                    line = includer(unit, line.uri())) {
                if (line.uri().equals(document.uri())) {
                    return line;
                }
            }
        }
        return new Location(document.uri(), Range.of(0, 0, 0, 0));
    }

    private static @Nullable Location includer(Unit unit, URI file) {
        return unit.preprocessed().includes().stream()
                .filter(include -> file.equals(include.target()))
                .findFirst()
                .map(include -> unit.locate(include.span()))
                .orElse(null);
    }

    private static Finding summary(Location line, List<Finding> inside) {
        Finding first = inside.get(0);
        String message = "in " + FileKind.name(first.location().uri()) + ":"
                + (first.location().range().start().line() + 1) + ": " + first.message()
                + (inside.size() > 1 ? " (and " + (inside.size() - 1) + " more)" : "");
        List<Finding.Related> notes = inside.stream()
                .limit(MOST_NOTES)
                .map(finding -> new Finding.Related(finding.location(), finding.message()))
                .toList();
        return new Finding(first.code(), Severity.ERROR, message, line, notes, Set.of(), List.of());
    }
}
