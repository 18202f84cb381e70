package org.glslflow.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.glslflow.engine.Engine;
import org.glslflow.findings.Finding;
import org.glslflow.findings.Findings;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Workspace;
import org.junit.jupiter.api.Test;

/** Findings cost only what an edit affects, and can be interrupted. */
class FindingsTest {
    private static final URI FILE = URI.create("untitled:shader.frag");
    private static final String SHADER = """
        #version 450
        layout(location = 0) out float color;
        float level;
        float leaf(float x) { return x * 2.0; }
        float other(float x) { x = 1.0; return 2.0; }
        float middle(float x) { level = x; x = leaf(x); level = x; return x; }
        void main() { color = middle(1.0) + other(2.0); }
        """;

    private final Workspace workspace = new Workspace(Options.NONE, new Disk());
    private final Engine engine = new Engine(workspace);
    private int steps;

    FindingsTest() {
        workspace.open(FILE, "glsl", Text.of(SHADER));
    }

    @Test
    void anEditThatKeepsASummaryChecksOneFunction() {
        assertEquals(List.of(4, 5), deadLines());
        workspace.change(FILE, Text.of(SHADER.replace("x * 2.0", "x * 3.0")));

        assertEquals(List.of(4, 5), deadLines());
        assertEquals(1, steps);
        assertEquals(Set.of("leaf"), analysed());
    }

    @Test
    void aChangedSummaryReachesTheCallersAlone() {
        deadLines();
        workspace.change(FILE, Text.of(SHADER.replace("x * 2.0", "x * level")));

        assertEquals(List.of(4), deadLines());
        assertEquals(Set.of("leaf", "middle", "main"), analysed());
    }

    @Test
    void findingsMoveWithTheirFunction() {
        deadLines();
        workspace.change(FILE, Text.of(SHADER.replace("x * 2.0;", "x * 2.0;\n\n")));

        assertEquals(List.of(6, 7), deadLines());
        assertFalse(analysed().contains("middle"));
    }

    @Test
    void interruptedWorkIsKept() {
        assertThrows(
                CancellationException.class,
                () -> Findings.of(engine.document(FILE), Rules.ALL, () -> {
                    if (++steps > 4) {
                        throw new CancellationException();
                    }
                }));

        assertEquals(List.of(4, 5), deadLines());
        assertEquals(2, steps);
    }

    @Test
    void aScriptsShaderWarnsOfOnlyItsFirstMissingInclude() {
        URI script = URI.create("untitled:material.js");
        workspace.open(script, "javascript", Text.of("glsl`\n#include <common>\n#include <fog>\n`"));
        assertEquals(
                List.of(Severity.WARNING, Severity.HINT),
                Findings.of(engine.document(script), Rules.ALL, () -> {}).stream()
                        .map(Finding::severity)
                        .toList());
    }

    private List<Integer> deadLines() {
        steps = 0;
        return Findings.of(engine.document(FILE), Rules.ALL, () -> steps++).stream()
                .filter(finding -> finding.code().equals("dead-assignment"))
                .map(finding -> finding.location().range().start().line())
                .toList();
    }

    private Set<String> analysed() {
        return engine.document(FILE).units().get(0).program().analysed().stream()
                .map(Callee.Signature::name)
                .collect(Collectors.toSet());
    }
}
