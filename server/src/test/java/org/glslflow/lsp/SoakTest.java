package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Bursts of random edits, requests, cancellations and changes on disk, sent without waiting. Every request must get one
 * answer and cause no fault, and after each burst a document must give the answers that a new server gives for its text.
 * {@code -Dsoak.edits=100000} makes it a long run, and {@code -Dsoak.seed} another one.
 */
class SoakTest {
    private static final int BURST = 50;
    private static final List<String> METHODS = List.of(
            "hover",
            "completion",
            "signatureHelp",
            "definition",
            "declaration",
            "typeDefinition",
            "references",
            "documentHighlight",
            "prepareCallHierarchy",
            "documentSymbol",
            "documentLink",
            "prepareRename",
            "rename",
            "semanticTokens/range",
            "inlayHint",
            "foldingRange",
            "selectionRange",
            "documentColor",
            "codeAction",
            "rangeFormatting",
            "diagnostic");
    private static final List<String> KEYS = List.of(
            "",
            "",
            " ",
            "\n",
            "\r\n",
            ";",
            "{",
            "}",
            "(",
            ")",
            "[",
            ".",
            ",",
            "=",
            "\"",
            "\\\n",
            "/*",
            "*/",
            "//",
            "#",
            "\n#if 0\n",
            "\n#else\n",
            "\n#endif\n",
            "\n#define level ",
            "float ",
            "x",
            "level",
            "🎨");
    private static final Set<Integer> EXPECTED_ERRORS = Set.of(
            ResponseErrorCode.RequestCancelled.getValue(),
            ResponseErrorCode.ContentModified.getValue(),
            ResponseErrorCode.RequestFailed.getValue());
    private static final List<String> SOURCES = List.of(
            "navigation/one-file.frag",
            "navigation/includes/a.frag",
            "navigation/includes/common.glsl",
            "rename/inactive.frag",
            "rename/refusals.frag",
            "stages/by-name/blur.frag",
            "stages/by-name/blur.vert",
            "hover/offsets.comp",
            "completion/embedded.js");

    private final Random random = new Random(Long.getLong("soak.seed", 1));
    private final Map<URI, String> originals = new LinkedHashMap<>();

    @TempDir
    Path root;

    @Test
    void staysRightUnderFire() throws IOException {
        for (String source : SOURCES) {
            Path marked = Path.of("src/test/resources/markers", source);
            originals.put(
                    root.resolve(marked.getFileName()).toUri(),
                    Files.readString(marked).replaceAll("(?m)^// *[<^].*\n", ""));
        }
        List<URI> uris = List.copyOf(originals.keySet());
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            originals.forEach(client::open);
            for (int edits = 0; edits < Integer.getInteger("soak.edits", 600); edits += BURST) {
                Set<String> waiting = new HashSet<>();
                for (int i = 0; i < BURST; i++) {
                    URI uri = pick(uris);
                    edit(client, uri);
                    int id = client.send("textDocument/" + pick(METHODS), params(client, uri));
                    waiting.add(Integer.toString(id));
                    if (random.nextInt(4) == 0) {
                        client.tell("$/cancelRequest", Map.of("id", id - random.nextInt(3)));
                    }
                }
                toggleOnDisk(client, pick(uris));
                awaitAll(client, waiting);
                compareWithNewServer(client, pick(uris));
            }
        }
    }

    private void edit(TestClient client, URI uri) {
        Text text = client.text(uri);
        if (random.nextInt(12) == 0) {
            client.edit(uri, new TextEdit(new Range(new Position(0, 0), text.end()), originals.get(uri)));
            return;
        }
        Range range = range(text);
        String typed = random.nextInt(4) == 0 ? text.slice(range(text)) : pick(KEYS);
        TextEdit edit = new TextEdit(range, typed);
        // No editor sends half of a surrogate pair.
        if (StandardCharsets.UTF_8.newEncoder().canEncode(text.edited(edit).toString())) {
            client.edit(uri, edit);
        } else {
            edit(client, uri);
        }
    }

    /** Now and then outside the text. */
    private Range range(Text text) {
        Position start = new Position(random.nextInt(text.lineCount() + 1), random.nextInt(50));
        return new Range(
                start,
                new Position(
                        start.line() + (random.nextInt(10) == 0 ? 1 : 0),
                        start.column() + random.nextInt(3) * random.nextInt(6)));
    }

    private Map<String, Object> params(TestClient client, URI uri) {
        Range range = range(client.text(uri));
        return TestClient.at(
                uri,
                range.start(),
                "range",
                Wire.of(range),
                "positions",
                List.of(Wire.of(range.end())),
                "newName",
                "renamed",
                "context",
                Map.of());
    }

    private void toggleOnDisk(TestClient client, URI uri) throws IOException {
        boolean isDeleted = Files.deleteIfExists(Path.of(uri));
        if (!isDeleted) {
            Files.writeString(Path.of(uri), originals.get(uri));
        }
        client.tell(
                "workspace/didChangeWatchedFiles",
                Map.of("changes", List.of(Map.of("uri", uri.toString(), "type", isDeleted ? 3 : 1))));
    }

    private static void awaitAll(TestClient client, Set<String> waiting) {
        while (!waiting.isEmpty()) {
            ResponseMessage response = client.nextResponse();
            assertTrue(waiting.remove(response.getId()), response::toString);
            assertTrue(
                    response.getError() == null
                            || EXPECTED_ERRORS.contains(response.getError().getCode()),
                    response::toString);
        }
    }

    private void compareWithNewServer(TestClient client, URI uri) throws IOException {
        try (TestClient fresh = new TestClient(root, TestClient.CAPABLE)) {
            originals
                    .keySet()
                    .forEach(each -> fresh.open(each, client.text(each).toString()));
            Map<String, Object> params = params(client, uri);
            params.remove("range");
            for (String method :
                    List.of("references", "diagnostic", "semanticTokens/full", "documentSymbol", "hover")) {
                assertEquals(
                        settled(fresh, method, params),
                        settled(client, method, params),
                        () -> method + " of\n" + client.text(uri));
            }
        }
    }

    /** Only a second pull is sure to have the other configurations' findings, and an answer's id counts the earlier ones. */
    private static JsonElement settled(TestClient client, String method, Map<String, Object> params) {
        if (method.equals("diagnostic")) {
            client.request("textDocument/" + method, params);
        }
        JsonElement answer = client.request("textDocument/" + method, params);
        if (answer.isJsonObject()) {
            answer.getAsJsonObject().remove("resultId");
        }
        return answer;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
