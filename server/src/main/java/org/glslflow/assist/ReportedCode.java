package org.glslflow.assist;

import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.GlslDocument;
import org.glslflow.findings.Findings;
import org.glslflow.rewrite.Pass;
import org.glslflow.rules.Rules;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** Tells where a document has findings of the rule that is named after a pass. They are worked out when first needed. */
final class ReportedCode {
    private final GlslDocument document;
    private final Runnable checkpoint;
    private @Nullable Set<Start> starts;

    private record Start(String code, Position position) {}

    ReportedCode(GlslDocument document, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        this.document = document;
    }

    boolean has(Pass pass, @Nullable Range range) {
        if (starts == null) {
            starts = Findings.ofRules(document, Rules.ALL, checkpoint).stream()
                    .filter(finding -> finding.location().uri().equals(document.uri()))
                    .map(finding ->
                            new Start(finding.code(), finding.location().range().start()))
                    .collect(Collectors.toSet());
        }
        return range != null && starts.contains(new Start(pass.title, range.start()));
    }
}
