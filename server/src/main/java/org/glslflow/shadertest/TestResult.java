package org.glslflow.shadertest;

import java.util.List;
import org.glslflow.findings.Finding;

/**
 * How a test ended.
 *
 * @param message why it failed or was skipped; empty if it passed
 * @param findings those of the sanitiser
 */
public record TestResult(Verdict verdict, String message, List<Finding> findings) {
    public enum Verdict {
        PASS,
        FAIL,
        /** It needs something that the runner does not have. */
        SKIP
    }
}
