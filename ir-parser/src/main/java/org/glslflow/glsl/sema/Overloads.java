package org.glslflow.glsl.sema;

import java.util.List;

/** The scope entry of a function name, with one symbol for each signature. */
public record Overloads(List<FunctionSymbol> functions) {
    public static GlobalScope.Key<Overloads> key(String name) {
        return new GlobalScope.Key<>(Overloads.class, name);
    }
}
