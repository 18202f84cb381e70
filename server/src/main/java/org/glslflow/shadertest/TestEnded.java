package org.glslflow.shadertest;

/** Ends a test early. */
final class TestEnded extends RuntimeException {
    private static final long serialVersionUID = 1;

    final TestResult.Verdict verdict;

    private TestEnded(TestResult.Verdict verdict, String message) {
        super(message, null, false, false);
        this.verdict = verdict;
    }

    static TestEnded failure(String message) {
        return new TestEnded(TestResult.Verdict.FAIL, message);
    }

    static TestEnded unsupported(String what) {
        return new TestEnded(TestResult.Verdict.SKIP, what + " is not supported");
    }
}
