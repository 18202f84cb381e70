package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.DeadCode;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Stmt;
import org.glslflow.source.SourceMap;

/**
 * A local that is never read, or only to compute its own next value.
 *
 * <pre>
 * float blur = 1.0;
 * if (diagonal) { float blur = 0.5; } // reported, and said to hide the outer one
 * </pre>
 */
final class UnusedVariable implements Rule {
    @Override
    public String code() {
        return "unused-variable";
    }

    @Override
    public boolean appliesToDumps() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        SourceMap sourceMap = subject.sourceMap();
        for (DeadCode.UnusedVariable unused : DeadCode.of(subject.facts()).variables()) {
            Stmt.Declare declaration = unused.declaration();
            if (!sourceMap.isAuthored(declaration.origin())) {
                continue;
            }
            String message = "`" + declaration.variable().name() + "` " + fate(unused);
            if (sourceMap.hiddenBy(declaration) != null) {
                message += "; it hides an outer variable of the same name, which may be the one that was meant";
            }
            Report report = Report.warning(this, subject.mark(declaration.origin()), message)
                    .unnecessary();
            reports.accept(
                    unused.assignments().stream().anyMatch(UnusedVariable::hasOutArgument) ? report.asHint() : report);
        }
    }

    /** Such a call is made for its arguments, and the variable only says what its result means. */
    private static boolean hasOutArgument(Stmt assignment) {
        return assignment instanceof Stmt.Call call
                && call.arguments().stream().anyMatch(argument -> argument.written() != null);
    }

    private static String fate(DeadCode.UnusedVariable unused) {
        if (unused.feedsItself()) {
            return "is only read to compute its own next value";
        }
        return unused.assignments().isEmpty() ? "is never used" : "is assigned but never read";
    }
}
