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
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.origin.Origin;
import org.glslflow.range.DomainError;
import org.glslflow.source.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * An argument that leaves a built-in's domain, on the evidence of its range or of its having been centred on zero.
 *
 * <pre>
 * float bell = pow(sin(x), 2.0); // reported
 * </pre>
 */
final class UndefinedMath implements Rule {
    private static final String BELOW_ZERO = " (changes the result below zero)";
    private static final String OUTSIDE = " (changes the result outside the domain)";

    @Override
    public String code() {
        return "undefined-math";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (DomainError error : subject.ranges().domainErrors()) {
            Origin origin = error.call().origin();
            if (!ReversedSmoothstep.covers(error) && origin.isWritten()) {
                Report report = withCures(
                        Report.warning(this, subject.mark(origin), message(subject, error)),
                        subject.sourceMap(),
                        error);
                reports.accept(
                        error.kind() == DomainError.Kind.ROUNDS_OUT && !isAngleAtRisk(error)
                                ? report.asHint()
                                : report);
            }
        }
    }

    /** Parallel vectors are common, and their angle is then NaN. A root or a Fresnel term at least has a harmless value nearby. */
    private static boolean isAngleAtRisk(DomainError error) {
        return isAngle(error) && error.range().high().isEvident();
    }

    private static boolean isAngle(DomainError error) {
        return error.call().calls(BuiltinKind.ACOS) || error.call().calls(BuiltinKind.ASIN);
    }

    private static String message(Subject subject, DomainError error) {
        String function = error.call() instanceof Expr.Builtin call
                ? "`" + call.function().name() + "`"
                : "division";
        String argument = subject.quote(error.argument());
        String range = error.range().isConstant() ? null : error.range().spell(Scalar.FLOAT);
        String evidence = ", and " + argument
                + (range == null ? error.range().isConstant() ? " is" : " can be" : " ranges over " + range);
        String negative = "for a negative " + (isPower(error) ? "base" : "argument");
        return function + " is undefined "
                + switch (error.kind()) {
                    case NEGATIVE, CENTRED -> negative + evidence + (range == null ? " negative" : "");
                    case ROUNDS_OUT ->
                        (isAngle(error) ? "outside [-1.0, 1.0]" : negative) + ", and rounding can take " + argument
                                + (isAngle(error) ? " just outside" : " just below zero");
                    case NOT_POSITIVE ->
                        "unless its argument is positive"
                                + (range == null ? ", and " + argument + " is not" : evidence);
                    case BEYOND_ONE -> "outside [-1.0, 1.0]" + evidence + (range == null ? " outside" : "");
                    case BELOW_ONE -> "below 1.0" + evidence + (range == null ? " below" : "");
                    case ZERO -> "here, since " + argument + " is zero";
                    case REVERSED ->
                        error.call().calls(BuiltinKind.CLAMP)
                                ? "unless its first limit is at most its second"
                                : "when its edges are equal";
                };
    }

    private static boolean isPower(DomainError error) {
        return error.call().calls(BuiltinKind.POW);
    }

    /** A forgiving GPU multiplies a small whole power out, and takes the absolute value of any other argument. */
    private static Report withCures(Report report, SourceMap sourceMap, DomainError error) {
        Origin at = error.argument().origin();
        String x = sourceMap.text(at);
        return switch (error.kind()) {
            case NEGATIVE, CENTRED ->
                isPower(error)
                        ? withPowerCures(report, sourceMap, error)
                        : cure(report, at, "max(" + x + ", 0.0)", BELOW_ZERO);
            case ROUNDS_OUT ->
                cure(report, at, isAngle(error) ? "clamp(" + x + ", -1.0, 1.0)" : "max(" + x + ", 0.0)", "");
            case NOT_POSITIVE -> cure(report, at, "max(" + x + ", 1.0e-4)", " (changes the result below 1.0e-4)");
            case BEYOND_ONE -> cure(report, at, "clamp(" + x + ", -1.0, 1.0)", OUTSIDE);
            case BELOW_ONE -> cure(report, at, "max(" + x + ", 1.0)", OUTSIDE);
            case REVERSED -> withLimitsSwapped(report, sourceMap, error);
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
            cured = withProduct(cured, error, String.join(" * ", Collections.nCopies((int) power, factor)), power != 2);
        } else if (mayRepeat && Math.abs(power % 2) == 1) {
            String exponent = sourceMap.text(error.call().operands().get(1).origin());
            cured = withProduct(cured, error, "sign(" + x + ") * pow(abs(" + x + "), " + exponent + ")", true);
        }
        if (power % 2 == 0) {
            cured = cure(cured, base.origin(), "abs(" + x + ")", "");
        }
        // Of a base that is never positive, this would leave nothing.
        return error.range().max() <= 0 ? cured : cure(cured, base.origin(), "max(" + x + ", 0.0)", BELOW_ZERO);
    }

    private static Report withProduct(Report report, DomainError error, String product, boolean isOdd) {
        String change = isOdd ? " (changes the result on GPUs that dropped the sign)" : "";
        return report.withCure(
                "Replace with `" + product + "`" + change, error.call().origin(), "(" + product + ")");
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

    private static Report withLimitsSwapped(Report report, SourceMap sourceMap, DomainError error) {
        if (!error.call().calls(BuiltinKind.CLAMP) || error.range().max() >= 0) {
            return report;
        }
        List<String> arguments = error.call().operands().stream()
                .map(operand -> sourceMap.text(operand.origin()))
                .toList();
        String swapped = "clamp(" + arguments.get(0) + ", " + arguments.get(2) + ", " + arguments.get(1) + ")";
        return cure(report, error.call().origin(), swapped, " (changes the result, which was one of the limits)");
    }

    /** {@code change} says what the author will see differently on a GPU that forgave the fault. */
    private static Report cure(Report report, Origin origin, String text, String change) {
        return report.withCure("Replace with `" + text + "`" + change, origin, text);
    }
}
