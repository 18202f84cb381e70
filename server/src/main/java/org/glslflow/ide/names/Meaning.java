package org.glslflow.ide.names;

import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ir.Type;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** What a spelled name stands for. */
public sealed interface Meaning {
    /** {@code token} is the name's index in the cursor's item, or -1 if the checker never saw it there. */
    record OfSymbol(Symbol symbol, int token) implements Meaning {}

    /** {@code macro} is null if the name is tested or undefined without being defined. */
    record OfMacro(@Nullable Macro macro) implements Meaning {}

    record MacroParameter(Location declaration) implements Meaning {}

    /** A name after a dot that is no known field: a swizzle, {@code length}, or a field of an unknown type. */
    record Selection(@Nullable Type receiver) implements Meaning {}
}
