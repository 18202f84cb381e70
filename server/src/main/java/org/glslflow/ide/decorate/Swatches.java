package org.glslflow.ide.decorate;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.api.Swatch;
import org.glslflow.source.Items;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@code vec3} and {@code vec4} literals that are colours: their components lie between 0 and 1, and they are
 * assigned to, returned from or defined as something with a colour's name, passing through nothing but blends.
 */
public final class Swatches {
    private static final Pattern WORD_GAP = Pattern.compile("(?<=[a-z])(?=[A-Z])|[^A-Za-z]+");
    private static final Set<String> COLOURS = Set.of(
            "color",
            "colors",
            "colour",
            "colours",
            "col",
            "clr",
            "rgb",
            "rgba",
            "tint",
            "albedo",
            "diffuse",
            "specular",
            "ambient",
            "emissive",
            "emission",
            "background",
            "bg",
            "foreground",
            "fg",
            "sky",
            "fog",
            "palette",
            "red",
            "green",
            "blue",
            "white",
            "black",
            "yellow",
            "orange",
            "purple",
            "pink",
            "cyan",
            "magenta",
            "gray",
            "grey",
            "brown",
            "gold");
    private static final Set<String> OTHERS = Set.of(
            "dir",
            "direction",
            "pos",
            "position",
            "normal",
            "size",
            "scale",
            "offset",
            "weights",
            "coord",
            "uv",
            "hsv",
            "hsl");
    private static final Set<String> BLENDS = Set.of("mix", "clamp", "min", "max", "vec3", "vec4", "]");

    private final List<Token> tokens;
    /** For each open parenthesis, whether a colour passes through it. */
    private final Deque<Boolean> passes = new ArrayDeque<>();

    private String function = "";
    private String target = "";

    private Swatches(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** What some whole statements hold, and the function that the text after them is in. */
    record Found(List<Swatch> swatches, String function) {}

    public static List<Swatch> in(GlslDocument document) {
        List<Swatch> swatches = new ArrayList<>();
        for (Source source : Items.sources(document)) {
            SwatchScan.of(source.text())
                    .forEach((swatch, line) -> swatches.add(new Swatch(
                            source.inDocument(swatch.range().shifted(line)),
                            swatch.red(),
                            swatch.green(),
                            swatch.blue(),
                            swatch.alpha())));
        }
        return swatches;
    }

    static Found find(List<Token> statements, String function) {
        Swatches finder = new Swatches(statements);
        finder.function = function;
        return new Found(finder.find(), finder.function);
    }

    private List<Swatch> find() {
        List<Swatch> swatches = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            follow(i);
            double[] channels = channels(i);
            if (channels.length > 0 && !Boolean.FALSE.equals(passes.peek()) && isColour(target)) {
                int end = i;
                while (!text(end).equals(")")) {
                    end++;
                }
                Range range = tokens.get(i).span().to(tokens.get(end).span()).from(0);
                swatches.add(new Swatch(
                        range, channels[0], channels[1], channels[2], channels.length > 3 ? channels[3] : 1));
            }
        }
        return swatches;
    }

    private void follow(int index) {
        switch (text(index)) {
            case "=", "+=", "*=" -> target = assignedAt(index);
            case "return" -> target = function;
            case "define" -> target = text(index + 1);
            case ";", "#" -> {
                target = "";
                passes.clear();
            }
            case "(" -> {
                boolean isCall = index > 0
                        && tokens.get(index - 1).isIdentifier()
                        && !text(index - 1).equals("return")
                        && !text(index - 2).equals("define");
                function = isCall
                                && (text(index - 2).equals("vec3")
                                        || text(index - 2).equals("vec4"))
                        ? text(index - 1)
                        : function;
                passes.push(!Boolean.FALSE.equals(passes.peek()) && (!isCall || BLENDS.contains(text(index - 1))));
            }
            case ")" -> passes.poll();
            default -> {}
        }
    }

    /** The last name before an assignment, passing over an index and a swizzle that says nothing. */
    private String assignedAt(int index) {
        int name = index - 1;
        name -= text(name - 1).equals(".") && text(name).startsWith("xyz") ? 2 : 0;
        name -= !text(name).equals("]") ? 0 : text(name - 1).equals("[") ? 2 : 3;
        return text(name);
    }

    /** Those of the literal that starts at a token; none if there is no such literal. */
    private double[] channels(int start) {
        int size = text(start).equals("vec3") ? 3 : text(start).equals("vec4") ? 4 : 0;
        double[] channels = new double[size];
        for (int i = 0; i < size; i++) {
            channels[i] = text(start + 1 + 2 * i).equals(i == 0 ? "(" : ",") ? value(start + 2 + 2 * i) : -1;
            if (channels[i] < 0 || channels[i] > 1) {
                return new double[0];
            } else if (text(start + 3 + 2 * i).equals(")") && (i == 0 || i == size - 1)) {
                Arrays.fill(channels, i, size, channels[i]);
                return channels;
            }
        }
        return new double[0];
    }

    private double value(int index) {
        String text = text(index);
        try {
            return !text.isEmpty() && (Character.isDigit(text.charAt(0)) || text.charAt(0) == '.')
                    ? Double.parseDouble(text)
                    : -1;
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static boolean isColour(String name) {
        List<String> words = WORD_GAP.splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        return Collections.disjoint(words, OTHERS)
                && (!Collections.disjoint(words, COLOURS)
                        || name.toLowerCase(Locale.ROOT).contains("color")
                        || name.equals("gl_FragData"));
    }

    private String text(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }

    /** The literal with another colour. A channel that the picker has left alone keeps its spelling. */
    public static @Nullable String spell(GlslDocument document, Swatch swatch) {
        Swatches old =
                new Swatches(Scanner.withoutComments(Text.of(document.text().slice(swatch.range()))));
        double[] before = old.channels(0);
        double[] after = {swatch.red(), swatch.green(), swatch.blue(), swatch.alpha()};
        StringJoiner literal = new StringJoiner(", ", old.text(0) + "(", ")");
        for (int i = 0; i < before.length; i++) {
            boolean isSame = Math.round(255 * before[i]) == Math.round(255 * after[i]);
            literal.add(isSame ? old.text(old.text(3).equals(")") ? 2 : 2 + 2 * i) : decimal(after[i]));
        }
        return before.length == 0 ? null : literal.toString();
    }

    /** Three places tell all 256 levels apart. */
    private static String decimal(double channel) {
        String digits = BigDecimal.valueOf(channel)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        return digits.contains(".") ? digits : digits + ".0";
    }
}
