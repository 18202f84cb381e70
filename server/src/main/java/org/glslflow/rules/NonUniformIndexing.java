package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.origin.Origin;
import org.glslflow.uniformity.Dependence;
import org.glslflow.uniformity.NonUniformIndex;

/**
 * An array of samplers, images or blocks whose index differs between invocations, without {@code nonuniformEXT}.
 *
 * <pre>
 * color = texture(skins[int(uv.x * 4.0)], uv); // reported
 * </pre>
 */
final class NonUniformIndexing implements Rule {
    private static final String EXTENSION = "GL_EXT_nonuniform_qualifier";

    @Override
    public String code() {
        return "nonuniform-index";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Language language = subject.sourceMap().language();
        if (language.extensions().contains("GL_NV_gpu_shader5")) {
            return;
        }
        for (NonUniformIndex found : NonUniformIndex.in(subject.program(), subject.facts())) {
            Dependence dependence = found.dependence();
            Origin origin = found.index().origin();
            boolean isFlat = language.stage() == Stage.FRAGMENT && dependence.isPerPrimitive();
            if ((!dependence.isVarying() && !isFlat) || !origin.isWritten()) {
                continue;
            }
            boolean isMarkable =
                    language.target() == Target.VULKAN || language.extensions().contains(EXTENSION);
            Report report = Report.warning(
                    this,
                    subject.mark(origin),
                    subject.quote(found.index())
                            + (isFlat ? " may differ between primitives" : variation(subject, found))
                            + (found.isArgument()
                                    ? ", and the callee picks a resource by it"
                                    : ", and picks a resource")
                            + (isMarkable ? " without `nonuniformEXT`" : "")
                            + "; some GPUs use one invocation's index for all");
            if (!found.isArgument() && language.extensions().contains(EXTENSION)) {
                String marked = "nonuniformEXT(" + subject.sourceMap().text(origin) + ")";
                report = report.withCure("Replace with `" + marked + "`", origin, marked);
            }
            reports.accept(isFlat ? report.asHint() : report);
        }
    }

    private static String variation(Subject subject, NonUniformIndex found) {
        String source = "`" + found.dependence().source() + "`";
        return source.equals(subject.quote(found.index())) ? " varies" : " varies with " + source;
    }
}
