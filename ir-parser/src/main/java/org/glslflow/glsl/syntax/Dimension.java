package org.glslflow.glsl.syntax;

import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** {@code [size]} or {@code []}. In a list of them the outermost comes first. */
public record Dimension(@Nullable Expression size, Origin origin) implements Node {
    @Override
    public List<Node> children() {
        return new Children().and(size).list();
    }
}
