package org.glslflow.nir;

import java.util.Objects;
import java.util.function.Supplier;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** An SSA value, or one of the registers of old versions. */
final class NirValue {
    /** One step of a chain of derefs. Its place is built anew for each use, since no expression may occur twice. */
    record Deref(Supplier<Place> place, boolean hasWildcard) {}

    final String name;
    final int bits;
    final int size;
    /** The line that defines it. */
    final Origin line;

    final int token;
    /** How its first use reads it, which is the only type that a constant has. */
    Scalar.Family wanted = Scalar.Family.BITS;

    @Nullable
    Variable variable;

    @Nullable
    Deref deref;
    /** The innermost block that holds its definition and all its uses so far. */
    @Nullable
    Scope scope;

    int uses;
    /** Whether its line may go once nothing uses it. */
    boolean isRemovable;
    /** Its first component, if it is a constant. */
    @Nullable
    Long constant;

    NirValue(String name, int bits, int size, Origin line, int token) {
        this.name = name;
        this.bits = bits;
        this.size = size;
        this.line = line;
        this.token = token;
    }

    Variable variable() {
        return Objects.requireNonNull(variable);
    }
}
