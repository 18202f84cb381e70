package org.glslflow.ide.names;

import java.util.ArrayDeque;
import java.util.Deque;

/** The steps that a search has yet to take, and how many more lines it may compile. It can give way between any two. */
final class SearchSteps {
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private final Deque<Runnable> lastSteps = new ArrayDeque<>();
    private long budget;

    SearchSteps(int lines) {
        budget = lines;
    }

    /** Takes a step after all that wait. */
    void later(Runnable step) {
        steps.add(step);
    }

    /** Takes a step once the others, and all that they lead to, are taken. */
    void last(Runnable step) {
        lastSteps.add(step);
    }

    boolean isDone() {
        return steps.isEmpty() && lastSteps.isEmpty();
    }

    void run(Runnable checkpoint) {
        while (!isDone()) {
            checkpoint.run();
            (steps.isEmpty() ? lastSteps : steps).remove().run();
        }
    }

    boolean affords(long lines) {
        return lines <= budget;
    }

    void spend(long lines) {
        budget = Math.max(0, budget - lines);
    }
}
