package org.glslflow.rules;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.analysis.Use;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/**
 * A parameter that its function never mentions. It is only faded, since a signature often has to match others.
 *
 * <pre>
 * float shade(vec3 normal, vec3 view) { return normal.y; } // view is faded
 * </pre>
 */
final class UnusedParameter implements Rule {

    @Override
    public String code() {
        return "unused-parameter";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Set<Variable> unused = new LinkedHashSet<>(subject.routine().parameters());
        unused.removeIf(parameter -> parameter.storage() == Storage.OUT_PARAMETER
                || !subject.facts().ssa().tracks(parameter));
        for (Use use : subject.facts().ssa().uses()) {
            if (use.kind() != Use.Kind.EXIT) {
                unused.remove(use.variable());
            }
        }
        for (Variable parameter : unused) {
            Origin name = subject.sourceMap().declarationOf(parameter);
            if (subject.facts().references().of(parameter).assignments().isEmpty()
                    && subject.sourceMap().isAuthored(name)) {
                reports.accept(Report.warning(
                                this, subject.mark(name), "the parameter `" + parameter.name() + "` is never used")
                        .asHint()
                        .ifWhole()
                        .unnecessary());
            }
        }
    }
}
