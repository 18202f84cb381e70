package org.glslflow.initialization;

import java.util.HashMap;
import java.util.Map;
import org.glslflow.analysis.Facts;
import org.glslflow.pipeline.Program;
import org.glslflow.range.Ranges;

/** What the searches from one routine share about it and about its callees, each worked out once. */
final class SearchCache {
    final Program program;
    private final Map<Facts, Unset> unset = new HashMap<>(2);
    private final Map<Facts, Ranges> ranges = new HashMap<>(2);

    SearchCache(Program program) {
        this.program = program;
    }

    Unset unset(Facts facts) {
        return unset.computeIfAbsent(facts, key -> new Unset(program, key));
    }

    Ranges ranges(Facts facts) {
        return ranges.computeIfAbsent(facts, key -> new Ranges(program, key));
    }
}
