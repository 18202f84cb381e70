package org.glslflow.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glslflow.ir.Constant;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.machine.RecordedStep;
import org.glslflow.runner.machine.Recording;
import org.glslflow.text.Source;

/**
 * An assignment that a pixel made, at its place in the author's text.
 *
 * @param line as {@link ScenePass#lineNumber} counts
 */
public record LineValue(Source source, int line, String name, Constant value) {
    /** Those of a recording, in order. What the host's own code assigns is left out. */
    public static List<LineValue> of(ScenePass pass, Recording recording) {
        record SourceLine(Source source, int line) {}
        Map<CodeSite, Optional<SourceLine>> lines = new HashMap<>();
        List<LineValue> values = new ArrayList<>();
        for (RecordedStep step : recording.steps()) {
            Constant value = step.value();
            if (step.event() != ProbePoint.Event.ASSIGNMENT || value == null) {
                continue;
            }
            lines.computeIfAbsent(
                            step.site(),
                            site -> Optional.ofNullable(pass.last.locate(site))
                                    .filter(location -> !StageText.isHosts(location))
                                    .map(location -> {
                                        Source source = pass.sourceOf(location);
                                        return new SourceLine(
                                                source,
                                                ScenePass.lineNumber(
                                                        source,
                                                        source.inSource(location.range()
                                                                        .start())
                                                                .line()));
                                    }))
                    .ifPresent(at -> values.add(new LineValue(at.source, at.line, pass.last.nameOf(step), value)));
        }
        return values;
    }
}
