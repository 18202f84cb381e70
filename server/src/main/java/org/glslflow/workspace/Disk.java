package org.glslflow.workspace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** What has been read from the disk. It is safe for threads, so that the workers of one command read each file once. */
public final class Disk {
    /** Larger files are not read. */
    public static final int MOST_BYTES = 64 << 20;

    /** {@code text} is null if there is no regular file that can be read. */
    private record Content(@Nullable Text text, @Nullable FileTime modified) {}

    private final Map<Path, Content> contents = new ConcurrentHashMap<>();
    private final Map<Path, Index> indexes = new ConcurrentHashMap<>();

    /** A file's text, without a byte order mark, as an editor shows it. */
    @Nullable
    Text text(Path file) {
        return contents.computeIfAbsent(file, key -> {
                    FileTime modified = modified(file);
                    String text = modified == null ? null : read(file);
                    return new Content(text == null ? null : Text.of(text), modified);
                })
                .text;
    }

    /** Reads without keeping. */
    static @Nullable String read(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile() || attributes.size() > MOST_BYTES) {
                return null;
            }
            String text = attributes.size() == 0 ? "" : new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            return null;
        }
    }

    boolean hasRead(Path file) {
        return contents.containsKey(file);
    }

    /** Forgets a file, or a folder and all in it. */
    void forget(Path path) {
        if (contents.remove(path) == null && !Files.isRegularFile(path)) {
            contents.keySet().removeIf(file -> file.startsWith(path));
        }
    }

    /** The files that have been written, made or deleted since they were looked at. */
    List<Path> outdated() {
        return contents.entrySet().stream()
                .filter(entry -> !Objects.equals(entry.getValue().modified, modified(entry.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Builds a folder's index when it is first needed. */
    Index index(Path root) {
        return indexes.computeIfAbsent(root, key -> Index.of(List.of(root), share -> {}));
    }

    private static @Nullable FileTime modified(Path file) {
        try {
            return Files.exists(file) ? Files.getLastModifiedTime(file) : null;
        } catch (IOException e) {
            return null;
        }
    }
}
