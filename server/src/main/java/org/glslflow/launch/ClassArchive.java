package org.glslflow.launch;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes the archive of loaded classes that shortens start-up: a class-data archive, or an AOT cache from Java 25 on.
 *
 * <p>A launcher picks a cache folder whose name depends on the jar and on the JVM, because not every JVM notices a stale
 * archive. The archive is {@code classes} in it, and is sealed by an empty file named after its size, because a truncated
 * one crashes Java 17. A launcher that finds no sealed archive names the folder in a system property. The archive is then
 * made by a process of its own, which nobody waits for and which outlives a server that is killed.
 */
public final class ClassArchive {
    private static final int FIRST_WITH_AOT_CACHE = 25;
    private static final int ARCHIVES_KEPT = 9;
    private static final Duration RETRY_AFTER = Duration.ofDays(1);

    private final Path folder;

    /** The start of the folder's name, which is also the name of the launcher's flags. */
    private final String mode;

    private final Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();

    private ClassArchive(Path folder) {
        this.folder = folder.toAbsolutePath();
        mode = String.valueOf(folder.getFileName()).replaceFirst("-.*", "");
    }

    /** Starts making the archive if the launcher found none. */
    public static void requestIfMissing() {
        String folder = System.getProperty("glslflow.missingArchive");
        if (folder != null) {
            try {
                new ClassArchive(Path.of(folder)).request();
            } catch (IOException | IllegalArgumentException e) {
                // Without a usable cache folder, start-up is only slower.
            }
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        ClassArchive archive = new ClassArchive(Path.of(args[0]));
        try (FileChannel lock = archive.openLock()) {
            if (lock.tryLock() != null) {
                archive.make();
            }
        }
    }

    private void request() throws IOException {
        Path failed = Files.createDirectories(folder).resolve("failed");
        if (Instant.ofEpochMilli(failed.toFile().lastModified())
                .plus(RETRY_AFTER)
                .isAfter(Instant.now())) {
            return;
        }
        try (FileChannel lock = openLock()) {
            if (lock.tryLock() == null) {
                return;
            }
        }
        java("-cp", jar.toString(), ClassArchive.class.getName(), folder.toString())
                .start();
    }

    private FileChannel openLock() throws IOException {
        return FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
    }

    private void make() throws IOException, InterruptedException {
        removeOldArchives();
        Path draft = folder.resolve("draft");
        Path classList = folder.resolve("list");
        try {
            if (Runtime.version().feature() >= FIRST_WITH_AOT_CACHE) {
                rehearse("-XX:AOTCacheOutput=" + draft.getFileName());
            } else {
                rehearse("-XX:DumpLoadedClassList=" + classList.getFileName());
                await(java(
                                "-Xshare:dump",
                                "-XX:SharedClassListFile=" + classList,
                                "-XX:SharedArchiveFile=" + draft,
                                "-cp",
                                jar.toString())
                        .start());
            }
            publish(draft);
        } catch (IOException e) {
            Files.writeString(folder.resolve("failed"), e + "\n");
        } finally {
            Files.deleteIfExists(classList);
            Files.deleteIfExists(draft);
        }
    }

    private void rehearse(String recording) throws IOException, InterruptedException {
        Path shader = TrainingRun.writeShader(folder);
        ProcessBuilder program = java(recording, "-jar", jar.toString());
        if (mode.equals("lsp")) {
            program.command().add("lsp");
            await(TrainingRun.edit(program.redirectOutput(Redirect.PIPE).start(), shader));
        } else {
            program.command().addAll(mode.equals("run") ? List.of("render", "-o", "rehearsal.png") : List.of("check"));
            program.command().add(shader.toString());
            await(program.start());
        }
    }

    private void publish(Path draft) throws IOException {
        Files.writeString(folder.resolve(Long.toString(Files.size(draft))), "");
        // The JVM leaves it read-only, and it must be on the disk before it has its name.
        draft.toFile().setWritable(true);
        try (FileChannel file = FileChannel.open(draft, WRITE)) {
            file.force(true);
        }
        Files.move(draft, folder.resolve("classes"), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Each rebuild or upgrade leaves one behind. One that is still wanted is made again. */
    private void removeOldArchives() throws IOException {
        List<Path> archives = new ArrayList<>();
        try (DirectoryStream<Path> siblings =
                Files.newDirectoryStream(folder.resolve("..").normalize(), "{lsp,command,run}-*")) {
            siblings.forEach(archives::add);
        }
        archives.sort(Comparator.comparingLong(archive -> -archive.toFile().lastModified()));
        for (Path archive : archives.subList(Math.min(ARCHIVES_KEPT, archives.size()), archives.size())) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(archive)) {
                files.forEach(file -> file.toFile().delete());
                Files.delete(archive);
            } catch (IOException e) {
                // It is in use, or another process is removing it too.
            }
        }
    }

    /** This JVM with the launchers' flags, holding on to none of the caller's pipes or folders. */
    private ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + jar.resolveSibling("common.flags"),
                "@" + jar.resolveSibling(mode + ".flags")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
    }

    private static void await(Process process) throws IOException, InterruptedException {
        if (!process.waitFor(5, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException("a step failed: " + process);
        }
    }
}
