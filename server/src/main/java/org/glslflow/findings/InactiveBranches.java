package org.glslflow.findings;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.host.Hosts;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Which branches of a document none of its units compiles. */
final class InactiveBranches {
    private InactiveBranches() {}

    /** The first lines of a header's branches that no option of its includer's switches on. */
    static List<Location> unreached(GlslDocument header, Includers includers, Runnable checkpoint) {
        List<Unit> units = unitsOf(header);
        List<Location> lines = units.isEmpty() ? new ArrayList<>() : firstLines(header, units.get(0), units);
        for (int i = 0; i < units.size() && !lines.isEmpty(); i++) {
            Knobs.Intended intended = includers.intended(units.get(i));
            lines.removeIf(line -> {
                checkpoint.run();
                return intended.reaching(line) != null;
            });
        }
        return lines;
    }

    /** Without a header's stand-in, whose errors do not show. */
    static List<Unit> unitsOf(GlslDocument document) {
        return document.plannedUnits().stream()
                .filter(unit -> !unit.plan().isStandIn())
                .toList();
    }

    /** The first line of code in each branch that no unit compiles, and in the file itself if none includes it. */
    static List<Location> firstLines(GlslDocument document, Unit unit, List<Unit> units) {
        Source source = sourceOf(document, unit);
        Text text = source.text();
        DirectiveTree tree = DirectiveTree.of(text);
        List<DirectiveTree.@Nullable Branch> branches = new ArrayList<>(tree.branches());
        branches.add(0, null);
        List<Location> lines = new ArrayList<>();
        for (DirectiveTree.Branch branch : branches) {
            int end = branch == null ? text.lineCount() : branch.end();
            int line = branch == null ? 0 : branch.opening().last() + 1;
            while (line < end && !isCode(text, line)) {
                DirectiveTree.Branch nested = tree.branchOpenedAt(line);
                line = nested == null ? line + 1 : nested.end();
            }
            if (line < end) {
                int column = text.indentation(line).length();
                Location location =
                        new Location(document.uri(), source.inDocument(Range.of(line, column, line, column)));
                if (!isActive(location, units)) {
                    lines.add(location);
                }
            }
        }
        return lines;
    }

    static Source sourceOf(GlslDocument document, Unit unit) {
        return unit.hasRoot(document.uri()) ? unit.plan().root() : new Source(document.uri(), document.text());
    }

    private static boolean isCode(Text text, int line) {
        String spelled = text.lineWithEnd(line).strip();
        if (spelled.startsWith("#")) {
            return DirectiveTree.of(text).lines(line, line + 1).stream()
                    .map(DirectiveTree.Line::directive)
                    .anyMatch(directive -> InactiveMacros.definesCode(directive)
                            || (directive.kind() == Directive.Kind.OTHER && !directive.isInclude(Hosts.CONVENTIONS)));
        }
        return !spelled.isEmpty()
                && !spelled.startsWith("//")
                && DirectiveTree.of(text).logicalLineAt(line) == line;
    }

    static boolean isActive(Location location, List<Unit> units) {
        return units.stream()
                .anyMatch(unit -> unit.isActive(location.uri(), location.range().start()));
    }
}
