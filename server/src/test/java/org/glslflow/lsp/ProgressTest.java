package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.glslflow.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server's clock moves only when it is read, so a request is slow or quick whatever the machine does. */
@Timeout(60)
class ProgressTest {
    private static final String SHADER = """
        #version 450
        layout(location = 0) out float result;
        float level() { float unused = 1.0; return 2.0; }
        void main() { result = level(); }
        """;
    private static final String WITH_PROGRESS =
            "{\"window\": {\"workDoneProgress\": true}, \"textDocument\": {\"diagnostic\": {}}}";
    private static final String TOKEN = "request slow";
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"references", "rename", "diagnostic", "codeAction", "semanticTokens/full"})
    void aSlowRequestShowsProgressAndLetsAHoverThrough(String method) throws IOException {
        assertEquals(
                List.of("create", "begin", "quick answered", "slow answered", "end"),
                exchange(WITH_PROGRESS, SECOND, request("slow", method), request("quick", "hover")));
    }

    @Test
    void theButtonBesideTheProgressCancels() throws IOException {
        NotificationMessage button = new NotificationMessage();
        button.setMethod("window/workDoneProgress/cancel");
        button.setParams(Map.of("token", TOKEN));
        assertEquals(
                List.of("create", "begin", "slow: Cancelled.", "end"),
                exchange(WITH_PROGRESS, SECOND, request("slow", "references"), button));
    }

    @Test
    void aQuickRequestShowsNone() throws IOException {
        assertEquals(List.of("slow answered"), exchange(WITH_PROGRESS, 0, request("slow", "references")));
    }

    @Test
    void aClientThatCannotShowProgressGetsNone() throws IOException {
        assertEquals(List.of("slow answered"), exchange("{}", SECOND, request("slow", "references")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"textDocument/semanticTokens/full", "workspace/symbol"})
    void aRequestEndsThoughAMessageIsAlwaysWaiting(String method) throws IOException {
        AtomicLong now = new AtomicLong();
        AtomicReference<Runnable> onReading = new AtomicReference<>(() -> {});
        LongSupplier clock = () -> {
            onReading.get().run();
            return now.addAndGet(SECOND);
        };
        try (TestClient client = new TestClient(root, "{}", clock)) {
            client.open(shader(), SHADER);
            NotificationMessage chatter = new NotificationMessage();
            chatter.setMethod("$/chatter");
            onReading.set(() -> assertDoesNotThrow(() -> client.sendAtOnce(chatter)));
            client.send(method, TestClient.at(shader(), new Position(0, 0), "query", "level"));
            Message message = client.next();
            while (!(message instanceof ResponseMessage response)) {
                message = client.next();
            }
            assertNotNull(response.getResult());
        }
    }

    private URI shader() {
        return root.resolve("a.frag").toUri();
    }

    private RequestMessage request(String id, String method) {
        Position name = new Position(2, 7);
        RequestMessage request = new RequestMessage();
        request.setId(id);
        request.setMethod("textDocument/" + method);
        request.setParams(TestClient.at(
                shader(), name, "newName", "height", "range", Map.of("start", Wire.of(name), "end", Wire.of(name))));
        return request;
    }

    /** The answers, and the progress of the request "slow", in the order in which they come. */
    private List<String> exchange(String abilities, long nanosPerReading, Message... messages) throws IOException {
        AtomicLong now = new AtomicLong();
        try (TestClient client = new TestClient(root, abilities, () -> now.addAndGet(nanosPerReading))) {
            client.open(shader(), SHADER);
            client.sendAtOnce(messages);
            List<String> events = new ArrayList<>();
            while (!events.contains("shutdown")) {
                Message message = client.next();
                if (message instanceof ResponseMessage response) {
                    String id = response.getId();
                    String outcome = response.getError() == null
                            ? " answered"
                            : ": " + response.getError().getMessage();
                    events.add(id.matches("\\d+") ? "shutdown" : id + outcome);
                    if (id.equals("slow")) {
                        client.send("shutdown", Map.of());
                    }
                } else if (message instanceof RequestMessage create && hasToken(create.getParams())) {
                    events.add("create");
                } else if (message instanceof NotificationMessage note && hasToken(note.getParams())) {
                    JsonObject value = ((JsonObject) note.getParams()).getAsJsonObject("value");
                    events.add(value.get("kind").getAsString());
                }
            }
            return events.subList(0, events.size() - 1);
        }
    }

    private static boolean hasToken(Object params) {
        return params instanceof JsonObject object
                && object.has("token")
                && object.get("token").getAsString().equals(TOKEN);
    }
}
