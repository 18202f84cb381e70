package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a table's rows mean, worked out once for each name that is asked for. It is safe to share between threads. */
final class Catalog<T> {
    private final Table table;
    private final BiFunction<String, Table.Row, List<T>> reader;
    private final Map<String, List<T>> read = new ConcurrentHashMap<>();

    Catalog(String resource, BiFunction<String, Table.Row, List<T>> reader) {
        this.table = new Table(resource);
        this.reader = reader;
    }

    List<T> named(String name) {
        List<T> known = read.get(name);
        if (known != null || !table.has(name)) {
            return known == null ? List.of() : known;
        }
        List<T> entries = new ArrayList<>();
        for (Table.Row row : table.rows(name)) {
            entries.addAll(reader.apply(name, row));
        }
        // Not computeIfAbsent, since reading one name may ask for another.
        List<T> fresh = List.copyOf(entries);
        return Objects.requireNonNullElse(read.putIfAbsent(name, fresh), fresh);
    }

    @Nullable
    T first(String name) {
        List<T> entries = named(name);
        return entries.isEmpty() ? null : entries.get(0);
    }

    List<Table.Row> rows(String name) {
        return table.rows(name);
    }

    Set<String> names() {
        return table.names();
    }

    /** The names that have a row open to the language, found without reading what the rows say. */
    List<String> names(Language language) {
        return names(language, name -> true);
    }

    List<String> names(Language language, Predicate<String> isWanted) {
        return names().stream()
                .filter(isWanted)
                .filter(name ->
                        table.rows(name).stream().anyMatch(row -> row.gate().admits(language)))
                .toList();
    }
}
