package org.glslflow.glsl.check;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/** Gathers a chunk's {@link ChunkSummary}, and the highest constant index of each of its own unsized arrays. */
final class Usage {
    private final Set<Callee.Signature> calls = new LinkedHashSet<>();
    private final Map<String, ChunkSummary.Use> uses = new LinkedHashMap<>();
    private final Map<String, Integer> redeclares = new HashMap<>();
    private final Map<Variable, Integer> localIndices = new HashMap<>();

    void call(Callee.Signature callee) {
        calls.add(callee);
    }

    /** Notes a use, if the variable is of a kind that can be redeclared. */
    void use(VariableSymbol symbol, boolean isWritten, int index) {
        Storage storage = symbol.variable().storage();
        if (storage.isLocal()) {
            if (index >= 0) {
                localIndices.merge(symbol.variable(), index, Math::max);
            }
        } else if (storage == Storage.OUTPUT
                || Shapes.isUnsized(symbol.variable().type())
                || (symbol.isBuiltIn() && storage != Storage.UNIFORM)) {
            uses.merge(
                    symbol.name(),
                    new ChunkSummary.Use(
                            isWritten
                                    && storage == Storage.OUTPUT
                                    && !symbol.qualifiers().has("varying"),
                            index),
                    ChunkSummary.Use::and);
        }
    }

    int highestIndex(Variable local) {
        return localIndices.getOrDefault(local, -1);
    }

    void redeclare(String name, int size) {
        redeclares.put(name, size);
    }

    ChunkSummary summary(Callee.@Nullable Signature defines) {
        boolean isEmpty = defines == null && calls.isEmpty() && uses.isEmpty() && redeclares.isEmpty();
        return isEmpty ? ChunkSummary.EMPTY : new ChunkSummary(defines, calls, uses, redeclares);
    }
}
