package org.glslflow.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.initialization.UnsetOutput;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.glslflow.uniformity.Dependence;
import org.glslflow.uniformity.Uniformity;

/**
 * An exit of an entry point that leaves part of an output unset. What a later stage needs is {@link StageMismatch}'s to say, so
 * an output for one is only a hint here, and only if some paths do set it.
 *
 * <pre>
 * if (uv.x &lt; 0.0) return; // reported
 * color = vec4(uv, 0.0, 1.0);
 * </pre>
 */
final class UnwrittenOutput implements Rule {
    private static final int ALPHA = 3;

    @Override
    public String code() {
        return "unwritten-output";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Routine routine = subject.routine();
        Stage stage = subject.sourceMap().language().stage();
        boolean runsOnce = stage == Stage.FRAGMENT || stage == Stage.VERTEX || stage == Stage.TESS_EVALUATION;
        if (!routine.isCalledByHost() && !(routine.isEntryPoint() && runsOnce)) {
            return;
        }
        // Two reports at one place count as one, so each exit gets its worst.
        Map<Origin, Report> worst = new LinkedHashMap<>();
        for (UnsetOutput output : UnsetOutput.in(subject.program(), subject.facts())) {
            Stmt jump = output.exit().jump();
            Origin exit =
                    jump != null ? jump.origin() : Origin.token(routine.origin().end() - 1);
            boolean isVarying = stage != Stage.FRAGMENT
                    && !routine.isCalledByHost()
                    && !output.variable().name().equals("gl_Position");
            if (!(isVarying && output.isNeverSet()) && subject.sourceMap().isAuthored(exit)) {
                Report report = withCure(
                        UninitializedRead.withPath(report(subject, output, exit), subject, output.path()),
                        subject,
                        output);
                worst.merge(
                        exit,
                        isVarying || mayBeUnused(subject, output) || isSwitchedOff(subject, output)
                                ? report.asHint()
                                : report,
                        (first, next) -> next.severity().compareTo(first.severity()) < 0 ? next : first);
            }
        }
        worst.values().forEach(reports);
    }

    private Report report(Subject subject, UnsetOutput output, Origin exit) {
        return Report.warning(
                this,
                subject.mark(exit),
                "`" + spell(subject, output) + (output.path().turns().isEmpty() ? "` is" : "` may be") + " unset when `"
                        + subject.routine().name() + "` ends here, which leaves it undefined");
    }

    private static String spell(Subject subject, UnsetOutput output) {
        int[] cells = output.cells().stream().mapToInt(Value::cell).toArray();
        Place part = subject.facts().ssa().layout().place(output.variable(), cells);
        String letters = subject.sourceMap().language().stage() == Stage.FRAGMENT ? "rgba" : Swizzle.LETTERS;
        return part == null ? output.variable().name() : subject.sourceMap().spell(part, letters);
    }

    /** A render target may lack the last channels, or ignore its alpha. A host that calls a function uses all four. */
    private static boolean mayBeUnused(Subject subject, UnsetOutput output) {
        int first = output.cells().get(0).cell();
        boolean isTail = first > 0
                && first + output.cells().size()
                        == Type.lengthOf(output.variable().type());
        return subject.routine().isEntryPoint()
                && subject.sourceMap().language().stage() == Stage.FRAGMENT
                && (first == ALPHA || (isTail && output.isNeverSet()));
    }

    /** Of several render targets, one that a setting skips is likely not to be attached. */
    private static boolean isSwitchedOff(Subject subject, UnsetOutput output) {
        Ssa ssa = subject.facts().ssa();
        Guard guard = output.exit().point().guard();
        Expr condition = guard == null ? null : guard.condition();
        return guard != null
                && condition != null
                && ssa.variables().stream()
                                .filter(variable -> variable.storage() == Storage.OUTPUT)
                                .count()
                        > 1
                && Uniformity.of(subject.program(), subject.facts())
                                .of(condition, ssa.site(guard.statement()).index())
                                .level()
                        == Dependence.Level.UNIFORM;
    }

    /** Forgiving drivers start an output at zero. */
    private static Report withCure(Report report, Subject subject, UnsetOutput output) {
        Variable variable = output.variable();
        String zero = UninitializedRead.zeroOf(variable.type());
        boolean isAlpha = output.cells().get(0).cell() == ALPHA && zero != null && zero.startsWith("vec");
        String statement = isAlpha ? spell(subject, output) + " = 1.0;" : variable.name() + " = " + zero + ";";
        SourceMap.Replacement start = subject.sourceMap().prepending(statement);

        if (start == null || zero == null || variable.name().equals("gl_FragDepth")) {
            return report;
        }
        String change = isAlpha ? " (changes the picture where it was taken as 0.0)" : "";
        return report.withCure("Start with `" + statement + "`" + change, start.origin(), start.text());
    }
}
