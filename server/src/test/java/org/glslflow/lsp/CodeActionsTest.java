package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ignoring a finding, and what a client with few abilities is sent. */
class CodeActionsTest {
    private static final String SHADER = """
        #version 330
        struct Light { float power; };
        void main() {
            float first = 1.0; // why
            float second = 2.0; /* a comment
            of two lines */
        }
        """;
    private static final Position FIRST = new Position(3, 11);

    @TempDir
    Path root;

    private URI open(TestClient client) {
        URI uri = root.resolve("a.frag").toUri();
        client.open(uri, SHADER);
        return uri;
    }

    private static JsonObject action(TestClient client, URI uri, Position position, String title) {
        return client
                .request("textDocument/codeAction", TestClient.at(uri, position, "range", Wire.of(Range.at(position))))
                .getAsJsonArray()
                .asList()
                .stream()
                .filter(action -> Probe.text(action, "title").contains(title))
                .findFirst()
                .orElseThrow()
                .getAsJsonObject();
    }

    private static long warnings(TestClient client, URI uri) {
        return client
                .request("textDocument/diagnostic", TestClient.at(uri, FIRST))
                .getAsJsonObject()
                .getAsJsonArray("items")
                .asList()
                .stream()
                .filter(item -> Probe.number(item, "severity") <= 2)
                .count();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                3 | on this line    | {}                                       | 1
                4 | on this line    | {}                                       | 1
                3 | in this file    | {}                                       | 0
                3 | in this project | {}                                       | 0
                3 | in this project | { /* ours */ "defines": {} }             | 0
                3 | in this project | {"rules": {"dead-assignment": "hint"}}   | 0
                3 | in this project | {"rules": {"unused-variable": "warning"}} | 0
                """)
    void ignoringSilencesWhatItSays(int line, String title, String settings, int left) throws IOException {
        URI settingsFile =
                Files.writeString(root.resolve("glslflow.json"), settings).toUri();
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            URI uri = open(client);
            assertEquals(2, warnings(client, uri));
            JsonObject action = action(client, uri, new Position(line, 11), title);
            assertEquals(
                    "unused-variable",
                    Probe.text(action.getAsJsonArray("diagnostics").get(0), "code"));
            client.edited(action.getAsJsonObject("edit")).forEach((file, text) -> client.open(file, text.toString()));
            assertEquals(left, warnings(client, uri));
            assertEquals(0, warnings(client, settingsFile));
        }
    }

    @Test
    void ignoringInAProjectWithoutSettingsMakesThem() throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            JsonArray changes = action(client, open(client), FIRST, "in this project")
                    .getAsJsonObject("edit")
                    .getAsJsonArray("documentChanges");
            assertEquals("create", Probe.text(changes.get(0), "kind"));
            assertEquals(root.resolve("glslflow.json").toUri().toString(), Probe.text(changes.get(0), "uri"));
        }
    }

    @Test
    void aQuickFixNamesItsFinding() throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            JsonObject action = action(client, open(client), FIRST, "Remove unused variable");
            assertEquals(
                    "unused-variable",
                    Probe.text(action.getAsJsonArray("diagnostics").get(0), "code"));
            assertTrue(action.get("isPreferred").getAsBoolean());
        }
    }

    @Test
    void theFixOfAWholeFileIsBuiltWhenItIsChosen() throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            JsonObject action = action(client, open(client), FIRST, "Remove all dead code");
            assertFalse(action.has("edit"));
            client.request("workspace/executeCommand", action.get("command"));
            assertTrue(client.unasked.toString().contains("newText"));
        }
    }

    @Test
    void aClientIsSentOnlyWhatItAnnounced() throws IOException {
        try (TestClient client = new TestClient(root, "{}")) {
            URI uri = open(client);
            assertTrue(client.capabilities.get("renameProvider").getAsBoolean());
            JsonElement hover = client.request("textDocument/hover", TestClient.at(uri, FIRST))
                    .getAsJsonObject()
                    .get("contents");
            assertEquals("plaintext", Probe.text(hover, "kind"));
            assertTrue(Probe.text(hover, "value").startsWith("float first"), hover::toString);
            JsonArray symbols = client.request("textDocument/documentSymbol", TestClient.at(uri, FIRST))
                    .getAsJsonArray();
            assertEquals(5, Probe.number(symbols.get(0), "kind"));
            client.request("workspace/executeCommand", action(client, uri, FIRST, "Remove unused variable"));
            assertTrue(client.unasked.toString().contains("workspace/applyEdit"));
        }
    }
}
