package org.glslflow.shadertest;

import java.util.List;
import org.glslflow.findings.Finding;
import org.glslflow.play.StageText;

/**
 * How a test ended.
 *
 * @param message why it failed or was skipped; empty if it passed
 * @param findings those of the sanitiser
 * @param stages say where the sites of a monitor are
 */
public record TestResult(Verdict verdict, String message, List<Finding> findings, List<StageText> stages) {
    public enum Verdict {
        PASS,
        FAIL,
        /** It needs something that the runner does not have. */
        SKIP
    }
}
