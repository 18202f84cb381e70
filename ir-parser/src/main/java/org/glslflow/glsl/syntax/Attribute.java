package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.origin.Origin;

/** One entry of {@code [[unroll, dependency_length(4)]]}. */
public record Attribute(Name name, List<Expression> arguments, Origin origin) implements Node {
    @Override
    public List<Node> children() {
        return Collections.unmodifiableList(arguments);
    }
}
