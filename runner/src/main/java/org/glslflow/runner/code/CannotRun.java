package org.glslflow.runner.code;

import org.jspecify.annotations.Nullable;

/** Code that the runner refuses, or a run that went past a limit. */
public final class CannotRun extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable CodeSite site;

    public CannotRun(@Nullable CodeSite site, String reason) {
        super(reason, null, false, false);
        this.site = site;
    }

    /** Null if no one place is to blame. */
    public @Nullable CodeSite site() {
        return site;
    }
}
