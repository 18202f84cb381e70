package org.glslflow.workspace;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The files as the user has them: open buffers over the disk. It is the only mutable input of the engine, which compares
 * {@link #revision()} to know whether anything changed. File URIs are spelled as {@link Path#toUri()} spells them.
 */
public final class Workspace {
    private record Buffer(Text text, FileKind kind) {}

    private final Options options;
    private final Disk disk;
    private final Map<URI, Buffer> buffers = new HashMap<>();
    private final Map<URI, Settings> settings = new HashMap<>();
    private final Map<Path, Settings> settingsByFolder = new HashMap<>();
    private IncludeGraph includes = new IncludeGraph(this);
    private List<Path> roots = List.of();
    private boolean isTrusted = true;
    /** Null for a command, which indexes the project around a file when it first needs to. */
    private @Nullable Index index;

    private long revision;

    public Workspace(Options options, Disk disk) {
        this.options = options;
        this.disk = disk;
    }

    /**
     * Makes this an editor's workspace, which never waits for an index: it has none until {@link #setIndex}.
     *
     * @param trusted if false, only files inside the folders can be included
     */
    public void setRoots(List<Path> folders, boolean trusted) {
        roots = List.copyOf(folders);
        isTrusted = trusted;
        setIndex(new Index());
    }

    /** Whether a file is in one of an editor's folders. */
    boolean isInFolders(Path file) {
        return roots.stream().anyMatch(file::startsWith);
    }

    public void setIndex(Index built) {
        index = built;
        buffers.keySet().forEach(this::reindex);
        layoutChanged();
    }

    public boolean isForCommand() {
        return index == null;
    }

    public Options options() {
        return options;
    }

    /** Grows with every change. */
    public long revision() {
        return revision;
    }

    /** The same object until files, settings or {@code #include} lines come or go. */
    public IncludeGraph includes() {
        return includes;
    }

    public void open(URI uri, @Nullable String languageId, Text text) {
        buffers.put(uri, new Buffer(text, FileKind.of(uri, languageId)));
        reindex(uri);
        layoutChanged();
    }

    public void change(URI uri, Text text) {
        Buffer old = buffers.put(uri, new Buffer(text, kind(uri)));
        revision++;
        if (old == null
                || old.kind == FileKind.SETTINGS
                || (old.kind == FileKind.GLSL && changesIndex(old.text, text))) {
            reindex(uri);
            layoutChanged();
        }
    }

    private static boolean changesIndex(Text before, Text after) {
        Text.Change change = after.changeSince(before);
        // The header of `main` may be spread over the lines around the change.
        int first = Math.max(0, change.start() - 1);
        String old = before.slice(Range.of(first, 0, change.oldEnd() + 1, 0));
        String now = after.slice(Range.of(first, 0, change.newEnd() + 1, 0));
        return (Index.mayMatter(old) || Index.mayMatter(now))
                && !Index.Entry.of(old).equals(Index.Entry.of(now));
    }

    public void close(URI uri) {
        buffers.remove(uri);
        changedOnDisk(uri);
    }

    /** A file or a folder was written, made or deleted. */
    public void changedOnDisk(URI uri) {
        Path path = path(uri);
        if (path != null) {
            disk.forget(path);
            if (index != null && Files.isDirectory(path)) {
                FolderWalk.filesIn(path).forEach(file -> reindex(file.toUri()));
            } else {
                reindex(uri);
            }
        }
        layoutChanged();
    }

    /** Notices changes to the files in use, for clients that do not watch them. Returns whether there were any. */
    public boolean refresh() {
        List<Path> outdated = disk.outdated();
        outdated.forEach(file -> changedOnDisk(file.toUri()));
        return !outdated.isEmpty();
    }

    private void reindex(URI uri) {
        Path file = path(uri);
        if (index == null || file == null) {
            return;
        }
        Buffer buffer = buffers.get(uri);
        if (buffer != null) {
            index.add(file, buffer.text::toString);
        } else if (Files.isRegularFile(file)
                && roots.stream().anyMatch(root -> file.startsWith(root) && !FolderWalk.isSkipped(root, file))) {
            index.add(file, () -> Objects.requireNonNullElse(Disk.read(file), ""));
        } else {
            index.remove(file);
        }
    }

    private void layoutChanged() {
        revision++;
        settings.clear();
        settingsByFolder.clear();
        includes = new IncludeGraph(this);
    }

    public Set<URI> openDocuments() {
        return Collections.unmodifiableSet(buffers.keySet());
    }

    /** Whether a change to a file's content could change any result. */
    public boolean dependsOnContentOf(URI uri) {
        Path file = path(uri);
        return file != null && (FileKind.mayBeOurs(FileKind.name(uri)) || disk.hasRead(file));
    }

    public boolean isOpen(URI uri) {
        return buffers.containsKey(uri);
    }

    public FileKind kind(URI uri) {
        Buffer buffer = buffers.get(uri);
        return buffer != null ? buffer.kind : FileKind.of(uri, null);
    }

    /** The same object while the file is unchanged; null if it is neither open nor a regular file that can be read. */
    public @Nullable Text text(URI uri) {
        Buffer buffer = buffers.get(uri);
        if (buffer != null) {
            return buffer.text;
        }
        Path file = path(uri);
        return file == null ? null : disk.text(file);
    }

    /** Those of the nearest {@code glslflow.json} above a file. */
    public Settings settings(URI uri) {
        return settings.computeIfAbsent(uri, key -> {
            Path file = path(uri);
            return settingsIn(
                    file != null ? file.getParent() : roots.stream().findFirst().orElse(null));
        });
    }

    private Settings settingsIn(@Nullable Path folder) {
        if (folder == null) {
            return Settings.DEFAULT;
        }
        Settings found = settingsByFolder.get(folder);
        if (found == null) {
            Text text = text(folder.resolve(Settings.FILE_NAME).toUri());
            found = text != null ? SettingsReader.read(text, folder) : settingsIn(folder.getParent());
            settingsByFolder.put(folder, found);
        }
        return found;
    }

    /** The shaders below a folder, files that embed some, and settings files, less what is ignored or excluded. */
    public List<Path> shadersIn(Path folder) {
        return FolderWalk.filesIn(folder.toAbsolutePath().normalize()).stream()
                .filter(file -> {
                    String name = String.valueOf(file.getFileName());
                    Supplier<String> content = () -> Objects.requireNonNullElse(Disk.read(file), "");
                    boolean isOurs = FileKind.isGlsl(name, content)
                            || FileKind.embedsGlsl(file, content)
                            || name.equals(Settings.FILE_NAME)
                            || FileKind.isDump(name, content);
                    return isOurs && !settingsIn(file.getParent()).excludes(file);
                })
                .toList();
    }

    /** The GLSL files that an editor's index has so far. */
    public List<URI> indexedShaders() {
        return index == null
                ? List.of()
                : index.shaders().stream().map(Path::toUri).toList();
    }

    /** Whether a shader may have this file read into it. */
    public boolean mayInclude(Path file) {
        try {
            Path real = isTrusted ? file : file.toRealPath();
            for (Path root : roots) {
                if (real.startsWith(root.toRealPath())) {
                    return true;
                }
            }
        } catch (IOException e) {
            // What cannot be shown to be inside is outside.
        }
        return isTrusted;
    }

    /** The top of the project that a file is in: an editor's folder, its repository, or where the command runs. */
    Path rootOf(Path file) {
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        Path here = Path.of("").toAbsolutePath();
        return roots.stream()
                .filter(file::startsWith)
                .findFirst()
                .or(() -> Optional.ofNullable(FolderWalk.nearestWith(".git", folder))
                        .filter(Workspace::mayBeProject))
                .or(() -> Optional.ofNullable(FolderWalk.nearestWith(Settings.FILE_NAME, folder))
                        .filter(Workspace::mayBeProject))
                .orElse(index == null && folder.startsWith(here) && mayBeProject(here) ? here : folder);
    }

    /** A home folder holds unrelated projects, even if it is a repository or has settings for them all. */
    private static boolean mayBeProject(Path folder) {
        return !Path.of(System.getProperty("user.home")).startsWith(folder) && folder.getParent() != null;
    }

    Index index(Path near) {
        return index != null ? index : disk.index(rootOf(near));
    }

    /** Null if the URI does not name a file on this machine. */
    public static @Nullable Path path(URI uri) {
        try {
            return "file".equals(uri.getScheme()) ? Path.of(uri) : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
