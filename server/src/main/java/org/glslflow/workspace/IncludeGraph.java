package org.glslflow.workspace;

import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Which file an {@code #include} means, and which files include a given one. */
public final class IncludeGraph {
    /** The most includers that are listed for one header. */
    private static final int MOST_ROOTS = 200;

    private final Workspace workspace;
    private final Map<URI, Map<String, Optional<URI>>> resolved = new HashMap<>();
    /** By includer, the files that only a search of the whole project found. */
    private final Map<URI, Set<URI>> guesses = new HashMap<>();

    /** Its answers hold until files or settings come or go. */
    IncludeGraph(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Looks beside the includer, in the configured folders, in the folders above the includer, and last for the nearest file
     * in the workspace whose path ends that way. A tie resolves to nothing.
     */
    public @Nullable URI resolve(URI includer, String path) {
        return resolved.computeIfAbsent(includer, key -> new HashMap<>())
                .computeIfAbsent(path, key -> {
                    try {
                        return Optional.ofNullable(search(includer, path.replace('\\', '/')))
                                .map(Path::toUri);
                    } catch (InvalidPathException e) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** Whether an include that was resolved rests on nothing but a likeness of paths. */
    public boolean isGuess(URI includer, URI target) {
        return guesses.getOrDefault(includer, Set.of()).contains(target);
    }

    /** The folders in which an includer's paths are looked up first. */
    public List<Path> foldersOf(URI includer) {
        List<Path> folders = new ArrayList<>();
        Path file = Workspace.path(includer);
        if (file != null && file.getParent() != null) {
            folders.add(file.getParent());
        }
        folders.addAll(workspace.options().includeFolders().stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList());
        folders.addAll(workspace.settings(includer).includeFolders());
        return folders;
    }

    private @Nullable Path search(URI includer, String path) {
        for (Path folder : foldersOf(includer)) {
            if (exists(folder.resolve(path).normalize())) {
                return folder.resolve(path).normalize();
            }
        }
        Path file = Workspace.path(includer);
        // Hosts put a namespace, a slash or an alias in front to mean their own root.
        String tail = path.replaceFirst("^(\\w+:|[@~]?/|\\.\\.?/)+", "");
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
            guesses.computeIfAbsent(includer, key -> new HashSet<>()).add(guess.toUri());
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
                return within.size() == 1 && isPlausible(within.get(0)) ? within.get(0) : null;
            }
        }
        return null;
    }

    /** The host program's own headers often have the same names as those of its shaders. */
    private boolean isPlausible(Path file) {
        return exists(file)
                && !FileKind.isForeign(
                        String.valueOf(file.getFileName()), () -> String.valueOf(workspace.text(file.toUri())));
    }

    private boolean exists(Path file) {
        return workspace.mayInclude(file) && workspace.text(file.toUri()) != null;
    }

    /** The whole shaders that include a header, directly or not: those through fewer headers first, then by path. */
    public List<URI> rootsOf(URI header) {
        return includers(header, MOST_ROOTS, true);
    }

    /** The first of {@link #rootsOf}, found without looking at the others. A whole shader has none, and needs no index. */
    public @Nullable URI firstRootOf(URI header, Text text) {
        Index.Entry own = Index.Entry.of(text.toString());
        return own.hasMain() && own.hasVersion()
                ? null
                : includers(header, 1, true).stream().findFirst().orElse(null);
    }

    /** Every file that includes a header, directly or not. */
    public List<URI> includersOf(URI header) {
        return includers(header, Integer.MAX_VALUE, false);
    }

    /** The files that a file includes, directly or not, under any {@code #if}. */
    public Set<URI> reachedFrom(URI root) {
        Set<URI> reached = new LinkedHashSet<>();
        Deque<URI> pending = new ArrayDeque<>(List.of(root));
        for (URI includer = pending.poll(); includer != null; includer = pending.poll()) {
            Path file = Workspace.path(includer);
            Index.Entry entry = file == null ? null : workspace.index(file).entry(file);
            for (String path : entry == null ? List.<String>of() : entry.includes()) {
                URI target = resolve(includer, path);
                if (target != null && reached.add(target)) {
                    pending.add(target);
                }
            }
        }
        return reached;
    }

    /** Whether a file has a word, in its code or elsewhere. */
    public boolean mentions(URI file, String word) {
        Text text = workspace.text(file);
        for (int i = 0; text != null && i < text.lineCount(); i++) {
            String line = text.lineWithEnd(i);
            if (line.contains(word) && Arrays.asList(line.split("\\W+")).contains(word)) {
                return true;
            }
        }
        return false;
    }

    private List<URI> includers(URI header, int most, boolean onlyRoots) {
        Path start = Workspace.path(header);
        if (start == null) {
            return List.of();
        }
        Index index = workspace.index(start);
        List<URI> found = new ArrayList<>();
        Set<Path> seen = new HashSet<>(Set.of(start));
        Deque<Path> pending = new ArrayDeque<>(seen);
        for (Path included = pending.poll(); included != null; included = pending.poll()) {
            for (Path file : index.including(String.valueOf(included.getFileName()))) {
                Index.Entry entry = index.entry(file);
                if (entry == null || seen.contains(file) || !includes(file, entry, included)) {
                    continue;
                }
                seen.add(file);
                pending.add(file);
                boolean isRoot = entry.hasMain()
                        || (entry.hasVersion()
                                && index.including(String.valueOf(file.getFileName()))
                                        .isEmpty());
                if ((isRoot || !onlyRoots) && found.add(file.toUri()) && found.size() == most) {
                    return found;
                }
            }
        }
        return found;
    }

    private boolean includes(Path file, Index.Entry entry, Path included) {
        String name = String.valueOf(included.getFileName());
        return entry.includes().stream()
                .anyMatch(path -> path.endsWith(name) && included.toUri().equals(resolve(file.toUri(), path)));
    }
}
