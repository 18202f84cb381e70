package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A function's parameter. {@code declarator} is null if it has no name, and may hold a default value. */
public record Parameter(QualifiedType type, @Nullable Declarator declarator, Origin origin) implements Node {
    @Override
    public List<Node> children() {
        return new Children().and(type).and(declarator).list();
    }
}
