package org.glslflow.launch;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an editor sends while somebody types in a small shader. It is played to teach the JVM what the server needs. */
final class TrainingScript {
    /** The line of the shader that is typed on, which is empty. */
    private static final int LINE = 27;

    private static final List<String> TYPED = List.of(
            "vec2 cell = uv; sum += cell.y;",
            "vec3 glow = base; sum += gl",
            "sum += unknown;",
            "float fade = sum * 0.5; sum -= fade;",
            "copy.",
            "sum += smoothstep(0.0, tint.a, length(uv - 0.5)",
            "Light lamp = Light(base, copy); sum += lamp.color.r;");
    /** Sent at every keystroke, in turn. Their number shares no factor with that of the typed lines. */
    private static final List<String> FREQUENT = List.of("hover", "completion", "diagnostic");

    private static final List<String> OCCASIONAL = List.of(
            "codeAction",
            "signatureHelp",
            "definition",
            "documentHighlight",
            "documentSymbol",
            "semanticTokens/full",
            "foldingRange",
            "inlayHint",
            "documentColor",
            "documentLink");

    /** A framed message; {@code id} is a request's, as it recurs in the answer. */
    record Message(String body, @Nullable String id) {
        byte[] bytes() {
            return ("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body)
                    .getBytes(StandardCharsets.UTF_8);
        }
    }

    private final String document;
    private int lastId;

    TrainingScript(URI shader) {
        document = "\"textDocument\":{\"uri\":\"" + shader + "\"";
    }

    static String shader() throws IOException {
        try (InputStream source = TrainingScript.class.getResourceAsStream("rehearsal.frag")) {
            return new String(source.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** {@code client} holds further members of the parameters of {@code initialize}, each with its comma. */
    List<Message> opening(String client) throws IOException {
        return List.of(
                request(
                        "initialize",
                        "{" + client + "\"capabilities\":{\"textDocument\":{\"diagnostic\":{},"
                                + "\"hover\":{\"contentFormat\":[\"markdown\"]},\"codeAction\":{\"codeActionLiteralSupport\":{}}}}}"),
                message("initialized", "{}", null),
                message(
                        "textDocument/didOpen",
                        "{" + document + ",\"version\":0,\"languageId\":\"glsl\",\"text\":"
                                + new JsonPrimitive(shader()) + "}}",
                        null));
    }

    List<Message> keystroke(int number) {
        String typed = TYPED.get(number % TYPED.size());
        String change = "{" + range(0, 100) + ",\"text\":\"" + typed + "\"}";
        List<Message> messages = new ArrayList<>();
        messages.add(message(
                "textDocument/didChange",
                "{" + document + ",\"version\":" + (number + 1) + "},\"contentChanges\":[" + change + "]}",
                null));
        int cursor = typed.length() - (typed.endsWith(";") ? 4 : 0);
        messages.add(query(FREQUENT.get(number % FREQUENT.size()), cursor));
        if (number % 4 == 0) {
            messages.add(query(OCCASIONAL.get(number / 4 % OCCASIONAL.size()), cursor));
        }
        return messages;
    }

    List<Message> closing() {
        return List.of(request("shutdown", "null"), message("exit", "null", null));
    }

    private Message query(String method, int column) {
        return request(
                "textDocument/" + method,
                "{" + document + "},\"position\":" + position(column) + "," + range(column, column)
                        + ",\"context\":{\"triggerKind\":2,\"diagnostics\":[]}}");
    }

    private static String range(int start, int end) {
        return "\"range\":{\"start\":" + position(start) + ",\"end\":" + position(end) + "}";
    }

    private static String position(int column) {
        return "{\"line\":" + LINE + ",\"character\":" + column + "}";
    }

    private Message request(String method, String parameters) {
        return message(method, parameters, Integer.toString(1_000_000_000 + lastId++));
    }

    private static Message message(String method, String parameters, @Nullable String id) {
        String body = "{\"jsonrpc\":\"2.0\",\"method\":\"" + method + "\",\"params\":" + parameters
                + (id == null ? "" : ",\"id\":" + id) + "}";
        return new Message(body, id);
    }
}
