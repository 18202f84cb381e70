package org.glslflow.glsl.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a node's optional and repeated parts into one list. */
final class Children {
    private final List<Node> nodes = new ArrayList<>();

    Children and(@Nullable Node node) {
        if (node != null) {
            nodes.add(node);
        }
        return this;
    }

    Children and(List<? extends Node> more) {
        nodes.addAll(more);
        return this;
    }

    List<Node> list() {
        return nodes;
    }
}
