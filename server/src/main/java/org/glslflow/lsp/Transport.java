package org.glslflow.lsp;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.jspecify.annotations.Nullable;

/** Framed messages on a pair of streams. Unlike LSP4J's listener, it lets its user choose when to read. */
final class Transport {
    private static final String LENGTH = "content-length:";
    private static final int MAX_HEADER = 1 << 10;
    private static final int MAX_MESSAGE = 1 << 28;

    private final InputStream in;
    private final OutputStream out;
    /** It knows no methods, so parameters stay JSON until they are used, and only the classes in use are loaded. */
    private final MessageJsonHandler json = new MessageJsonHandler(Map.of(), GsonBuilder::disableHtmlEscaping);

    Transport(InputStream in, OutputStream out) {
        this.in = new BufferedInputStream(in, 1 << 16);
        this.out = out;
    }

    Gson gson() {
        return json.getGson();
    }

    boolean hasInput() {
        try {
            return in.available() > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void awaitInput() throws IOException {
        in.mark(1);
        if (in.read() < 0) {
            throw new EOFException();
        }
        in.reset();
    }

    /** Waits for the next message, and gives null for an empty one. One that is not JSON-RPC throws, and is skipped. */
    @Nullable
    Message read() throws IOException {
        return parse(readBody());
    }

    @Nullable
    Message parse(String body) {
        return json.parseMessage(body);
    }

    String readBody() throws IOException {
        long length = -1;
        for (String header = readHeader(); !header.isEmpty() || length < 0; header = readHeader()) {
            // What remains of a message with a wrong length runs into the next header.
            int start = header.lastIndexOf(LENGTH);
            if (start >= 0) {
                length =
                        Long.parseLong(header.substring(start + LENGTH.length()).strip());
            }
        }
        if (length > MAX_MESSAGE) {
            in.skipNBytes(length);
            throw new IllegalArgumentException("a message may have at most " + MAX_MESSAGE + " bytes");
        }
        return new String(in.readNBytes((int) length), StandardCharsets.UTF_8);
    }

    /** One write, so that the client wakes once. */
    synchronized void write(Message message) {
        byte[] body = json.serialize(message).getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream frame = new ByteArrayOutputStream(body.length + 32);
        frame.writeBytes(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
        frame.writeBytes(body);
        try {
            frame.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The end of the next line, in lower case. */
    private String readHeader() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                throw new EOFException();
            }
            if (line.length() == MAX_HEADER) {
                line.delete(0, MAX_HEADER / 2);
            }
            line.append(Character.toLowerCase((char) c));
        }
        return line.toString().strip();
    }
}
