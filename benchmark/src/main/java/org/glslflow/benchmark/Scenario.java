package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something that an author types, over and over, in one of some files.
 *
 * @param files their texts by name; one has {@link Shaders#EDIT}, and the first is the one asked about
 * @param typed what stands at the edit after each keystroke, in turn; {@code #} is the keystroke's number
 */
record Scenario(String name, Map<String, String> files, List<String> typed) {
    private static final String STATEMENT = " float fresh# = foam; foam += fresh#;";

    static Scenario inFunction(String name, String shader) {
        return of(name, shader, STATEMENT);
    }

    private static Scenario of(String name, String shader, String... typed) {
        return new Scenario(name, Map.of("ocean.frag", shader), List.of(typed));
    }

    static Scenario inHeader(int lines) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "ocean.frag",
                Shaders.ocean(lines)
                        .replace(Shaders.EDIT, "")
                        .replace(Shaders.HEAD, "#version 450\n#include \"head.glsl\"\n"));
        files.put("head.glsl", Shaders.editedAfter(Shaders.HEAD.replace("#version 450\n", ""), "913.1"));
        return new Scenario("a function in a header", files, List.of("#"));
    }

    static List<Scenario> wide(int lines, String dump) {
        String ocean = Shaders.ocean(lines);
        return List.of(
                inFunction("a statement", ocean),
                inFunction("macro-heavy code", Shaders.withMacros(ocean)),
                inFunction("500 standing warnings", Shaders.withWarnings(500)),
                of(
                        "the summary of a function that all call",
                        Shaders.editedAfter(ocean, "hash(vec2 cell) {"),
                        " budget += #.0;",
                        ""),
                of("a #define that all use", Shaders.editedAfter(ocean, "EXPOSURE 1.5"), "#"),
                of("a global that all use", Shaders.editedAfter(ocean, "budget = 1.0"), "#"),
                of(
                        "the signature of a function that all call",
                        Shaders.editedAfter(ocean, "float hash("),
                        "const ",
                        ""),
                inHeader(lines),
                of("an unclosed brace", ocean, " if (foam > #.0) {", ""),
                of("an unclosed comment", ocean, " /* #", ""),
                inFunction("a 750-line function", Shaders.oneFunction(750)),
                new Scenario(
                        "one of 50 shaders in JavaScript",
                        Map.of("shaders.js", Shaders.javaScript(50)),
                        List.of(STATEMENT)),
                new Scenario(
                        "a 10 MB Mesa log", Map.of("mesa.log", Shaders.log(dump, 10_000_000)), List.of(" ", "  ")));
    }

    /** Types at the end of the first indented statement past the middle of a user's file. */
    static Scenario in(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        Matcher statement = Pattern.compile("(?m)^[ \t]+\\w[^;\n]*=[^;\n]*;").matcher(text);
        int end = statement.find(text.length() / 2) ? statement.end() : text.length();
        String name = String.valueOf(file.getFileName());
        return new Scenario(
                name,
                Map.of(name, text.substring(0, end) + Shaders.EDIT + text.substring(end)),
                List.of(" float fresh# = 1.0; fresh#;"));
    }
}
