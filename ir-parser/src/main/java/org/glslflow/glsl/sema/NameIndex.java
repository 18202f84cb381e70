package org.glslflow.glsl.sema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** What the editor asks about the tokens of one chunk. */
public final class NameIndex {
    private static final Comparator<Occurrence> BY_TOKEN = Comparator.comparingInt(Occurrence::token);

    private final List<Occurrence> occurrences = new ArrayList<>();
    private final List<Origin> origins = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();
    private final Map<String, List<Local>> locals = new HashMap<>();
    private final Map<Type, StructSymbol> structs = new HashMap<>();

    /** A name that is in scope at the tokens {@code [start, end)}. */
    private record Local(Symbol symbol, int start, int end) {}

    private NameIndex() {}

    /** In token order. */
    public List<Occurrence> occurrences() {
        return Collections.unmodifiableList(occurrences);
    }

    public @Nullable Occurrence occurrenceAt(int token) {
        int found = Collections.binarySearch(
                occurrences, new Occurrence(token, new Symbol.Undeclared(""), Occurrence.Role.READ), BY_TOKEN);
        return found < 0 ? null : occurrences.get(found);
    }

    /** The type, before any conversion, of the expression that is exactly these tokens. */
    public @Nullable Type typeAt(Origin origin) {
        int found = origins.indexOf(origin);
        return found < 0 ? null : types.get(found);
    }

    /** The type of the smallest expression whose last token is this one, which is what a following dot applies to. */
    public @Nullable Type typeEndingAt(int token) {
        for (int i = 0; i < origins.size(); i++) {
            if (origins.get(i).end() == token + 1) {
                return types.get(i);
            }
        }
        return null;
    }

    /** The parameters, local variables and local structs that are visible at a token, without the hidden ones. */
    public List<Symbol> localsAt(int token) {
        List<Symbol> visible = new ArrayList<>();
        for (String name : new TreeSet<>(locals.keySet())) {
            Symbol symbol = localAt(name, token);
            if (symbol != null) {
                visible.add(symbol);
            }
        }
        return visible;
    }

    /** The local that a name would mean at a token. A variable is not yet in scope at its own declaring name. */
    public @Nullable Symbol localAt(String name, int token) {
        Local innermost = null;
        for (Local local : locals.getOrDefault(name, List.of())) {
            if (local.start <= token && token < local.end && (innermost == null || local.start > innermost.start)) {
                innermost = local;
            }
        }
        return innermost == null ? null : innermost.symbol;
    }

    /** The declaration of a struct type that this chunk declares or selects a field of. */
    public @Nullable StructSymbol struct(Type type) {
        return structs.get(type);
    }

    /** Fills in an index, which does not change once it is finished. */
    public static final class Builder {
        private final NameIndex index = new NameIndex();

        /** A name that is still to be typed has no token, and so no occurrence. */
        public void add(int token, Symbol symbol, Occurrence.Role role) {
            if (!symbol.name().isEmpty()) {
                index.occurrences.add(new Occurrence(token, symbol, role));
            }
        }

        /** Changes the role of a recent occurrence. */
        public void reclassify(int token, Occurrence.Role role) {
            for (int i = index.occurrences.size() - 1; i >= 0; i--) {
                if (index.occurrences.get(i).token() == token) {
                    index.occurrences.set(
                            i, new Occurrence(token, index.occurrences.get(i).symbol(), role));
                    return;
                }
            }
        }

        public void addType(Origin origin, Type type) {
            index.origins.add(origin);
            index.types.add(type);
        }

        public void addLocal(Symbol symbol, int start, int end) {
            index.locals
                    .computeIfAbsent(symbol.name(), name -> new ArrayList<>(1))
                    .add(new Local(symbol, start, end));
        }

        public void addStruct(StructSymbol struct) {
            index.structs.put(struct.type(), struct);
        }

        public NameIndex finish() {
            index.occurrences.sort(BY_TOKEN);
            return index;
        }
    }
}
