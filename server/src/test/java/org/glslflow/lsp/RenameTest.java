package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each folder of {@code renames} is a project in which {@code target} is renamed from the line marked {@code rename here}.
 * Afterwards it must be on exactly the lines marked {@code stays}. Each is tried again with its files made too long to
 * compile in every configuration, and then only the lines marked {@code stays if compiled} may differ.
 */
class RenameTest {
    private static final Pattern NAME = Pattern.compile("(?i)\\btarget\\b");

    @TempDir
    Path root;

    static Stream<Arguments> cases() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/test/resources/renames"))) {
            return folders
                    .sorted()
                    .flatMap(folder -> Stream.of(Arguments.of(folder, false), Arguments.of(folder, true)))
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void renameReachesExactlyTheUses(Path folder, boolean isLarge) throws IOException {
        Map<URI, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                String text = Files.readString(file);
                texts.put(
                        Files.writeString(root.resolve(file.getFileName()), text + " ".repeat(isLarge ? 510_000 : 0))
                                .toUri(),
                        text);
            }
        }
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            URI start = texts.keySet().stream()
                    .filter(uri -> texts.get(uri).contains("rename here"))
                    .findFirst()
                    .orElseThrow();
            List<String> lines = texts.get(start).lines().toList();
            int line = IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).contains("rename here"))
                    .findFirst()
                    .orElseThrow();
            Position position = new Position(
                    line,
                    NAME.matcher(lines.get(line))
                            .results()
                            .findFirst()
                            .orElseThrow()
                            .start());
            client.open(start, client.text(start).toString());
            Map<URI, Text> edited = client.edited(
                    client.request("textDocument/rename", TestClient.at(start, position, "newName", "fresh"))
                            .getAsJsonObject());
            List<String> wrong = texts.keySet().stream()
                    .flatMap(uri ->
                            Objects.toString(edited.get(uri), texts.get(uri)).lines())
                    .filter(each -> NAME.matcher(each).find() != each.contains("stays")
                            && !(isLarge && each.contains("stays if compiled")))
                    .toList();
            assertEquals(List.of(), wrong);
        }
    }
}
