package org.glslflow.shadertest;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.texture.Raster;

/** The commands that compare pixels, buffers and counters with what is expected. */
final class TestProbes {
    private float[] tolerance = {0.01f, 0.01f, 0.01f, 0.01f};

    /** One number stands for all four. */
    void setTolerance(TestLine line) {
        double[] given = line.rest(ValueKind.FLOAT);
        tolerance = new float[4];
        for (int i = 0; i < 4 && given.length > 0; i++) {
            tolerance[i] = (float) given[Math.min(i, given.length - 1)];
        }
    }

    /** After {@code probe} or {@code relative probe}. */
    void pixels(TestLine line, Raster picture, boolean isRelative) {
        boolean isAll = line.take("all");
        boolean isRectangle = line.take("rect");
        String channels = line.word();
        if (!channels.matches("rgba?") || !line.isAtNumber()) {
            throw TestEnded.unsupported("this probe");
        }
        float[] given = line.floats(isAll ? 0 : isRectangle ? 4 : 2);
        int[] box = {0, 0, isAll ? picture.width() : 1, isAll ? picture.height() : 1};
        for (int i = 0; i < given.length; i++) {
            int extent = i % 2 == 0 ? picture.width() : picture.height();
            box[i] = !isRelative
                    ? (int) given[i]
                    : Math.min((int) (given[i] * extent), isRectangle ? extent : extent - 1);
        }
        float[] expected = line.floats(channels.length());
        for (int y = box[1]; y < (long) box[1] + box[3]; y++) {
            for (int x = box[0]; x < (long) box[0] + box[2]; x++) {
                compare(picture, x, y, expected);
            }
        }
    }

    private void compare(Raster picture, int x, int y, float[] expected) {
        int index = picture.indexOf(x, y, 0);
        if (index < 0) {
            throw TestEnded.failure("pixel " + x + "," + y + " is outside the picture");
        }
        for (int i = 0; i < expected.length; i++) {
            if (!(Math.abs(picture.texels()[index + i] - expected[i]) <= tolerance[i])) {
                float[] found = Arrays.copyOf(picture.get(x, y), expected.length);
                throw TestEnded.failure("pixel " + x + "," + y + " is " + spell(found) + ", not " + spell(expected));
            }
        }
    }

    private static String spell(float[] color) {
        return IntStream.range(0, color.length)
                .mapToObj(i -> String.format(Locale.ROOT, "%.3f", color[i]))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** The rest of the line is a comparison and the values, which start at a word of {@code words}. */
    void words(TestLine line, int[] words, int first, ValueKind kind, boolean isUnsigned) {
        String comparison = line.word();
        double[] expected = line.rest(kind);
        if (expected.length == 0 || first < 0 || first + (long) expected.length * kind.words() > words.length) {
            throw TestEnded.failure("there is nothing there to compare");
        }
        for (int i = 0; i < expected.length; i++) {
            int at = first + i * kind.words();
            long low = isUnsigned || kind.words() == 2 ? words[at] & 0xffffffffL : words[at];
            double found = kind.decode(kind.words() == 2 ? low | (long) words[at + 1] << 32 : low);
            double wanted = kind == ValueKind.INT && !isUnsigned ? (int) (long) expected[i] : expected[i];
            boolean holds = switch (comparison) {
                case "==" -> found == wanted;
                case "!=" -> found != wanted;
                case "<" -> found < wanted;
                case "<=" -> found <= wanted;
                case ">" -> found > wanted;
                case ">=" -> found >= wanted;
                case "~=" -> Math.abs(found - wanted) <= tolerance[i % 4];
                default -> throw TestEnded.failure("`" + comparison + "` is not a comparison");
            };
            if (!holds) {
                throw TestEnded.failure("the value at byte " + 4 * at + " is " + spell(found, kind) + ", not "
                        + comparison + " " + spell(wanted, kind));
            }
        }
    }

    private static String spell(double number, ValueKind kind) {
        return kind == ValueKind.FLOAT
                ? Float.toString((float) number)
                : kind.isFloat() ? Double.toString(number) : Long.toString((long) number);
    }
}
