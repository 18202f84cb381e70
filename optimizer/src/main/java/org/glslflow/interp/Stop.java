package org.glslflow.interp;

/** Ends a run from wherever it has got to. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Outcome.Ending ending;

    Stop(Outcome.Ending ending) {
        super(null, null, false, false);
        this.ending = ending;
    }
}
