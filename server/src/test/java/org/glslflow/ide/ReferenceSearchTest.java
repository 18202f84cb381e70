package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.api.Renaming;
import org.glslflow.text.Position;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceSearchTest {
    private static final int SHADERS = 12;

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
