package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.ir.BuiltinKind;
import org.jspecify.annotations.Nullable;

/** The combinations of semantics that the memory model allows in an atomic operation or a barrier. */
final class MemorySemantics {
    private static final long ACQUIRE = 0x2;
    private static final long RELEASE = 0x4;
    private static final long ACQUIRE_RELEASE = 0x8;
    private static final long MAKE_AVAILABLE = 0x2000;
    private static final long MAKE_VISIBLE = 0x4000;
    private static final long VOLATILE = 0x8000;
    private static final long ORDERS = ACQUIRE | RELEASE | ACQUIRE_RELEASE;
    private static final long SEMANTICS = ORDERS | MAKE_AVAILABLE | MAKE_VISIBLE | VOLATILE;

    /** Buffers, shared variables, images and outputs. */
    private static final long STORAGE = 0x40 | 0x100 | 0x800 | 0x1000;

    private MemorySemantics() {}

    /** In the tables, a parameter named for semantics follows the one for its storage. */
    static void check(CheckContext cx, Overload function, List<TypedExpr> arguments) {
        List<Overload.Parameter> parameters = function.parameters();
        for (int i = 1; i < parameters.size(); i++) {
            String parameter = parameters.get(i).name();
            if (parameter.startsWith("semantics")) {
                Long storage = ConstantExpressions.integer(arguments.get(i - 1));
                Long semantics = ConstantExpressions.integer(arguments.get(i));
                String unmet = semantics == null
                        ? null
                        : unmet(function.intrinsic().kind(), parameter.endsWith("Unequal"), semantics);
                if (storage != null && (storage & ~STORAGE) != 0) {
                    cx.report(
                            SemanticError.ARGUMENT_KIND,
                            arguments.get(i - 1).origin(),
                            function.name(),
                            "made of `gl_StorageSemantics` flags");
                } else if (unmet != null) {
                    cx.report(SemanticError.ARGUMENT_KIND, arguments.get(i).origin(), function.name(), unmet);
                }
            }
        }
    }

    private static @Nullable String unmet(BuiltinKind kind, boolean isFailedSwap, long semantics) {
        boolean acquires = (semantics & (ACQUIRE | ACQUIRE_RELEASE)) != 0;
        boolean releases = (semantics & (RELEASE | ACQUIRE_RELEASE)) != 0;
        if ((semantics & ~SEMANTICS) != 0) {
            return "made of `gl_Semantics` flags";
        } else if (Long.bitCount(semantics & ORDERS) > 1) {
            return "of one order only; for both, use `gl_SemanticsAcquireRelease`";
        } else if (releases
                && (isFailedSwap || kind == BuiltinKind.ATOMIC_LOAD || kind == BuiltinKind.IMAGE_ATOMIC_LOAD)) {
            return "relaxed or `gl_SemanticsAcquire`, since nothing is written";
        } else if (acquires && (kind == BuiltinKind.ATOMIC_STORE || kind == BuiltinKind.IMAGE_ATOMIC_STORE)) {
            return "relaxed or `gl_SemanticsRelease`, since nothing is read";
        } else if (!acquires && !releases && kind == BuiltinKind.MEMORY_BARRIER) {
            return "an acquire, a release or both";
        } else if (!releases && (semantics & MAKE_AVAILABLE) != 0) {
            return "a release, to go with `gl_SemanticsMakeAvailable`";
        } else if (!acquires && (semantics & MAKE_VISIBLE) != 0) {
            return "an acquire, to go with `gl_SemanticsMakeVisible`";
        }
        return (kind == BuiltinKind.MEMORY_BARRIER || kind == BuiltinKind.CONTROL_BARRIER)
                        && (semantics & VOLATILE) != 0
                ? "without `gl_SemanticsVolatile`, which is for atomics"
                : null;
    }
}
