package org.glslflow.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** The arithmetic in which ISF gives a side of a buffer, such as {@code floor($WIDTH / 4.0)}. */
final class SizeFormula {
    private static final Pattern TOKEN = Pattern.compile("\\$?[A-Za-z_]\\w*|[\\d.]+|\\S");
    private static final int MOST_TOKENS = 200;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final ToDoubleFunction<String> variables;

    private SizeFormula(String formula, ToDoubleFunction<String> variables) {
        TOKEN.matcher(formula).results().limit(MOST_TOKENS).forEach(token -> tokens.add(token.group()));
        this.variables = variables;
    }

    /** One that is malformed gives NaN. */
    static Playback.Side parse(String formula) {
        return (width, height, uniforms) -> {
            SizeFormula reader = new SizeFormula(
                    formula,
                    name -> name.equals("WIDTH")
                            ? width
                            : name.equals("HEIGHT") ? height : uniforms.applyAsDouble(name));
            double value = reader.sum();
            return reader.tokens.isEmpty() ? value : Double.NaN;
        };
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }

    private double sum() {
        double value = product();
        for (boolean adds; (adds = take("+")) || take("-"); ) {
            value += adds ? product() : -product();
        }
        return value;
    }

    private double product() {
        double value = factor();
        for (boolean multiplies; (multiplies = take("*")) || take("/"); ) {
            value = multiplies ? value * factor() : value / factor();
        }
        return value;
    }

    private double factor() {
        String token = Objects.requireNonNullElse(tokens.poll(), "");
        if (token.equals("-")) {
            return -factor();
        } else if (token.startsWith("$")) {
            return variables.applyAsDouble(token.substring(1));
        } else if (token.matches("\\d+\\.?\\d*|\\.\\d+")) {
            return Double.parseDouble(token);
        } else if (!token.equals("(") && !take("(")) {
            return Double.NaN;
        }
        double first = sum();
        double second = take(",") ? sum() : Double.NaN;
        return switch (take(")") ? token : "") {
            case "(" -> first;
            case "floor" -> Math.floor(first);
            case "ceil" -> Math.ceil(first);
            case "round" -> Math.rint(first);
            case "abs" -> Math.abs(first);
            case "sqrt" -> Math.sqrt(first);
            case "min" -> Math.min(first, second);
            case "max" -> Math.max(first, second);
            case "pow" -> Math.pow(first, second);
            default -> Double.NaN;
        };
    }
}
