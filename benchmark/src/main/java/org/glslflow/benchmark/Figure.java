package org.glslflow.benchmark;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * One cell of a table.
 *
 * @param value what is compared between two builds, or NaN if there was no answer
 */
record Figure(double value, String text) {
    static final Figure NO_ANSWER = new Figure(Double.NaN, "no answer");

    static Figure of(double value) {
        return Double.isNaN(value) ? NO_ANSWER : new Figure(value, rounded(value));
    }

    /** How many of some things pass a test. */
    static <T> Figure share(Collection<T> all, Predicate<T> passes) {
        long count = all.stream().filter(passes).count();
        return new Figure(count, String.format(Locale.ROOT, "%,d of %,d", count, all.size()));
    }

    /** With a second number, which is shown but not compared. */
    Figure and(double other) {
        return Double.isNaN(value) ? this : new Figure(value, text + " / " + rounded(other));
    }

    Figure against(Figure before) {
        double ratio = value / before.value;
        return new Figure(
                value, before.text + " → " + text + (Double.isNaN(ratio) ? "" : " (" + rounded(ratio) + "x)"));
    }

    private static String rounded(double value) {
        return String.format(
                Locale.ROOT, value < 0.01 ? "%.3f" : value < 1 ? "%.2f" : value < 10 ? "%.1f" : "%,.0f", value);
    }
}
