package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Ssa;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.initialization.UnsetRead;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.source.SourceMap;

/**
 * An {@code out} parameter that no path sets, or that some path leaves unset for a caller that then reads it.
 *
 * <pre>
 * float nearest(float x, out float weight) { // reported, if a caller reads weight
 *     if (x &lt; 0.0) return x;
 *     weight = 1.0 / (1.0 + x);
 *     return x * x;
 * }
 * </pre>
 */
final class UnwrittenOut implements Rule {
    @Override
    public String code() {
        return "unwritten-out";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (Variable parameter : subject.routine().parameters()) {
            if (parameter.storage() == Storage.OUT_PARAMETER
                    && !parameter.name().isEmpty()
                    && isNeverSet(subject.facts(), parameter)) {
                reports.accept(report(subject, subject.routine().signature(), parameter, "is never set"));
            }
        }
        if (!passesOut(subject.facts().ssa())) {
            return;
        }
        for (UnsetRead read : UnsetRead.in(subject.program(), subject.facts())) {
            Variable parameter = read.path().start().variable();
            Facts callee = read.isLeftByCallee(subject.facts())
                    ? subject.program().facts(read.path().routine())
                    : null;
            if (callee != null && !isNeverSet(callee, parameter)) {
                Report report = report(
                        subject,
                        read.path().routine(),
                        parameter,
                        "is left unset on a path after which `"
                                + subject.routine().name() + "` reads it");
                reports.accept(UninitializedRead.withPath(report, subject, read.path())
                        .withNote(subject.mark(read.load().origin()), "read here"));
            }
        }
    }

    private static boolean isNeverSet(Facts facts, Variable parameter) {
        Ssa ssa = facts.ssa();
        boolean returns = false;
        for (Edge exit : ssa.exits()) {
            if (!ssa.tracks(parameter) || ssa.at(parameter, exit.point()) != ssa.initial(parameter)) {
                return false;
            }
            returns |= !(exit.jump() instanceof Stmt.Jump);
        }
        return returns && !parameter.is(Variable.Trait.CONFIGURED);
    }

    /** An argument that its callee always sets is a plain write. */
    private static boolean passesOut(Ssa ssa) {
        for (Definition definition : ssa.definitions()) {
            if (definition.kind() == Definition.Kind.MAY_WRITE
                    && definition.target() != null
                    && definition.statement() instanceof Stmt.Call) {
                return true;
            }
        }
        return false;
    }

    private Report report(Subject subject, Callee.Signature routine, Variable parameter, String fault) {
        SourceMap sourceMap = subject.sourceMap().of(routine);
        String name = parameter.name();
        Report report = Report.warning(
                this,
                new Report.Mark(routine, sourceMap.declarationOf(parameter)),
                "the `out` parameter `" + name + "` " + fault);
        String zero = UninitializedRead.zeroOf(parameter.type());
        SourceMap.Replacement start = zero == null ? null : sourceMap.prepending(name + " = " + zero + ";");
        return start == null
                ? report
                : report.withCure(
                        "Initialize `" + name + "` to " + zero
                                + " (changes the result on GPUs that kept the argument's old value)",
                        start.origin(),
                        start.text());
    }
}
