package org.glslflow.ir.eval;

import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.jspecify.annotations.Nullable;

/** How one built-in function is computed. */
@FunctionalInterface
interface Formula {
    /** Null where GLSL leaves the result open, and for operands that the function does not take. */
    @Nullable
    Constant apply(Lanes in);

    static @Nullable Formula of(BuiltinKind kind) {
        Formula formula = ComponentFunctions.formula(kind);
        formula = formula != null ? formula : Geometry.formula(kind);
        return formula != null ? formula : BitFunctions.formula(kind);
    }

    /** A formula for {@code count} operands, each a scalar or as large as the result. */
    static Formula byComponent(int count, Formula formula) {
        return in -> in.fit(count, in.result().size()) ? formula.apply(in) : null;
    }
}
