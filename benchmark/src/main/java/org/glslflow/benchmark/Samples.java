package org.glslflow.benchmark;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;

/** Repeated timings, in milliseconds. */
final class Samples {
    @FunctionalInterface
    interface Trial {
        double run() throws IOException, InterruptedException;
    }

    private final double[] sorted;

    /** Runs a trial {@code count} times, after a third as many that do not count. */
    Samples(int count, Trial trial) throws IOException, InterruptedException {
        for (int i = 0; i < count / 3; i++) {
            trial.run();
        }
        sorted = new double[count];
        for (int i = 0; i < count; i++) {
            sorted[i] = trial.run();
        }
        Arrays.sort(sorted);
    }

    String median() {
        return figure(sorted[sorted.length / 2]);
    }

    /** The median and the 95th percentile. */
    @Override
    public String toString() {
        return median() + " / " + figure(sorted[sorted.length * 95 / 100]);
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, value < 1 ? "%.2f" : value < 10 ? "%.1f" : "%,.0f", value);
    }
}
