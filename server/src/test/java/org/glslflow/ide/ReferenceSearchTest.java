package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.api.Renaming;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceSearchTest {
    private static final int SHADERS = 12;
    private static final String LONG_COMMENT = ("\n//" + "-".repeat(1000)).repeat(600);

    @TempDir
    Path root;

    @Test
    void aSearchThatKeepsGivingWayStillEnds() throws IOException {
        URI header = Files.writeString(root.resolve("lib.glsl"), "uniform float time;\n")
                .toUri();
        for (int i = 0; i < SHADERS; i++) {
            Files.writeString(
                    root.resolve(i + ".frag"),
                    "#version 330\n#include \"lib.glsl\"\nout float o;\nvoid main() { o = time; }\n");
        }
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().setRoots(List.of(root), true);
        ide.workspace().setIndex(ide.workspace().index().searchAgain(List.of(root), share -> {}));
        int[] steps = {0};
        Runnable everyOtherStep = () -> {
            if (++steps[0] % 2 == 0) {
                throw new CancellationException();
            }
        };
        List<Mention> found = null;
        int tries = 0;
        while (found == null && ++tries < 20 * SHADERS) {
            try {
                found = ide.features(header).references(new Position(0, 15), everyOtherStep);
            } catch (CancellationException e) {
                // Asked again, as the server does after the message that it gave way to.
            }
        }
        assertEquals(SHADERS + 1, found == null ? 0 : found.size());
        assertTrue(tries > SHADERS, "it gave way " + tries + " times");
    }

    private Renaming rename(String file, Position position) {
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().setRoots(List.of(root), true);
        ide.workspace().setIndex(ide.workspace().index().searchAgain(List.of(root), share -> {}));
        return Objects.requireNonNull(ide.features(root.resolve(file).toUri()).rename(position, "shade", () -> {}));
    }

    /** Two shaders around one header, which are too long to be compiled. */
    private void writePack(String header, String first, String second) throws IOException {
        Files.writeString(root.resolve("lib.glsl"), header);
        for (Map.Entry<String, String> shader :
                Map.of("a.frag", first, "b.frag", second).entrySet()) {
            Files.writeString(
                    root.resolve(shader.getKey()),
                    "#version 120\n" + shader.getValue().replace("LIB", "#include \"lib.glsl\"\n") + LONG_COMMENT);
        }
    }

    private String renamed(String file, Renaming renaming) throws IOException {
        Path path = root.resolve(file);
        return Text.of(Files.readString(path))
                .edited(renaming.edits().getOrDefault(path.toUri(), List.of()))
                .toString();
    }

    @Test
    void inAPackOverloadsAreRenamedTogether() throws IOException {
        writePack(
                "float lit(float x) { return x; }\nvec4 lit(vec4 x) { return x; }\n",
                "LIB void main() { gl_FragColor = vec4(lit(1.0)); }",
                "LIB void main() { gl_FragColor = lit(gl_Color); }");
        Renaming renaming = rename("lib.glsl", new Position(0, 7));
        assertFalse(renamed("lib.glsl", renaming).contains("lit"));
        assertTrue(renamed("b.frag", renaming).contains("shade(gl_Color)"));
        assertNull(renaming.caution());
    }

    @Test
    void inAPackAFieldAsksFirstAndLeavesBuiltInsAlone() throws IOException {
        writePack(
                "struct Light { vec4 position; };\n",
                "LIB void main() { gl_FragColor = vec4(1.0); }",
                "LIB void main() { Light all[1]; all[0].position = gl_LightSource[int(all[0].position.x)].position; }");
        Renaming renaming = rename("lib.glsl", new Position(0, 21));
        assertTrue(
                renamed("b.frag", renaming).contains("all[0].shade = gl_LightSource[int(all[0].shade.x)].position;"));
        assertTrue(String.valueOf(renaming.caution()).contains("every field of that name"));
    }

    @Test
    void inAPackACallThatMayBeABuiltInsIsNotRenamed() throws IOException {
        writePack(
                "float snap(float x) { return sign(x); }\n",
                "float sign(float x) { return x; }\nLIB void main() { gl_FragColor = vec4(snap(1.0)); }",
                "LIB void main() { gl_FragColor = vec4(snap(2.0)); }");
        assertTrue(assertThrows(Refusal.class, () -> rename("a.frag", new Position(1, 7)))
                .getMessage()
                .contains("built-in"));
    }

    @Test
    void renameReachesStringsThatIncludeTheHeader() throws IOException {
        Files.writeString(root.resolve("lib.glsl"), "float lit() { return 1.0; }\n");
        Files.writeString(root.resolve("all.glsl"), "#include \"lib.glsl\"\n");
        String main = "out float o; void main() { o = lit(); }";
        Files.writeString(root.resolve("a.py"), "s = \"\"\"#version 330\n#include \"lib.glsl\"\n" + main + "\"\"\"");
        Files.writeString(root.resolve("b.c"), "s = \"#version 330\\n#include \\\"all.glsl\\\"\\n" + main + "\";");
        Files.writeString(root.resolve("c.py"), "s = \"\"\"#version 330\n#include \"none.glsl\"\n" + main + "\"\"\"");
        assertEquals(
                List.of("a.py", "b.c", "lib.glsl"),
                rename("lib.glsl", new Position(0, 7)).edits().keySet().stream()
                        .map(FileKind::name)
                        .sorted()
                        .toList());
    }

    @Test
    void renameMindsWhatTheProgramDoesWithAString() throws IOException {
        String start = "s = `#version 330\nout float o; void main() {\nfloat k = 1.0; o = abs(k); ";
        Position name = new Position(2, 6);
        Files.writeString(root.resolve("a.js"), start + "}`.replace('abs(k', other);");
        assertTrue(assertThrows(Refusal.class, () -> rename("a.js", name))
                .getMessage()
                .contains("searches for"));
        Files.writeString(root.resolve("b.js"), start + "${dim ? 'o *= k;' : ''} }`;");
        assertTrue(String.valueOf(rename("b.js", name).caution()).contains("fills in"));
        Files.writeString(root.resolve("c.js"), start + "o *= ${k}; }`;");
        assertNull(rename("c.js", name).caution());
    }
}
