package org.glslflow.benchmark;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Position;
import org.glslflow.text.Text;

/** Starts a language server, opens a scenario's files, and times keystrokes from the edit's sending to the answer's arrival. */
final class TimedClient implements AutoCloseable {
    private static final Gson GSON = new Gson();

    private final Process server;
    private final InputStream answers;
    private final Scenario scenario;
    private final long launched = System.nanoTime();
    private final boolean syncsIncrementally;
    private final String asked;
    private String edited = "";
    private String before = "";
    private String after = "";
    private Position edit = new Position(0, 0);
    private String typed = "";
    private int keystrokes;
    private int lastId;
    private long arrived;

    TimedClient(List<String> command, Path folder, Scenario scenario) throws IOException {
        this.scenario = scenario;
        server = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        answers = new BufferedInputStream(server.getInputStream());
        Map<String, Object> abilities = Map.of(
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
        JsonElement sync = request(
                        "initialize",
                        Map.of(
                                "processId",
                                ProcessHandle.current().pid(),
                                "rootUri",
                                folder.toUri().toString(),
                                "capabilities",
                                abilities))
                .getAsJsonObject("result")
                .getAsJsonObject("capabilities")
                .get("textDocumentSync");
        syncsIncrementally =
                sync != null && (sync.isJsonObject() ? sync.getAsJsonObject().get("change") : sync).getAsInt() == 2;
        send(Map.of("method", "initialized", "params", Map.of()));
        asked = folder.resolve(scenario.files().keySet().iterator().next())
                .toUri()
                .toString();
        for (Map.Entry<String, String> file : scenario.files().entrySet()) {
            open(folder.resolve(file.getKey()).toUri().toString(), file.getValue());
        }
    }

    private void open(String uri, String text) throws IOException {
        int mark = text.indexOf(Shaders.EDIT);
        if (mark >= 0) {
            edited = uri;
            before = text.substring(0, mark);
            after = text.substring(mark + Shaders.EDIT.length());
            edit = Text.of(before).end();
        }
        String language = uri.endsWith(".js") ? "javascript" : uri.endsWith(".log") ? "mesa-ir" : "glsl";
        send(Map.of(
                "method",
                "textDocument/didOpen",
                "params",
                Map.of(
                        "textDocument",
                        Map.of(
                                "uri",
                                uri,
                                "languageId",
                                language,
                                "version",
                                0,
                                "text",
                                text.replace(Shaders.EDIT, "")))));
    }

    /** Milliseconds from the launch to the first hover. */
    double firstHover() throws IOException {
        ask("hover");
        return (arrived - launched) / 1e6;
    }

    /** Milliseconds from one keystroke to the answer to a request such as {@code hover}. */
    double keystroke(String method) throws IOException {
        Map<String, Object> range = range(edit.column(), edit.column() + typed.length());
        typed = scenario.typed().get(keystrokes % scenario.typed().size()).replace("#", Integer.toString(++keystrokes));
        Map<String, Object> change =
                syncsIncrementally ? Map.of("range", range, "text", typed) : Map.of("text", before + typed + after);
        long sent = send(Map.of(
                "method",
                "textDocument/didChange",
                "params",
                Map.of(
                        "textDocument",
                        Map.of("uri", edited, "version", keystrokes),
                        "contentChanges",
                        List.of(change))));
        ask(method);
        return (arrived - sent) / 1e6;
    }

    /** Asks inside the last word that was typed. One set of parameters serves every method. */
    void ask(String method) throws IOException {
        int column = edit.column() + Math.max(0, typed.length() - 3);
        Map<String, Object> params =
                new HashMap<>(Map.of("textDocument", Map.of("uri", asked), "position", position(edit.line(), column)));
        switch (method) {
            case "codeAction" ->
                params.putAll(Map.of(
                        "range", range(column, column), "context", Map.of("diagnostics", List.of(), "triggerKind", 2)));
            case "inlayHint", "semanticTokens/range", "rangeFormatting" ->
                params.put(
                        "range",
                        Map.of(
                                "start",
                                position(Math.max(0, edit.line() - 30), 0),
                                "end",
                                position(edit.line() + 30, 0)));
            case "selectionRange" -> params.put("positions", List.of(position(edit.line(), column)));
            case "rename" -> params.put("newName", "renamed");
            case "references" -> params.put("context", Map.of("includeDeclaration", true));
            default -> {}
        }
        JsonObject answer = request(method.startsWith("glslflow/") ? method : "textDocument/" + method, params);
        if (answer.has("error")) {
            throw new IOException(method + " failed: " + answer.get("error"));
        }
    }

    private Map<String, Object> range(int start, int end) {
        return Map.of("start", position(edit.line(), start), "end", position(edit.line(), end));
    }

    private static Map<String, Object> position(int line, int column) {
        return Map.of("line", line, "character", column);
    }

    /** The server's resident memory in MiB. Linux only. */
    double resident() throws IOException {
        return Files.readAllLines(Path.of("/proc", Long.toString(server.pid()), "status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .sum();
    }

    private JsonObject request(String method, Object params) throws IOException {
        send(Map.of("id", ++lastId, "method", method, "params", params));
        while (true) {
            JsonObject message = receive();
            if (!message.has("method")) {
                return message;
            }
        }
    }

    /** Returns the time just before the first byte went out. */
    private long send(Map<String, Object> message) throws IOException {
        JsonObject json = GSON.toJsonTree(message).getAsJsonObject();
        json.addProperty("jsonrpc", "2.0");
        String body = json.toString();
        byte[] frame = ("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body)
                .getBytes(StandardCharsets.UTF_8);
        long now = System.nanoTime();
        server.getOutputStream().write(frame);
        server.getOutputStream().flush();
        return now;
    }

    private JsonObject receive() throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int c = answers.read();
            if (c < 0) {
                throw new EOFException("the server closed its output");
            }
            header.append((char) c);
        }
        int digits = header.indexOf("Length:") + "Length:".length();
        byte[] body = answers.readNBytes(Integer.parseInt(
                header.substring(digits, header.indexOf("\r", digits)).strip()));
        arrived = System.nanoTime();
        return JsonParser.parseString(new String(body, StandardCharsets.UTF_8)).getAsJsonObject();
    }

    /** Lets the server end by itself. */
    void quit() throws IOException, InterruptedException {
        server.getOutputStream().close();
        server.waitFor();
    }

    @Override
    public void close() {
        server.destroyForcibly();
    }
}
