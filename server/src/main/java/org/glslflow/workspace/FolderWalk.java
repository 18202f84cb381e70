package org.glslflow.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists the files below a folder, leaving out hidden folders, packages, and what ignore files name. */
final class FolderWalk extends SimpleFileVisitor<Path> {
    /** A search that starts in a home folder by accident must end. */
    private static final int MOST_FILES = 500_000;

    private final Path root;
    private final Map<Path, FileStamp> files = new HashMap<>();
    /** Innermost first. */
    private final Deque<Globs> ignored = new ArrayDeque<>();

    private FolderWalk(Path root) {
        this.root = root;
    }

    static Map<Path, FileStamp> filesIn(Path root) {
        FolderWalk search = new FolderWalk(root);
        Path repository = nearestWith(".git", root);
        for (Path above = root.getParent();
                repository != null && above != null && above.startsWith(repository);
                above = above.getParent()) {
            search.ignored.addLast(ignoredIn(above));
        }
        try {
            // The dot makes the walk enter a root that is a link, and it follows no other.
            Files.walkFileTree(root.resolve("."), search);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return search.files;
    }

    /** The closest folder at or above {@code start} that has an entry of this name. */
    static @Nullable Path nearestWith(String name, Path start) {
        Path folder = start;
        while (folder != null && !Files.exists(folder.resolve(name))) {
            folder = folder.getParent();
        }
        return folder;
    }

    /** Whether a search of {@code root} would pass over a path. */
    static boolean isSkipped(Path root, Path path) {
        FolderWalk search = new FolderWalk(root);
        Path folder = root;
        for (Path name : root.relativize(path)) {
            search.ignored.push(ignoredIn(folder));
            folder = folder.resolve(name);
            if (search.skips(folder, Files.isDirectory(folder))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path visited, BasicFileAttributes attributes) {
        Path folder = visited.normalize();
        if (!folder.equals(root) && skips(folder, true)) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        ignored.push(ignoredIn(folder));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
        ignored.pop();
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path visited, BasicFileAttributes attributes) {
        Path file = visited.normalize();
        FileStamp stamp = attributes.isRegularFile() ? FileStamp.of(attributes) : FileStamp.of(file);
        if (stamp != null && !skips(file, false)) {
            files.put(file, stamp);
        }
        return files.size() < MOST_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    private boolean skips(Path path, boolean isFolder) {
        String name = String.valueOf(path.getFileName());
        if (isFolder && FileKind.isSkippedFolder(name)) {
            return true;
        }
        for (Globs globs : ignored) {
            Optional<Boolean> verdict = globs.verdict(path, isFolder, true);
            if (verdict.isPresent()) {
                return verdict.get();
            }
        }
        return false;
    }

    private static Globs ignoredIn(Path folder) {
        List<String> patterns = new ArrayList<>();
        for (String name : List.of(".gitignore", ".ignore")) {
            Path file = folder.resolve(name);
            String text = Files.exists(file) ? Disk.read(file) : null;
            patterns.addAll(text == null ? List.of() : text.lines().toList());
        }
        return new Globs(folder, patterns);
    }
}
