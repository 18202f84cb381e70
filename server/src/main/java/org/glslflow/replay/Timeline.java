package org.glslflow.replay;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.runner.machine.Recording;
import org.jspecify.annotations.Nullable;

/** A recording as the pauses that an author steps through. The last is at the end of the outermost function. */
public final class Timeline {
    public final RecordedRun run;
    public final Recording recording;
    public final SourceStatements statements;
    private final List<Pause> pauses = new ArrayList<>();

    /** A function that has been entered and not left, while the steps are read. */
    private static final class OpenFunction {
        Pause latest;
        /** The sites that have run of the latest pause's statement. One that comes again begins another turn. */
        final Set<CodeSite> done = new HashSet<>();

        OpenFunction(Pause first) {
            latest = first;
        }
    }

    private final List<OpenFunction> open = new ArrayList<>();
    private final IdentityHashMap<SourceStatement, Integer> turns = new IdentityHashMap<>();

    public Timeline(RecordedRun run, Recording recording) {
        this.run = run;
        this.recording = recording;
        statements = new SourceStatements(run.stage());
        List<RecordedStep> steps = recording.steps();
        for (int i = 0; i < steps.size(); i++) {
            RecordedStep step = steps.get(i);
            SourceStatement statement = step.event() == ProbePoint.Event.STATEMENT ? statements.at(step.site()) : null;
            if (statement != null) {
                add(i, step, statement);
            }
        }
        if (!open.isEmpty() && run.refusal() == null) {
            Pause last = open.get(0).latest;
            pauses.add(new Pause(
                    steps.size(), last.stack(), statements.endAround(last.statement()), 0, false, true, null));
        }
    }

    private void add(int index, RecordedStep step, SourceStatement statement) {
        boolean hasReturned = false;
        while (!open.isEmpty()
                && top().latest.stack() != step.stack()
                && top().latest.depth() >= step.stack().depth()) {
            open.remove(open.size() - 1);
            hasReturned = true;
        }
        Pause before = !open.isEmpty() && top().latest.stack() == step.stack() ? top().latest : null;
        if (before != null && before.statement() == statement && top().done.add(step.site())) {
            if (hasReturned) {
                pauses.add(new Pause(index, step.stack(), statement, before.turn(), true, false, before.caller()));
            }
            return;
        }
        boolean isJoined = before != null
                && statement.role() == SourceStatement.Role.LOOP_TEST
                && before.statement().role() == SourceStatement.Role.LOOP_HEAD;
        boolean startsLine = before == null
                || !statements.lineOf(before.statement()).equals(statements.lineOf(statement))
                || statement.tokens().start() <= before.statement().tokens().start();
        Pause caller = before != null ? before.caller() : open.isEmpty() ? null : top().latest;
        Pause pause = new Pause(
                index, step.stack(), statement, turns.merge(statement, 1, Integer::sum) - 1, false, startsLine, caller);
        if (before == null) {
            open.add(new OpenFunction(pause));
        }
        top().latest = pause;
        top().done.clear();
        top().done.add(step.site());
        if (!isJoined) {
            pauses.add(pause);
        }
    }

    private OpenFunction top() {
        return open.get(open.size() - 1);
    }

    public int size() {
        return pauses.size();
    }

    public Pause get(int index) {
        return pauses.get(index);
    }

    /** The nearest index from {@code from} in a direction, 1 or -1, that passes a test; or else the one just past that end. */
    private int find(int from, int direction, Predicate<Pause> test) {
        int index = from + direction;
        while (index >= 0 && index < pauses.size() && !test.test(pauses.get(index))) {
            index += direction;
        }
        return index;
    }

    /** The pause before the statement that first stores, tests or returns a NaN. */
    public @Nullable Pause firstNan() {
        List<RecordedStep> steps = recording.steps();
        int step = IntStream.range(0, steps.size())
                .filter(i -> hasNan(steps.get(i).value()))
                .findFirst()
                .orElse(-1);
        int index = find(pauses.size(), -1, pause -> pause.step() <= step);
        return index < 0 ? null : pauses.get(index);
    }

    private static boolean hasNan(@Nullable Constant value) {
        if (value instanceof Constant.Components numbers) {
            return IntStream.range(0, numbers.type().size()).anyMatch(i -> Double.isNaN(numbers.asDouble(i)));
        }
        return value instanceof Constant.Aggregate whole
                && whole.parts().stream().anyMatch(Timeline::hasNan);
    }
}
