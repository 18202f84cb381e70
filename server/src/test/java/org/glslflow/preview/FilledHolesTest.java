package org.glslflow.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.play.RunRefusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilledHolesTest {
    private static final String SCRIPT =
            "%s\nconst shader = /* glsl */ `void main() {\nfloat x = %s;\ngl_FragColor = vec4(x);\n}`;\n";

    @TempDir
    Path folder;

    private final Preview preview = new Preview(() -> false);

    /** That of the line with the hole. */
    private String valueIn(String name, String text) throws IOException {
        String uri = Files.writeString(folder.resolve(name), text).toUri().toString();
        preview.load(new SceneRequest(uri, null, null, List.of(1, 1), null, null, null, null, null));
        PixelValues.LineResult first =
                preview.valuesAt(new PixelRequest(0, 0, null)).lines().get(0);
        assertTrue(text.lines()
                .toList()
                .get(first.place().line())
                .startsWith("float x", first.place().column()));
        return first.label();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        const N = 24;                      | ${N.toFixed(1)}  | 24.0
        const N = 1.26, M = 2;             | ${N.toFixed(1)}  | 1.3
        const N = 3.0                      | ${N}.0           | 3.0
        export const N: number = -0.5;     | ${ N }           | -0.5
        const N = 2; use(N); if (N > 1) {} | float(${N})      | 2.0
        const SUM = '1.0 +\\n2.0';         | ${SUM}           | 3.0
        """)
    void aConstantOfTheProgramFillsItsHole(String code, String hole, String value) throws IOException {
        assertEquals("x = " + value, valueIn("a.ts", SCRIPT.formatted(code, hole)));
        assertEquals(
                1,
                preview.summary().guesses().keySet().stream()
                        .filter(hole::contains)
                        .count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "const N = 2 * 3;",
                "const N = 1e3;",
                "let N = 1; N = 2;",
                "let N = 1; N++;",
                "let N = 1; N *= 2;",
                "const N = 1; function make(N) {}",
                "const make = (N = 1) => 0;",
                "other.N = 1;",
                "const N = 'a'.length;",
                "// N = 1;"
            })
    void anyOtherHoleIsRefusedWithTheWayToGiveIt(String code) {
        RunRefusal refusal =
                assertThrows(RunRefusal.class, () -> valueIn("a.js", SCRIPT.formatted(code, "float(${N})")));
        assertTrue(refusal.getMessage().contains("`holes`"), refusal.getMessage());
    }

    @Test
    void aFormatOfPythonIsFollowed() throws IOException {
        assertEquals(
                "x = 2.0",
                valueIn(
                        "a.py",
                        "N = 2\nshader = f\"\"\"#version 120\nvoid main() {{\nfloat x = {N:.2f};\ngl_FragColor = vec4(x);\n}}\"\"\"\n"));
    }

    @Test
    void theSettingsFillAnyHole() throws IOException {
        Files.writeString(
                folder.resolve("glslflow.json"),
                "{\"run\": {\"*\": {\"holes\": {\"${N}\": \"7\", \"${size()}\": \"0.5\"}}}}");
        assertEquals("x = 7.5", valueIn("a.js", SCRIPT.formatted("const N = 1;", "${N}.0 + ${size()}")));
        assertEquals("x = 7.0", valueIn("a.frag", "void main() {\nfloat x = ${N}.0;\ngl_FragColor = vec4(x);\n}"));
    }

    @Test
    void aPieceThatIsSplicedInIsNotTakenForTheShader() throws IOException {
        String code =
                "const piece = /* glsl */ `\nfloat one() {\nreturn 1.0;\n}`;\nconst shader = /* glsl */ `${piece}\nvoid main() {\nfloat x = one();\ngl_FragColor = vec4(x);\n}`;";
        assertEquals("x = 1.0", valueIn("a.js", code));
    }
}
