package org.glslflow.workspace;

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

/** The bytes of a file as text, without a byte order mark, and the way back to the same bytes. */
public final class FileContent {
    /** Larger files are not read. */
    private static final int MOST_BYTES = 64 << 20;

    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    private final byte[] bytes;
    private final int start;
    private final Charset charset;
    private final String text;

    public FileContent(byte[] bytes) {
        this.bytes = bytes;
        start = Arrays.equals(bytes, 0, Math.min(3, bytes.length), BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
        String utf8 = new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
        charset = charsetOf(bytes, start, utf8);
        text = charset.equals(StandardCharsets.UTF_8) ? utf8 : new String(bytes, start, bytes.length - start, charset);
    }

    private static Charset charsetOf(byte[] bytes, int start, String utf8) {
        String head = new String(bytes, 0, Math.min(8, bytes.length), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
            return StandardCharsets.UTF_16;
        } else if (head.indexOf(0) >= 0 && head.matches("(\0[\\s!-~]){4}|([\\s!-~]\0){4}")) {
            return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        boolean isUtf8 = utf8.indexOf('\uFFFD') < 0
                || ByteBuffer.wrap(bytes, start, bytes.length - start).equals(StandardCharsets.UTF_8.encode(utf8));
        // GLSL itself is ASCII, so comments in any legacy encoding pass through Latin-1 unchanged.
        return isUtf8 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
    }

    public static FileContent read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException("not a regular file");
        }
        requireWithinLimit(attributes.size());
        // The kernel's own files have no size, and reading one may never end.
        return new FileContent(attributes.size() == 0 ? new byte[0] : Files.readAllBytes(file));
    }

    public static byte[] readLimited(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        requireWithinLimit(bytes.length);
        return bytes;
    }

    private static void requireWithinLimit(long size) throws IOException {
        if (size > MOST_BYTES) {
            throw new IOException("larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    /** Whether it is in some encoding from before Unicode. Nothing says which, so each byte stands for a character. */
    public boolean isLegacy() {
        return charset.equals(StandardCharsets.ISO_8859_1);
    }

    /** Fails, with the cause, unless it is text of the kind that a shader compiler reads. */
    public void requireText() throws IOException {
        if (charset.name().startsWith("UTF-16")) {
            throw new IOException("is UTF-16, which shader compilers do not read; save it as UTF-8");
        } else if (isBinary(text)) {
            throw new IOException("is a binary file, not a shader");
        }
    }

    /** Fails, with the cause, if writing it back as text could damage it. */
    public void requireEditable() throws IOException {
        requireText();
        if (text.indexOf(0) >= 0) {
            throw new IOException("has a NUL byte, so it was left alone");
        }
    }

    /** A stray NUL alone does not tell, since some tools save the one that ends a C string. */
    static boolean isBinary(String text) {
        return text.indexOf(0) >= 0 && text.chars().anyMatch(c -> c > 0 && c < '\t');
    }

    /** Another text, as this file would hold it. */
    public byte[] encode(String other) {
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
    public void replace(Path file, String other) throws IOException {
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
