package org.glslflow.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Random;
import org.glslflow.workspace.Disk;

/** The bytes of a file, as text that turns back into the same bytes. */
final class FileContent {

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    private final byte[] bytes;
    private final int start;
    private final Charset charset;
    private final String text;

    FileContent(byte[] bytes) {
        this.bytes = bytes;
        start = Arrays.equals(bytes, 0, Math.min(3, bytes.length), BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
        // GLSL itself is ASCII, so comments in any legacy encoding pass through Latin-1 unchanged.
        boolean isUtf8 =
                Arrays.equals(new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8), bytes);
        charset = isUtf8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        text = new String(bytes, start, bytes.length - start, charset);
    }

    static FileContent read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException("not a regular file");
        }
        try (var in = Files.newInputStream(file)) {
            return new FileContent(readLimited(in));
        }
    }

    static byte[] readLimited(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Disk.MOST_BYTES + 1);
        if (bytes.length > Disk.MOST_BYTES) {
            throw new IOException("larger than the limit of " + (Disk.MOST_BYTES >> 20) + " MB");
        }
        return bytes;
    }

    String text() {
        return text;
    }

    Charset charset() {
        return charset;
    }

    /** Another text, as this file would hold it. */
    byte[] encode(String other) {
        byte[] body = other.getBytes(charset);
        return ByteBuffer.allocate(start + body.length)
                .put(bytes, 0, start)
                .put(body)
                .array();
    }

    /**
     * Replaces this content of {@code file}, or of the file that it links to. The new content is complete and on disk
     * before it takes the old one's name, so a crash or a full disk loses nothing.
     */
    void replace(Path file, String other) throws IOException {
        Path real = file.toRealPath();
        if (!Files.isWritable(real)) {
            throw new IOException("is read-only, so it was left alone");
        }
        Path draft = real.resolveSibling(".glslflow-" + Long.toUnsignedString(new Random().nextLong(), 36) + ".tmp");
        try {
            Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(draft, encode(other), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            if (!Arrays.equals(Files.readAllBytes(real), bytes)) {
                throw new IOException("changed while it was being worked on, so it was left alone");
            }
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
