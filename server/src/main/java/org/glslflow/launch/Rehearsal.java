package org.glslflow.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Scanner;

/** A typical first minute of use, played so that the JVM can record which classes it needs. */
final class Rehearsal {
    private static final List<String> REQUESTS = List.of(
            "hover",
            "completion",
            "diagnostic",
            "codeAction",
            "definition",
            "documentHighlight",
            "documentSymbol",
            "semanticTokens/full",
            "foldingRange",
            "inlayHint",
            "documentColor",
            "documentLink");

    private final OutputStream requests;
    private final Scanner answers;
    private int lastId;

    private Rehearsal(Process server) {
        requests = server.getOutputStream();
        answers = new Scanner(server.getInputStream(), UTF_8);
    }

    static Path writeShader(Path folder) throws IOException {
        Path shader = folder.resolve("rehearsal.frag");
        try (InputStream source = Rehearsal.class.getResourceAsStream("rehearsal.frag")) {
            Files.copy(source, shader, StandardCopyOption.REPLACE_EXISTING);
        }
        return shader;
    }

    /** Plays the editor's part, up to asking the server to exit. */
    static Process edit(Process server, Path shader) throws IOException {
        new Rehearsal(server).play(shader);
        return server;
    }

    private void play(Path shader) throws IOException {
        String document = "\"textDocument\":{\"uri\":\"" + shader.toUri() + "\",\"version\":";
        String position = "{\"line\":36,\"character\":18}";
        String range = "\"range\":{\"start\":" + position + ",\"end\":" + position + "}";
        ask("initialize", "{\"processId\":" + ProcessHandle.current().pid() + ",\"capabilities\":{}}");
        send("initialized", "{}", "");
        send(
                "textDocument/didOpen",
                "{" + document + "1,\"languageId\":\"glsl\",\"text\":" + new JsonPrimitive(Files.readString(shader))
                        + "}}",
                "");
        send("textDocument/didChange", "{" + document + "2},\"contentChanges\":[{" + range + ",\"text\":\"\"}]}", "");
        for (String request : REQUESTS) {
            ask(
                    "textDocument/" + request,
                    "{" + document + "2},\"position\":" + position + "," + range
                            + ",\"context\":{\"triggerKind\":1,\"diagnostics\":[]}}");
        }
        ask("shutdown", "null");
        send("exit", "null", "");
    }

    private void ask(String method, String parameters) throws IOException {
        String id = "\"rehearsal-" + ++lastId + "\"";
        send(method, parameters, ",\"id\":" + id);
        if (answers.findWithinHorizon(id, 0) == null) {
            throw new IOException("no answer to " + method);
        }
    }

    private void send(String method, String parameters, String id) throws IOException {
        byte[] body = ("{\"jsonrpc\":\"2.0\",\"method\":\"" + method + "\",\"params\":" + parameters + id + "}")
                .getBytes(UTF_8);
        requests.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
        requests.write(body);
        requests.flush();
    }
}
