package org.glslflow.play;

import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** Why a shader does not run: it has errors, it has code that cannot be run, or it went past a limit. */
public final class RunRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Location location;
    private final boolean isError;

    public RunRefusal(@Nullable Location location, String reason) {
        this(location, reason, false);
    }

    private RunRefusal(@Nullable Location location, String reason, boolean isError) {
        super(reason, null, false, false);
        this.location = location;
        this.isError = isError;
    }

    static RunRefusal ofError(Location location, String message) {
        return new RunRefusal(location, message, true);
    }

    /** Null if no one place is to blame. */
    public @Nullable Location location() {
        return location;
    }

    /** Whether the shader does not compile. */
    public boolean isError() {
        return isError;
    }
}
