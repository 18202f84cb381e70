package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.DeadCode;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.ReferenceCounts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;

/**
 * Removes each local that nothing reads but its own assignments. One that is an {@code out} argument has to stay.
 *
 * <pre>
 * int n = next(); n += 1;   becomes   next();
 * </pre>
 */
final class UnusedVariableRemoval {
    private UnusedVariableRemoval() {}

    static List<Rewrite> propose(Facts facts, Applier applier) {
        if (applier.isForAuthor()) {
            return DeadCode.of(facts).variables().stream()
                    .<Rewrite>map(unused -> new Rewrite.RemoveVariable(unused.declaration(), unused.assignments()))
                    .toList();
        }
        Set<Variable> needed = new HashSet<>();
        for (Use use : facts.ssa().uses()) {
            if (!(use.site() != null
                    && use.site().statement() instanceof Stmt.Assign assign
                    && assign.target().root() == use.variable())) {
                needed.add(use.variable());
            }
        }
        List<Rewrite> rewrites = new ArrayList<>();
        for (Variable variable : facts.ssa().variables()) {
            ReferenceCounts.Count count = facts.references().of(variable);
            List<Stmt> assignments =
                    count.assignments().stream().map(Site::statement).toList();
            if (count.declaration() != null
                    && !needed.contains(variable)
                    && assignments.stream().noneMatch(statement -> isOutArgument(variable, statement))) {
                rewrites.add(new Rewrite.RemoveVariable(count.declaration(), assignments));
            }
        }
        return rewrites;
    }

    private static boolean isOutArgument(Variable variable, Stmt statement) {
        return statement instanceof Stmt.Call call
                && call.arguments().stream()
                        .anyMatch(argument -> argument instanceof Stmt.Argument.Out out
                                && out.place().root() == variable);
    }
}
