package org.glslflow.shadertest;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.glslflow.runner.code.ValueKind;

/** The words of one command, read from left to right. Brackets and commas only separate words. */
final class TestLine {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s(),;]+");

    private final String[] words;
    private int next;

    TestLine(String line) {
        int comment = line.indexOf('#');
        words = SEPARATOR
                .splitAsStream(comment < 0 ? line : line.substring(0, comment))
                .filter(word -> !word.isEmpty())
                .toArray(String[]::new);
    }

    boolean hasMore() {
        return next < words.length;
    }

    /** Takes these words if they come next. */
    boolean take(String... expected) {
        boolean isNext = next + expected.length <= words.length
                && Arrays.equals(words, next, next + expected.length, expected, 0, expected.length);
        next += isNext ? expected.length : 0;
        return isNext;
    }

    String word() {
        if (!hasMore()) {
            throw TestEnded.failure("the command ends too early");
        }
        return words[next++];
    }

    String peek() {
        return hasMore() ? words[next] : "";
    }

    boolean isAtNumber() {
        return hasMore() && !Character.isLetter(words[next].charAt(0));
    }

    int integer() {
        return (int) number(ValueKind.INT);
    }

    float[] floats(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = (float) number(ValueKind.FLOAT);
        }
        return numbers;
    }

    /** A float in hexadecimal with no exponent is its bits. */
    double number(ValueKind kind) {
        String word = word();
        String lower = word.toLowerCase(Locale.ROOT);
        double sign = lower.startsWith("-") ? -1 : 1;
        String digits = lower.replaceFirst("^[-+]", "");
        try {
            if (digits.startsWith("0x") && !digits.contains("p")) {
                long bits = Long.parseUnsignedLong(digits.substring(2), 16);
                return sign * (kind.isFloat() ? kind.decode(bits) : (double) bits);
            }
            return switch (digits) {
                case "inf", "infinity" -> sign * Double.POSITIVE_INFINITY;
                case "nan" -> Double.NaN;
                default ->
                    kind == ValueKind.FLOAT
                            ? Float.parseFloat(word)
                            : Double.parseDouble(lower.replaceFirst("(u|lf)$", ""));
            };
        } catch (NumberFormatException e) {
            throw TestEnded.failure("`" + word + "` is not a number");
        }
    }

    /** The kind of the components of the type that is named next. */
    ValueKind kind() {
        String type = word();
        if (type.contains("64")) {
            return ValueKind.LONG;
        } else if (!type.matches("float|double|u?int|bool|[diub]?vec[234]|d?mat[234](x[234])?")) {
            throw TestEnded.unsupported("the type `" + type + "`");
        }
        return type.startsWith("d") ? ValueKind.DOUBLE : type.matches("[fvm].*") ? ValueKind.FLOAT : ValueKind.INT;
    }

    /** All the numbers that are left. */
    double[] rest(ValueKind kind) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        while (hasMore()) {
            numbers.add(number(kind));
        }
        return numbers.build().toArray();
    }
}
