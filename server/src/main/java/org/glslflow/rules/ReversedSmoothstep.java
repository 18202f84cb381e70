package org.glslflow.rules;

import java.util.List;
import java.util.function.Consumer;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.origin.Origin;
import org.glslflow.range.DomainError;

/**
 * A {@code smoothstep} whose first edge is the greater. GLSL leaves that undefined, but authors write it on purpose and nearly
 * every GPU gives the falling curve, so it is a hint.
 *
 * <pre>
 * float disc = smoothstep(0.6, 0.4, length(p)); // reported
 * </pre>
 */
final class ReversedSmoothstep implements Rule {
    @Override
    public String code() {
        return "reversed-smoothstep";
    }

    /** Equal edges divide by zero, which is {@link UndefinedMath}'s. */
    static boolean covers(DomainError error) {
        return error.call().calls(BuiltinKind.SMOOTHSTEP) && !error.range().is(0);
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (DomainError error : subject.ranges().domainErrors()) {
            Origin origin = error.call().origin();
            if (!covers(error) || !subject.sourceMap().isAuthored(origin)) {
                continue;
            }
            Report report = Report.warning(
                            this,
                            subject.mark(origin),
                            "`smoothstep` is undefined unless its first edge is less than its second")
                    .asHint();
            List<String> arguments = error.call().operands().stream()
                    .map(operand -> subject.sourceMap().text(operand.origin()))
                    .toList();
            String rising =
                    "(1.0 - smoothstep(" + arguments.get(1) + ", " + arguments.get(0) + ", " + arguments.get(2) + "))";
            reports.accept(
                    error.range().max() < 0
                            ? report.withCure("Replace with `" + rising + "`", origin, rising)
                            : report);
        }
    }
}
