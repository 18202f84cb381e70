package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files of a workspace by name, and what each shader includes. It goes by the text of {@code #include} lines, active
 * or not, and resolves nothing, so a change to one file changes one entry.
 */
public final class Index {
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \t]*#[ \t]*(?:include|moj_import)[ \t]*[\"<]?([^\">\r\n]+)");
    private static final Pattern MAIN = Pattern.compile("void\\s+main\\s*\\(");

    /** What the index knows of a GLSL file. */
    record Entry(List<String> includes, boolean hasMain, boolean hasVersion) {
        static Entry of(String text) {
            List<String> includes = mayInclude(text)
                    ? INCLUDE.matcher(text)
                            .results()
                            .map(match -> match.group(1).strip())
                            .toList()
                    : List.of();
            return new Entry(includes, MAIN.matcher(text).find(), text.contains("#version"));
        }
    }

    private final Map<String, Set<Path>> byName = new HashMap<>();
    private final Map<Path, Entry> shaders = new TreeMap<>();
    /** By the last segment of the included path. */
    private final Map<String, Set<Path>> byIncludedName = new HashMap<>();

    Index() {}

    /** Searches folders, on any thread, and reports the share that is done. */
    public static Index of(List<Path> roots, DoubleConsumer progress) {
        Index index = new Index();
        List<Path> files = roots.stream()
                .flatMap(root -> FolderWalk.filesIn(root).stream())
                .toList();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            index.add(file, () -> Objects.requireNonNullElse(Disk.read(file), ""));
            progress.accept((i + 1.0) / files.size());
        }
        return index;
    }

    /** Adds or replaces a file's entry. */
    void add(Path file, Supplier<String> content) {
        String name = String.valueOf(file.getFileName());
        byName.computeIfAbsent(name, key -> new TreeSet<>()).add(file);
        removeEntry(file);
        if (FileKind.isGlsl(name, content)) {
            Entry entry = Entry.of(content.get());
            shaders.put(file, entry);
            entry.includes.forEach(path -> byIncludedName
                    .computeIfAbsent(lastSegment(path), key -> new TreeSet<>())
                    .add(file));
        }
    }

    /** False if a text adds nothing to its file's entry. */
    static boolean mayMatter(String text) {
        return mayInclude(text) || text.contains("main") || text.contains("#version");
    }

    private static boolean mayInclude(String text) {
        return text.contains("include") || text.contains("moj_import");
    }

    /** Removes a file, or a folder and all in it. */
    void remove(Path path) {
        byName.values().forEach(files -> files.removeIf(file -> file.startsWith(path)));
        shaders.keySet().stream().filter(file -> file.startsWith(path)).toList().forEach(this::removeEntry);
    }

    private void removeEntry(Path file) {
        Entry old = shaders.remove(file);
        for (String path : old == null ? List.<String>of() : old.includes) {
            byIncludedName.getOrDefault(lastSegment(path), new HashSet<>()).remove(file);
        }
    }

    Set<Path> shaders() {
        return shaders.keySet();
    }

    @Nullable
    Entry entry(Path file) {
        return shaders.get(file);
    }

    Set<Path> named(String name) {
        return byName.getOrDefault(name, Set.of());
    }

    /** The shaders that include some file of this name. */
    Set<Path> including(String name) {
        return byIncludedName.getOrDefault(name, Set.of());
    }

    static String lastSegment(String path) {
        return path.substring(
                Math.max(path.lastIndexOf('/'), Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':'))) + 1);
    }
}
