package org.glslflow.glsl.builtin;

import java.util.Locale;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A built-in variable or constant, as some stages declare it.
 *
 * @param variable shared by every shader that has this declaration; its precision is the one that it has in ES
 * @param value of a constant; for an implementation's limit, a usual value that a real one may exceed
 * @param block the built-in block that it is the instance of, or a member of if that block has no instance name
 * @param redeclaration where a shader may declare it again outside any block, or null if nowhere
 * @param limit the constant that bounds the length of an unsized array
 */
public record BuiltinVariable(
        Variable variable,
        Direction direction,
        @Nullable Constant value,
        @Nullable String block,
        @Nullable Gate redeclaration,
        @Nullable String limit,
        boolean isPatch,
        Gate gate) {
    /** The storage qualifier that the specification declares it with. */
    public enum Direction {
        IN,
        OUT,
        UNIFORM,
        CONST
    }

    public String name() {
        return variable.name();
    }

    public Type type() {
        return variable.type();
    }

    /** Whether its value is up to the implementation, so that nothing may be concluded from {@link #value}. */
    public boolean isLimit() {
        return variable.is(Variable.Trait.CONFIGURED);
    }

    /** As a declaration, without the semicolon. */
    @Override
    public String toString() {
        return (isPatch ? "patch " : "") + direction.name().toLowerCase(Locale.ROOT) + " " + type() + " " + name();
    }
}
