package org.glslflow.runner.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Shader;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.ExpressionWatcher;
import org.glslflow.runner.machine.Machine;
import org.jspecify.annotations.Nullable;

/** All that can be seen of a run from outside. */
public record Outcome(Ending ending, List<Event> events) {
    /** Counts the turns of loops, which no rewrite adds. */
    private static final int MOST_TURNS = 20_000;

    /** The constant folder is more exact than the runner. */
    private static final double TOLERANCE = 1e-5;

    public enum Ending {
        FINISHED,
        /** It branched on an undefined value or indexed out of range, so anything may have happened. */
        UNDEFINED,
        OUT_OF_STEPS
    }

    /**
     * A call with side effects, or the end of the run.
     *
     * @param seen the cells of each value that it lets others see, with NaN for those that are undefined
     * @param changed those of them that others had given a value, and that the shader has changed. The rest are left out
     */
    public record Event(String name, Map<String, List<Double>> seen, Set<String> changed) {
        private boolean refines(Event original) {
            return name.equals(original.name)
                    && original.changed.containsAll(changed)
                    && original.seen.entrySet().stream()
                            .allMatch(entry -> refines(seen.get(entry.getKey()), entry.getValue()));
        }

        private static boolean refines(@Nullable List<Double> cells, List<Double> original) {
            return IntStream.range(0, original.size()).allMatch(i -> {
                double wanted = original.get(i);
                double found = cells == null || i >= cells.size() ? Double.NaN : cells.get(i);
                return Double.isNaN(wanted)
                        || found == wanted
                        || Math.abs(found - wanted) <= TOLERANCE * Math.max(1, Math.abs(wanted));
            });
        }
    }

    /** Runs the entry point on inputs that the seed chooses. */
    public static Outcome of(Shader shader, long seed) {
        return of(shader, seed, null);
    }

    /** Also shows {@code listener} each of the shader's expressions that is evaluated. */
    public static Outcome of(Shader shader, long seed, ExpressionWatcher.@Nullable Listener listener) {
        ClosedShader closed = new ClosedShader(shader, seed);
        List<Event> events = new ArrayList<>();
        ExpressionWatcher watcher = new ExpressionWatcher((expression, value, undefined) -> {
            ClosedShader.Sight sight = closed.sights.get(expression);
            if (sight == null) {
                Objects.requireNonNull(listener)
                        .evaluated(Objects.requireNonNull(closed.originals.get(expression)), value, undefined);
            } else if (sight.part().isEmpty()) {
                events.add(new Event(sight.event(), new TreeMap<>(), new TreeSet<>()));
            } else if (sight.isBefore()) {
                Event event = events.get(events.size() - 1);
                if (!event.seen.remove(sight.part(), cells(value).boxed().toList())) {
                    event.changed.add(sight.part());
                }
            } else {
                List<Double> cells = cells(value).boxed().collect(Collectors.toCollection(ArrayList::new));
                undefined.stream().forEach(cell -> cells.set(cell, Double.NaN));
                events.get(events.size() - 1).seen.put(sight.part(), cells);
            }
        });
        Predicate<Expr> isProbed = expression ->
                closed.sights.containsKey(expression) || (listener != null && closed.originals.containsKey(expression));
        CompiledStage stage = CompiledStage.of(
                closed.program, new Instrumentation(Instrumentation.Purpose.INSPECT, false, null, isProbed));
        AtomicInteger turns = new AtomicInteger();
        Machine machine = new Machine(stage, 64, 1, watcher, () -> turns.incrementAndGet() > MOST_TURNS);
        machine.bind(new Bindings());
        try {
            machine.run(1, new long[1]);
        } catch (CancellationException e) {
            return new Outcome(Ending.OUT_OF_STEPS, events);
        }
        return new Outcome(watcher.hasGoneAstray() ? Ending.UNDEFINED : Ending.FINISHED, events);
    }

    private static DoubleStream cells(Constant value) {
        return value instanceof Constant.Components numbers
                ? IntStream.range(0, numbers.type().size()).mapToDouble(numbers::asDouble)
                : ((Constant.Aggregate) value).parts().stream().flatMapToDouble(Outcome::cells);
    }

    /** Whether the run says anything about what the shader computes. */
    public boolean isConclusive() {
        return ending == Ending.FINISHED;
    }

    /** Whether a shader with this outcome may replace one with the {@code original} outcome: it may only define more. */
    public boolean refines(Outcome original) {
        return !original.isConclusive()
                || (isConclusive()
                        && events.size() == original.events.size()
                        && IntStream.range(0, events.size())
                                .allMatch(i -> events.get(i).refines(original.events.get(i))));
    }
}
