package org.glslflow.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glslflow.ide.Ide;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule's page opens with an example whose findings are marked, and closes with a cure that has none. */
class RulePagesTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```glsl\n(.*?)```");

    @TempDir
    Path folder = Path.of("");

    static List<String> codes() {
        return Rules.codes();
    }

    @ParameterizedTest
    @MethodSource("codes")
    void examplesHold(String code) throws IOException {
        List<String> examples = EXAMPLE.matcher(Files.readString(Path.of("../docs/rules", code + ".md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        List<String> lines = examples.get(0).lines().toList();
        List<String> marked = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("// reported"))
                .mapToObj(i -> i + ": " + code)
                .toList();

        assertFalse(marked.isEmpty());
        assertEquals(marked, findings(examples.get(0), code));
        assertEquals(List.of(), findings(examples.get(examples.size() - 1), code));
    }

    /** Those of one rule, and any errors. */
    private List<String> findings(String shader, String code) {
        URI uri = folder.resolve(
                        shader.contains("local_size_x")
                                ? "example.comp"
                                : shader.contains("VERTEX_SHADER") ? "example.glsl" : "example.frag")
                .toUri();
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(uri, "glsl", Text.of(shader));
        return ide.features(uri).findings(() -> {}).stream()
                .filter(finding -> finding.code().equals(code) || finding.severity() == Severity.ERROR)
                .map(finding -> finding.location().range().start().line() + ": " + finding.code())
                .distinct()
                .toList();
    }
}
