package org.glslflow.rules;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.glslflow.uniformity.Divergence;

/**
 * A derivative that only some fragments of a quad take. For a texture's implicit one it is only a hint, since it is the
 * host that decides whether there are mipmaps. So it is where the branch is in a caller: authors accept the few wrong pixels
 * at its edge rather than pass the derivative down.
 *
 * <pre>
 * if (uv.x &gt; 0.5) color.r += fwidth(color.g); // reported
 * </pre>
 */
final class DivergentDerivative implements Rule {
    private static final Set<Divergence.Kind> WITH_TEXTURES =
            EnumSet.of(Divergence.Kind.DERIVATIVE, Divergence.Kind.TEXTURE);
    private static final Set<Divergence.Kind> EXPLICIT = EnumSet.of(Divergence.Kind.DERIVATIVE);

    @Override
    public String code() {
        return "divergent-derivative";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        // Other stages sample the base level.
        Set<Divergence.Kind> kinds =
                subject.sourceMap().language().stage() == Stage.FRAGMENT ? WITH_TEXTURES : EXPLICIT;
        for (Divergence divergence : Divergence.in(subject.program(), subject.facts(), kinds)) {
            boolean isTexture = divergence.kind() == Divergence.Kind.TEXTURE;
            String consequence = isTexture ? "its mipmap level is undefined" : "its result is undefined";
            Report report = describe(this, subject, divergence, "neighbouring fragments may not, so " + consequence);
            reports.accept(isTexture || divergence.entry() != null ? report.asHint() : report);
        }
    }

    /** Names the branch, and the jump and the call that lead from it. */
    static Report describe(Rule rule, Subject subject, Divergence divergence, String others) {
        Divergence.Cause cause = divergence.cause();
        String condition = "`" + subject.sourceMap().of(cause.routine()).text(cause.condition()) + "`";
        Report report = Report.warning(
                        rule,
                        new Report.Mark(divergence.routine(), divergence.call()),
                        "whether `" + divergence.name() + "` runs depends on " + condition + "; " + others)
                .withNote(
                        new Report.Mark(cause.routine(), cause.condition()),
                        cause.jump() instanceof Stmt.Call
                                ? "this call may discard, depending on `" + cause.source() + "`"
                                : "this condition varies with `" + cause.source() + "`");
        if (cause.jump() != null
                && !(cause.jump() instanceof Stmt.Call)
                && cause.jump().origin().isWritten()) {
            report = report.withNote(
                    new Report.Mark(cause.routine(), cause.jump().origin()), "some invocations leave here");
        }
        Origin entry = divergence.entry();
        return entry == null
                ? report
                : report.withNote(new Report.Mark(cause.routine(), entry), "reached through this call");
    }
}
