package org.glslflow.glsl.sema;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * Everything that earlier chunks tell later ones: names, default precisions, layout defaults. It is a persistent map, and
 * the checker reaches it only through a {@link Access}, so each result knows exactly what it depends on.
 */
public final class GlobalScope {
    public static final GlobalScope EMPTY = new GlobalScope(HashTreePMap.empty());

    private final PMap<Key<?>, Object> entries;

    /** Names an entry whose value is a {@code T}. Values are immutable, and equal values are interchangeable. */
    public record Key<T>(Class<T> type, Object name) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key<?> that && type == that.type && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    private GlobalScope(PMap<Key<?>, Object> entries) {
        this.entries = entries;
    }

    /** For the editor's questions, which record nothing. */
    public <T> @Nullable T get(Key<T> key) {
        return key.type.cast(entries.get(key));
    }

    /** The variable or type that a name means. Functions are under {@link Overloads#key}. */
    public static Key<Symbol> nameKey(String name) {
        return new Key<>(Symbol.class, name);
    }

    /** The declaration of a struct, block or buffer reference type. */
    public static Key<StructSymbol> structKey(Type type) {
        return new Key<>(StructSymbol.class, type);
    }

    /** Every entry of one type, in no order. */
    public <T> List<T> all(Class<T> type) {
        return entries.entrySet().stream()
                .filter(entry -> entry.getKey().type == type)
                .map(entry -> type.cast(entry.getValue()))
                .toList();
    }

    public Access access() {
        return new Access(this);
    }

    /** One check's reads of a scope, failed ones too, and its writes. */
    public static final class Access {
        private final GlobalScope base;
        private final Map<Key<?>, @Nullable Object> reads = new HashMap<>();
        private final Map<Key<?>, Object> writes = new HashMap<>();

        private Access(GlobalScope base) {
            this.base = base;
        }

        public <T> @Nullable T get(Key<T> key) {
            Object value = writes.get(key);
            if (value == null) {
                value = base.entries.get(key);
                reads.put(key, value);
            }
            return key.type.cast(value);
        }

        public <T> void put(Key<T> key, T value) {
            writes.put(key, value);
        }

        /** What the check has done, once it is over. */
        public Footprint finish() {
            return new Footprint(base, reads, writes);
        }
    }

    /** What a finished check read and wrote. One is kept for each declaration, so it is compact. */
    public static final class Footprint {
        private final GlobalScope base;
        private final Key<?>[] keysRead;
        private final @Nullable Object[] valuesRead;
        private final Map<Key<?>, Object> writes;

        private Footprint(GlobalScope base, Map<Key<?>, @Nullable Object> reads, Map<Key<?>, Object> writes) {
            this.base = base;
            keysRead = reads.keySet().toArray(new Key<?>[0]);
            valuesRead = reads.values().toArray();
            this.writes = Map.copyOf(writes);
        }

        /** Whether the check would read the same from {@code scope}, and so give the same result. */
        public boolean holdsIn(GlobalScope scope) {
            for (int i = 0; scope != base && i < keysRead.length; i++) {
                if (!Objects.equals(valuesRead[i], scope.entries.get(keysRead[i]))) {
                    return false;
                }
            }
            return true;
        }

        public boolean writesSameAs(Footprint other) {
            return writes.equals(other.writes);
        }

        public GlobalScope applyTo(GlobalScope scope) {
            return writes.isEmpty() ? scope : new GlobalScope(scope.entries.plusAll(writes));
        }
    }
}
