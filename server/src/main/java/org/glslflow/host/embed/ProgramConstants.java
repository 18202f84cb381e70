package org.glslflow.host.embed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** The names that a program sets just once, to a number or a string, and so the text of the holes that only print one. */
final class ProgramConstants {
    /** A name, as in <code>${n}</code>, <code>{n}</code> or {@code $n}; perhaps with a count of decimals. */
    private static final Pattern HOLE =
            Pattern.compile("\\$?\\{?\\s*(\\w+)(?:\\.toFixed\\((\\d)\\)|:\\.(\\d)f)?\\s*}?");

    private static final Pattern NUMBER = Pattern.compile("-?(?:\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})");
    private static final Set<String> AFTER_VALUE = Set.of(";", ",", ")");
    private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/", "%", "|", "&", "^", "<<");

    private final OuterText outer;
    private final OuterLanguage language;
    private final List<OuterToken> tokens;

    ProgramConstants(OuterText outer) {
        this.outer = outer;
        language = EmbeddedShaders.languageOf(outer.uri());
        tokens = OuterScanner.scan(language, outer.text(), 0, outer.text().length())
                .get(0);
    }

    /** Null unless it is plain what the program puts in a hole that is spelled so. */
    @Nullable
    String textOf(String hole) {
        Matcher parts = HOLE.matcher(hole);
        List<Integer> settings = parts.matches()
                ? IntStream.range(0, tokens.size())
                        .filter(i -> tokens.get(i).is(parts.group(1)) && maySet(i))
                        .boxed()
                        .toList()
                : List.of();
        int first = settings.size() == 1 && !isParameter(settings.get(0)) ? valueAfter(settings.get(0)) : -1;
        if (first < 0) {
            return null;
        }
        String decimals = parts.group(2) != null ? parts.group(2) : parts.group(3);
        if (tokens.get(first).literal() != null) {
            String text = LiteralDecoder.decodeExactly(outer, tokens.get(first))
                    .text()
                    .toString();
            return decimals == null && endsValue(tokens.get(first).end()) && text.indexOf(Source.HOLE) < 0
                    ? text
                    : null;
        }
        Matcher number = NUMBER.matcher(outer.text())
                .region(tokens.get(first).start(), outer.text().length());
        if (!number.lookingAt() || !endsValue(number.end())) {
            return null;
        }
        BigDecimal value = new BigDecimal(number.group());
        return decimals != null
                ? new BigDecimal(value.doubleValue())
                        .setScale(Integer.parseInt(decimals), RoundingMode.HALF_UP)
                        .toPlainString()
                : language == EmbeddedShaders.SCRIPT
                        ? value.stripTrailingZeros().toPlainString()
                        : number.group();
    }

    private boolean maySet(int name) {
        String next = textAt(name + 1);
        boolean isChanged = next.equals("+=")
                || (OPERATORS.contains(next)
                        && (textAt(name + 2).equals("=") || textAt(name + 2).equals(next)))
                || (OPERATORS.contains(textAt(name - 1)) && textAt(name - 2).equals(textAt(name - 1)));
        return !textAt(name - 1).equals(".")
                && (valueAfter(name) >= 0
                        || isChanged
                        || isParameter(name)
                        || textAt(name - 1).equals("for"));
    }

    /** The index of the value in {@code n = 1}, {@code n := 1} or {@code n: int = 1}; or -1. */
    private int valueAfter(int name) {
        int sign = !textAt(name + 1).equals(":") ? name + 1 : textAt(name + 2).equals("=") ? name + 2 : name + 3;
        return textAt(sign).equals("=") && sign + 1 < tokens.size() ? sign + 1 : -1;
    }

    /** Whether it is an item of a list in parentheses that a function's body follows. */
    private boolean isParameter(int name) {
        int list = tokens.get(name).enclosing();
        if (list < 0
                || outer.text().charAt(list) != '('
                || !Set.of(",", ")", "=", ":").contains(textAt(name + 1))
                || !(Set.of("(", ",").contains(textAt(name - 1))
                        || tokens.get(name - 1).isWord())) {
            return false;
        }
        int end = name;
        while (end < tokens.size()
                && !(tokens.get(end).is(")") && tokens.get(end).enclosing() == list)) {
            end++;
        }
        return Set.of("{", "=", ":", "-").contains(textAt(end + 1));
    }

    /** Whether no operator or call goes on from a value that ends at an offset. */
    private boolean endsValue(int offset) {
        return tokens.stream()
                .filter(token -> token.end() > offset)
                .findFirst()
                .map(next -> next.start() >= offset
                        && (AFTER_VALUE.contains(next.text()) || (next.startsLine() && next.isWord())))
                .orElse(true);
    }

    private String textAt(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }
}
