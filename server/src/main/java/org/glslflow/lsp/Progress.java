package org.glslflow.lsp;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.jspecify.annotations.Nullable;

/** A progress bar in the editor, which appears only once the work has taken long enough to be noticed. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Client client;
    private final String title;
    private long shownAt = System.nanoTime();
    private @Nullable String token;

    Progress(Client client, String title) {
        this.client = client;
        this.title = title;
    }

    static Progress of(RequestMessage request, Client client) {
        return new Progress(
                client,
                switch (request.getMethod()) {
                    case "textDocument/references", "callHierarchy/incomingCalls" -> "Finding references";
                    case "textDocument/rename" -> "Renaming";
                    case "textDocument/definition", "textDocument/declaration", "workspace/symbol" ->
                        "Finding declarations";
                    default -> "Analysing shaders";
                });
    }

    /** For work whose length is unknown, and that the user may cancel. */
    void show() {
        if (token == null && isDue()) {
            begin(Map.of("kind", "begin", "title", title, "cancellable", true));
        }
    }

    boolean hasToken(String other) {
        return other.equals(token);
    }

    void report(double share) {
        if (isDue()) {
            shownAt = System.nanoTime();
            String shown = token != null ? token : begin(Map.of("kind", "begin", "title", title, "percentage", 0));
            send(shown, Map.of("kind", "report", "percentage", (int) (100 * share)));
        }
    }

    private boolean isDue() {
        return System.nanoTime() - shownAt >= INTERVAL_NANOS && client.can("window.workDoneProgress");
    }

    private String begin(Map<String, Object> value) {
        token = title + " " + shownAt;
        client.ask("window/workDoneProgress/create", Map.of("token", token));
        send(token, value);
        return token;
    }

    @Override
    public void close() {
        if (token != null) {
            send(token, Map.of("kind", "end"));
        }
    }

    private void send(String shown, Map<String, Object> value) {
        client.tell("$/progress", Map.of("token", shown, "value", value));
    }
}
