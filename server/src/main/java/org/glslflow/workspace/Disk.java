package org.glslflow.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** What has been seen of the disk. It is safe for threads, so that the workers of one command read each file once. */
public final class Disk {
    /** A regular file, and its path with every link followed. */
    private record Found(Path real, FileStamp stamp) {}

    private final Map<Path, Optional<Found>> paths = new ConcurrentHashMap<>();
    /** By real path; empty for a file that cannot be read. */
    private final Map<Path, Optional<Text>> texts = new ConcurrentHashMap<>();

    private final Map<Path, Index> indexes = new ConcurrentHashMap<>();

    /** A path with every link followed; null if it leads to no regular file. */
    @Nullable
    Path real(Path file) {
        return paths.computeIfAbsent(file, Disk::find).map(Found::real).orElse(null);
    }

    private static Optional<Found> find(Path file) {
        FileStamp stamp = FileStamp.of(file);
        try {
            return stamp == null ? Optional.empty() : Optional.of(new Found(file.toRealPath(), stamp));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The same object by whichever path the file is reached. */
    @Nullable
    Text text(Path file) {
        Path real = real(file);
        return real == null || real(real) == null
                ? null
                : texts.computeIfAbsent(
                                real, key -> Optional.ofNullable(read(real)).map(Text::of))
                        .orElse(null);
    }

    @Nullable
    Text textIfRead(Path file) {
        Path real = real(file);
        return real == null ? null : texts.getOrDefault(real, Optional.empty()).orElse(null);
    }

    /** Reads without keeping. */
    static @Nullable String read(Path file) {
        try {
            return FileContent.read(file).text();
        } catch (IOException e) {
            return null;
        }
    }

    boolean hasSeen(Path file) {
        return paths.containsKey(file);
    }

    /** Looks again at a file, or a folder and all in it. Returns whether any path now leads elsewhere than it did. */
    boolean update(Path path) {
        List<Path> affected = paths.getOrDefault(path, Optional.empty()).isPresent() || Files.isRegularFile(path)
                ? List.of(path)
                : paths.keySet().stream().filter(file -> file.startsWith(path)).toList();
        boolean hasMoved = false;
        for (Path file : affected) {
            boolean wasSeen = hasSeen(file);
            Path before = real(file);
            if (before != null && !isUnchanged(before)) {
                texts.remove(before);
            }
            paths.remove(file);
            hasMoved |= wasSeen && !Objects.equals(before, real(file));
        }
        return hasMoved;
    }

    /** The paths whose files have been written, made or deleted since they were looked at. */
    List<Path> outdated() {
        List<Path> outdated = new ArrayList<>();
        paths.forEach((file, known) -> {
            FileStamp now = FileStamp.of(file);
            if (known.isEmpty() ? now != null : !isCurrent(file, known.get(), now)) {
                outdated.add(file);
            }
        });
        return outdated;
    }

    /** Where the stamp leaves a doubt the content decides, so that a file which was only touched keeps its analysis. */
    private boolean isCurrent(Path file, Found known, @Nullable FileStamp now) {
        if (known.stamp.stillHolds(now)) {
            return true;
        }
        Optional<Found> found = find(file);
        boolean isSame = found.isPresent()
                && found.get().real.equals(known.real)
                && (texts.containsKey(known.real)
                        ? isUnchanged(known.real)
                        : found.get().stamp.isOfSameWrite(known.stamp));
        if (isSame) {
            paths.put(file, found);
        }
        return isSame;
    }

    /** Whether what has been read of a file, if anything, is what it holds now. */
    private boolean isUnchanged(Path real) {
        return !texts.containsKey(real) || texts.get(real).map(Text::toString).equals(Optional.ofNullable(read(real)));
    }

    /** Builds a folder's index when it is first needed. */
    Index index(Path root) {
        return indexes.computeIfAbsent(root, key -> new Index().searchAgain(List.of(root), share -> {}));
    }
}
