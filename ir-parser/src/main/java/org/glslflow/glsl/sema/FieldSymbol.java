package org.glslflow.glsl.sema;

import org.glslflow.ir.Type;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** A field of a struct, or a member of a block that is reached through an instance name. */
public record FieldSymbol(
        Type.Struct owner,
        String name,
        Type type,
        Qualifiers qualifiers,
        @Nullable Span span) implements Symbol {
    /** As a declaration. */
    @Override
    public String toString() {
        return (qualifiers + " " + type + " " + name).strip();
    }
}
