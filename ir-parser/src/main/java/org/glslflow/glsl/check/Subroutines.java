package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.Qualifier;

/** Subroutine types, and the functions that are declared to be of them. */
final class Subroutines {
    private final CheckContext cx;

    Subroutines(CheckContext cx) {
        this.cx = cx;
    }

    /** Where a subroutine type keeps its signature. */
    static GlobalScope.Key<FunctionSymbol> key(String name) {
        return new GlobalScope.Key<>(FunctionSymbol.class, name);
    }

    /** Says whether the header declares a subroutine type, and not a function that can be called. */
    boolean declare(FunctionSymbol function, QualifierList qualifiers, Name name) {
        for (Qualifier qualifier : qualifiers.written) {
            if (qualifier instanceof Qualifier.Subroutine subroutine) {
                cx.require(Feature.SUBROUTINES, qualifier.origin().first());
                if (subroutine.types().isEmpty()) {
                    if (function.isDefined()) {
                        cx.report(
                                SemanticError.MISPLACED,
                                name.origin(),
                                "`subroutine` without a list of types",
                                "on a prototype");
                    }
                    cx.globals.put(key(name.text()), function);
                    return true;
                }
                if (!function.isDefined()) {
                    cx.report(
                            SemanticError.MISPLACED,
                            name.origin(),
                            "`subroutine` with a list of types",
                            "on a definition");
                }
                subroutine.types().forEach(type -> checkIsOf(function, type));
            }
        }
        return false;
    }

    private void checkIsOf(FunctionSymbol function, Name name) {
        FunctionSymbol type = cx.globals.get(key(name.text()));
        if (type == null) {
            cx.reporter.undeclared(SemanticError.UNKNOWN_TYPE, name.text(), name.origin());
        } else if (!Shapes.agree(type.returnType(), function.returnType())
                || !type.signature().parameters().equals(function.signature().parameters())) {
            cx.report(SemanticError.PROTOTYPE_MISMATCH, name.origin(), "its types", type);
        }
    }
}
