package org.glslflow.glsl.sema;

import java.util.List;
import java.util.stream.Collectors;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;

/**
 * One overload of a function that the shader declares. It holds no position, so that editing a body leaves it equal. A
 * prototype and its definition are different symbols with the same signature.
 *
 */
public record FunctionSymbol(
        Callee.Signature signature,
        Type returnType,
        Precision precision,
        List<Parameter> parameters,
        boolean isDefined,
        boolean isPrelude)
        implements Symbol {
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    /** {@code name} is empty if the declaration gives none. */
    public record Parameter(String name, Type type, Direction direction, Precision precision, Qualifiers qualifiers) {
        @Override
        public String toString() {
            return (qualifiers + " " + type + " " + name).strip();
        }
    }

    @Override
    public String name() {
        return signature.name();
    }

    /** As a prototype, without the semicolon. */
    @Override
    public String toString() {
        return parameters.stream()
                .map(Parameter::toString)
                .collect(Collectors.joining(", ", returnType + " " + name() + "(", ")"));
    }
}
