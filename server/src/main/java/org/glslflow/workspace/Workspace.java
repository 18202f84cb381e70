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
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The files as the user has them: open buffers over the disk. It is the only mutable input of the engine, which compares
 * {@link #revision()} to know whether anything changed. File URIs are spelled as {@link Path#toUri()} spells them.
 *
 * <p>Links give a file several paths. Its {@link #identity} is the one that includes resolve to and that edits name.
 */
public final class Workspace {
    /** Those under which VS Code and its extensions for version control show an earlier version of a file, by its path. */
    private static final Set<String> VERSION_SCHEMES = Set.of("git", "gitlens", "hg", "review", "pr");

    /** {@code isAsSaved} if it is known to have the text and the kind of its file. */
    private record Buffer(Text text, FileKind kind, boolean isAsSaved) {}

    private final Options options;
    private final Disk disk;
    private final Map<URI, Buffer> buffers = new HashMap<>();
    private final Map<URI, Settings> settings = new HashMap<>();
    private final Map<Path, Settings> settingsByFolder = new HashMap<>();
    /** By real path, the buffer that stands for a file. */
    private final Map<Path, URI> openFiles = new HashMap<>();

    private final Map<Path, URI> identities = new HashMap<>();
    /** In a command, the index of the project that a file is in. */
    private final Map<Path, Index> indexes = new HashMap<>();

    private IncludeResolver resolver = new IncludeResolver(this);
    private IncludeGraph includes = new IncludeGraph(this, resolver);
    private List<Path> roots = List.of();
    /** The same folders, with links followed. */
    private List<Path> realRoots = List.of();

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
        realRoots = roots.stream().map(Workspace::followLinks).toList();
        isTrusted = trusted;
        index = new Index();
        layoutChanged();
    }

    /** Whether a file is in one of an editor's folders. */
    boolean isInFolders(Path file) {
        return roots.stream().anyMatch(file::startsWith);
    }

    /** An editor's index, from which the next one is built. */
    public Index index() {
        return Objects.requireNonNull(index);
    }

    /** Returns whether it differs from the one before. */
    public boolean setIndex(Index built) {
        Index old = index();
        index = built;
        buffers.forEach((uri, buffer) -> {
            Path file = path(uri);
            if (file != null) {
                built.add(file, buffer.text::toString);
            }
        });
        if (built.isSameAs(old)) {
            index = old;
            return false;
        }
        layoutChanged();
        return true;
    }

    public boolean isForCommand() {
        return index == null;
    }

    public Options options() {
        return options;
    }

    /** Grows with every change. A command that opens and closes files as they are saved makes none. */
    public long revision() {
        return revision;
    }

    /** The same object until files, settings or {@code #include} lines come or go. */
    public IncludeGraph includes() {
        return includes;
    }

    public void open(URI uri, @Nullable String languageId, Text text) {
        Path file = path(uri);
        boolean existed = file != null && exists(file);
        Text before = file == null ? null : disk.textIfRead(file);
        FileKind kind = FileKind.of(uri, languageId, () -> text);
        boolean isAsSaved = file != null
                && !openFiles.containsKey(real(file))
                && kind == FileKind.of(uri, null, () -> text)
                && text.toString().equals(before != null ? before.toString() : Disk.read(file));
        // The text that other documents were compiled with is kept, and so are their results.
        buffers.put(uri, new Buffer(before != null && isAsSaved ? before : text, kind, isAsSaved));
        prefer(uri);
        if (!isAsSaved || !isForCommand()) {
            changed(uri, !isAsSaved || before == null);
        }
        if (!existed) {
            layoutChanged();
        }
    }

    /** Of the buffers that are one file, makes this the one that stands for it. */
    public void prefer(URI uri) {
        Path file = isOpen(uri) ? path(uri) : null;
        if (file != null) {
            URI before = identity(file);
            openFiles.put(real(file), uri);
            if (!before.equals(uri)) {
                layoutChanged();
            }
        }
    }

    public void change(URI uri, Text text) {
        Buffer old = buffers.put(uri, new Buffer(text, kind(uri), false));
        revision++;
        prefer(uri);
        if (old == null
                || old.kind == FileKind.SETTINGS
                || (old.kind == FileKind.GLSL && Index.Entry.isChanged(old.text, text))) {
            changed(uri, true);
        }
    }

    /** Returns whether other documents now see something else, as they do when unsaved edits are discarded. */
    public boolean close(URI uri) {
        Buffer buffer = buffers.remove(uri);
        Path file = path(uri);
        if (buffer == null || file == null) {
            revision++;
            return false;
        }
        if (openFiles.values().remove(uri)) {
            identities.remove(file);
            buffers.keySet().stream()
                    .filter(other -> path(other) != null && real(Path.of(other)).equals(real(file)))
                    .forEach(this::prefer);
        }
        if (!identity(file).equals(uri) || disk.real(file) == null || (!isForCommand() && disk.update(file))) {
            layoutChanged();
        }
        if (buffer.isAsSaved && isForCommand()) {
            return false;
        }
        boolean differs = !buffer.text.toString().equals(Objects.toString(text(uri), null));
        changed(uri, differs);
        return differs;
    }

    /** A file or a folder was written, made or deleted. */
    public void changedOnDisk(URI uri) {
        Path path = path(uri);
        if (path == null) {
            return;
        }
        if (disk.update(path)) {
            layoutChanged();
        }
        if (index != null && Files.isDirectory(path)) {
            FolderWalk.filesIn(path).keySet().forEach(file -> changed(file.toUri(), true));
        } else {
            changed(uri, !isOpen(uri));
        }
    }

    /** Looks again at every file in use, since no client watches them all. Returns whether any that is closed has changed. */
    public boolean refresh() {
        List<URI> outdated = disk.outdated().stream().map(Path::toUri).toList();
        outdated.forEach(this::changedOnDisk);
        return !outdated.stream().allMatch(this::isOpen);
    }

    /** Drops what followed from a file's presence and, if {@code hasOtherText}, from its directives or settings. */
    private void changed(URI uri, boolean hasOtherText) {
        revision++;
        if (reindex(uri) || (hasOtherText && kind(uri) == FileKind.SETTINGS)) {
            layoutChanged();
        } else if (hasOtherText) {
            includes = new IncludeGraph(this, resolver);
        }
    }

    /** Returns whether the index has gained or lost a file. */
    private boolean reindex(URI uri) {
        Path file = path(uri);
        if (index == null || file == null) {
            return false;
        }
        Buffer buffer = buffers.get(uri);
        boolean isNew = !index.has(file);
        if (buffer != null) {
            index.add(file, buffer.text::toString);
        } else if (Files.isRegularFile(file)
                && roots.stream().anyMatch(root -> file.startsWith(root) && !FolderWalk.isSkipped(root, file))) {
            index.add(file, () -> Disk.read(file));
        } else {
            return index.remove(file);
        }
        return isNew;
    }

    private void layoutChanged() {
        revision++;
        settings.clear();
        settingsByFolder.clear();
        identities.clear();
        resolver = new IncludeResolver(this);
        includes = new IncludeGraph(this, resolver);
    }

    /** A path with its links followed, if it leads to a file. */
    Path real(Path file) {
        return Objects.requireNonNullElse(disk.real(file), file);
    }

    boolean exists(Path file) {
        return disk.real(file) != null || openFiles.containsKey(file);
    }

    /** The one URI of a file: that under which it is open, or else its real one, within a folder as the editor spells it. */
    public URI identity(Path file) {
        return identities.computeIfAbsent(file, key -> {
            Path real = real(file);
            for (int i = 0; i < roots.size() && !openFiles.containsKey(real); i++) {
                if (real.startsWith(realRoots.get(i))) {
                    return roots.get(i)
                            .resolve(realRoots.get(i).relativize(real))
                            .toUri();
                }
            }
            return Objects.requireNonNullElseGet(openFiles.get(real), real::toUri);
        });
    }

    public Set<URI> openDocuments() {
        return Collections.unmodifiableSet(buffers.keySet());
    }

    /** Whether a change to a file's content could change any result. */
    public boolean dependsOnContentOf(URI uri) {
        Path file = path(uri);
        return file != null && (FileKind.mayBeOurs(FileKind.name(uri)) || disk.hasSeen(file));
    }

    public boolean isOpen(URI uri) {
        return buffers.containsKey(uri);
    }

    public FileKind kind(URI uri) {
        Buffer buffer = buffers.get(uri);
        return buffer != null ? buffer.kind : FileKind.of(uri, null, () -> text(uri));
    }

    /** The same object while the file is unchanged; null if it is neither open nor a regular file that can be read. */
    public @Nullable Text text(URI uri) {
        Buffer buffer = buffers.get(uri);
        if (buffer != null) {
            return buffer.text;
        }
        Path file = path(uri);
        if (file == null) {
            return null;
        }
        Buffer linked = buffers.get(openFiles.get(real(file)));
        return linked != null ? linked.text : disk.text(file);
    }

    /** Those of the nearest {@code glslflow.json} above a file. */
    public Settings settings(URI uri) {
        return settings.computeIfAbsent(uri, key -> {
            Path file = origin(uri);
            return settingsIn(
                    file != null ? file.getParent() : roots.stream().findFirst().orElse(null));
        });
    }

    /** The settings file of a document, or where an editor's folder would have one. Null if it is in none. */
    public @Nullable Path settingsFileFor(URI uri) {
        Path existing = settings(uri).file();
        Path file = path(uri);
        return existing != null || file == null || !isInFolders(file)
                ? existing
                : rootOf(file).resolve(Settings.FILE_NAME);
    }

    Settings settingsIn(@Nullable Path folder) {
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

    /** The files below a folder whose names end so, leaving out what a search for shaders does. */
    public List<Path> filesIn(Path folder, String suffix) {
        return FolderWalk.filesIn(folder.toAbsolutePath().normalize()).keySet().stream()
                .filter(file -> file.toString().endsWith(suffix)
                        && !settingsIn(file.getParent()).excludes(file))
                .sorted()
                .toList();
    }

    /** The GLSL files that an editor's index has so far. */
    public List<URI> indexedShaders() {
        return index == null
                ? List.of()
                : index.shaders().stream().map(Path::toUri).toList();
    }

    /** The paths of the folders outside which nothing may be read; null if the workspace is trusted. */
    public @Nullable List<String> confinement() {
        return isTrusted ? null : roots.stream().map(Path::toString).toList();
    }

    /** Whether a shader may have this file read into it. */
    public boolean mayInclude(Path file) {
        return isTrusted || realRoots.stream().anyMatch(followLinks(file)::startsWith);
    }

    /** As far as the path exists. */
    public static Path followLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path parent = path.getParent();
            return parent == null ? path.toAbsolutePath() : followLinks(parent).resolve(path.getFileName());
        }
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
        return index != null ? index : indexes.computeIfAbsent(near, file -> disk.index(rootOf(file)));
    }

    /** Null if the URI does not name a file on this machine. */
    public static @Nullable Path path(URI uri) {
        try {
            return "file".equals(uri.getScheme()) ? Path.of(uri) : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** The top of the repository that a folder is in, if any. */
    public static @Nullable Path repositoryOf(Path folder) {
        return FolderWalk.nearestWith(".git", folder);
    }

    /** The file that a document is, or is an earlier version of: its includes and settings are looked up from there. */
    static @Nullable Path origin(URI uri) {
        boolean isVersion = VERSION_SCHEMES.contains(String.valueOf(uri.getScheme())) && uri.getRawPath() != null;
        return path(isVersion ? URI.create("file://" + uri.getRawPath()) : uri);
    }
}
