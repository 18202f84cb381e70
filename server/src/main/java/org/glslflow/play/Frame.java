package org.glslflow.play;

import java.util.List;
import java.util.Set;
import org.glslflow.host.Playback;
import org.jspecify.annotations.Nullable;

/**
 * The moment that is drawn.
 *
 * @param number counts from 0
 * @param mouse its position and that of the last click, in pixels
 * @param date the year, the month, the day and the seconds since midnight
 * @param keys the codes of the keys that are down; plus 256, of those just pressed; and plus 512, of those that are toggled on
 */
public record Frame(
        int number, double time, double timeStep, List<Double> mouse, List<Double> date, Set<Integer> keys) {
    public static final int MOST_FRAMES = 100_000;

    private static final double STEP = 1.0 / 60;
    private static final List<Double> ZERO = List.of(0.0, 0.0, 0.0, 0.0);

    /** With nothing from the outside world, so that it always draws the same. */
    public static Frame at(int number, double time) {
        return new Frame(number, time, STEP, ZERO, ZERO, Set.of());
    }

    /** One of {@code count} such frames, the last of which is at the time {@code end}, or at 0. */
    public static Frame inRun(int number, int count, @Nullable Double end) {
        return at(number, (end == null ? 0 : end) - (count - 1 - number) * STEP);
    }

    /** For a picture whose sides are so many times shorter. */
    Frame reducedBy(int reduction) {
        return new Frame(
                number,
                time,
                timeStep,
                mouse.stream().map(pixels -> pixels / reduction).toList(),
                date,
                keys);
    }

    double[] value(Playback.FrameValue value, int width, int height, int round) {
        return switch (value) {
            case RESOLUTION -> new double[] {width, height, 1};
            case ASPECT_RATIO -> new double[] {(double) width / height};
            case TIME -> new double[] {time};
            case TIME_STEP -> new double[] {timeStep};
            case FRAME -> new double[] {number};
            case FRAME_RATE -> new double[] {1 / timeStep};
            case MOUSE -> numbers(mouse);
            case DATE -> numbers(date);
            case PROGRESS -> new double[] {1 - Math.abs(Math.abs(time) % 2 - 1)};
            case ROUND -> new double[] {round};
        };
    }

    static double[] numbers(List<Double> list) {
        return list.stream().mapToDouble(number -> number).toArray();
    }
}
