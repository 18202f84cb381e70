package org.glslflow.ide.api;

/** Something that will not be done, with a reason that is meant for the user. */
public final class Refusal extends RuntimeException {
    public Refusal(String reason) {
        super(reason, null, false, false);
    }
}
