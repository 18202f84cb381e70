package org.glslflow.benchmark;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glslflow.text.Position;

/** A client of a language server, which asks as VS Code does. */
final class Editor implements AutoCloseable {
    private static final int LINES_IN_VIEW = 60;
    private static final Map<String, Object> ABILITIES = Map.of(
            "workspace",
            Map.of(
                    "diagnostics",
                    Map.of("refreshSupport", true),
                    "didChangeWatchedFiles",
                    Map.of("dynamicRegistration", true)),
            "textDocument",
            Map.of(
                    "diagnostic",
                    Map.of(),
                    "codeAction",
                    Map.of(
                            "codeActionLiteralSupport",
                            Map.of(),
                            "resolveSupport",
                            Map.of("properties", List.of("edit")))));

    private final Connection server;
    private final boolean syncsIncrementally;
    /** The id of the last semantic tokens of each document, if the server gives deltas. */
    private final Map<Path, JsonElement> tokens = new HashMap<>();

    private int version;

    Editor(List<String> command, Path folder) throws IOException {
        server = new Connection(command, folder);
        JsonElement sync = server.request(
                        "initialize",
                        Map.of(
                                "processId",
                                ProcessHandle.current().pid(),
                                "rootUri",
                                folder.toUri().toString(),
                                "capabilities",
                                ABILITIES))
                .getAsJsonObject("result")
                .getAsJsonObject("capabilities")
                .get("textDocumentSync");
        syncsIncrementally =
                sync != null && (sync.isJsonObject() ? sync.getAsJsonObject().get("change") : sync).getAsInt() == 2;
        server.notify("initialized", Map.of());
    }

    Connection server() {
        return server;
    }

    void open(Path file, String text) throws IOException {
        String uri = file.toUri().toString();
        String language = uri.endsWith(".js") ? "javascript" : uri.endsWith(".log") ? "mesa-ir" : "glsl";
        server.notify(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", language, "version", version, "text", text)));
    }

    void closeDocument(Path file) throws IOException {
        tokens.remove(file);
        server.notify("textDocument/didClose", Map.of("textDocument", identifier(file)));
    }

    /** Replaces some characters of one line. A server that takes no ranges gets the whole new text. */
    void replace(Path file, Position at, int length, String typed, Supplier<String> whole) throws IOException {
        Map<String, Object> change = syncsIncrementally
                ? Map.of("range", range(at, new Position(at.line(), at.column() + length)), "text", typed)
                : Map.of("text", whole.get());
        server.notify(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", file.toUri().toString(), "version", ++version),
                        "contentChanges",
                        List.of(change)));
    }

    /** Returns the response to a request such as {@code hover}. One set of parameters serves every method. */
    JsonObject ask(String method, Path file, Position at) throws IOException {
        Map<String, Object> params = new HashMap<>(Map.of("textDocument", identifier(file), "position", position(at)));
        switch (method) {
            case "codeAction", "glslflow/trace" ->
                params.putAll(
                        Map.of("range", range(at, at), "context", Map.of("diagnostics", List.of(), "triggerKind", 2)));
            case "inlayHint", "semanticTokens/range", "rangeFormatting" ->
                params.put(
                        "range",
                        range(
                                new Position(Math.max(0, at.line() - LINES_IN_VIEW / 2), 0),
                                new Position(at.line() + LINES_IN_VIEW / 2, 0)));
            case "selectionRange" -> params.put("positions", List.of(position(at)));
            case "rename" -> params.put("newName", "renamed");
            case "references" -> params.put("context", Map.of("includeDeclaration", true));
            case "workspace/symbol" -> params.put("query", "light");
            case "semanticTokens/full" -> {
                return askForTokens(file, params);
            }
            default -> {}
        }
        return server.request(method.matches("(glslflow|workspace)/.*") ? method : "textDocument/" + method, params);
    }

    private JsonObject askForTokens(Path file, Map<String, Object> params) throws IOException {
        JsonElement previous = tokens.get(file);
        if (previous != null) {
            params.put("previousResultId", previous);
        }
        JsonObject response =
                server.request("textDocument/semanticTokens/full" + (previous == null ? "" : "/delta"), params);
        tokens.compute(file, (key, old) -> response.getAsJsonObject("result").get("resultId"));
        return response;
    }

    private static Map<String, Object> identifier(Path file) {
        return Map.of("uri", file.toUri().toString());
    }

    private static Map<String, Object> range(Position start, Position end) {
        return Map.of("start", position(start), "end", position(end));
    }

    private static Map<String, Object> position(Position at) {
        return Map.of("line", at.line(), "character", at.column());
    }

    @Override
    public void close() {
        server.close();
    }
}
