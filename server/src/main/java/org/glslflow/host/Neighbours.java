package org.glslflow.host;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The files around a shader that its host reads too. It serves until files come or go. */
public final class Neighbours {
    private record Reading(Text text, Object value) {}

    private final Function<URI, @Nullable Text> texts;
    private final Function<URI, List<URI>> listings;
    private final Map<URI, List<URI>> folders = new HashMap<>();
    private final IdentityHashMap<List<URI>, StageNames<URI>> stageNames = new IdentityHashMap<>();
    private final IdentityHashMap<List<URI>, Map<String, List<URI>>> bySuffix = new IdentityHashMap<>();
    private final Map<URI, Optional<URI>> found = new HashMap<>();
    private final Map<List<Object>, Reading> readings = new HashMap<>();

    /**
     * @param texts gives null for a file that is missing or may not be read
     * @param listings gives the files in a folder, sorted
     */
    public Neighbours(Function<URI, @Nullable Text> texts, Function<URI, List<URI>> listings) {
        this.texts = texts;
        this.listings = listings;
    }

    @Nullable
    Text text(URI file) {
        return texts.apply(file);
    }

    /** The files in a file's folder, itself included. A folder's URI ends with a slash, and stands for itself. */
    public List<URI> beside(URI file) {
        return file.isOpaque() ? List.of() : folders.computeIfAbsent(resolve(file, "."), listings);
    }

    /** Those of them that have a suffix. */
    List<URI> beside(URI file, String suffix) {
        List<URI> files = beside(file);
        return bySuffix.computeIfAbsent(
                        files,
                        key -> files.stream()
                                .collect(Collectors.groupingBy(each -> FileNames.suffix(FileNames.name(each)))))
                .getOrDefault(suffix, List.of());
    }

    /** What the names of the files in a file's folder say of their stages. {@code isShader} must not vary between calls. */
    public StageNames<URI> stagesBeside(URI file, Predicate<String> isShader) {
        List<URI> files = beside(file);
        return stageNames.computeIfAbsent(
                files,
                key -> new StageNames<>(
                        files.stream()
                                .filter(each -> isShader.test(FileNames.name(each)))
                                .toList(),
                        FileNames::name));
    }

    /** The file at a relative path from a file's folder, or from the nearest folder above that has it. */
    @Nullable
    URI above(URI file, String path) {
        return file.isOpaque() ? null : from(resolve(file, "."), path).orElse(null);
    }

    private Optional<URI> from(URI folder, String path) {
        URI candidate = resolve(folder, path);
        Optional<URI> known = found.get(candidate);
        if (known == null) {
            boolean isTop = Objects.requireNonNullElse(folder.getPath(), "").length() <= 1;
            known = text(candidate) != null
                    ? Optional.of(candidate)
                    : isTop ? Optional.empty() : from(resolve(folder, ".."), path);
            found.put(candidate, known);
        }
        return known;
    }

    /** What {@code reader} makes of a file, worked out again only when the file has changed. Null if it is missing. */
    <T> @Nullable T read(@Nullable URI file, Class<T> type, Function<Text, T> reader) {
        Text text = file == null ? null : text(file);
        if (text == null) {
            return null;
        }
        List<Object> key = List.of(file, type);
        Reading known = readings.get(key);
        if (known == null || known.text != text) {
            known = new Reading(text, reader.apply(text));
            readings.put(key, known);
        }
        return type.cast(known.value);
    }

    /** The file at a path from another, spelled as that one is. */
    static URI resolve(URI file, String path) {
        StringBuilder encoded = new StringBuilder("./");
        for (byte unit : path.getBytes(StandardCharsets.UTF_8)) {
            boolean isPlain = unit > ' ' && unit < 127 && "\"#%<>?[\\]^`{|}".indexOf(unit) < 0;
            encoded.append(isPlain ? String.valueOf((char) unit) : "%%%02X".formatted(unit));
        }
        // Resolving drops the empty authority of `file:///`.
        return URI.create(file.resolve(encoded.toString()).toString().replaceFirst("^file:/(?!/)", "file:///"));
    }
}
