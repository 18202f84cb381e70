package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the shaders in {@code src/test/resources/markers/TOPIC/} through the protocol and checks their {@link Marker}s:
 * once opened whole, and once typed line by line in shuffled order. A folder in a topic is one workspace, whose files
 * with markers are opened, while the others stay on disk. {@code -Dmarkers=REGEX} picks cases by path.
 *
 * <p>{@code finding: CODE} expects a diagnostic that starts at the marked column, and {@code finding "TEXT": CODE} one whose
 * message or notes hold TEXT. An error or a warning that no marker expects is a failure too. {@code no finding}
 * is about the whole line.
 */
class MarkerTest {
    private static final Path CASES = Path.of("src/test/resources/markers");

    @TestFactory
    List<DynamicTest> cases(@TempDir Path scratch) throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("markers", ""));
        List<DynamicTest> tests = new ArrayList<>();
        for (Path path : below(CASES, 2).stream().map(CASES::relativize).toList()) {
            if (path.getNameCount() == 2 && wanted.matcher(path.toString()).find()) {
                Path root = Files.createDirectories(scratch.resolve(path));
                List<Path> files = copy(CASES.resolve(path), root);
                tests.add(dynamicTest(path + " opened", () -> run(root, files, false)));
                tests.add(dynamicTest(path + " typed", () -> run(root, files, true)));
            }
        }
        return tests;
    }

    /** A misspelt title would make {@code no fix} hold everywhere, so some other marker must expect an action by that title. */
    @Test
    void deniedFixesHaveRealTitles() throws IOException {
        Set<String> expected = new HashSet<>();
        Set<String> denied = new TreeSet<>();
        for (Path file : below(CASES, Integer.MAX_VALUE)) {
            if (Files.isRegularFile(file)) {
                Marker.in(file.toUri(), Text.of(Files.readString(file, StandardCharsets.ISO_8859_1))).stream()
                        .filter(marker -> marker.kind().equals("fix"))
                        .forEach(marker ->
                                (marker.demand() == Marker.Demand.NOTHING ? denied : expected).add(marker.argument()));
            }
        }
        denied.removeIf(title -> expected.stream().anyMatch(real -> real.startsWith(title)));
        assertEquals(Set.of(), denied, "no marker expects an action with these titles");
    }

    private static List<Path> below(Path folder, int depth) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, depth)) {
            return paths.sorted().toList();
        }
    }

    private static List<Path> copy(Path source, Path root) throws IOException {
        Path base = Files.isDirectory(source) ? source : source.getParent();
        List<Path> copies = new ArrayList<>();
        for (Path file : below(source, Integer.MAX_VALUE)) {
            if (Files.isRegularFile(file)) {
                Path copy = root.resolve(base.relativize(file));
                Files.createDirectories(copy.getParent());
                copies.add(Files.copy(file, copy));
            }
        }
        return copies;
    }

    private static void run(Path root, List<Path> files, boolean isTyped) throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            // This request waits for the index.
            client.request("workspace/symbol", Map.of("query", "?"));
            Map<URI, List<Marker>> markers = new TreeMap<>();
            Map<Location, String> labels = new HashMap<>();
            for (Path file : files) {
                Text text = client.text(file.toUri());
                List<Marker> found = Marker.in(file.toUri(), text);
                found.stream()
                        .filter(marker -> marker.kind().equals(Marker.LABEL))
                        .forEach(marker -> labels.put(marker.place(), marker.source()));
                if (files.size() == 1
                        || found.stream().anyMatch(marker -> !marker.kind().equals(Marker.LABEL))) {
                    markers.put(file.toUri(), found);
                    load(client, file.toUri(), text, isTyped);
                }
            }
            List<String> failures = new ArrayList<>();
            markers.forEach((uri, inFile) -> judge(client, uri, inFile, labels, failures));
            assertEquals(0, failures.size(), () -> "\n" + String.join("\n", failures) + "\n");
        }
    }

    private static void load(TestClient client, URI uri, Text text, boolean isTyped) {
        client.open(uri, isTyped ? "\n".repeat(text.lineCount() - 1) : text.toString());
        List<Integer> rows =
                IntStream.range(0, isTyped ? text.lineCount() : 0).boxed().collect(Collectors.toList());
        Collections.shuffle(rows, new Random(0));
        for (int row : rows) {
            client.edit(uri, new TextEdit(Range.of(row, 0, row, 0), text.line(row)));
            client.request(
                    "textDocument/" + (row % 4 == 0 ? "diagnostic" : "hover"),
                    TestClient.at(uri, new Position(row, text.line(row).length() / 2)));
        }
    }

    private static void judge(
            TestClient client, URI uri, List<Marker> markers, Map<Location, String> labels, List<String> failures) {
        String name = Path.of(uri).getFileName().toString();
        // After an edit, only the second pull waits for the other configurations.
        client.request("textDocument/diagnostic", TestClient.at(uri, new Position(0, 0)));
        List<JsonElement> findings = client.request("textDocument/diagnostic", TestClient.at(uri, new Position(0, 0)))
                .getAsJsonObject()
                .getAsJsonArray("items")
                .asList();
        List<JsonElement> unexpected = new ArrayList<>(findings);
        for (Marker marker : markers) {
            Object answer;
            if (marker.kind().equals(Marker.LABEL)) {
                continue;
            } else if (Set.of("finding", "warning", "hint").contains(marker.kind())) {
                List<JsonElement> meant = findings.stream()
                        .filter(finding -> isMeant(finding, marker, client))
                        .filter(finding -> marker.kind().equals("finding")
                                || Probe.number(finding, "severity")
                                        == (marker.kind().equals("hint") ? 4 : 2))
                        .toList();
                unexpected.removeAll(meant);
                answer = meant.stream()
                        .map(finding -> Probe.text(finding, "code"))
                        .toList();
            } else {
                answer = new Probe(client, labels, marker).answer();
            }
            if (!marker.accepts(answer)) {
                failures.add(name + ":" + (marker.position().line() + 1) + ": expected " + marker.source()
                        + "\n    but got " + String.valueOf(answer).replaceAll("\\s+", " "));
            }
        }
        for (JsonElement finding : unexpected) {
            if (Probe.number(finding, "severity") <= 2) {
                failures.add(
                        name + ":" + (client.range(finding, "range").start().line() + 1) + ": unexpected "
                                + Probe.text(finding, "code") + ": " + Probe.text(finding, "message"));
            }
        }
    }

    private static boolean isMeant(JsonElement finding, Marker marker, TestClient client) {
        Position start = client.range(finding, "range").start();
        Position marked = marker.position();
        // A comment's slashes take the first two columns, so `<` stands for those.
        boolean isAtColumn = start.column() == marked.column() || (marked.column() == 0 && start.column() <= 2);
        boolean coversLine = marker.kind().equals("finding")
                && (marker.demand() == Marker.Demand.NOTHING || marker.demand() == Marker.Demand.LACKS);
        return start.line() == marked.line()
                && (isAtColumn || coversLine)
                && (marker.expected().isEmpty() || marker.expected().equals(Probe.text(finding, "code")))
                && finding.toString().contains(marker.argument());
    }
}
