package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.ir.Type;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * A struct or an interface block. The global scope has it under its name and under its type.
 *
 * @param type what a declaration with this name gets: {@code struct} itself, or a handle for a buffer reference
 * @param isComplete false if it may have fields that we cannot see
 */
public record StructSymbol(
        Type type,
        Type.Struct struct,
        Kind kind,
        Qualifiers qualifiers,
        List<FieldSymbol> fields,
        @Nullable Span span,
        boolean isComplete,
        boolean isPrelude)
        implements Symbol {
    public enum Kind {
        STRUCT,
        BLOCK,
        BUFFER_REFERENCE
    }

    @Override
    public String name() {
        return struct.name();
    }

    public @Nullable FieldSymbol field(String name) {
        int index = struct.indexOf(name);
        return index < 0 ? null : fields.get(index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
