package org.glslflow.ide.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glslflow.analysis.Site;
import org.glslflow.origin.Origin;

/** The steps of a trace. They are explored breadth first, so the limit cuts off only the farthest. */
final class Steps {
    private static final int MOST_STEPS = 2000;
    private static final int LONGEST_LABEL = 120;

    private record Pending(Trace.Step step, Supplier<Collection<Integer>> next) {}

    private final List<Trace.Step> steps = new ArrayList<>();
    private final Map<List<Object>, Integer> known = new HashMap<>();
    private final Deque<Pending> pending = new ArrayDeque<>();

    /** The number of the step with this key, whose parts are compared by {@code equals}. */
    int step(
            List<Object> key,
            TracedCall frame,
            Origin origin,
            String label,
            Trace.Role role,
            Supplier<Collection<Integer>> next) {
        return known.computeIfAbsent(key, absent -> {
            String shown = label.length() <= LONGEST_LABEL
                    ? label
                    : label.substring(0, label.offsetByCodePoints(LONGEST_LABEL, -1)) + "…";
            Origin place = origin.isWritten()
                    ? origin
                    : Origin.token(frame.routine().origin().start());
            Trace.Step step = new Trace.Step(
                    shown, role, frame.routine().name(), frame.sourceMap.locate(place), new ArrayList<>());
            steps.add(step);
            pending.add(new Pending(step, next));
            return steps.size() - 1;
        });
    }

    /** A step for a statement, of which {@code part} is followed. */
    int step(TracedCall frame, Site site, Object part, Trace.Role role, Supplier<Collection<Integer>> next) {
        return step(List.of(frame, site, part), frame, frame.origin(site), frame.text(site.statement()), role, next);
    }

    Trace.Direction explore(Runnable checkpoint) {
        while (!pending.isEmpty() && steps.size() < MOST_STEPS) {
            checkpoint.run();
            Pending next = pending.remove();
            next.step.next().addAll(new LinkedHashSet<>(next.next.get()));
        }
        return new Trace.Direction(steps, pending.isEmpty());
    }
}
