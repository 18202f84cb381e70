package org.glslflow.listing;

import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Something that a dump names. Entities are compared by identity. */
public final class DumpEntity {
    public enum Kind {
        VARIABLE,
        VALUE,
        FUNCTION,
        BLOCK
    }

    private final Kind kind;
    private final int token;
    private final Origin declaration;
    private final @Nullable Variable variable;

    /** {@code token} is the name in {@code declaration}. They are -1 and {@link Origin#NONE} if nothing declares it. */
    public DumpEntity(Kind kind, int token, Origin declaration, @Nullable Variable variable) {
        this.kind = kind;
        this.token = token;
        this.declaration = declaration;
        this.variable = variable;
    }

    public Kind kind() {
        return kind;
    }

    public int token() {
        return token;
    }

    public Origin declaration() {
        return declaration;
    }

    /** Null for functions, blocks and NIR's derefs. */
    public @Nullable Variable variable() {
        return variable;
    }
}
