package org.glslflow.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/**
 * The last finished unit of each stage. A command goes from file to file, and a new unit that starts from one of these takes
 * over the headers and preludes that the two read alike.
 */
final class RecentUnits {
    private final Map<Optional<Stage>, Unit> byStage = new HashMap<>();

    void add(Unit unit) {
        byStage.put(Optional.ofNullable(unit.plan().language().stage()), unit.frontEndOnly());
    }

    void clear() {
        byStage.clear();
    }

    @Nullable
    Unit suiting(Plan plan) {
        return byStage.get(Optional.ofNullable(plan.language().stage()));
    }
}
