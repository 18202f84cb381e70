package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** {@code name[2] = initializer} */
public record Declarator(
        Name name, List<Dimension> dimensions, @Nullable Expression initializer, Origin origin) implements Node {
    @Override
    public List<Node> children() {
        return new Children().and(dimensions).and(initializer).list();
    }
}
