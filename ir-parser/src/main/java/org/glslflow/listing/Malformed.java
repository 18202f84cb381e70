package org.glslflow.listing;

import org.glslflow.origin.Problem;

/** Abandons an instruction that parses but means nothing. */
public final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public Malformed(Problem problem) {
        super(problem.text(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
