package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A declaration. Its origin includes its semicolon. */
public sealed interface Declaration extends Statement {
    /** {@code const vec3 a = b, c[2];}. There are no declarators in {@code struct S { ... };} and {@code float;}. */
    record Variables(QualifiedType type, List<Declarator> declarators, Origin origin) implements Declaration {
        @Override
        public List<Node> children() {
            return new Children().and(type).and(declarators).list();
        }
    }

    /** A definition, or without a body a prototype or a subroutine type. {@code f(void)} has no parameters. */
    record Function(
            List<Attribute> attributes,
            QualifiedType returnType,
            Name name,
            List<Parameter> parameters,
            Statement.@Nullable Block body,
            Origin origin)
            implements Declaration {
        @Override
        public List<Node> children() {
            return new Children()
                    .and(returnType)
                    .and(parameters)
                    .and(attributes)
                    .and(body)
                    .list();
        }
    }

    /**
     * {@code uniform Lights { ... } lights[2];}
     *
     * @param isComplete false if a hole or a syntax error may hide further members
     */
    record InterfaceBlock(
            List<Qualifier> qualifiers,
            Name name,
            List<Variables> members,
            boolean isComplete,
            @Nullable Declarator instance,
            Origin origin)
            implements Declaration {
        @Override
        public List<Node> children() {
            return new Children().and(qualifiers).and(members).and(instance).list();
        }
    }

    /**
     * Qualifiers without a type: {@code layout(local_size_x = 8) in;} or {@code invariant a, b;}. A single name may also be
     * a type, as in {@code uniform float;} or the forward declaration {@code layout(buffer_reference) buffer Node;}.
     */
    record Qualifiers(List<Qualifier> qualifiers, List<Name> names, Origin origin) implements Declaration {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(qualifiers);
        }
    }

    /** {@code precision highp float;} */
    record DefaultPrecision(Qualifier precision, TypeSpecifier type, Origin origin) implements Declaration {
        @Override
        public List<Node> children() {
            return List.of(precision, type);
        }
    }
}
