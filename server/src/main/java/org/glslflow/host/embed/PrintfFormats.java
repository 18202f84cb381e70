package org.glslflow.host.embed;

import java.util.regex.Pattern;

/** Tells the conversions of {@code printf} and its relatives in other languages from GLSL's remainder. */
final class PrintfFormats {
    /** With Python's key, Go's index or Java's position, then flags, width and C's length. */
    private static final String MODIFIERS = "%(?:\\(\\w++\\)|\\[\\d++]|\\d++\\$)?[-+#\\d.*]*+(?:hh?|ll?|z|L)?";

    /** In a string that is known to be a format. */
    static final Pattern CONVERSION = Pattern.compile(MODIFIERS + "[A-Za-z@]");

    /** A percent sign that cannot be a remainder, or that no author would space so. */
    private static final Pattern SIGN = Pattern.compile("%%|%(?:\\(\\w++\\)|\\[\\d++]|\\d++\\$|\\d++)[sdv]"
            + "|(?<![\\w)\\]])" + MODIFIERS + "[sdifguev](?!\\w)"
            + "|(?:[(\\[,=+*<>?:]|\\\\n) *+" + CONVERSION.pattern());

    /** As in {@code light%d}, which is a remainder only if the shader has a {@code d}. */
    private static final Pattern AFTER_OPERAND = Pattern.compile("%([sdiuv])(?!\\w)");

    private PrintfFormats() {}

    static boolean isFormat(String spelled) {
        if (spelled.indexOf('%') < 0) {
            return false;
        }
        return SIGN.matcher(spelled).find()
                || AFTER_OPERAND
                        .matcher(spelled)
                        .results()
                        .map(found -> found.group(1))
                        .distinct()
                        .anyMatch(name -> !Pattern.compile("(?<![%\\w])" + name + "\\b")
                                .matcher(spelled)
                                .find());
    }
}
