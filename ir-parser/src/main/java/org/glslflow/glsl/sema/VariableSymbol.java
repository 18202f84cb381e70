package org.glslflow.glsl.sema;

import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/**
 * A variable, a parameter, a block instance or a member of a block that has no instance name. A redeclaration makes
 * another symbol around the same {@link Variable}, so compare those to tell whether two names mean the same storage.
 *
 * @param type the variable's, or a sized one after a redeclaration
 * @param span null for a built-in or an undeclared name
 * @param value that of a constant, or the default of a specialisation constant; null if not known
 */
public record VariableSymbol(
        Variable variable,
        Type type,
        Qualifiers qualifiers,
        @Nullable Span span,
        Kind kind,
        @Nullable Constant value,
        Expr.Provenance provenance,
        boolean isPrelude)
        implements Symbol {
    public enum Kind {
        ORDINARY,
        /** Usable in constant expressions, which a {@code const} with a run-time initialiser is not. */
        CONSTANT,
        SPECIALIZATION_CONSTANT,
        BLOCK_INSTANCE,
        BLOCK_MEMBER,
        UNDECLARED
    }

    @Override
    public String name() {
        return variable.name();
    }

    public boolean isBuiltIn() {
        return variable.is(Variable.Trait.BUILT_IN);
    }

    public VariableSymbol redeclared(Type newType, Qualifiers newQualifiers) {
        return new VariableSymbol(variable, newType, newQualifiers, span, kind, value, provenance, isPrelude);
    }

    public VariableSymbol withValue(@Nullable Constant newValue) {
        return new VariableSymbol(variable, type, qualifiers, span, kind, newValue, provenance, isPrelude);
    }

    public VariableSymbol specialized() {
        return new VariableSymbol(
                variable, type, qualifiers, span, Kind.SPECIALIZATION_CONSTANT, value, provenance, isPrelude);
    }

    /** As a declaration, without the initialiser. */
    @Override
    public String toString() {
        return (qualifiers + " " + type + " " + name()).strip();
    }
}
