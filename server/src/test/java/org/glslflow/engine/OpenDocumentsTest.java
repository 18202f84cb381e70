package org.glslflow.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.findings.Finding;
import org.glslflow.ide.Ide;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each further open document costs. */
class OpenDocumentsTest {
    private static final String SHADER = """
        #version 450
        #include "shared.glsl"
        layout(location = 0) out float result;
        void main() {
            float unused = 1.0;
            result = level();
        }
        """;
    private static final Callee.Signature MAIN = new Callee.Signature(Routine.MAIN, List.of());

    private final Ide ide = new Ide(Options.NONE, new Disk());

    @TempDir
    Path root;

    @BeforeEach
    void makeProject() throws IOException {
        ide.workspace().setRoots(List.of(root), true);
        Files.writeString(root.resolve("shared.glsl"), "float level() { return 2.0; }\n");
    }

    private URI open(String name) {
        URI uri = root.resolve(name).toUri();
        ide.workspace().open(uri, "glsl", Text.of(SHADER));
        codes(uri);
        return uri;
    }

    private List<String> codes(URI uri) {
        return ide.features(uri).findings(() -> {}).stream().map(Finding::code).toList();
    }

    private Unit unit(URI uri) {
        return ide.engine().document(uri).units().get(0);
    }

    private Facts factsOfMain(URI uri) {
        return Objects.requireNonNull(unit(uri).program().facts(MAIN));
    }

    @Test
    void theyShareAHeaderThatTheyReadAlike() {
        assertSame(
                unit(open("a.frag")).items().get(0),
                unit(open("b.frag")).items().get(0));
    }

    @Test
    void onlyTheLastFewKeepTheirAnalyses() {
        URI first = open("a.frag");
        Facts facts = factsOfMain(first);
        open("b.frag");
        assertSame(facts, factsOfMain(first));
        List.of("c.frag", "d.frag").forEach(this::open);
        assertNotSame(facts, factsOfMain(first));
    }

    @Test
    void theOthersKeepTheirFindingsAndStillFollowEdits() {
        URI first = open("a.frag");
        List<String> before = codes(first);
        List.of("b.frag", "c.frag", "d.frag").forEach(this::open);
        assertEquals(before, codes(first));
        assertEquals(Set.of(), unit(first).program().analysed());

        ide.workspace().change(first, Text.of(SHADER.replace("level();", "level() * unused;")));
        assertEquals(List.of("unused-variable"), before);
        assertEquals(List.of(), codes(first));
    }
}
