package org.glslflow.assist;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.edit.Change;
import org.glslflow.edit.CheckedEdits;
import org.glslflow.edit.Compilations;
import org.glslflow.engine.GlslDocument;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.SourceFunction;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * Applies rewrites to a whole document until none is left. Each step takes the changes of one rewrite that are apart, since those
 * hold together, and the next step starts from fresh facts. Every change removes code or reads an earlier value, so it ends.
 *
 * <p>The steps are kept with the snapshot until the fix is done. One that gave way to a hover goes on from its last step.
 */
final class BulkFix {
    /** A diff takes quadratic time when most lines differ. */
    private static final int MOST_LINES_COMPARED = 5_000;

    private final Text original;
    private final Runnable checkpoint;
    private final Unfinished unfinished;
    private final Steps steps;
    private int stepsPassed;

    private static final class Unfinished {
        @Nullable
        Steps steps;
    }

    /** What a fix has done so far. */
    private static final class Steps {
        final Object goal;
        /** The text at the start, and after each step. */
        final List<Text> texts = new ArrayList<>();

        final Set<String> marked = new HashSet<>();
        GlslDocument document;
        /** Those of the step that is under way. */
        Compilations.Verdicts verdicts = new Compilations.Verdicts();

        Steps(Object goal, GlslDocument document) {
            this.goal = goal;
            this.document = document;
            texts.add(document.text());
        }
    }

    /** Fixes with equal goals must make the same calls of {@link #run}. */
    BulkFix(GlslDocument document, Object goal, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        original = document.text();
        unfinished = document.derive(Unfinished.class, previous -> new Unfinished());
        Steps earlier = unfinished.steps;
        steps = earlier != null && earlier.goal.equals(goal) ? earlier : new Steps(goal, document);
        unfinished.steps = steps;
    }

    /** For one run to tell a later one what it has touched. */
    Set<String> marked() {
        return steps.marked;
    }

    /** {@code isWanted} is asked about each change that is proposed. */
    void run(Set<Pass> passes, BiPredicate<SourceFunction, Change> isWanted) {
        Pipeline.toFixedPoint(steps.texts.get(stepsPassed), passes, (text, pass) -> {
            if (stepsPassed + 1 == steps.texts.size()) {
                steps.document = step(steps.document, pass, isWanted);
                steps.texts.add(steps.document.text());
                steps.verdicts = new Compilations.Verdicts();
            }
            return steps.texts.get(++stepsPassed);
        });
    }

    private GlslDocument step(GlslDocument before, Pass pass, BiPredicate<SourceFunction, Change> isWanted) {
        ReportedCode reported = new ReportedCode(before, checkpoint);
        List<Change> proposed = new Compilations(
                        before,
                        function -> new SourceRewriter(function)
                                .everywhere(pass, reported).stream()
                                        .filter(change -> isWanted.test(function, change))
                                        .toList(),
                        steps.verdicts,
                        checkpoint)
                .agreedEverywhere();
        CheckedEdits checked = extend(before, new ArrayList<>(), apart(proposed));
        return checked == null ? before : checked.result();
    }

    /** Those whose edits can be made together. */
    private static List<Change> apart(List<Change> changes) {
        TreeMap<Position, Position> claimed = new TreeMap<>();
        List<Change> apart = new ArrayList<>();
        for (Change change : changes) {
            if (change.claims().stream().noneMatch(range -> isClaimed(range, claimed))) {
                change.claims().forEach(range -> claim(range, claimed));
                apart.add(change);
            }
        }
        return apart;
    }

    /** A change's own claims may be nested, and the widest comes first. */
    private static void claim(Range range, NavigableMap<Position, Position> claimed) {
        if (!isClaimed(range, claimed)) {
            claimed.put(range.start(), range.end());
        }
    }

    private static boolean isClaimed(Range range, NavigableMap<Position, Position> claimed) {
        Map.Entry<Position, Position> before = claimed.lowerEntry(range.end());
        return before != null && range.start().isBefore(before.getValue());
    }

    /** Adds to {@code accepted} as many of {@code more} as pass, by halving. Gives the checked result if it grew. */
    private @Nullable CheckedEdits extend(GlslDocument document, List<Change> accepted, List<Change> more) {
        if (more.isEmpty()) {
            return null;
        }
        CheckedEdits checked = CheckedEdits.of(
                document, Stream.concat(accepted.stream(), more.stream()).toList(), checkpoint);
        if (checked != null) {
            accepted.addAll(more);
        } else if (more.size() > 1) {
            CheckedEdits first = extend(document, accepted, more.subList(0, more.size() / 2));
            CheckedEdits second = extend(document, accepted, more.subList(more.size() / 2, more.size()));
            return second != null ? second : first;
        }
        return checked;
    }

    /** All that has changed, by whole lines, so that an editor keeps its cursor and marks elsewhere. */
    List<TextEdit> finish() {
        unfinished.steps = null;
        Text text = steps.document.text();
        Text.Change change = text.changeSince(original);
        if (change.oldEnd() - change.start() > MOST_LINES_COMPARED) {
            return List.of(new TextEdit(
                    lineRange(change.start(), change.oldEnd()),
                    String.join("", lines(text, change.start(), change.newEnd()))));
        }
        List<TextEdit> edits = new ArrayList<>();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        lines(original, change.start(), change.oldEnd()), lines(text, change.start(), change.newEnd()))
                .getDeltas()) {
            int start = change.start() + delta.getSource().getPosition();
            Range range = lineRange(start, start + delta.getSource().size());
            edits.add(new TextEdit(range, String.join("", delta.getTarget().getLines())));
        }
        return edits;
    }

    private Range lineRange(int start, int end) {
        return new Range(original.clamp(new Position(start, 0)), original.clamp(new Position(end, 0)));
    }

    private static List<String> lines(Text text, int start, int end) {
        return IntStream.range(start, end).mapToObj(text::lineWithEnd).toList();
    }
}
