package org.glslflow.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.edit.Change;
import org.glslflow.edit.CheckedEdits;
import org.glslflow.edit.Compilations;
import org.glslflow.edit.Fix;
import org.glslflow.engine.GlslDocument;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.Selection;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/** The code actions of a GLSL document. */
public final class Fixes {

    private final GlslDocument document;
    private final Runnable checkpoint;

    private static final class LastSelection {
        final Map<Range, Compilations.Verdicts> verdicts = new HashMap<>();
    }

    public Fixes(GlslDocument document, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        this.document = document;
    }

    public List<Fix> at(Range selection) {
        List<Assist> assists = new ArrayList<>(List.of(new AssignToOuter()));
        ReportedCode reported = new ReportedCode(document, checkpoint);
        Stream.of(Pass.values())
                .sorted(Comparator.comparing(pass -> !Pass.DEAD_CODE.contains(pass)))
                .forEach(pass ->
                        assists.add((function, cursor) -> new SourceRewriter(function).at(pass, cursor, reported)));
        assists.addAll(List.of(new PropagateCopy(), new InlineVariable(), new ExtractVariable(), new MakeConst()));
        List<Change> changes = new Compilations(
                        document,
                        function -> {
                            Selection cursor = Selection.in(function, selection);
                            return assists.stream()
                                    .flatMap(assist -> assist.at(function, cursor).stream())
                                    .toList();
                        },
                        verdictsAt(selection),
                        checkpoint)
                .agreedAt(selection.start());
        List<Fix> fixes = new ArrayList<>(Repairs.at(document, selection));
        for (Change change : changes) {
            fixes.add(new Fix(change.title(), change.kind(), change.cures(), () -> {
                CheckedEdits checked = CheckedEdits.of(document, List.of(change), checkpoint);
                return checked == null ? List.of() : checked.edits();
            }));
        }
        return fixes;
    }

    /** They are kept for the last selection, which is asked about again after giving way, and when a fix is chosen. */
    private Compilations.Verdicts verdictsAt(Range selection) {
        Map<Range, Compilations.Verdicts> last =
                document.derive(LastSelection.class, previous -> new LastSelection()).verdicts;
        last.keySet().retainAll(Set.of(selection));
        return last.computeIfAbsent(selection, key -> new Compilations.Verdicts());
    }

    public List<Fix> ofFile() {
        return List.of(
                new Fix("Remove all dead code", Fix.Kind.FIX_ALL, () -> applyAll(Pass.DEAD_CODE)),
                new Fix("Apply copy propagation to the whole file", Fix.Kind.PROPAGATE_COPIES, this::propagateCopies));
    }

    /** The edits that apply some rewrites until nothing changes. */
    public List<TextEdit> applyAll(Set<Pass> passes) {
        BulkFix bulk = new BulkFix(document, passes, checkpoint);
        bulk.run(passes, (function, change) -> true);
        return bulk.finish();
    }

    /** The copies go too, but no other dead code does. */
    private List<TextEdit> propagateCopies() {
        BulkFix bulk = new BulkFix(document, Fix.Kind.PROPAGATE_COPIES, checkpoint);
        Set<String> copies = bulk.marked();
        bulk.run(Set.of(Pass.COPY_PROPAGATION), (function, change) -> {
            copies.add(function.item.signature() + change.variable());
            return true;
        });
        bulk.run(Pass.DEAD_CODE, (function, change) -> copies.contains(function.item.signature() + change.variable()));
        return bulk.finish();
    }
}
