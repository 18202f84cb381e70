package org.glslflow.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the file system says about a regular file without reading it.
 *
 * @param key the file's number, which tells a replacement of the same size and age
 * @param isSettled whether it is old enough that any further write gets another time
 */
record FileStamp(FileTime modified, long size, @Nullable Object key, boolean isSettled) {
    /** The coarsest clock of a common file system, FAT's. */
    private static final long TICK_MILLIS = 2000;

    static FileStamp of(BasicFileAttributes attributes) {
        FileTime modified = attributes.lastModifiedTime();
        boolean isSettled = Math.abs(System.currentTimeMillis() - modified.toMillis()) > TICK_MILLIS;
        return new FileStamp(modified, attributes.size(), attributes.fileKey(), isSettled);
    }

    /** Null if there is no regular file. */
    static @Nullable FileStamp of(Path file) {
        try {
            // Most paths that are asked about do not exist, and an exception is slow.
            return Files.isRegularFile(file) ? of(Files.readAttributes(file, BasicFileAttributes.class)) : null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Whether the content is sure to be what it was when this stamp was taken. */
    boolean stillHolds(@Nullable FileStamp now) {
        return isSettled && now != null && isOfSameWrite(now);
    }

    boolean isOfSameWrite(FileStamp other) {
        return modified.equals(other.modified) && size == other.size && Objects.equals(key, other.key);
    }
}
