package org.glslflow.runner.machine;

import java.util.Locale;
import org.glslflow.runner.code.CodeSite;
import org.jspecify.annotations.Nullable;

/**
 * Something that the sanitiser saw.
 *
 * @param site where it was born
 * @param witness the first invocation that showed it
 * @param other the other access of a race
 */
public record RuntimeFault(
        Code code,
        CodeSite site,
        String message,
        InvocationId witness,
        @Nullable CodeSite other) {
    /** What makes two faults the same. */
    record Key(Code code, CodeSite site) {}

    public enum Code {
        NAN,
        UNSET_READ,
        INDEX_OUT_OF_RANGE,
        RACE,
        DIVERGENT_BARRIER;

        /** As findings spell it. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
