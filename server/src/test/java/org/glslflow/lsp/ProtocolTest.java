package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ProtocolTest {
    private static final String SHADER = """
        #version 450
        layout(location = 0) out float result;
        void main() {
            /* 🎨 */ float level = 1.0;
            level = 2.0;
            result = level;
        }
        """;
    private static final Position LEVEL = new Position(3, 19);

    @TempDir
    Path root;

    private URI file(String name) {
        return root.resolve(name).toUri();
    }

    private TestClient editing(String abilities) throws IOException {
        TestClient client = new TestClient(root, abilities);
        client.open(file("a.frag"), SHADER);
        return client;
    }

    private static void assertServes(TestClient client, URI uri) {
        assertTrue(client.request("textDocument/hover", TestClient.at(uri, LEVEL))
                .toString()
                .contains("float level"));
    }

    private static void assertFails(ResponseErrorCode code, Runnable request) {
        assertEquals(
                code.getValue(),
                assertThrows(ResponseErrorException.class, request::run)
                        .getResponseError()
                        .getCode());
    }

    private static String framed(String body) {
        return "Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body;
    }

    private static JsonObject nextPush(TestClient client) {
        while (true) {
            Message message = client.unasked.isEmpty() ? client.next() : client.unasked.remove(0);
            if (message instanceof NotificationMessage note
                    && note.getMethod().equals("textDocument/publishDiagnostics")) {
                return (JsonObject) note.getParams();
            }
        }
    }

    @Test
    void followsTheLifeCycle() throws IOException {
        try (TestClient client = new TestClient()) {
            assertFails(ResponseErrorCode.ServerNotInitialized, () -> client.request("shutdown", null));
            client.request("initialize", Map.of());
            assertFails(ResponseErrorCode.InvalidRequest, () -> client.request("initialize", Map.of()));
            assertTrue(client.request("shutdown", null).isJsonNull());
            assertFails(
                    ResponseErrorCode.InvalidRequest, () -> client.request("workspace/symbol", Map.of("query", "")));
            client.tell("exit", null);
            assertEquals(0, client.exitStatus.join());
        }
    }

    @Test
    void exitsWhenItsInputEnds() throws IOException {
        TestClient client = editing("{}");
        client.sendBytes("Content-Length: 500\r\n\r\n{");
        client.close();
        assertEquals(1, client.exitStatus.join());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "[]",
                "null",
                "7",
                "{}",
                "{\"id\": 1.5, \"method\": 3}",
                "{\"id\": {}}",
                "{\"id\": 99, \"method\": \"x\", \"params\": {]}",
                "{\"method\": \"$/cancelRequest\"}"
            })
    void survivesAMalformedMessage(String body) throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            client.sendBytes(framed(body) + "Content-Length: many\r\n\r\n{}");
            String id = Integer.toString(client.send("textDocument/hover", TestClient.at(file("a.frag"), LEVEL)));
            ResponseMessage response = client.nextResponse();
            while (!id.equals(response.getId())) {
                response = client.nextResponse();
            }
            assertTrue(response.getResult().toString().contains("float level"));
        }
    }

    @Test
    void rejectsUnknownMethodsAndWrongParameters() throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            client.tell("unknown/notification", Map.of());
            assertFails(ResponseErrorCode.MethodNotFound, () -> client.request("unknown/request", Map.of()));
            assertFails(ResponseErrorCode.InvalidParams, () -> client.request("textDocument/hover", Map.of()));
            assertFails(
                    ResponseErrorCode.InvalidParams,
                    () -> client.request(
                            "textDocument/hover", TestClient.at(file("a.frag"), LEVEL, "position", "here")));
            assertServes(client, file("a.frag"));
        }
    }

    @Test
    void logsAFaultAndGoesOn() throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            client.send(
                    "textDocument/selectionRange",
                    TestClient.at(file("a.frag"), LEVEL, "positions", Arrays.asList(null, null)));
            assertTrue(assertThrows(AssertionError.class, client::nextResponse)
                    .getMessage()
                    .startsWith("textDocument/selectionRange failed"));
            assertEquals(
                    ResponseErrorCode.InternalError.getValue(),
                    client.nextResponse().getError().getCode());
            assertServes(client, file("a.frag"));
        }
    }

    @Test
    void clampsEditsAndPositionsToTheText() throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            client.edit(file("a.frag"), new TextEdit(Range.of(900, 7, 901, 0), "float late;"));
            client.edit(file("a.frag"), new TextEdit(Range.of(0, 500, -3, -1), "#version 460"));
            assertServes(client, file("a.frag"));
            assertTrue(client.request("textDocument/hover", TestClient.at(file("a.frag"), new Position(7, 7)))
                    .toString()
                    .contains("float late"));
            assertTrue(client.request("textDocument/hover", TestClient.at(file("a.frag"), new Position(70, 70)))
                    .isJsonNull());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "untitled:Untitled-1",
                "file:///c%3A/My%20Shaders/a.frag",
                "file:///C:/ä [1]/a.frag",
                "file://server/share/a.frag",
                "vscode-vfs://github/a/b.frag",
                "file:///100%.frag",
                "git:/a.frag?{\"ref\":\"~\"}"
            })
    void answersInTheClientsSpellingOfAUri(String uri) throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            client.tell(
                    "textDocument/didOpen",
                    Map.of("textDocument", Map.of("uri", uri, "languageId", "glsl", "version", 1, "text", SHADER)));
            Map<String, Object> at =
                    Map.of("textDocument", Map.of("uri", uri), "position", Wire.of(new Position(5, 14)));
            JsonElement definition = client.request("textDocument/definition", at)
                    .getAsJsonArray()
                    .get(0);
            assertEquals(uri, Probe.text(definition, "uri"));
            assertEquals(LEVEL, client.range(definition, "range").start());
            assertTrue(client.request("textDocument/diagnostic", at).toString().contains("dead-assignment"));
            Map<String, Object> global = Map.of(
                    "textDocument", Map.of("uri", uri), "position", Wire.of(new Position(5, 5)), "newName", "total");
            assertEquals(
                    uri,
                    Probe.text(
                            client.request("textDocument/rename", global)
                                    .getAsJsonObject()
                                    .getAsJsonArray("documentChanges")
                                    .get(0),
                            "textDocument",
                            "uri"));
            assertEquals(
                    3,
                    client.request(
                                    "textDocument/references",
                                    TestClient.at(
                                            root.toUri(),
                                            new Position(5, 14),
                                            "textDocument",
                                            at.get("textDocument"),
                                            "context",
                                            Map.of("includeDeclaration", true)))
                            .getAsJsonArray()
                            .size());
        }
    }

    @Test
    void aCancellationOvertakesItsRequest() throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            assertServes(client, file("a.frag"));
            client.sendBytes(
                    framed("{\"id\": \"late\", \"method\": \"workspace/symbol\", \"params\": {\"query\": \"\"}}")
                            + framed("{\"method\": \"$/cancelRequest\", \"params\": {\"id\": \"late\"}}"));
            assertEquals(
                    ResponseErrorCode.RequestCancelled.getValue(),
                    client.nextResponse().getError().getCode());
            assertServes(client, file("a.frag"));
        }
    }

    @Test
    void aHoverOvertakesDiagnostics() throws IOException {
        try (TestClient client = editing(TestClient.CAPABLE)) {
            String params = "\"params\": {\"textDocument\": {\"uri\": \"" + file("a.frag")
                    + "\"}, \"position\": {\"line\": 3, \"character\": 19}}}";
            client.sendBytes(framed("{\"id\": \"slow\", \"method\": \"textDocument/diagnostic\", " + params)
                    + framed("{\"id\": \"quick\", \"method\": \"textDocument/hover\", " + params));
            assertEquals("quick", client.nextResponse().getId());
            assertTrue(client.nextResponse().getResult().toString().contains("dead-assignment"));
        }
    }

    @Test
    void pushesDiagnosticsOnlyToAClientThatDoesNotPull() throws IOException {
        try (TestClient client = editing("{}")) {
            assertNull(client.capabilities.get("diagnosticProvider"));
            assertTrue(nextPush(client).toString().contains("dead-assignment"));
            int version = client.edit(file("a.frag"), new TextEdit(Range.of(4, 0, 5, 0), ""));
            JsonObject push = nextPush(client);
            assertEquals(version, Probe.number(push, "version"));
            assertEquals("[]", push.get("diagnostics").toString());
        }
        try (TestClient client = editing(TestClient.CAPABLE)) {
            client.request("workspace/symbol", Map.of("query", ""));
            assertServes(client, file("a.frag"));
            assertFalse(client.unasked.toString().contains("publishDiagnostics"));
        }
    }

    @Test
    void theOtherConfigurationsFollowByARefreshOrAPush() throws IOException {
        String shader = "#version 330\nvoid main() {\n#ifdef FOG\n    int n = 1;\n#endif\n}\n";
        TextEdit mistake = new TextEdit(Range.of(3, 12, 3, 13), "typo");
        String refreshes = """
            {"textDocument": {"diagnostic": {}}, "workspace": {"diagnostics": {"refreshSupport": true}}}""";
        try (TestClient client = new TestClient(root, refreshes)) {
            Map<String, Object> whole = TestClient.at(file("a.frag"), new Position(0, 0));
            client.open(file("a.frag"), shader);
            client.request("textDocument/diagnostic", whole);
            client.edit(file("a.frag"), mistake);
            assertFalse(
                    client.request("textDocument/diagnostic", whole).toString().contains("typo"));
            assertTrue(client.next().toString().contains("workspace/diagnostic/refresh"));
            assertTrue(
                    client.request("textDocument/diagnostic", whole).toString().contains("typo"));

            // Until they have been compiled again, their findings move with the text.
            client.edit(file("a.frag"), new TextEdit(Range.of(1, 0, 1, 0), "\n"));
            assertTrue(
                    client.request("textDocument/diagnostic", whole).toString().contains("\"line\":4"));
        }
        try (TestClient client = new TestClient(root, "{}")) {
            client.open(file("a.frag"), shader);
            nextPush(client);
            client.edit(file("a.frag"), mistake);
            assertFalse(nextPush(client).toString().contains("typo"));
            assertTrue(nextPush(client).toString().contains("`typo` is not declared (with `FOG`)"));
        }
    }

    @Test
    void afterAnEditToAMacroTheErrorsInViewComeFirst() throws IOException {
        StringBuilder shader = new StringBuilder("#version 330\n#define ONE 1\n");
        for (int i = 0; i < 200; i++) {
            shader.append("int f").append(i).append("() {\n    return ONE;\n}\n\n");
        }
        try (TestClient client = new TestClient(root, "{}")) {
            client.open(file("a.frag"), shader.toString());
            nextPush(client);
            client.edit(file("a.frag"), new TextEdit(Range.of(1, 13, 1, 13), ".5"));
            assertEquals(15, nextPush(client).getAsJsonArray("diagnostics").size());
            assertEquals(200, nextPush(client).getAsJsonArray("diagnostics").size());
        }
    }

    @Test
    void anErrorInAnIncludeShowsAtItsLineAndFollowsTheDisk() throws IOException {
        Files.writeString(root.resolve("lib.glsl"), "\nfloat broken(vec2 p) { return p.z; }\n");
        try (TestClient client = new TestClient(root, "{}")) {
            client.open(file("a.frag"), "#version 450\n#include \"lib.glsl\"\nvoid main() {}\n");
            JsonElement finding = nextPush(client).getAsJsonArray("diagnostics").get(0);
            assertEquals(1, client.range(finding, "range").start().line());
            assertTrue(Probe.text(finding, "message").startsWith("in lib.glsl:2: "));

            Files.delete(root.resolve("lib.glsl"));
            client.tell(
                    "workspace/didChangeWatchedFiles",
                    Map.of("changes", List.of(Map.of("uri", file("lib.glsl").toString(), "type", 3))));
            assertFalse(nextPush(client).toString().contains("in lib.glsl"));
        }
    }

    @Test
    void resolvesACodeActionLazilyAndOnlyForItsVersion() throws IOException {
        String abilities = """
            {"workspace": {"workspaceEdit": {"documentChanges": true}},
             "textDocument": {"diagnostic": {}, "codeAction": {"codeActionLiteralSupport": {}, "resolveSupport": {"properties": ["edit"]}}}}
            """;
        try (TestClient client = editing(abilities)) {
            JsonObject action = client.request(
                            "textDocument/codeAction",
                            TestClient.at(
                                    file("a.frag"),
                                    LEVEL,
                                    "range",
                                    Wire.of(Range.at(LEVEL)),
                                    "context",
                                    Map.of("only", List.of("quickfix"))))
                    .getAsJsonArray()
                    .get(0)
                    .getAsJsonObject();
            assertNull(action.get("edit"));
            JsonObject edit = client.request("codeAction/resolve", action)
                    .getAsJsonObject()
                    .getAsJsonObject("edit");
            assertTrue(edit.toString().contains("\"version\":1"));
            assertFalse(client.edited(edit).get(file("a.frag")).toString().contains("1.0"));

            client.edit(file("a.frag"), new TextEdit(Range.of(1, 0, 1, 0), "\n"));
            assertFails(ResponseErrorCode.ContentModified, () -> client.request("codeAction/resolve", action));
        }
    }

    @Test
    void followsWorkspaceFolders(@TempDir Path other) throws IOException {
        Files.writeString(other.resolve("far.glsl"), "float farAway;");
        try (TestClient client = editing(TestClient.CAPABLE)) {
            for (String change : List.of("added", "removed")) {
                client.tell(
                        "workspace/didChangeWorkspaceFolders",
                        Map.of(
                                "event",
                                Map.of(
                                        change,
                                        List.of(Map.of("uri", other.toUri().toString(), "name", "other")))));
                assertEquals(
                        change.equals("added") ? 1 : 0,
                        client.request("workspace/symbol", Map.of("query", "faraway"))
                                .getAsJsonArray()
                                .size());
            }
        }
    }

    @Test
    void everyStageHasATemplateWithoutFindings() throws IOException {
        try (TestClient client = new TestClient(root, TestClient.CAPABLE)) {
            for (Stage stage : Stage.values()) {
                URI uri = file(stage.ordinal() + "." + stage.suffix);
                Map<String, Object> start = TestClient.at(uri, new Position(0, 0));
                client.open(uri, "");
                JsonElement first = client.request("textDocument/completion", start)
                        .getAsJsonObject()
                        .getAsJsonArray("items")
                        .get(0);
                client.edit(
                        uri,
                        new TextEdit(
                                Range.of(0, 0, 0, 0),
                                Probe.text(first, "textEdit", "newText").replace("$0", "")));
                assertTrue(client.text(uri).toString().contains("void main()"), stage::toString);
                assertEquals(
                        "[]",
                        client.request("textDocument/diagnostic", start)
                                .getAsJsonObject()
                                .get("items")
                                .toString());
            }
        }
    }
}
