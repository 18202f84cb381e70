package org.glslflow.ide.view;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.analysis.Facts;
import org.glslflow.ide.api.Focus;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;
import org.glslflow.mesa.GlslIrPrinter;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.SourceMap;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The side views of the function at a cursor. */
public final class Views {
    public enum Change {
        SAME,
        ADDED,
        REMOVED
    }

    /** {@code source} is null for a line that stands for no text, such as a closing brace. */
    public record Row(String text, @Nullable Location source, Change change) {}

    public record Diff(List<Row> rows, Map<Pass, Integer> statistics) {}

    public record Node(List<Row> phis, List<Row> rows, List<Link> links) {}

    /** An edge to the node with this index. */
    public record Link(int target, String label, boolean isBack) {}

    private final Focus focus;
    private final Facts facts;
    private final SourceMap sourceMap;

    public Views(Focus focus) {
        this.focus = focus;
        facts = focus.program().facts(focus.routine()).active();
        sourceMap = focus.sourceMap();
    }

    public List<Row> ssa() {
        return rows(Notation.lines(facts, true), Change.SAME);
    }

    public List<Node> graph() {
        Map<FlowGraph.Block, Integer> indices = new LinkedHashMap<>();
        FlowGraph.of(facts).forEach(block -> indices.put(block, indices.size()));
        return indices.keySet().stream()
                .map(block -> new Node(
                        rows(block.phis, Change.SAME),
                        rows(block.lines, Change.SAME),
                        block.arrows.stream()
                                .map(arrow -> new Link(
                                        Objects.requireNonNull(indices.get(arrow.target())),
                                        arrow.label(),
                                        arrow.isBack()))
                                .toList()))
                .toList();
    }

    /** The function before and after passes, as GLSL IR or in the notation of the other views. Its callees stay as they are. */
    public Diff optimized(List<Pass> passes, boolean asGlslIr) {
        Pipeline.Result result = Pipeline.run(facts.routine(), focus.program()::summary, passes);
        List<Line> before = listing(facts, asGlslIr);
        List<Line> after = listing(Facts.of(result.shader().routines().get(0), focus.program()::summary), asGlslIr);
        List<Row> rows = new ArrayList<>();
        List<Row> additions = new ArrayList<>();
        int done = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(texts(before), texts(after), new MyersDiffWithLinearSpace<>())
                .getDeltas()) {
            int removed = delta.getSource().getPosition();
            int added = delta.getTarget().getPosition();
            // Changes may adjoin, and then all their removals come first.
            if (done < removed) {
                rows.addAll(additions);
                additions.clear();
                rows.addAll(rows(before.subList(done, removed), Change.SAME));
            }
            done = removed + delta.getSource().size();
            rows.addAll(rows(before.subList(removed, done), Change.REMOVED));
            additions.addAll(rows(after.subList(added, added + delta.getTarget().size()), Change.ADDED));
        }
        rows.addAll(additions);
        rows.addAll(rows(before.subList(done, before.size()), Change.SAME));
        return new Diff(rows, result.statistics());
    }

    private static List<Line> listing(Facts function, boolean asGlslIr) {
        return asGlslIr
                ? GlslIrPrinter.lines(function.routine()).stream()
                        .map(line -> new Line(0, line.text(), originOf(line.statement())))
                        .toList()
                : Notation.lines(function, false);
    }

    /** A statement that holds others stands for its head only, or the cursor would mark it on each of their lines. */
    private static Origin originOf(@Nullable Stmt statement) {
        if (statement == null) {
            return Origin.NONE;
        }
        return Walk.blocks(statement).isEmpty() ? statement.origin() : Notation.head(statement);
    }

    private static List<String> texts(List<Line> lines) {
        return lines.stream().map(Line::indented).toList();
    }

    private List<Row> rows(List<Line> lines, Change change) {
        return lines.stream()
                .map(line -> new Row(
                        line.indented(), line.origin().isWritten() ? sourceMap.locate(line.origin()) : null, change))
                .toList();
    }
}
