package org.glslflow.rules;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.origin.Origin;
import org.glslflow.range.DomainError;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * An argument that leaves a built-in's domain, on the evidence of its range. An unknown range is no evidence, apart from
 * the base of {@code pow(e - c, n)}: whoever subtracts a constant and takes a whole power expects it to work below zero.
 *
 * <pre>
 * float bell = pow(sin(x), 2.0); // reported
 * </pre>
 */
final class UndefinedMath implements Rule {
    @Override
    public String code() {
        return "undefined-math";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (DomainError error : DomainError.in(subject.ranges())) {
            Origin origin = error.call().origin();
            if (subject.sourceMap().isAuthored(origin)) {
                reports.accept(withCures(
                        Report.warning(this, subject.mark(origin), message(subject, error)),
                        subject.sourceMap(),
                        error));
            }
        }
    }

    private static String message(Subject subject, DomainError error) {
        String function = error.call() instanceof Expr.Builtin call
                ? "`" + call.function().name() + "`"
                : "division";
        String argument = "`" + subject.sourceMap().text(error.argument().origin()) + "`";
        String range = error.range().isConstant() ? null : error.range().spell(Scalar.FLOAT);
        String evidence = ", and " + argument
                + (range == null ? error.range().isConstant() ? " is" : " can be" : " ranges over " + range);
        return function + " is undefined "
                + switch (error.kind()) {
                    case NEGATIVE ->
                        "for a negative " + (isPower(error) ? "base" : "argument") + evidence
                                + (range == null ? " negative" : "");
                    case NOT_POSITIVE ->
                        "unless its argument is positive"
                                + (range == null ? ", and " + argument + " is not" : evidence);
                    case BEYOND_ONE -> "outside [-1.0, 1.0]" + evidence + (range == null ? " outside" : "");
                    case BELOW_ONE -> "below 1.0" + evidence + (range == null ? " below" : "");
                    case ZERO -> "here, since " + argument + " is zero";
                    case REVERSED ->
                        "unless its first "
                                + (error.call().calls(BuiltinKind.CLAMP) ? "limit is at most" : "edge is less than")
                                + " its second";
                };
    }

    private static boolean isPower(DomainError error) {
        return error.call().calls(BuiltinKind.POW);
    }

    private static Report withCures(Report report, SourceMap sourceMap, DomainError error) {
        Origin at = error.argument().origin();
        String x = sourceMap.text(at);
        return switch (error.kind()) {
            case NEGATIVE ->
                isPower(error) ? withPowerCures(report, sourceMap, error) : cure(report, at, "max(" + x + ", 0.0)");
            case NOT_POSITIVE -> cure(report, at, "max(" + x + ", 1.0e-6)");
            case BEYOND_ONE -> cure(report, at, "clamp(" + x + ", -1.0, 1.0)");
            case BELOW_ONE -> cure(report, at, "max(" + x + ", 1.0)");
            case REVERSED -> withEdgesSwapped(report, sourceMap, error);
            case ZERO -> report;
        };
    }

    private static Report withPowerCures(Report report, SourceMap sourceMap, DomainError error) {
        Expr base = error.argument();
        double power = commonValue(Evaluator.evaluate(error.call().operands().get(1)));
        String x = sourceMap.text(base.origin());
        String factor = base instanceof Expr.Operation ? "(" + x + ")" : x;
        // A temporary holds the result of a call or an assignment, which must not happen twice.
        boolean mayRepeat = !Walk.any(
                base, inner -> inner instanceof Expr.Load load && load.place().storage() == Storage.TEMPORARY);
        Report cured = report;
        if (mayRepeat && (power == 1 || power == 2 || power == 3)) {
            cured = withProduct(cured, error, String.join(" * ", Collections.nCopies((int) power, factor)));
        } else if (mayRepeat && Math.abs(power % 2) == 1) {
            String exponent = sourceMap.text(error.call().operands().get(1).origin());
            cured = withProduct(cured, error, "sign(" + x + ") * pow(abs(" + x + "), " + exponent + ")");
        }
        if (power % 2 == 0) {
            cured = cure(cured, base.origin(), "abs(" + x + ")");
        }
        // Clamping would flatten the part of such a curve that its author is after.
        boolean isPolynomial =
                power % 1 == 0 && base instanceof Expr.Operation operation && operation.op() == Op.SUBTRACT;
        return isPolynomial ? cured : cure(cured, base.origin(), "max(" + x + ", 0.0)");
    }

    private static Report withProduct(Report report, DomainError error, String product) {
        return report.withCure("Replace with `" + product + "`", error.call().origin(), "(" + product + ")");
    }

    /** The value that all components have, or NaN. */
    private static double commonValue(@Nullable Constant constant) {
        if (!(constant instanceof Constant.Components value)) {
            return Double.NaN;
        }
        return IntStream.range(0, value.type().size()).allMatch(i -> value.asDouble(i) == value.asDouble(0))
                ? value.asDouble(0)
                : Double.NaN;
    }

    private static Report withEdgesSwapped(Report report, SourceMap sourceMap, DomainError error) {
        List<String> arguments = error.call().operands().stream()
                .map(operand -> sourceMap.text(operand.origin()))
                .toList();
        if (error.range().max() >= 0) {
            return report;
        }
        return cure(
                report,
                error.call().origin(),
                error.call().calls(BuiltinKind.CLAMP)
                        ? "clamp(" + arguments.get(0) + ", " + arguments.get(2) + ", " + arguments.get(1) + ")"
                        : "(1.0 - smoothstep(" + arguments.get(1) + ", " + arguments.get(0) + ", " + arguments.get(2)
                                + "))");
    }

    private static Report cure(Report report, Origin origin, String text) {
        return report.withCure("Replace with `" + text + "`", origin, text);
    }
}
