package org.glslflow.glsl.config;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.ConditionProbe;
import org.glslflow.glsl.pp.Directive;
import org.jspecify.annotations.Nullable;

/**
 * What one condition has come to so far, as a decision tree over the definitions that it read. A search evaluates a condition
 * thousands of times, and nearly always with its macros defined in one of a few ways.
 */
final class ConditionOutcomes {
    private static final class Node {
        /** The macro that is read next. Null at a leaf. */
        @Nullable
        String macro;

        /** By that macro's definition. */
        final IdentityHashMap<@Nullable Directive, Node> next = new IdentityHashMap<>(2);

        @Nullable
        Boolean holds;
    }

    private final Directive condition;
    private final Language language;
    private final Node root = new Node();

    ConditionOutcomes(Directive condition, Language language) {
        this.condition = condition;
        this.language = language;
    }

    /** As {@link ConditionProbe#holds}, and it asks {@code inForce} about the same macros. */
    boolean holds(Function<String, @Nullable Directive> inForce) {
        Node node = root;
        while (node != null && node.macro != null) {
            node = node.next.get(inForce.apply(node.macro));
        }
        Boolean known = node == null ? null : node.holds;
        return known != null ? known : probe(inForce);
    }

    private boolean probe(Function<String, @Nullable Directive> inForce) {
        Node[] node = {root};
        boolean holds = ConditionProbe.holds(condition, language, macro -> {
            Directive definition = inForce.apply(macro);
            node[0].macro = macro;
            node[0] = node[0].next.computeIfAbsent(definition, key -> new Node());
            return definition;
        });
        node[0].holds = holds;
        return holds;
    }
}
