package org.glslflow.ide.dump;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.dump.AnalyzedListing;
import org.glslflow.dump.DumpSourceMap;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Report;
import org.glslflow.findings.Subject;
import org.glslflow.ide.api.Fold;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Outline;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.Listing;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.rewrite.Pass;
import org.glslflow.rules.Rules;
import org.glslflow.text.Location;
import org.glslflow.text.Range;

/** What a whole document's answers need of one shader, with lines counted from the shader's first. */
record ShaderOverview(List<Finding> findings, List<Outline> members, List<Fold> folds) {
    static ShaderOverview of(DumpSourceMap shader) {
        Listing listing = shader.analyzed().listing;
        List<Fold> folds = new ArrayList<>();
        for (Origin region : listing.regions()) {
            Range range = shader.range(region);
            if (range.end().line() > range.start().line() + 1) {
                folds.add(new Fold(range.start().line(), range.end().line() - 1, Fold.Content.CODE));
            }
        }
        return new ShaderOverview(findings(shader), members(shader), folds);
    }

    private static List<Finding> findings(DumpSourceMap shader) {
        AnalyzedListing analyzed = shader.analyzed();
        List<Finding> findings = new ArrayList<>();
        Problem error = analyzed.listing.error();
        if (error != null) {
            findings.add(new Finding(
                    error.kind().code(),
                    Severity.ERROR,
                    error.text(),
                    new Location(shader.uri(), error.span().from(0))));
        }
        for (Routine routine : analyzed.listing.isSound() ? analyzed.routines() : List.<Routine>of()) {
            Facts facts = analyzed.program.facts(routine);
            Subject subject = new Subject(analyzed.program, facts, shader);
            List<Report> reports = new ArrayList<>(Rules.checkDumped(subject));
            // Passes leave these behind on purpose, for a later one to remove.
            for (Stmt.Assign unused : analyzed.unusedValues(facts)) {
                reports.add(new Report(
                        Pass.DEAD_ASSIGNMENT.title,
                        Severity.HINT,
                        "`" + unused.target().root() + "` is never used",
                        subject.mark(unused.origin()),
                        List.of(),
                        Set.of(Finding.Tag.UNNECESSARY),
                        List.of(),
                        Report.Proviso.NONE));
            }
            reports.forEach(report -> findings.add(report.toFinding(signature -> shader)));
        }
        findings.sort(Comparator.comparing(finding -> finding.location().range().start()));
        return findings;
    }

    private static List<Outline> members(DumpSourceMap shader) {
        AnalyzedListing analyzed = shader.analyzed();
        List<Outline> members = new ArrayList<>();
        for (int token = 0; token < analyzed.tokens.size(); token++) {
            DumpEntity entity = analyzed.listing.occurrences().at(token);
            if (entity != null && entity.token() == token && entity.kind() == DumpEntity.Kind.FUNCTION) {
                members.add(new Outline(
                        analyzed.tokens.text(token),
                        "",
                        Kind.FUNCTION,
                        shader.locate(entity.declaration()),
                        shader.range(Origin.token(token)),
                        List.of()));
            }
        }
        return members;
    }

    List<Finding> findingsFrom(int line) {
        return findings.stream()
                .map(finding -> new Finding(
                        finding.code(),
                        finding.severity(),
                        finding.message(),
                        moved(finding.location(), line),
                        finding.related().stream()
                                .map(note -> new Finding.Related(moved(note.location(), line), note.message()))
                                .toList(),
                        finding.tags(),
                        List.of()))
                .toList();
    }

    List<Outline> membersFrom(int line) {
        return members.stream()
                .map(member -> new Outline(
                        member.name(),
                        member.detail(),
                        member.kind(),
                        moved(member.location(), line),
                        member.nameRange().shifted(line),
                        List.of()))
                .toList();
    }

    List<Fold> foldsFrom(int line) {
        return folds.stream()
                .map(fold -> new Fold(fold.firstLine() + line, fold.lastLine() + line, fold.content()))
                .toList();
    }

    private static Location moved(Location location, int lines) {
        return new Location(location.uri(), location.range().shifted(lines));
    }
}
