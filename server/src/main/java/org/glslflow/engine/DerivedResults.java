package org.glslflow.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What higher layers have worked out for a snapshot, by type. Each is made from the last one of an earlier snapshot. */
final class DerivedResults {
    private final Map<Class<?>, Object> results = new HashMap<>();
    private final Set<Class<?>> current = new HashSet<>();

    DerivedResults(@Nullable DerivedResults previous) {
        if (previous != null) {
            results.putAll(previous.results);
        }
    }

    <T> T get(Class<T> type, Function<@Nullable T, T> derivation) {
        if (!current.contains(type)) {
            results.put(type, derivation.apply(type.cast(results.get(type))));
            current.add(type);
        }
        return type.cast(Objects.requireNonNull(results.get(type)));
    }
}
