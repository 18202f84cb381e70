package org.glslflow.glsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A piece of the syntax tree. Trees can be very deep, so key nodes by identity and never hash one. */
public sealed interface Node
        permits Expression,
                Statement,
                Qualifier,
                TypeSpecifier,
                QualifiedType,
                Declarator,
                Parameter,
                Dimension,
                Attribute,
                Qualifier.Setting {
    Origin origin();

    /** The nodes directly inside this one, in the order of the text. */
    List<Node> children();

    /** Shows this node and everything in it to {@code visitor}, outermost first. */
    default void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        for (Node child : children()) {
            child.walk(visitor);
        }
    }

    /** The nodes that hold a token, from this one inwards. */
    default List<Node> pathTo(int token) {
        List<Node> path = new ArrayList<>();
        for (Node node = origin().contains(token) ? this : null; node != null; node = childAt(node, token)) {
            path.add(node);
        }
        return path;
    }

    private static @Nullable Node childAt(Node parent, int token) {
        for (Node child : parent.children()) {
            if (child.origin().contains(token)) {
                return child;
            }
        }
        return null;
    }
}
