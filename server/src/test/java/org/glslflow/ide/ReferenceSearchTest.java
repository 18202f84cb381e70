package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.glslflow.ide.api.Mention;
import org.glslflow.text.Position;
import org.glslflow.workspace.Disk;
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
}
