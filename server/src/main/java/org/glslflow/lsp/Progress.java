package org.glslflow.lsp;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;

/** A progress bar in the editor, which appears only once the work has taken long enough to be noticed. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Client client;
    private final LongSupplier clock;
    private final String token;
    private final String title;
    private long shownAt;
    private boolean hasBegun;

    private Progress(Client client, LongSupplier clock, String token, String title) {
        this.client = client;
        this.clock = clock;
        this.token = token;
        this.title = title;
        shownAt = clock.getAsLong();
    }

    static Progress ofIndexing(Client client) {
        return new Progress(client, System::nanoTime, "index " + System.nanoTime(), "Indexing shaders");
    }

    static Progress of(RequestMessage request, Client client, LongSupplier clock) {
        return new Progress(
                client,
                clock,
                "request " + request.getId(),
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
        if (!hasBegun && isDue()) {
            begin(Map.of("kind", "begin", "title", title, "cancellable", true));
        }
    }

    boolean hasToken(String other) {
        return other.equals(token);
    }

    void report(double share) {
        if (isDue()) {
            shownAt = clock.getAsLong();
            if (!hasBegun) {
                begin(Map.of("kind", "begin", "title", title, "percentage", 0));
            }
            send(Map.of("kind", "report", "percentage", (int) (100 * share)));
        }
    }

    private boolean isDue() {
        return clock.getAsLong() - shownAt >= INTERVAL_NANOS && client.can("window.workDoneProgress");
    }

    private void begin(Map<String, Object> value) {
        hasBegun = true;
        client.ask("window/workDoneProgress/create", Map.of("token", token));
        send(value);
    }

    @Override
    public void close() {
        if (hasBegun) {
            send(Map.of("kind", "end"));
        }
    }

    private void send(Map<String, Object> value) {
        client.tell("$/progress", Map.of("token", token, "value", value));
    }
}
