package org.glslflow.runner.compile;

import java.util.Map;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * How a global variable meets the world outside its stage. Numbers that are not declared are -1.
 *
 * @param type the variable's, with any size that a redeclaration gave it
 * @param block the name of the block of which it is the instance, or its own after that of the block of which it is a member
 * @param offset in words, of a member of a buffer or of an atomic counter
 * @param buffer its layout, if it is in a buffer
 * @param members the linkage of each member of its block
 */
public record Linkage(
        Type type,
        @Nullable String block,
        int location,
        int component,
        int binding,
        int offset,
        Interpolation interpolation,
        @Nullable WordLayout buffer,
        Map<String, Linkage> members) {
    public enum Interpolation {
        SMOOTH,
        NO_PERSPECTIVE,
        FLAT
    }

    public Linkage asMember(String qualifiedName, int otherLocation) {
        return new Linkage(
                type, qualifiedName, otherLocation, component, binding, offset, interpolation, buffer, members);
    }

    /** That of a variable with no qualifiers. */
    public static Linkage plain(Variable variable) {
        Interpolation interpolation = variable.is(Variable.Trait.FLAT) ? Interpolation.FLAT : Interpolation.SMOOTH;
        return new Linkage(variable.type(), null, -1, 0, -1, 0, interpolation, null, Map.of());
    }
}
