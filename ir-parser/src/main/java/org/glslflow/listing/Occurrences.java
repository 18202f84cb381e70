package org.glslflow.listing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Which entity each token names. The reader fills it in. */
public final class Occurrences {
    private final @Nullable DumpEntity[] entities;
    private @Nullable Map<DumpEntity, List<Integer>> tokens;

    public Occurrences(DumpTokens scanned) {
        entities = new DumpEntity[scanned.size()];
    }

    public void add(int token, DumpEntity entity) {
        entities[token] = entity;
    }

    public DumpEntity declare(DumpEntity.Kind kind, int token, Origin declaration, @Nullable Variable variable) {
        DumpEntity entity = new DumpEntity(kind, token, declaration, variable);
        add(token, entity);
        return entity;
    }

    public @Nullable DumpEntity at(int token) {
        return token >= 0 && token < entities.length ? entities[token] : null;
    }

    /** The tokens that name an entity, in order, with its declaration. */
    public List<Integer> of(DumpEntity entity) {
        if (tokens == null) {
            tokens = new HashMap<>();
            for (int i = 0; i < entities.length; i++) {
                if (entities[i] != null) {
                    tokens.computeIfAbsent(entities[i], key -> new ArrayList<>())
                            .add(i);
                }
            }
        }
        return tokens.getOrDefault(entity, List.of());
    }

    /** Whether a patch leaves an entity with no mention but its declaration. */
    public boolean isUnused(DumpEntity entity, Patch patch) {
        return of(entity).stream().allMatch(token -> token == entity.token() || !patch.isFree(Origin.token(token)));
    }
}
