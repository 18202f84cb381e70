package org.glslflow.workspace;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which file an {@code #include} means. Its answers hold until files or settings come or go. */
final class IncludeResolver {
    /** Hosts put a namespace, a slash or an alias in front to mean their own root. */
    private static final Pattern ROOT_PREFIX = Pattern.compile("^(:?\\w+:|[@~]?/|\\.\\.?/)+");

    private final Workspace workspace;
    private final Map<URI, Map<String, Optional<URI>>> resolved = new HashMap<>();
    /** By includer, the files that only a search of the whole project found. */
    private final Map<URI, Set<URI>> guesses = new HashMap<>();
    /** For a file that an include reached through a link, the folders of those links. */
    private final Map<URI, Set<Path>> linkFolders = new HashMap<>();

    /** The includers and paths that the first folders did not answer. */
    private final Set<List<Object>> searched = new HashSet<>();

    private final Map<Path, Boolean> plausible = new HashMap<>();

    IncludeResolver(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Looks beside the includer, in the configured folders, in the folders above the includer, and last for the nearest file
     * in the workspace whose path ends that way. A tie resolves to nothing.
     */
    @Nullable
    URI resolve(URI includer, String path) {
        return resolved.computeIfAbsent(includer, key -> new HashMap<>())
                .computeIfAbsent(path, key -> {
                    try {
                        return Optional.ofNullable(search(includer, path.replace('\\', '/')))
                                .map(this::identify);
                    } catch (InvalidPathException e) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** The one URI of the file at a path. */
    URI identify(Path found) {
        URI uri = workspace.identity(found);
        if (!found.equals(Workspace.path(uri))) {
            linkFolders
                    .computeIfAbsent(uri, key -> new TreeSet<>())
                    .add(found.resolve("..").normalize());
        }
        return uri;
    }

    boolean isGuess(URI includer, URI target) {
        return guesses.getOrDefault(includer, Set.of()).contains(target);
    }

    /** A compiler looks beside the link by which it reached a file, and the author may mean the folder of the file itself. */
    List<Path> foldersOf(URI includer) {
        Set<Path> folders = new LinkedHashSet<>();
        Path file = Workspace.origin(includer);
        if (file != null) {
            folders.add(file.resolve("..").normalize());
            folders.addAll(linkFolders.getOrDefault(includer, Set.of()));
            folders.add(workspace.real(file).resolve("..").normalize());
        }
        workspace
                .options()
                .includeFolders()
                .forEach(folder -> folders.add(folder.toAbsolutePath().normalize()));
        folders.addAll(workspace.settings(includer).includeFolders());
        return List.copyOf(folders);
    }

    /** Whether a path leads where an untrusted workspace may not read. It does not tell whether a file is there. */
    boolean isWithheld(URI includer, String path) {
        try {
            return !path.startsWith("/")
                    && foldersOf(includer).stream()
                            .anyMatch(folder -> !workspace.mayInclude(
                                    folder.resolve(path.replace('\\', '/')).normalize()));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** For a path that {@link #resolve} finds. */
    boolean isExact(URI includer, String path) {
        return !searched.contains(List.of(includer, path.replace('\\', '/')));
    }

    private @Nullable Path search(URI includer, String path) {
        for (Path folder : foldersOf(includer)) {
            if (exists(folder.resolve(path).normalize())) {
                return folder.resolve(path).normalize();
            }
        }
        searched.add(List.of(includer, path));
        Path file = Workspace.origin(includer);
        String tail = ROOT_PREFIX.matcher(path).replaceFirst("");
        if (file == null || tail.isEmpty()) {
            return null;
        }
        Path root = workspace.rootOf(file);
        for (Path above = file.getParent(); above != null && above.startsWith(root); above = above.getParent()) {
            Path candidate = above.resolve(tail).normalize();
            if (!candidate.equals(file) && isPlausible(candidate)) {
                return candidate;
            }
        }
        Path guess = nearest(file, tail, root);
        if (guess != null) {
            guesses.computeIfAbsent(includer, key -> new HashSet<>()).add(workspace.identity(guess));
        }
        return guess;
    }

    private @Nullable Path nearest(Path includer, String tail, Path root) {
        List<Path> matches = workspace.index(includer).named(Index.lastSegment(tail)).stream()
                .filter(file -> file.endsWith(tail) && !file.equals(includer))
                .filter(file ->
                        file.startsWith(root) || (workspace.isInFolders(includer) && workspace.isInFolders(file)))
                .toList();
        for (Path above = includer.getParent(); above != null && !matches.isEmpty(); above = above.getParent()) {
            Path folder = above;
            List<Path> within =
                    matches.stream().filter(file -> file.startsWith(folder)).toList();
            if (!within.isEmpty()) {
                return within.stream().map(workspace::real).distinct().count() == 1 && isPlausible(within.get(0))
                        ? within.get(0)
                        : null;
            }
        }
        return null;
    }

    /** The host program's own headers often have the same names as those of its shaders. */
    private boolean isPlausible(Path file) {
        return plausible.computeIfAbsent(
                file,
                key -> exists(file)
                        && !FileKind.isForeign(
                                String.valueOf(file.getFileName()),
                                () -> String.valueOf(workspace.text(file.toUri()))));
    }

    private boolean exists(Path file) {
        return workspace.mayInclude(file) && workspace.exists(file);
    }
}
