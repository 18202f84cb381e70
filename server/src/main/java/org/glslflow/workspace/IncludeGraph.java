package org.glslflow.workspace;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.host.Hosts;
import org.glslflow.host.Neighbours;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Which files include which, under any {@code #if}. Its answers hold until an {@code #include} line changes. */
public final class IncludeGraph {
    /** The most includers that are listed for one header. */
    private static final int MOST_ROOTS = 200;

    /** The most that they are chosen from. */
    private static final int MOST_CANDIDATES = 1000;

    private final Workspace workspace;
    private final IncludeResolver resolver;
    private final Map<URI, Index.Entry> entries = new HashMap<>();
    private final Map<URI, List<URI>> included = new HashMap<>();
    private final Map<URI, List<URI>> roots = new HashMap<>();
    private final Map<URI, List<URI>> readers = new HashMap<>();
    private final Map<URI, Set<URI>> reached = new HashMap<>();
    /** For each project, the direct includers of each file, by path. */
    private final Map<Index, Map<URI, List<URI>>> includers = new HashMap<>();

    private final Neighbours neighbours;
    /** For each listing of a folder, what is read before each of its shaders. */
    private final IdentityHashMap<List<URI>, Map<URI, List<URI>>> leading = new IdentityHashMap<>();

    IncludeGraph(Workspace workspace, IncludeResolver resolver) {
        neighbours = NearbyFiles.of(workspace);
        this.workspace = workspace;
        this.resolver = resolver;
    }

    /** The file that an includer means by a path. It has one URI, by whichever links it is reached. */
    public @Nullable URI resolve(URI includer, String path) {
        return resolver.resolve(includer, path);
    }

    /** Whether a path leads to a file from the includer's folder or from a configured one, with no search. */
    public boolean isExact(URI includer, String path) {
        return resolver.isExact(includer, path);
    }

    /** The files that hosts read beside shaders. */
    public Neighbours neighbours() {
        return neighbours;
    }

    /** Whether an include that was resolved rests on nothing but a likeness of paths. */
    public boolean isGuess(URI includer, URI target) {
        return resolver.isGuess(includer, target);
    }

    /** Whether an include that was not resolved may be if the workspace is trusted. */
    public boolean isWithheld(URI includer, String path) {
        return resolver.isWithheld(includer, path);
    }

    /** The folders in which an includer's paths are looked up first. */
    public List<Path> foldersOf(URI includer) {
        return resolver.foldersOf(includer);
    }

    /** The whole shaders that include a header, directly or not: the usual ones first, then those through fewer headers, then by path. */
    public List<URI> rootsOf(URI header) {
        return roots.computeIfAbsent(header, key -> {
            List<URI> all = new ArrayList<>(includers(header, MOST_CANDIDATES, true));
            // A `main` with no version is itself a header of the files that give it one.
            if (all.stream().anyMatch(root -> entry(root).hasVersion())) {
                all.removeIf(root ->
                        !entry(root).hasVersion() && !includers(root, 1, false).isEmpty());
            }
            Map<Boolean, List<URI>> byOddity = all.stream().collect(Collectors.partitioningBy(Hosts::isUnusualEntry));
            return Stream.of(false, true)
                    .flatMap(isOdd -> byOddity.getOrDefault(isOdd, List.of()).stream())
                    .limit(MOST_ROOTS)
                    .toList();
        });
    }

    /** The first of {@link #rootsOf}. A whole shader has none, and needs no index. */
    public @Nullable URI firstRootOf(URI header, Text text) {
        Index.Entry own = Index.Entry.of(text);
        return own.hasMain() && own.hasVersion()
                ? null
                : rootsOf(header).stream().findFirst().orElse(null);
    }

    /** The files that are compiled in their own right and may read a file, itself perhaps among them. */
    public List<URI> shadersWith(URI file) {
        List<URI> all = new ArrayList<>(includers(file, Integer.MAX_VALUE, false));
        all.add(file);
        List<URI> shaders = all.stream()
                .filter(each -> !mayBeHeader(each) || includers(each, 1, false).isEmpty())
                .toList();
        // Files that only include each other stand for themselves.
        return shaders.isEmpty() ? List.of(file) : shaders;
    }

    /** The files that a file's own lines include. */
    public List<URI> includedBy(URI includer) {
        return included.computeIfAbsent(includer, key -> resolveAll(includer, entry(includer)));
    }

    /** The same for a source, which may be a string in a program. The index does not know those. */
    public List<URI> includedBy(Source source) {
        return isEmbedded(source) ? resolveAll(source.uri(), Index.Entry.of(source.text())) : includedBy(source.uri());
    }

    private static boolean isEmbedded(Source source) {
        return source.map().stretches().size() > 1 || !source.range().start().equals(new Position(0, 0));
    }

    private List<URI> resolveAll(URI includer, Index.Entry entry) {
        return entry.includes().stream()
                .map(path -> resolve(includer, path))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Whether a file has no version or no entry point, so that a shader may include it. */
    public boolean mayBeHeader(URI file) {
        return !entry(file).hasMain() || !entry(file).hasVersion();
    }

    /** The files that a host puts before a shader, though it does not include them. */
    public List<URI> readBefore(URI shader) {
        return leading.computeIfAbsent(neighbours.beside(shader), folder -> {
                    Map<URI, List<URI>> byReader = new HashMap<>();
                    for (URI file : folder) {
                        readersOf(file)
                                .forEach(reader -> byReader.computeIfAbsent(reader, key -> new ArrayList<>())
                                        .add(file));
                    }
                    return byReader;
                })
                .getOrDefault(shader, List.of());
    }

    /** The files that a file includes, directly or not. */
    public Set<URI> reachedFrom(URI root) {
        return reached.computeIfAbsent(root, key -> {
            Set<URI> found = new LinkedHashSet<>();
            Deque<URI> pending = new ArrayDeque<>(List.of(root));
            for (URI includer = pending.poll(); includer != null; includer = pending.poll()) {
                includedBy(includer).stream().filter(found::add).forEach(pending::add);
            }
            return Collections.unmodifiableSet(found);
        });
    }

    /** The same for a source. */
    public Set<URI> reachedFrom(Source root) {
        if (!isEmbedded(root)) {
            return reachedFrom(root.uri());
        }
        Set<URI> found = new LinkedHashSet<>();
        for (URI header : includedBy(root)) {
            found.add(header);
            found.addAll(reachedFrom(header));
        }
        return found;
    }

    /** A file that no search would find, for its suffix or its place, still includes what it does. */
    private Index.Entry entry(URI uri) {
        return entries.computeIfAbsent(uri, key -> {
            Path file = Workspace.path(uri);
            Index.Entry indexed = file == null || workspace.isForCommand()
                    ? null
                    : workspace.index(file).entry(file);
            return indexed != null
                    ? indexed
                    : Index.Entry.of(Objects.requireNonNullElseGet(workspace.text(uri), () -> Text.of("")));
        });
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
        Map<URI, List<URI>> direct = includers.computeIfAbsent(workspace.index(start), this::reverse);
        List<URI> found = new ArrayList<>();
        Set<URI> seen = new HashSet<>(Set.of(workspace.identity(start)));
        Deque<URI> pending = new ArrayDeque<>(seen);
        for (URI next = pending.poll(); next != null; next = pending.poll()) {
            List<URI> readers = readersOf(next);
            for (URI file : Stream.concat(direct.getOrDefault(next, List.of()).stream(), readers.stream())
                    .toList()) {
                if (!seen.add(file)) {
                    continue;
                }
                pending.add(file);
                boolean isRoot = readers.contains(file)
                        || entry(file).hasMain()
                        || (entry(file).hasVersion() && !direct.containsKey(file));
                if ((isRoot || !onlyRoots) && found.add(file) && found.size() == most) {
                    return found;
                }
            }
        }
        return found;
    }

    private List<URI> readersOf(URI file) {
        return readers.computeIfAbsent(file, key -> Hosts.readersOf(file, neighbours));
    }

    private Map<URI, List<URI>> reverse(Index index) {
        Deque<URI> pending = new ArrayDeque<>();
        for (Path file : index.shaders()) {
            Index.Entry entry = Objects.requireNonNull(index.entry(file));
            if (!entry.includes().isEmpty()) {
                URI uri = resolver.identify(file);
                entries.putIfAbsent(uri, entry);
                pending.add(uri);
            }
        }
        Map<URI, List<URI>> direct = new HashMap<>();
        Set<URI> seen = new HashSet<>();
        for (URI includer = pending.poll(); includer != null; includer = pending.poll()) {
            for (URI target : seen.add(includer) ? includedBy(includer) : List.<URI>of()) {
                direct.computeIfAbsent(target, key -> new ArrayList<>()).add(includer);
                pending.add(target);
            }
        }
        return direct;
    }
}
