package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Type;
import org.glslflow.source.OperationPrecisions;

/**
 * Arithmetic in {@code mediump} or {@code lowp} that needs more than the 16 bits which phones give it.
 *
 * <pre>
 * precision mediump float;
 * float hash(float x) { return fract(sin(x) * 43758.5453); } // reported
 * </pre>
 */
final class LowPrecision implements Rule {
    @Override
    public String code() {
        return "low-precision";
    }

    @Override
    public boolean isAboutEs() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        if (!OperationPrecisions.matterIn(subject.sourceMap().language())) {
            return;
        }
        PrecisionLosses losses = new PrecisionLosses(subject);
        boolean hasWideInteger = false;
        for (Site site : subject.facts().ssa().sites()) {
            PrecisionLosses.Loss loss = losses.worstIn(site);
            // One default precision cures all the integers, and a hash has many.
            boolean isInteger = loss != null && loss.kind() == PrecisionLosses.Kind.WIDE_INTEGER;
            if (loss != null
                    && !(isInteger && hasWideInteger)
                    && loss.at().origin().isWritten()) {
                hasWideInteger |= isInteger;
                reports.accept(report(subject, loss));
            }
        }
    }

    private Report report(Subject subject, PrecisionLosses.Loss loss) {
        String at = subject.quote(loss.at());
        String cause = subject.quote(loss.cause());
        String precision = "`" + loss.precision().qualifier + "`";
        String message = switch (loss.kind()) {
            case LOST_GUARD ->
                cause + " may be zero in " + precision + ", which ends at 6.1e-5, so it does not guard " + at;
            case LOST_FRACTION ->
                cause + " is too large to have a fraction in " + precision + ", so " + at + " may be zero";
            case PIXEL_PRODUCT ->
                at + " multiplies pixel coordinates in " + precision + ", which overflows at 256 by 256";
            case WIDE_INTEGER ->
                at + " needs more than 16 bits, which is all that a " + precision + " integer may have";
            case LARGE_OPERAND, LARGE_LIMIT -> cause + " may be infinite in " + precision + ", which ends at 65504";
        };
        Report report = Report.warning(this, subject.mark(loss.at().origin()), message + "; use `highp`");
        if (loss.kind() == PrecisionLosses.Kind.LOST_GUARD
                && loss.cause().type().equals(Type.FLOAT)) {
            return report.withCure(
                    "Raise the guard to `1.0e-4` (changes results near zero)",
                    loss.cause().origin(),
                    "1.0e-4");
        }
        return loss.kind() == PrecisionLosses.Kind.LARGE_LIMIT ? report.asHint() : report;
    }
}
