package org.glslflow.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import org.glslflow.ide.api.Refusal;

/** Says what went wrong in a user's terms, without a stack trace. */
final class Faults {
    private Faults() {}

    static String describe(Throwable fault) {
        Throwable cause = fault instanceof UncheckedIOException unchecked ? unchecked.getCause() : fault;
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        } else if (cause instanceof InvalidPathException invalid) {
            return invalid.getReason();
        } else if (cause instanceof Refusal || cause instanceof IOException) {
            return String.valueOf(cause.getMessage());
        } else if (cause instanceof OutOfMemoryError) {
            return "out of memory";
        }
        if (System.getenv("GLSLFLOW_TRACE") != null) {
            fault.printStackTrace(System.err);
        }
        return "internal error (" + fault.getClass().getSimpleName()
                + "); set GLSLFLOW_TRACE=1 for the details of a bug report";
    }
}
