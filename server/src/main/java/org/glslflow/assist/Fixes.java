package org.glslflow.assist;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.edit.Change;
import org.glslflow.edit.CheckedEdits;
import org.glslflow.edit.Compilations;
import org.glslflow.edit.Fix;
import org.glslflow.engine.GlslDocument;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.Selection;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/** The code actions of a GLSL document. */
public final class Fixes {

    private final GlslDocument document;
    private final Reported reported;

    public Fixes(GlslDocument document, Reported reported) {
        this.document = document;
        this.reported = reported;
    }

    public List<Fix> at(Range selection) {
        List<Assist> assists = new ArrayList<>(List.of(new AssignToOuter()));
        for (Pass pass : List.of(
                Pass.UNUSED_VARIABLE,
                Pass.DEAD_ASSIGNMENT,
                Pass.ARRAY_COPY,
                Pass.COPY_PROPAGATION,
                Pass.CONSTANT_PROPAGATION)) {
            assists.add(assist(pass, document, reported));
        }
        assists.addAll(List.of(new InlineVariable(), new ExtractVariable(), new MakeConst()));
        List<Change> changes = Compilations.at(document, selection.start()).agreed(function -> {
            Selection cursor = Selection.in(function, selection);
            return assists.stream()
                    .flatMap(assist -> assist.at(function, cursor).stream())
                    .toList();
        });
        List<Fix> fixes = new ArrayList<>(Repairs.at(document, selection));
        for (Change change : changes) {
            fixes.add(new Fix(change.title(), change.kind(), () -> {
                CheckedEdits checked = CheckedEdits.of(document, List.of(change));
                return checked == null ? List.of() : checked.edits();
            }));
        }
        return fixes;
    }

    public List<Fix> ofFile() {
        return List.of(
                new Fix("Remove all dead code", Fix.Kind.FIX_ALL, () -> applyAll(Pass.DEAD_CODE)),
                new Fix("Apply copy propagation to the whole file", Fix.Kind.PROPAGATE_COPIES, this::propagateCopies));
    }

    /** The edits that apply some rewrites until nothing changes. */
    public List<TextEdit> applyAll(Set<Pass> passes) {
        BulkFix bulk = new BulkFix(document, reported);
        bulk.run(passes, (function, change) -> true);
        return bulk.edits();
    }

    /** The copies go too, but no other dead code does. */
    private List<TextEdit> propagateCopies() {
        Set<String> copies = new HashSet<>();
        BulkFix bulk = new BulkFix(document, reported);
        bulk.run(Set.of(Pass.COPY_PROPAGATION), (function, change) -> {
            copies.add(function.item.signature() + change.variable());
            return true;
        });
        bulk.run(Pass.DEAD_CODE, (function, change) -> copies.contains(function.item.signature() + change.variable()));
        return bulk.edits();
    }

    static Assist.Bulk assist(Pass pass, GlslDocument document, Reported reported) {
        Map<Pass, Set<Position>> memo = new EnumMap<>(Pass.class);
        Supplier<Set<Position>> findings =
                () -> memo.computeIfAbsent(pass, rule -> reported.starts(document, rule.title));
        return switch (pass) {
            case ARRAY_COPY -> new CopyArray();
            case COPY_PROPAGATION -> new PropagateCopy();
            case CONSTANT_PROPAGATION -> new PropagateConstant();
            case DEAD_ASSIGNMENT -> new RemoveDeadAssignment(findings);
            case UNUSED_VARIABLE -> new RemoveUnusedVariable(findings);
        };
    }
}
