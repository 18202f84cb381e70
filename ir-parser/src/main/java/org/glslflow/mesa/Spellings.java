package org.glslflow.mesa;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Occurrences;
import org.jspecify.annotations.Nullable;

/** How each variable can be named at a place. A global may be {@code a} in one function and {@code a@2} in the next. */
final class Spellings {
    private final DumpTokens tokens;
    private final Occurrences occurrences;
    private final Map<Variable, NavigableSet<Integer>> byVariable = new HashMap<>();
    private final Map<String, NavigableSet<Integer>> byName = new HashMap<>();

    Spellings(DumpTokens tokens, Occurrences occurrences) {
        this.tokens = tokens;
        this.occurrences = occurrences;
    }

    /** The name that a variable last had before a token, or null if that has named another since. */
    @Nullable
    String at(Variable variable, int token) {
        if (byVariable.isEmpty()) {
            index();
        }
        Integer last = byVariable
                .getOrDefault(variable, Collections.emptyNavigableSet())
                .floor(token);
        if (last == null) {
            return null;
        }
        String name = tokens.text(last);
        return last.equals(Objects.requireNonNull(byName.get(name)).floor(token)) ? name : null;
    }

    private void index() {
        for (int token = 0; token < tokens.size(); token++) {
            DumpEntity entity = occurrences.at(token);
            if (entity != null && entity.variable() != null) {
                byVariable
                        .computeIfAbsent(entity.variable(), key -> new TreeSet<>())
                        .add(token);
                byName.computeIfAbsent(tokens.text(token), key -> new TreeSet<>())
                        .add(token);
            }
        }
    }
}
