package org.glslflow.rewrite;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.glslflow.analysis.Facts;
import org.jspecify.annotations.Nullable;

/** The passes, in the order in which they best feed each other. */
public enum Pass {
    ARRAY_COPY("array-copy", (facts, applier) -> ArrayCopy.propose(facts)),
    COPY_PROPAGATION("copy-propagation", CopyPropagation::propose),
    CONSTANT_PROPAGATION("constant-propagation", ConstantPropagation::propose),
    DEAD_ASSIGNMENT("dead-assignment", DeadAssignmentRemoval::propose),
    UNUSED_VARIABLE("unused-variable", UnusedVariableRemoval::propose);

    /** Those that only remove dead code. Each has a rule of the same name. */
    public static final Set<Pass> DEAD_CODE = Collections.unmodifiableSet(EnumSet.of(DEAD_ASSIGNMENT, UNUSED_VARIABLE));

    /** The name that users give. */
    public final String title;

    private final BiFunction<Facts, Applier, List<Rewrite>> proposer;

    Pass(String title, BiFunction<Facts, Applier, List<Rewrite>> proposer) {
        this.title = title;
        this.proposer = proposer;
    }

    public static @Nullable Pass named(String title) {
        return Arrays.stream(values())
                .filter(pass -> pass.title.equals(title))
                .findFirst()
                .orElse(null);
    }

    /** The rewrites of one pass may be applied together. Those of the next need fresh facts. */
    public List<Rewrite> propose(Facts facts, Applier applier) {
        return proposer.apply(facts, applier);
    }
}
