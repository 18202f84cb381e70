package org.glslflow.benchmark;

import com.google.gson.Gson;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** JSON-RPC with a process, on one thread. It notes when bytes leave and arrive, so that its own work is not timed. */
final class Connection implements AutoCloseable {
    private static final Gson GSON = new Gson();

    private final Process process;
    private final InputStream answers;
    private int lastId;
    private long sent;
    private long arrived;

    Connection(List<String> command, Path folder) throws IOException {
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        answers = new BufferedInputStream(process.getInputStream());
    }

    Process process() {
        return process;
    }

    /** Returns the whole response. What the process asks meanwhile is answered with null. */
    JsonObject request(String method, Object params) throws IOException {
        send(Map.of("id", ++lastId, "method", method, "params", params));
        long asked = sent;
        while (true) {
            JsonObject message = receive();
            if (!message.has("method")) {
                sent = asked;
                return message;
            } else if (message.has("id")) {
                send(Map.of("id", message.get("id"), "result", JsonNull.INSTANCE));
            }
        }
    }

    void notify(String method, Object params) throws IOException {
        send(Map.of("method", method, "params", params));
    }

    /** The time just before the last request or notification went out. */
    long sent() {
        return sent;
    }

    /** Milliseconds from a moment to the arrival of the last answer. */
    double answeredSince(long nanos) {
        return (arrived - nanos) / 1e6;
    }

    void send(Map<String, Object> message) throws IOException {
        JsonObject json = new JsonObject();
        json.addProperty("jsonrpc", "2.0");
        message.forEach((key, value) -> json.add(key, GSON.toJsonTree(value)));
        String body = json.toString();
        byte[] frame = ("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body)
                .getBytes(StandardCharsets.UTF_8);
        sent = System.nanoTime();
        process.getOutputStream().write(frame);
        process.getOutputStream().flush();
    }

    JsonObject receive() throws IOException {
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

    /** Lets the process end by itself. */
    void quit() throws IOException, InterruptedException {
        process.getOutputStream().close();
        process.waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
