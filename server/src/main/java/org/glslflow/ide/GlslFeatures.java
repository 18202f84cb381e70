package org.glslflow.ide;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.assist.Fixes;
import org.glslflow.edit.Fix;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Findings;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.CallHelp;
import org.glslflow.ide.api.CallSites;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Focus;
import org.glslflow.ide.api.Fold;
import org.glslflow.ide.api.Hover;
import org.glslflow.ide.api.Inlay;
import org.glslflow.ide.api.Link;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ide.api.Outline;
import org.glslflow.ide.api.Remark;
import org.glslflow.ide.api.Renaming;
import org.glslflow.ide.api.Revision;
import org.glslflow.ide.api.SemanticToken;
import org.glslflow.ide.api.Swatch;
import org.glslflow.ide.complete.Completer;
import org.glslflow.ide.complete.OpenCall;
import org.glslflow.ide.decorate.Folds;
import org.glslflow.ide.decorate.ParameterHints;
import org.glslflow.ide.decorate.SelectionRanges;
import org.glslflow.ide.decorate.SemanticColours;
import org.glslflow.ide.decorate.Swatches;
import org.glslflow.ide.format.Formatter;
import org.glslflow.ide.hover.Hovers;
import org.glslflow.ide.navigate.CallHierarchy;
import org.glslflow.ide.navigate.Definitions;
import org.glslflow.ide.navigate.Outlines;
import org.glslflow.ide.navigate.References;
import org.glslflow.ide.navigate.Rename;
import org.glslflow.ide.value.ValueNotes;
import org.glslflow.ide.view.GlslFlow;
import org.glslflow.ir.Routine;
import org.glslflow.rewrite.Pass;
import org.glslflow.rules.PrecisionMismatch;
import org.glslflow.rules.Rules;
import org.glslflow.rules.StageMismatch;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The features of a GLSL file, or of the shaders inside another. Each is a class of its own, and this only lists them. */
record GlslFeatures(Engine engine, GlslDocument document) implements Features {
    @Override
    public List<Finding> findings(Runnable checkpoint) {
        return withMismatches(Findings.of(document, Rules.ALL, checkpoint));
    }

    private List<Finding> withMismatches(List<Finding> own) {
        List<Finding> findings = new ArrayList<>(own);
        findings.addAll(StageMismatch.of(engine, document));
        findings.addAll(PrecisionMismatch.of(engine, document));
        return findings;
    }

    @Override
    public List<Remark> remarks(Range range) {
        return ValueNotes.remarks(document, range);
    }

    @Override
    public List<Inlay> inlays(Range range, Runnable checkpoint) {
        List<Inlay> inlays = new ArrayList<>(ParameterHints.in(document, range, checkpoint));
        inlays.addAll(ValueNotes.inlays(document, range, checkpoint));
        return inlays;
    }

    @Override
    public @Nullable Hover hover(Position position) {
        return Hovers.at(document, position);
    }

    @Override
    public Completions completions(Position position) {
        return Completer.at(document, position);
    }

    @Override
    public @Nullable CallHelp signatureHelp(Position position) {
        return OpenCall.help(document, position);
    }

    @Override
    public List<Location> definitions(Position position, Runnable checkpoint) {
        List<Location> found = forgettingClosed(Definitions.of(engine, document, position, checkpoint));
        return found.isEmpty() ? Definitions.included(document, position) : found;
    }

    @Override
    public List<Location> declarations(Position position, Runnable checkpoint) {
        return forgettingClosed(Definitions.declarations(engine, document, position, checkpoint));
    }

    @Override
    public List<Location> typeDefinitions(Position position) {
        return Definitions.ofType(document, position);
    }

    @Override
    public List<Mention> references(Position position, Runnable checkpoint) {
        return forgettingClosed(References.everywhere(engine, document, position, checkpoint));
    }

    @Override
    public List<Mention> highlights(Position position, Runnable checkpoint) {
        return References.nearby(engine, document, position, checkpoint);
    }

    @Override
    public @Nullable Outline function(Position position) {
        return CallHierarchy.function(document, position);
    }

    @Override
    public List<CallSites> callers(Position position, Runnable checkpoint) {
        return forgettingClosed(CallHierarchy.callers(engine, document, position, checkpoint));
    }

    @Override
    public List<CallSites> callees(Position position) {
        return CallHierarchy.callees(document, position);
    }

    @Override
    public @Nullable Range renameRange(Position position) {
        return Rename.prepare(document, position);
    }

    @Override
    public @Nullable Renaming rename(Position position, String name, Runnable checkpoint) {
        Renaming renaming = Rename.to(name, engine, document, position, checkpoint);
        return renaming == null ? null : forgettingClosed(renaming);
    }

    /** A finished search may have compiled every includer of a header. One that gave way keeps them for its next try. */
    private <T> T forgettingClosed(T result) {
        engine.forgetClosed();
        return result;
    }

    @Override
    public List<Outline> outline() {
        return Outlines.of(document);
    }

    @Override
    public List<Link> links() {
        return Definitions.links(document);
    }

    @Override
    public Revision revision() {
        return new Revision(document);
    }

    @Override
    public List<SemanticToken> semanticTokens(Range range, Runnable checkpoint) {
        return SemanticColours.in(document, range, checkpoint);
    }

    @Override
    public List<Fold> folds() {
        return Folds.of(document);
    }

    @Override
    public List<Range> selections(Position position) {
        return SelectionRanges.at(document, position);
    }

    @Override
    public List<Swatch> swatches(Runnable checkpoint) {
        return Swatches.in(document);
    }

    @Override
    public @Nullable String spell(Swatch swatch) {
        return Swatches.spell(document, swatch);
    }

    @Override
    public List<Finding> localFindings(Runnable checkpoint) {
        return IncludedFindings.atIncludeLines(document, findings(checkpoint));
    }

    @Override
    public List<Finding> localFindingsSoFar(Runnable checkpoint) {
        return IncludedFindings.atIncludeLines(
                document, withMismatches(Findings.soFar(document, Rules.ALL, checkpoint)));
    }

    @Override
    public boolean hasOtherConfigurations() {
        return Findings.dependOnOtherConfigurations(document);
    }

    @Override
    public List<TextEdit> format(Range range, @Nullable String indent) {
        return Formatter.edits(document, range, indent);
    }

    @Override
    public @Nullable Focus focus(Position position) {
        return GlslFlow.focus(document, position);
    }

    @Override
    public @Nullable Optimized optimized(List<Pass> passes, boolean asSsa) {
        return GlslFlow.optimized(document, passes, asSsa);
    }

    @Override
    public List<Fix> fixes(Range range, Runnable checkpoint) {
        List<Fix> fixes = new ArrayList<>();
        for (Finding finding : localFindingsSoFar(checkpoint)) {
            if (finding.location().uri().equals(document.uri())
                    && finding.location().range().touches(range)) {
                fixes.addAll(finding.fixes());
            }
        }
        fixes.addAll(new Fixes(document, checkpoint).at(range));
        return fixes;
    }

    @Override
    public List<Fix> fileFixes(Runnable checkpoint) {
        return new Fixes(document, checkpoint).ofFile();
    }

    @Override
    public List<TextEdit> fixAll(Set<Pass> passes) {
        return new Fixes(document, () -> {}).applyAll(new TreeSet<>(passes));
    }

    @Override
    public void prepare(Position position, Runnable checkpoint) {
        Unit unit = document.unitAt(position);
        checkpoint.run();
        Item item = unit == null ? null : unit.itemAt(document.uri(), position);
        checkpoint.run();
        Routine routine = item == null ? null : item.routine();
        checkpoint.run();
        if (unit != null && routine != null) {
            unit.program().facts(routine).ssa();
        }
    }

    @Override
    public Set<URI> dependencies() {
        Set<URI> read = new HashSet<>();
        document.units()
                .forEach(unit -> read.addAll(unit.preprocessed().sources().keySet()));
        return read;
    }
}
