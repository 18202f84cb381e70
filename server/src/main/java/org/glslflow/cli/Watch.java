package org.glslflow.cli;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Settings;

/** Waits until a file that matters to a check changes. */
final class Watch implements AutoCloseable {
    /** An editor saves in several steps, and a checkout changes many files. */
    private static final long SETTLE_MILLIS = 50;

    private final WatchService service = FileSystems.getDefault().newWatchService();
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    Watch() throws IOException {}

    /** Files and whole folders, and the folders above them, where settings may appear. */
    void addTrees(List<String> paths) throws IOException {
        for (String given : paths) {
            Path path = Input.file(given).path();
            files.add(path);
            Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent).forEach(this::addFolder);
            Files.walkFileTree(path, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    String name = String.valueOf(folder.getFileName());
                    if (!folder.equals(path) && FileKind.isSkippedFolder(name)) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    addFolder(folder);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        }
    }

    void addFile(URI uri) {
        if ("file".equals(uri.getScheme()) && files.add(Path.of(uri))) {
            addFolder(Objects.requireNonNull(Path.of(uri).getParent()));
        }
    }

    private void addFolder(Path folder) {
        try {
            folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
        } catch (IOException e) {
            // A folder that cannot be read holds nothing that is checked.
        }
    }

    void await() throws InterruptedException {
        boolean matters = false;
        for (WatchKey key = service.take();
                key != null;
                key = matters ? service.poll(SETTLE_MILLIS, TimeUnit.MILLISECONDS) : service.take()) {
            for (WatchEvent<?> event : key.pollEvents()) {
                matters |= !(event.context() instanceof Path name) || matters(((Path) key.watchable()).resolve(name));
            }
            key.reset();
        }
    }

    /** The report itself may be going to a file in a watched folder. */
    private boolean matters(Path changed) {
        boolean isInside =
                Stream.iterate(changed, Objects::nonNull, Path::getParent).anyMatch(files::contains);
        return files.contains(changed)
                || changed.endsWith(Settings.FILE_NAME)
                || (isInside
                        && (Files.isDirectory(changed) || FileKind.mayBeOurs(String.valueOf(changed.getFileName()))));
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}
