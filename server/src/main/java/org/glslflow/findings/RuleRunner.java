package org.glslflow.findings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;
import org.glslflow.pipeline.Program;

/**
 * Runs rules on a function. One that {@link Rule#followsCalls} sees it with its helpers inlined, and a fault inside a helper is
 * reported at the first call that causes it, unless the helper has it whatever its arguments are.
 */
public final class RuleRunner {
    private RuleRunner() {}

    static List<Report> run(Subject subject, List<Rule> rules) {
        Subject inlined = rules.stream().anyMatch(Rule::followsCalls) ? HelperInliner.inline(subject) : subject;
        List<Report> reports = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.followsCalls() && inlined.sourceMap() instanceof InlinedSourceMap sourceMap) {
                Set<Report.Mark> inHelpers = new HashSet<>();
                rule.check(inlined, report -> {
                    Report.Mark place = sourceMap.calls().resolve(report.mark());
                    if ((place.equals(report.mark()) || inHelpers.add(place))
                            && !isHelpersOwn(rule, subject, sourceMap.calls(), report)) {
                        reports.add(inCaller(report, sourceMap.calls()));
                    }
                });
            } else {
                rule.check(subject, reports::add);
            }
        }
        return reports;
    }

    /** The facts of a function with its helpers inlined. */
    public static Facts withHelpers(Program program, Facts facts) {
        return HelperInliner.inline(program, facts, new InlinedCalls());
    }

    private static boolean isHelpersOwn(Rule rule, Subject caller, InlinedCalls calls, Report report) {
        InlinedCalls.Inlined call = calls.callAt(report.mark().origin());
        if (call == null) {
            return false;
        }
        Callee.Signature helper = call.outermost().helper();
        Subject alone = HelperInliner.inline(new Subject(
                caller.program(),
                Objects.requireNonNull(caller.program().facts(helper)),
                caller.sourceMap().of(helper)));
        List<Report.Mark> marks = new ArrayList<>();
        rule.check(
                alone,
                own -> marks.add(
                        alone.sourceMap() instanceof InlinedSourceMap inner
                                ? inner.calls().resolve(own.mark())
                                : own.mark()));
        return marks.contains(calls.resolve(report.mark()));
    }

    /** Others call the helper too, so no cure changes it. */
    private static Report inCaller(Report report, InlinedCalls calls) {
        InlinedCalls.Inlined call = calls.callAt(report.mark().origin());
        List<Report.Note> notes = new ArrayList<>();
        if (call != null) {
            notes.add(new Report.Note(calls.resolve(report.mark()), "this is where it goes wrong"));
        }
        report.notes().forEach(note -> notes.add(new Report.Note(calls.resolve(note.mark()), note.text())));
        return new Report(
                report.code(),
                report.severity(),
                (call == null ? "" : "in `" + call.helper().name() + "` as it is called here, ") + report.message(),
                call == null
                        ? report.mark()
                        : new Report.Mark(
                                report.mark().routine(), call.outermost().call()),
                List.copyOf(notes),
                report.tags(),
                report.cures().stream()
                        .filter(cure -> calls.callAt(cure.origin()) == null)
                        .toList(),
                report.proviso());
    }
}
