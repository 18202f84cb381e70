package org.glslflow.ide.dump;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.glslflow.dump.AnalyzedListing;
import org.glslflow.dump.DumpFixes;
import org.glslflow.dump.DumpRewriter;
import org.glslflow.dump.DumpSourceMap;
import org.glslflow.edit.Fix;
import org.glslflow.engine.Engine;
import org.glslflow.findings.Finding;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Fold;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ide.api.Outline;
import org.glslflow.ide.api.Remark;
import org.glslflow.ide.view.Notation;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.Log;
import org.glslflow.listing.Section;
import org.glslflow.origin.Message;
import org.glslflow.origin.Severity;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Settings;
import org.jspecify.annotations.Nullable;

/** The features of a dump. */
public final class DumpFeatures implements Features {

    private final DumpDocument document;
    private final Log log;
    private final Settings settings;

    public DumpFeatures(Engine engine, URI uri) {
        document = engine.snapshot(uri, DumpDocument.class, (text, previous) -> new DumpDocument(uri, text, previous));
        log = document.log();
        settings = engine.workspace().settings(uri);
    }

    @Override
    public List<Finding> findings(Runnable checkpoint) {
        List<Finding> shown = new ArrayList<>();
        for (Finding finding : allFindings(checkpoint)) {
            Severity severity = settings.severityOf(finding.code(), finding.severity());
            if (severity != null) {
                // An unused SSA value is nobody's mistake, so it only ever fades.
                shown.add(finding.severity() == Severity.HINT ? finding : finding.with(severity));
            }
        }
        return shown;
    }

    private List<Finding> allFindings(Runnable checkpoint) {
        if (!document.hasShaders() && !log.text().toString().isBlank()) {
            Location start = new Location(
                    document.uri(), Range.of(0, 0, 0, log.text().line(0).length()));
            Message.Template empty = DumpMessage.EMPTY.template();
            return List.of(new Finding(empty.code(), empty.severity(), empty.pattern(), start));
        }
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < log.sections().size(); i++) {
            DumpedShader shader = document.shader(i);
            if (shader != null) {
                checkpoint.run();
                findings.addAll(shader.overview(document.uri()).findingsFrom(log.firstLine(i)));
            }
        }
        return findings;
    }

    @Override
    public List<Outline> outline() {
        List<Outline> outline = new ArrayList<>();
        for (int i = 0; i < log.sections().size(); i++) {
            Section section = log.sections().get(i);
            DumpedShader shader = document.shader(i);
            if (section.kind() != Section.Kind.OTHER) {
                Range range = section.extent().from(log.firstLine(i));
                Range first = new Range(
                        range.start(),
                        log.text().clamp(new Position(range.start().line(), Integer.MAX_VALUE)));
                outline.add(new Outline(
                        section.title(),
                        section.detail(),
                        shader == null ? Kind.FILE : Kind.SHADER,
                        new Location(document.uri(), range),
                        first,
                        shader == null
                                ? List.of()
                                : shader.overview(document.uri()).membersFrom(log.firstLine(i))));
            }
        }
        return outline;
    }

    @Override
    public List<Fold> folds() {
        List<Fold> folds = new ArrayList<>();
        for (int i = 0; i < log.sections().size(); i++) {
            Section section = log.sections().get(i);
            Range range = section.extent().from(log.firstLine(i));
            DumpedShader shader = document.shader(i);
            if (section.kind() != Section.Kind.OTHER
                    && range.end().line() > range.start().line()) {
                folds.add(new Fold(range.start().line(), range.end().line(), Fold.Content.REGION));
            }
            if (shader != null) {
                folds.addAll(shader.overview(document.uri()).foldsFrom(log.firstLine(i)));
            }
        }
        return folds;
    }

    @Override
    public @Nullable Hover hover(Position position) {
        DumpSourceMap shader = document.at(position.line());
        return shader == null ? null : new DumpNames(shader).hover(position);
    }

    @Override
    public List<Location> definitions(Position position, Runnable checkpoint) {
        DumpSourceMap shader = document.at(position.line());
        return shader == null ? List.of() : new DumpNames(shader).definitions(position);
    }

    @Override
    public List<Mention> references(Position position, Runnable checkpoint) {
        DumpSourceMap shader = document.at(position.line());
        return shader == null ? List.of() : new DumpNames(shader).references(position);
    }

    @Override
    public List<Remark> remarks(Range range) {
        List<Remark> remarks = new ArrayList<>();
        for (int i = log.indexAt(range.start().line());
                i <= log.indexAt(range.end().line());
                i++) {
            DumpSourceMap shader = document.at(log.firstLine(i));
            if (shader != null) {
                remarks.addAll(new DumpNames(shader).remarks(range));
            }
        }
        return remarks;
    }

    @Override
    public @Nullable Focus focus(Position position) {
        DumpSourceMap shader = document.at(position.line());
        if (shader == null) {
            return null;
        }
        AnalyzedListing analyzed = shader.analyzed();
        int name = shader.nameAt(position);
        int token = name >= 0 ? name : shader.tokenBefore(position);
        Routine routine = analyzed.routineAt(token);
        return routine == null
                ? null
                : new Focus(analyzed.program, routine, token, signature -> shader, analyzed::routines, List::of, null);
    }

    @Override
    public List<Fix> fixes(Range range, Runnable checkpoint) {
        DumpSourceMap shader = document.at(range.end().line());
        return shader == null ? List.of() : DumpFixes.at(shader, log.text(), range);
    }

    @Override
    public List<Fix> fileFixes(Runnable checkpoint) {
        return List.of(
                new Fix("Remove all dead code", Fix.Kind.FIX_ALL, () -> fixAll(Pass.DEAD_CODE)),
                new Fix(
                        "Propagate all copies",
                        Fix.Kind.PROPAGATE_COPIES,
                        () -> fixAll(Set.of(Pass.COPY_PROPAGATION))));
    }

    @Override
    public List<TextEdit> fixAll(Set<Pass> passes) {
        List<Pass> wanted =
                passes.stream().filter(pass -> !isSwitchedOff(pass)).sorted().toList();
        return edits(wanted, new EnumMap<>(Pass.class));
    }

    private boolean isSwitchedOff(Pass pass) {
        return Pass.DEAD_CODE.contains(pass) && settings.severityOf(pass.title, Severity.WARNING) == null;
    }

    @Override
    public @Nullable Optimized optimized(List<Pass> passes, boolean asSsa) {
        if (!document.hasShaders()) {
            return null;
        }
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        if (!asSsa) {
            return new Optimized(log.text().edited(edits(passes, statistics)).toString(), statistics);
        }
        StringJoiner listings = new StringJoiner("\n");
        for (int i = 0; i < log.sections().size(); i++) {
            Section section = log.sections().get(i);
            if (section.isShader()) {
                Shader shader = DumpRewriter.run(document.textOf(i), passes, statistics)
                        .analyzed()
                        .listing
                        .shader();
                listings.add(
                        "// " + section.title() + ", line " + (log.firstLine(i) + 1) + "\n" + Notation.ssa(shader));
            }
        }
        return new Optimized(listings.toString(), statistics);
    }

    /** One edit for each shader that changes. */
    private List<TextEdit> edits(List<Pass> passes, Map<Pass, Integer> statistics) {
        List<TextEdit> edits = new ArrayList<>();
        for (int i = 0; i < log.sections().size(); i++) {
            if (log.sections().get(i).isShader()) {
                Text before = document.textOf(i);
                Text after = DumpRewriter.run(before, passes, statistics).text();
                if (after != before) {
                    Text.Change change = after.changeSince(before);
                    Range old =
                            new Range(new Position(change.start(), 0), before.clamp(new Position(change.oldEnd(), 0)));
                    edits.add(new TextEdit(
                            old.shifted(log.firstLine(i)),
                            after.slice(Range.of(change.start(), 0, change.newEnd(), 0))));
                }
            }
        }
        return edits;
    }
}
