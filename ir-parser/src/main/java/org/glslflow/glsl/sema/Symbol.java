package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.ir.Type;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** What a name stands for. Occurrences of one variable, type or field have equal symbols. */
public sealed interface Symbol
        permits VariableSymbol, FunctionSymbol, StructSymbol, FieldSymbol, Symbol.BuiltinCallee, Symbol.Undeclared {
    String name();

    /** The declaring name. Null for built-ins, and for functions, which are found by their signature. */
    default @Nullable Span span() {
        return null;
    }

    /** A built-in function, with the types of the overload that was chosen, or no types if none was. */
    record BuiltinCallee(String name, Type returnType, List<Type> parameters) implements Symbol {}

    /** A function, type or field that nothing here declares. */
    record Undeclared(String name) implements Symbol {}
}
