package org.glslflow.lsp;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A progress bar in the editor, which appears only once the work has taken long enough to be noticed. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Client client;
    private final String title;
    private final boolean isSupported;
    private long shownAt = System.nanoTime();
    private @Nullable String token;

    Progress(Client client, String title) {
        this.client = client;
        this.title = title;
        isSupported = client.can("window.workDoneProgress");
    }

    void report(double share) {
        if (!isSupported || System.nanoTime() - shownAt < INTERVAL_NANOS) {
            return;
        }
        shownAt = System.nanoTime();
        if (token == null) {
            token = title + " " + shownAt;
            client.ask("window/workDoneProgress/create", Map.of("token", token));
            send(token, Map.of("kind", "begin", "title", title, "percentage", 0));
        }
        send(token, Map.of("kind", "report", "percentage", (int) (100 * share)));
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
