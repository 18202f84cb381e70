package org.glslflow.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.edit.Fix;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.origin.Severity;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the diffs in the manual and in {@code edits/}. The line before each says what makes it: a {@code fix} command, or a code
 * action on the selection between guillemets. Each is run with both kinds of line end.
 */
class ExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile(
            "^(?:Choose `(?<title>[^`]+)`|`(?:glslflow )?fix(?: --rules (?<rules>\\S+))?`)(?: in `(?<file>\\S+)`)?\\R"
                    + "```diff\n"
                    + "(?<diff>.*?)^```",
            Pattern.MULTILINE | Pattern.DOTALL);

    @TestFactory
    Stream<DynamicTest> examples() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> cases = Files.list(Path.of("src/test/resources/edits"))) {
            for (Path page : Stream.concat(cases.sorted(), Stream.of(Path.of("../docs/analyses.md")))
                    .toList()) {
                String text = Files.readString(page);
                Matcher example = EXAMPLE.matcher(text);
                int before = tests.size();
                while (example.find()) {
                    String heading = text.substring(text.lastIndexOf("\n## ", example.start()) + 4)
                            .lines()
                            .findFirst()
                            .orElseThrow();
                    Example found = new Example(
                            example.group("title"),
                            example.group("rules"),
                            Objects.requireNonNullElse(example.group("file"), "example.frag"),
                            example.group("diff"));
                    tests.add(DynamicTest.dynamicTest(
                            heading, () -> List.of("\n", "\r\n").forEach(found::run)));
                }
                assertEquals(
                        text.split("```diff").length - 1,
                        tests.size() - before,
                        page + " has a diff without a command");
            }
        }
        return tests.stream();
    }

    private record Example(String title, String rules, String file, String diff) {
        void run(String lineEnd) {
            String marked = side('+', lineEnd);
            Text before = Text.of(unmarked(marked));
            Ide ide = new Ide(Options.NONE, new Disk());
            URI uri = URI.create("file:///examples/" + file);
            ide.workspace().open(uri, null, before);
            Features features = ide.features(uri);
            if (title == null && !diff.contains("broken")) {
                assertFalse(
                        features.findings(() -> {}).stream().anyMatch(finding -> finding.severity() == Severity.ERROR),
                        "the example has an error");
            }
            List<TextEdit> edits = title == null ? features.fixAll(rewrites()) : choose(features, marked);
            assertEquals(unmarked(side('-', lineEnd)), before.edited(edits).toString());
        }

        private Set<Pass> rewrites() {
            if (rules == null) {
                return Pass.DEAD_CODE;
            }
            return rules.equals("all")
                    ? Set.of(Pass.values())
                    : Stream.of(rules.split(",")).map(Pass::named).collect(Collectors.toSet());
        }

        private List<TextEdit> choose(Features features, String marked) {
            List<Fix> fixes = marked.contains("«")
                    ? features.fixes(new Range(at(marked, '«'), at(marked, '»')), () -> {})
                    : features.fileFixes(() -> {});
            Fix chosen = fixes.stream()
                    .filter(fix -> fix.title().startsWith(title))
                    .findFirst()
                    .orElse(null);
            assertFalse(chosen != null && chosen.edits().isEmpty(), "it is offered, but fails its check");
            return chosen == null ? List.of() : chosen.edits();
        }

        private String side(char without, String lineEnd) {
            String version = diff.contains("#version") || file.endsWith(".js") || file.endsWith(".glsl")
                    ? ""
                    : "#version 450" + lineEnd;
            return version
                    + diff.lines()
                            .filter(line -> line.charAt(0) != without)
                            .map(line -> line.substring(1) + lineEnd)
                            .collect(Collectors.joining());
        }

        private static Position at(String marked, char mark) {
            return Text.of(unmarked(marked.substring(0, marked.indexOf(mark)))).end();
        }

        private static String unmarked(String marked) {
            return marked.replaceAll("[«»]", "");
        }
    }
}
