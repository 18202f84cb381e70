package org.glslflow.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.BooleanSupplier;

/** The standard streams, and whether a person is watching them. */
record Terminal(InputStream in, PrintStream out, PrintStream err, BooleanSupplier isWatched) {
    enum Style {
        BOLD("1"),
        DIM("2"),
        RED("1;31"),
        GREEN("32"),
        YELLOW("1;33"),
        CYAN("36");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    static Terminal system() {
        // Otherwise Java 22 to 24 have a console even for a pipe.
        System.setProperty("jdk.console", "java.base");
        return new Terminal(
                System.in,
                new PrintStream(
                        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
                        false,
                        StandardCharsets.UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                () -> System.console() != null && !"dumb".equals(System.getenv("TERM")));
    }

    /** Text from a shader or a file name, made harmless, and coloured if a person is watching. */
    String styled(Style style, String text) {
        boolean hasColour = isWatched.getAsBoolean()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return hasColour ? "\033[" + style.code + "m" + harmless(text) + "\033[0m" : harmless(text);
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    void complain(String message) {
        note("glslflow: " + message);
    }

    /** A line on standard error, after all that has been printed so far. */
    void note(String line) {
        out.flush();
        err.println(harmless(line));
    }

    /** With a replacement character for each that could move the cursor, start an escape or reorder the line. */
    static String harmless(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (isHarmful(characters[i])) {
                characters[i] = '\uFFFD';
            }
        }
        return new String(characters);
    }

    static boolean isHarmful(char c) {
        return (Character.isISOControl(c) && c != '\t')
                || (c >= '\u2028' && c <= '\u202E')
                || (c >= '\u2066' && c <= '\u2069');
    }
}
