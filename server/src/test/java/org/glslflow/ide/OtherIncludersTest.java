package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.findings.Finding;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherIncludersTest {
    @TempDir
    Path root;

    @Test
    void theFirstAnswerWaitsForAShortIncluder() throws IOException {
        assertEquals(List.of("unknown-name"), firstAnswer(10));
    }

    @Test
    void aLongIncluderComesAfterTheFirstAnswer() throws IOException {
        assertEquals(List.of(), firstAnswer(3_000));
    }

    /** For a header with a mistake that only its second includer compiles. The complete answer must have it. */
    private List<String> firstAnswer(int linesOfSecond) throws IOException {
        URI header = Files.writeString(root.resolve("h.glsl"), "#ifdef WATER\nfloat depth() { return typo; }\n#endif\n")
                .toUri();
        String rest = "#include \"h.glsl\"\nvoid main() {}\n";
        Files.writeString(root.resolve("a.frag"), "#version 330\n" + rest);
        Files.writeString(root.resolve("b.frag"), "#version 330\n#define WATER" + "\n".repeat(linesOfSecond) + rest);
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().setRoots(List.of(root), true);
        ide.workspace().setIndex(ide.workspace().index().searchAgain(List.of(root), share -> {}));
        List<String> first = codes(ide.features(header).localFindingsSoFar(() -> {}));
        assertEquals(List.of("unknown-name"), codes(ide.features(header).localFindings(() -> {})));
        return first;
    }

    private static List<String> codes(List<Finding> findings) {
        return findings.stream().map(Finding::code).toList();
    }
}
