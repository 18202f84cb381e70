package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.glslflow.ide.Ide;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;

/** An editor's end of the protocol, talking through pipes to a server on a thread of its own. */
final class TestClient implements AutoCloseable {
    /** Of an editor that has every optional ability, apart from resolving code actions. */
    static final String CAPABLE = """
        {"workspace": {"workspaceEdit": {
           "documentChanges": true, "changeAnnotationSupport": {}, "resourceOperations": ["create"]}},
         "textDocument": {
           "diagnostic": {},
           "hover": {"contentFormat": ["markdown"]},
           "rename": {"prepareSupport": true},
           "codeAction": {"codeActionLiteralSupport": {}},
           "signatureHelp": {"signatureInformation": {"documentationFormat": ["markdown"]}},
           "completion": {
             "completionItem": {"snippetSupport": true, "documentationFormat": ["markdown"]},
             "completionItemKind": {"valueSet": [19, 21, 22]}},
           "documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": [23]}}}}
        """;

    final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    final List<Message> unasked = new ArrayList<>();
    JsonObject capabilities;

    private final Pipe toServer = new Pipe();
    private final Transport transport;
    private final Map<URI, Text> texts = new HashMap<>();
    private int lastId;
    private int lastVersion;

    TestClient() throws IOException {
        this(System::nanoTime);
    }

    private TestClient(LongSupplier clock) {
        Pipe fromServer = new Pipe();
        transport = new Transport(fromServer.source, toServer.sink);
        Thread thread = Ide.newThread(() -> {
            try (var out = fromServer.sink) {
                exitStatus.complete(new Dispatcher(new Transport(toServer.source, out), clock).run());
            } catch (IOException e) {
                exitStatus.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    TestClient(Path root, String abilities) throws IOException {
        this(root, abilities, System::nanoTime);
    }

    TestClient(Path root, String abilities, LongSupplier clock) {
        this(clock);
        capabilities = request(
                        "initialize",
                        Map.of("rootUri", root.toUri().toString(), "capabilities", JsonParser.parseString(abilities)))
                .getAsJsonObject()
                .getAsJsonObject("capabilities");
        tell("initialized", Map.of());
    }

    void open(URI uri, String text) {
        String language = uri.toString().endsWith(".ir")
                ? "mesa-ir"
                : uri.toString().endsWith(".nir") ? "nir" : languageOfHost(uri);
        texts.put(uri, Text.of(text));
        tell(
                "textDocument/didOpen",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri.toString(), "languageId", language, "version", ++lastVersion, "text", text)));
    }

    private static String languageOfHost(URI uri) {
        String suffix = uri.toString().substring(uri.toString().lastIndexOf('.') + 1);
        return Map.of("js", "javascript", "ts", "typescript", "html", "html", "json", "json")
                .getOrDefault(suffix, "glsl");
    }

    /** Returns the new version. */
    int edit(URI uri, TextEdit edit) {
        texts.put(uri, text(uri).edited(edit));
        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument", Map.of("uri", uri.toString(), "version", ++lastVersion),
                        "contentChanges", List.of(Map.of("range", Wire.of(edit.range()), "text", edit.text()))));
        return lastVersion;
    }

    /** As the editor has it, or else as it is on disk. */
    Text text(URI uri) {
        try {
            return texts.containsKey(uri) ? texts.get(uri) : Text.of(Files.readString(Path.of(uri)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Parameters that suit every request about a document or a position, with {@code more} as keys and values. */
    static Map<String, Object> at(URI uri, Position position, Object... more) {
        Map<String, Object> params =
                new HashMap<>(Map.of("textDocument", Map.of("uri", uri.toString()), "position", Wire.of(position)));
        for (int i = 0; i < more.length; i += 2) {
            params.put((String) more[i], more[i + 1]);
        }
        return params;
    }

    void tell(String method, Object params) {
        NotificationMessage message = new NotificationMessage();
        message.setMethod(method);
        message.setParams(params);
        transport.write(message);
    }

    /** Returns the request's id, without waiting. */
    int send(String method, Object params) {
        RequestMessage message = new RequestMessage();
        message.setId(++lastId);
        message.setMethod(method);
        message.setParams(params);
        transport.write(message);
        return lastId;
    }

    /** In one write, so that the server has them all before it starts on the first. */
    void sendAtOnce(Message... messages) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Transport gatherer = new Transport(InputStream.nullInputStream(), bytes);
        List.of(messages).forEach(gatherer::write);
        toServer.sink.write(bytes.toByteArray());
    }

    void sendBytes(String bytes) throws IOException {
        toServer.sink.write(bytes.getBytes(StandardCharsets.UTF_8));
    }

    /** Throws a {@link ResponseErrorException} if the server answers with an error. */
    JsonElement request(String method, Object params) {
        String id = Integer.toString(send(method, params));
        ResponseMessage response = nextResponse();
        assertEquals(id, response.getId());
        if (response.getError() != null) {
            throw new ResponseErrorException(response.getError());
        }
        return response.getResult() == null ? JsonNull.INSTANCE : (JsonElement) response.getResult();
    }

    ResponseMessage nextResponse() {
        while (true) {
            Message message = next();
            if (message instanceof ResponseMessage response) {
                return response;
            }
            unasked.add(message);
        }
    }

    /** A fault that the server logs fails the test. */
    Message next() {
        try {
            // LSP4J cannot read the null id that answers a malformed message.
            String body = transport.readBody().replace("\"id\":null", "\"id\":\"\"");
            Message message = transport.parse(body);
            if (message instanceof ResponseMessage response) {
                // LSP4J drops a result whose type it does not know.
                response.setResult(
                        JsonParser.parseString(body).getAsJsonObject().get("result"));
            }
            if (message instanceof NotificationMessage note && note.getMethod().equals("window/logMessage")) {
                throw new AssertionError(
                        ((JsonObject) note.getParams()).get("message").getAsString());
            }
            return message;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Location location(JsonElement json) {
        return new Location(URI.create(json.getAsJsonObject().get("uri").getAsString()), range(json, "range"));
    }

    Range range(JsonElement holder, String key) {
        return Wire.from(transport.gson().fromJson(holder.getAsJsonObject().get(key), org.eclipse.lsp4j.Range.class));
    }

    /** The texts as a {@code WorkspaceEdit} would leave them. */
    Map<URI, Text> edited(JsonObject workspaceEdit) {
        Map<URI, Text> edited = new TreeMap<>();
        for (JsonElement change : workspaceEdit.getAsJsonArray("documentChanges")) {
            URI uri = URI.create(change.getAsJsonObject()
                    .getAsJsonObject("textDocument")
                    .get("uri")
                    .getAsString());
            edited.put(
                    uri,
                    text(uri)
                            .edited(Wire.each(
                                    change.getAsJsonObject()
                                            .getAsJsonArray("edits")
                                            .asList(),
                                    edit -> new TextEdit(
                                            range(edit, "range"),
                                            edit.getAsJsonObject()
                                                    .get("newText")
                                                    .getAsString()))));
        }
        return edited;
    }

    @Override
    public void close() throws IOException {
        toServer.sink.close();
    }
}
