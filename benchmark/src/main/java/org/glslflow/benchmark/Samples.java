package org.glslflow.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one thing. */
final class Samples {
    @FunctionalInterface
    interface Trial {
        double run() throws IOException, InterruptedException;
    }

    private final List<Double> values = new ArrayList<>();

    /** Runs a trial {@code count} times, after a third as many that do not count. */
    static Samples of(int count, Trial trial) throws IOException, InterruptedException {
        for (int i = 0; i < count / 3; i++) {
            trial.run();
        }
        Samples samples = new Samples();
        for (int i = 0; i < count; i++) {
            samples.add(trial.run());
        }
        return samples;
    }

    void add(double value) {
        values.add(value);
    }

    double percentile(int percent) {
        return values.stream().sorted().toList().get(Math.min(values.size() - 1, values.size() * percent / 100));
    }

    Figure median() {
        return Figure.of(percentile(50));
    }

    Figure medianAnd(int percent) {
        return median().and(percentile(percent));
    }
}
