package org.glslflow.host.embed;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.host.embed.Concatenation.Operand;
import org.glslflow.host.embed.OuterToken.Interpolated;
import org.glslflow.host.embed.OuterToken.Literal;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Works out the value of a string: its escapes are read, and whatever the program fills in becomes a hole. */
final class LiteralDecoder {
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:r\\\\n|\r\n|x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|u\\{(\\p{XDigit}{1,4})}|([0-7]{1,3})|(?s:.))");
    /** What a program replaces by name, as in <code>$name</code>, <code>{{name}}</code> or <code>%NAME%</code>. */
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "\\$\\w++|\\$\\{[^{}\n]*+}|\\{[A-Za-z_]*+\\{ ?\\.?\\w++ ?}\\w*+}|\\{[A-Za-z_]\\w*+}|%[A-Z_]{2,}+%|@\\w++@"
                    + "|\\{%[-+]? [^%\n]*+%}");

    private static final Pattern SIGN_OF_DOUBLED_BRACES =
            Pattern.compile("\\)\\s*+\\{\\{(?! ?\\.?\\w++ ?}})|\\{\\{(?:[^{};]++|\\{[^{};]*+})*+;");
    /** A line continuation in the middle of a word, with the next line's indentation. */
    private static final Pattern SPLIT_WORD = Pattern.compile("(?<=\\w)(?<!\\\\\\w)\\\\\\s++(?=\\w)");

    private final String text;
    private final SourceBuilder builder;
    private final SearchedTexts searchedTexts;
    private final boolean hasPlaceholders;
    private final boolean isPrintfFormat;
    private final boolean isBraceFormat;
    private boolean isTerminated;
    private @Nullable Pattern margin;

    private LiteralDecoder(
            OuterText outer, List<Operand> operands, boolean hasPlaceholders, SearchedTexts searchedTexts) {
        this.searchedTexts = searchedTexts;
        this.hasPlaceholders = hasPlaceholders;
        text = outer.text();
        builder = new SourceBuilder(outer);
        int end = operands.get(operands.size() - 1).last().end();
        String spelled = text.substring(operands.get(0).first().start(), end);
        boolean isTemplate = spelled.startsWith("`") && spelled.contains("${");
        isPrintfFormat = hasPlaceholders && !isTemplate && PrintfFormats.isFormat(spelled);
        isBraceFormat = hasPlaceholders
                && spelled.contains("{{")
                && SIGN_OF_DOUBLED_BRACES.matcher(spelled).find();
    }

    static Source decode(OuterText outer, List<Operand> operands, SearchedTexts searched) {
        return new LiteralDecoder(outer, operands, true, searched).read(operands);
    }

    /** For a literal in data, which no program fills in. */
    static Source decodeExactly(OuterText outer, OuterToken literal) {
        List<Operand> operands = List.of(new Operand(literal, literal));
        return new LiteralDecoder(outer, operands, false, SearchedTexts.NONE).read(operands);
    }

    private Source read(List<Operand> operands) {
        String lineBreak = LiteralQuoting.lineBreakBetween(text, operands);
        Literal previous = null;
        for (Operand operand : operands) {
            OuterToken token = operand.first();
            Literal literal = token.literal();
            if (isTerminated) {
                break;
            } else if (operand.startsLine()) {
                builder.addLineBreak();
            }
            if (literal == null) {
                builder.addUnknownValue(token.start(), operand.last().end());
            } else {
                boolean isJoined = previous != null && LiteralQuoting.arePlainlyJoined(text, previous, literal);
                add(literal, lineBreak, isJoined);
            }
            previous = literal;
        }
        return builder.build();
    }

    private void add(Literal literal, @Nullable String lineBreak, boolean isJoined) {
        LiteralForm form = literal.form();
        boolean doublesBraces =
                (isBraceFormat && !hasTwoBraces(literal)) || form.interpolation() == LiteralForm.Interpolation.BRACES;
        builder.open(
                literal.start(), LiteralQuoting.of(text, literal, lineBreak, doublesBraces, isPrintfFormat), isJoined);
        margin = LiteralQuoting.marginOf(text, literal);
        int at = literal.start();
        for (Iterator<Interpolated> holes = literal.holes().iterator(); !isTerminated && at < literal.end(); ) {
            Interpolated hole = holes.hasNext() ? holes.next() : null;
            int end = hole == null ? literal.end() : hole.start();
            while (at < end && !isTerminated) {
                at = addNext(at, end, literal, doublesBraces);
            }
            if (hole != null && !isTerminated) {
                at = builder.addHole(hole.start(), hole.end());
            }
        }
    }

    /** Adds the plain text, escape or placeholder at an offset, and returns where it ends. */
    private int addNext(int at, int end, Literal literal, boolean doublesBraces) {
        String searched = searchedTexts.at(at, end);
        if (searched != null && at > literal.start() && searchedTexts.canBeHole(searched, at)) {
            return builder.addHole(at, at + searched.length());
        } else if (searched != null) {
            builder.markSearched(at + searched.length());
        }
        char c = text.charAt(at);
        boolean isDoubled = at + 1 < end && text.charAt(at + 1) == c;
        Matcher found;
        LiteralForm.Escapes escapes = literal.form().escapes();
        if (c == '\\'
                && escapes == LiteralForm.Escapes.BACKSLASH_AND_TRIM
                && (found = matchAt(SPLIT_WORD, at, end)) != null) {
            return builder.skip(found.end());
        } else if (isDoubled && c == '"' && escapes == LiteralForm.Escapes.DOUBLED_QUOTE) {
            return builder.addEscape(at, at + 2, "\"");
        } else if (c == '\\' && literal.form().hasEscapes() && (found = matchAt(ESCAPE, at, end)) != null) {
            return addEscape(found);
        } else if (isDoubled && ((doublesBraces && (c == '{' || c == '}')) || (isPrintfFormat && c == '%'))) {
            return builder.addEscape(at, at + 2, String.valueOf(c));
        } else if (c == '{' && (doublesBraces || (isDoubled && hasTwoBraces(literal) && !text.startsWith("{{{", at)))) {
            return builder.addHole(at, afterClosingBrace(at, end));
        } else if ("${%@".indexOf(c) >= 0 && hasPlaceholders && (found = matchAt(PLACEHOLDER, at, end)) != null) {
            return builder.addHole(at, found.end());
        } else if (c == '%' && isPrintfFormat && (found = matchAt(PrintfFormats.CONVERSION, at, end)) != null) {
            return builder.addHole(at, found.end());
        } else if ((c == '\r' || c == '\n') && margin != null && (found = matchAt(margin, at, end)) != null) {
            return builder.addEscape(at, found.end(), "\n");
        }
        return builder.addVerbatim(at, afterPlainText(at + 1, end));
    }

    private int afterPlainText(int start, int end) {
        int at = start;
        while (at < end && !mayBeSpecial(text.charAt(at)) && searchedTexts.at(at, end) == null) {
            at++;
        }
        return at;
    }

    private static boolean mayBeSpecial(char c) {
        return switch (c) {
            case '\\', '"', '{', '}', '$', '%', '@', '\r', '\n' -> true;
            default -> false;
        };
    }

    private static boolean hasTwoBraces(Literal literal) {
        return literal.form().interpolation() == LiteralForm.Interpolation.TWO_BRACES;
    }

    private int addEscape(Matcher escape) {
        char letter = text.charAt(escape.start() + 1);
        if (letter == '\r' || letter == '\n') {
            return builder.skip(escape.end());
        }
        String value = escape.group().equals("\\r\\n") ? "\r\n" : String.valueOf(characterOf(escape, letter));
        // OpenGL takes a null character for the end.
        isTerminated = value.equals("\0");
        return isTerminated ? escape.end() : builder.addEscape(escape.start(), escape.end(), value);
    }

    private static char characterOf(Matcher escape, char letter) {
        for (int group = 1; group <= escape.groupCount(); group++) {
            if (escape.group(group) != null) {
                return (char) Integer.parseInt(escape.group(group), group == escape.groupCount() ? 8 : 16);
            }
        }
        int index = "nrtfvs".indexOf(letter);
        return index < 0 ? letter : "\n\r\t\f\013 ".charAt(index);
    }

    private int afterClosingBrace(int open, int end) {
        int at = open + 1;
        for (int depth = 1; at < end && depth > 0; at++) {
            depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
        }
        return at;
    }

    private @Nullable Matcher matchAt(Pattern pattern, int at, int end) {
        Matcher matcher = pattern.matcher(text).region(at, end).useTransparentBounds(true);
        return matcher.lookingAt() && matcher.end() <= end ? matcher : null;
    }
}
