package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A type as written, with the dimensions that follow it. */
public sealed interface TypeSpecifier extends Node {
    List<Dimension> dimensions();

    /** {@code vec3[2]}, or {@code coopmat<float, scope, 16, 16, use>}, where a type argument is an identifier. */
    record Named(Name name, List<Expression> arguments, List<Dimension> dimensions, Origin origin)
            implements TypeSpecifier {
        @Override
        public List<Node> children() {
            return new Children().and(arguments).and(dimensions).list();
        }
    }

    /** {@code isComplete} is false if a hole or a syntax error may hide further members. */
    record Struct(
            @Nullable Name name,
            List<Declaration.Variables> members,
            boolean isComplete,
            List<Dimension> dimensions,
            Origin origin)
            implements TypeSpecifier {
        @Override
        public List<Node> children() {
            return new Children().and(members).and(dimensions).list();
        }
    }

    /** A hole, or {@code spirv_type(...)}. */
    record Opaque(List<Dimension> dimensions, Origin origin) implements TypeSpecifier {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(dimensions);
        }
    }
}
