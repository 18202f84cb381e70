package org.glslflow.analysis;

/** Bounds the work of an analysis, which answers "unknown" once it is spent. */
public final class StepBudget {
    private long left;

    /** Unwinds to whoever made the budget. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exhausted() {
            super(null, null, false, false);
        }
    }

    public StepBudget(long steps) {
        left = steps;
    }

    public void spend(int steps) {
        left -= steps;
        if (left < 0) {
            throw new Exhausted();
        }
    }
}
