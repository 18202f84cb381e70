package org.glslflow.workspace;

import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.glslflow.host.FileNames;
import org.glslflow.host.embed.EmbeddedShaders;

/** Finds the pages and programs that may load some shaders. */
public final class HostPrograms {
    /** The nearest so many are searched. */
    private static final int MOST_FILES = 2000;

    private HostPrograms() {}

    /** Those that have a word, and the name of one of the shaders' files. Nothing is kept of the others. */
    public static List<URI> with(String word, Set<URI> shaders, Workspace workspace) {
        Set<String> names = shaders.stream().map(FileKind::name).collect(Collectors.toSet());
        return around(
                shaders,
                workspace,
                (file, text) -> text.contains(word) && names.stream().anyMatch(text::contains));
    }

    /** Those that have a word, and a shader in a string that may include a header. */
    public static List<URI> including(String word, URI header, Workspace workspace) {
        return around(
                Set.of(header),
                workspace,
                (file, text) ->
                        text.contains(word) && text.contains("include") && FileKind.embedsGlsl(file, () -> text));
    }

    private static List<URI> around(Set<URI> shaders, Workspace workspace, BiPredicate<Path, String> test) {
        Path near = shaders.stream()
                .map(Workspace::path)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (near == null) {
            return List.of();
        }
        Map<Path, String> open = new HashMap<>();
        workspace.openDocuments().forEach(uri -> open.put(Workspace.path(uri), String.valueOf(workspace.text(uri))));
        return workspace.index(near).files().stream()
                .filter(file -> EmbeddedShaders.isOuterSuffix(FileNames.suffix(String.valueOf(file.getFileName()))))
                .sorted(Comparator.comparingInt((Path file) -> -sharedFolders(file, near))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_FILES)
                .filter(workspace::mayInclude)
                .filter(file -> {
                    String text = open.containsKey(file) ? open.get(file) : Disk.read(file);
                    return text != null && test.test(file, text);
                })
                .map(workspace::identity)
                .distinct()
                .toList();
    }

    private static int sharedFolders(Path one, Path other) {
        int count = 0;
        while (count < Math.min(one.getNameCount(), other.getNameCount())
                && one.getName(count).equals(other.getName(count))) {
            count++;
        }
        return count;
    }

    /** Whether a name in a program is that of a shader's file, and not of the program's own header. */
    public static boolean namesShader(String file) {
        return FileKind.mayBeGlsl(file) && !EmbeddedShaders.isOuterSuffix(FileNames.suffix(file));
    }
}
