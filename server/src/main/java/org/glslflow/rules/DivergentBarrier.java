package org.glslflow.rules;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.uniformity.Divergence;

/**
 * A {@code barrier()} that only some invocations of a workgroup reach.
 *
 * <pre>
 * if (gl_GlobalInvocationID.x &gt;= count) return;
 * barrier(); // reported
 * </pre>
 */
final class DivergentBarrier implements Rule {
    private static final Set<Divergence.Kind> BARRIERS = EnumSet.of(Divergence.Kind.BARRIER);

    @Override
    public String code() {
        return "divergent-barrier";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (Divergence divergence : Divergence.in(subject.program(), subject.facts(), BARRIERS)) {
            reports.accept(DivergentDerivative.describe(
                    this, subject, divergence, "the workgroup may hang unless all of it gets here"));
        }
    }
}
