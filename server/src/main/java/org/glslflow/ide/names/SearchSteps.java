package org.glslflow.ide.names;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.glslflow.text.Source;
import org.glslflow.text.Text;

/** The steps that a search has yet to take, and how many more characters it may compile. It can give way between any two. */
final class SearchSteps {
    private record Size(int characters) {}

    private final Deque<Runnable> steps = new ArrayDeque<>();
    private final Deque<Runnable> lastSteps = new ArrayDeque<>();
    private long budget;

    SearchSteps(int characters) {
        budget = characters;
    }

    static int sizeOf(Source source) {
        Text text = source.text();
        return text.derive(
                        Size.class,
                        previous -> new Size(IntStream.range(0, text.lineCount())
                                .map(line -> text.lineWithEnd(line).length())
                                .sum()))
                .characters;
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

    boolean affords(long characters) {
        return characters <= budget;
    }

    void spend(long characters) {
        budget = Math.max(0, budget - characters);
    }
}
