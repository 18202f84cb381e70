package org.glslflow.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.host.Hosts;
import org.glslflow.ir.Routine;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The files of a workspace by name, and what each shader includes. It goes by the text of {@code #include} lines, active
 * or not, and resolves nothing, so a change to one file changes one entry.
 */
public final class Index {
    private static final Pattern MAIN = Pattern.compile(
            "void\\s+(?:" + Routine.MAIN + "|" + String.join("|", Hosts.CONVENTIONS.entryPoints()) + ")\\s*\\(");

    /** What the index knows of a GLSL file. */
    record Entry(List<String> includes, boolean hasMain, boolean hasVersion) {
        static Entry of(Text text) {
            return text.derive(Entry.class, previous -> {
                String whole = text.toString();
                return new Entry(includesOf(text), MAIN.matcher(whole).find(), whole.contains("#version"));
            });
        }

        private static List<String> includesOf(Text text) {
            return DirectiveTree.of(text).lines().stream()
                    .map(DirectiveTree.Line::directive)
                    .filter(directive -> directive.isInclude(Hosts.CONVENTIONS))
                    .map(Directive::path)
                    .toList();
        }

        /** Whether an edit may have changed a file's entry, at a cost that follows the edit. */
        static boolean isChanged(Text before, Text after) {
            Text.Change change = after.changeSince(before);
            // The header of `main` may be spread over the lines around the change.
            int first = Math.max(0, change.start() - 1);
            String old = before.slice(Range.of(first, 0, change.oldEnd() + 1, 0));
            String now = after.slice(Range.of(first, 0, change.newEnd() + 1, 0));
            boolean mayMoveDirectives =
                    Stream.of("#", "/*", "*/", "\\").anyMatch(sign -> old.contains(sign) || now.contains(sign));
            return MAIN.matcher(old).find() != MAIN.matcher(now).find()
                    || old.contains("#version") != now.contains("#version")
                    || (mayMoveDirectives && !includesOf(before).equals(includesOf(after)));
        }
    }

    /**
     * @param stamp null if the entry is that of an open buffer
     * @param entry null if it is not GLSL
     */
    private record Known(
            @Nullable FileStamp stamp, @Nullable Entry entry) {}

    /** Concurrent, since the next search reads it on a thread of its own. */
    private final Map<Path, Known> files = new ConcurrentHashMap<>();

    private final Map<String, Set<Path>> byName = new HashMap<>();
    private final Map<Path, Entry> shaders = new TreeMap<>();

    Index() {}

    /** The index of some folders as they now are, reading only what has changed. It runs on any thread. */
    public Index searchAgain(List<Path> roots, DoubleConsumer progress) {
        Map<Path, FileStamp> found = new HashMap<>();
        roots.forEach(root -> found.putAll(FolderWalk.filesIn(root)));
        Index next = new Index();
        found.forEach((file, stamp) -> {
            Known old = files.get(file);
            boolean isSame = old != null && old.stamp != null && old.stamp.stillHolds(stamp);
            next.put(file, old != null && isSame ? old : new Known(stamp, entryOf(file, () -> Disk.read(file))));
            progress.accept((double) next.files.size() / found.size());
        });
        return next;
    }

    private static @Nullable Entry entryOf(Path file, Supplier<@Nullable String> content) {
        String name = String.valueOf(file.getFileName());
        String text = FileKind.mayBeGlsl(name) ? content.get() : null;
        return text != null && FileKind.isGlsl(name, text) ? Entry.of(Text.of(text)) : null;
    }

    /** Adds or replaces a file's entry. */
    void add(Path file, Supplier<@Nullable String> content) {
        put(file, new Known(null, entryOf(file, content)));
    }

    private void put(Path file, Known known) {
        files.put(file, known);
        byName.computeIfAbsent(String.valueOf(file.getFileName()), key -> new TreeSet<>())
                .add(file);
        shaders.compute(file, (key, old) -> known.entry);
    }

    /** Removes a file, or a folder and all in it. Returns whether there was any. */
    boolean remove(Path path) {
        List<Path> gone = has(path)
                ? List.of(path)
                : files.keySet().stream().filter(file -> file.startsWith(path)).toList();
        for (Path file : gone) {
            files.remove(file);
            shaders.remove(file);
            byName.getOrDefault(String.valueOf(file.getFileName()), new HashSet<>())
                    .remove(file);
        }
        return !gone.isEmpty();
    }

    boolean has(Path file) {
        return files.containsKey(file);
    }

    boolean isSameAs(Index other) {
        return files.keySet().equals(other.files.keySet()) && shaders.equals(other.shaders);
    }

    Set<Path> shaders() {
        return shaders.keySet();
    }

    @Nullable
    Entry entry(Path file) {
        return shaders.get(file);
    }

    Set<Path> files() {
        return files.keySet();
    }

    Set<Path> named(String name) {
        return byName.getOrDefault(name, Set.of());
    }

    static String lastSegment(String path) {
        return path.substring(
                Math.max(path.lastIndexOf('/'), Math.max(path.lastIndexOf('\\'), path.lastIndexOf(':'))) + 1);
    }
}
