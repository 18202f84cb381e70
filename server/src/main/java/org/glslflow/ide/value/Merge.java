package org.glslflow.ide.value;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The writes that may have given some values, found by going back through phis and writes that may not have happened.
 *
 * @param sources in the order of the text, each with one of the values that it gave
 * @param loop the outermost loop around which the values change, if any
 * @param isComplete whether the search reached every source
 */
record Merge(List<Value> sources, @Nullable Stmt loop, boolean isComplete) {
    private static final int LONGEST_SEARCH = 256;

    static Merge of(List<Value> values) {
        Map<Definition, Value> sources = new HashMap<>();
        Set<Value> seen = new HashSet<>(values);
        Deque<Value> work = new ArrayDeque<>(values);
        Value head = null;
        while (!work.isEmpty() && seen.size() < LONGEST_SEARCH * values.size()) {
            Value value = work.remove();
            Join join = value.definition().join();
            if (join == null) {
                sources.putIfAbsent(value.definition(), value);
            } else if (join.kind() == Join.Kind.LOOP_HEAD && (head == null || value.id() < head.id())) {
                head = value;
            }
            for (int i = 0; i < value.operandCount(); i++) {
                if (seen.add(value.operand(i))) {
                    work.add(value.operand(i));
                }
            }
        }
        List<Value> ordered = new ArrayList<>(sources.values());
        ordered.sort((a, b) -> Integer.compare(a.id(), b.id()));
        return new Merge(ordered, head == null ? null : head.definition().statement(), work.isEmpty());
    }
}
