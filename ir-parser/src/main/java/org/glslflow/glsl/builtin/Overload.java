package org.glslflow.glsl.builtin;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Type;

/**
 * One signature of a built-in function. {@link Type#UNKNOWN} stands for whatever the tables do not spell out, such as a
 * cooperative matrix of any shape, and an unsized array for an array of any length.
 *
 * @param isVariadic whether any further arguments may follow
 * @param isConstant whether a call with constant arguments is a constant expression
 * @param precision of the result in ES; {@link Precision#NONE} if it follows the arguments
 */
public record Overload(
        Callee.Intrinsic intrinsic,
        Type result,
        Precision precision,
        List<Parameter> parameters,
        boolean isVariadic,
        boolean isConstant,
        Gate gate) {
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    /** What an argument must be, besides having the right type. */
    public enum Demand {
        NONE,
        CONSTANT,
        /** Part of a buffer or shared variable, with no conversion. */
        MEMORY,
        /** A shader input or a part of one, with no conversion. */
        INTERPOLANT
    }

    public record Parameter(String name, Type type, Direction direction, Demand demand) {
        @Override
        public String toString() {
            String qualifier = direction == Direction.IN ? "" : direction.name().toLowerCase(Locale.ROOT) + " ";
            return qualifier + spelling(type) + " " + name;
        }
    }

    public String name() {
        return intrinsic.name();
    }

    public List<Type> parameterTypes() {
        Type[] types = new Type[parameters.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = parameters.get(i).type;
        }
        return List.of(types);
    }

    private static String spelling(Type type) {
        return type.toString().replace(Type.UNKNOWN.toString(), "T");
    }

    /** As a prototype, without the semicolon. */
    @Override
    public String toString() {
        StringJoiner list = new StringJoiner(", ", spelling(result) + " " + name() + "(", isVariadic ? ", ...)" : ")");
        parameters.forEach(parameter -> list.add(parameter.toString()));
        return list.toString();
    }
}
