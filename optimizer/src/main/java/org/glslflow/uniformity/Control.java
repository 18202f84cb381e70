package org.glslflow.uniformity;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** The branches that decide which invocations get somewhere. One that adds nothing new is left out, so there are few. */
record Control(List<Branch> branches, Dependence dependence) {
    static final Control EVERYONE = new Control(List.of(), Dependence.CONSTANT);

    /**
     * @param condition where the condition is, or the call of a function that may discard
     * @param jump the jump by which those who took the branch left, or null if the code is inside the branch
     */
    record Branch(
            Origin condition,
            Dependence dependence,
            @Nullable Stmt jump) {}

    Control and(Branch branch) {
        if (dependence.covers(branch.dependence)) {
            return this;
        }
        List<Branch> more = new ArrayList<>(branches);
        more.add(branch);
        return new Control(more, dependence.and(branch.dependence));
    }

    Control and(Control other) {
        Control both = this;
        for (Branch branch : other.branches) {
            both = both.and(branch);
        }
        return both;
    }

    /** What those who stay behind are subject to, once these have taken a jump. */
    Control leaving(Stmt jump) {
        List<Branch> left = new ArrayList<>(branches.size());
        for (Branch branch : branches) {
            left.add(new Branch(branch.condition, branch.dependence, jump));
        }
        return new Control(left, dependence);
    }
}
