package org.glslflow.preview;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each line computed at one pixel.
 *
 * @param title names the pixel
 * @param outcome how its run ended
 * @param skipped the statements that did not run
 * @param mentions what each variable holds, where the lines' chosen turns name it
 */
public record PixelValues(
        String title, String outcome, List<LineResult> lines, List<TextPlace> skipped, List<ValueAt> mentions) {
    /**
     * One turn of a line.
     *
     * @param place the line's first statement
     * @param inSource the line within its shader, which tells apart those that share one of the document, as in JSON
     * @param swatch the last value, if it could be a colour
     * @param turn from 0
     * @param plotted what {@code plot} is of
     * @param plot for each turn, up to a limit, the components of a value; null where one is not finite
     */
    public record LineResult(
            TextPlace place,
            int inSource,
            String label,
            @Nullable List<Double> swatch,
            int turn,
            int turns,
            String plotted,
            List<List<@Nullable Double>> plot) {}

    public record ValueAt(TextPlace place, String name, String value) {}
}
