package org.glslflow.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.findings.GlobalUseCounts;
import org.glslflow.findings.InactiveErrors;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.findings.Typos;
import org.glslflow.glsl.check.SemanticError;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.glsl.syntax.SyntaxMessage;
import org.glslflow.listing.DumpMessage;
import org.glslflow.origin.Message;

/** The rules that look at one function at a time. */
public final class Rules {
    public static final List<Rule> ALL = List.of(
            new DeadAssignment(),
            new UnusedVariable(),
            new UnusedParameter(),
            new UnreachableCode(),
            new MissingReturn(),
            new UninitializedRead(),
            new UnwrittenOut(),
            new UnwrittenOutput(),
            new UndefinedMath(),
            new ReversedSmoothstep(),
            new ZeroDivisor(),
            new NegativeRemainder(),
            new IntegerDivision(),
            new LowPrecision(),
            new InterpolatedId(),
            new IndexOutOfRange(),
            new ConstantCondition(),
            new DivergentDerivative(),
            new DivergentBarrier(),
            new MissingBarrier(),
            new NonUniformIndexing());

    private Rules() {}

    /** The codes of all rules, those about a whole shader included. */
    static List<String> codes() {
        List<String> codes = new ArrayList<>(List.of(
                GlobalUseCounts.UNUSED_FUNCTION,
                GlobalUseCounts.UNUSED_INTERFACE,
                StageMismatch.CODE,
                PrecisionMismatch.CODE,
                InactiveErrors.CODE,
                PreprocessorMessage.DEFINED_FROM_MACRO.code(),
                PreprocessorMessage.EXTENSION_TOO_LATE.code()));
        for (Rule rule : ALL) {
            codes.add(rule.code());
        }
        return codes;
    }

    /** Whether a rule or a reader has findings with this code. */
    public static boolean isCode(String code) {
        return code.equals(Typos.CODE)
                || codes().contains(code)
                || Stream.<Message[]>of(
                                PreprocessorMessage.values(),
                                SyntaxMessage.values(),
                                SemanticError.values(),
                                DumpMessage.values())
                        .flatMap(Stream::of)
                        .anyMatch(message -> message.code().equals(code));
    }

    /** What the rules have to say about a function of a dump. */
    public static List<Report> checkDumped(Subject subject) {
        List<Report> reports = new ArrayList<>();
        for (Rule rule : ALL) {
            if (rule.appliesToDumps()) {
                rule.check(subject, reports::add);
            }
        }
        return reports;
    }
}
