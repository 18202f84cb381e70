package org.glslflow.ir;

import java.util.Set;

/** What a built-in function or an intrinsic does besides computing a result from its arguments. */
public enum Effect {
    /** Its result depends on images, buffers or other state that can change while the shader runs. */
    READS_MEMORY,
    /** It changes such state, or does something else that is seen from outside, as printing is. */
    WRITES_MEMORY,
    /** It orders memory accesses. */
    MEMORY_BARRIER,
    /** It waits for the other invocations, which must all reach it. */
    CONTROL_BARRIER,
    /** It reads the outputs, and leaves them undefined. */
    EMITS_VERTEX,
    /** It runs other shaders, which read and write payloads. */
    INVOKES_SHADERS,
    /** It may end the invocation, or turn it into a helper. */
    TERMINATES,
    /** It takes a derivative across neighbouring invocations. */
    DERIVATIVE,
    /** It samples a texture at a level of detail that comes from a derivative. */
    IMPLICIT_LOD,
    /** Its result depends on other invocations or on which one this is, so equal arguments need not give equal results. */
    CROSS_INVOCATION,
    /** Its result is the same in all the invocations that call it together. */
    UNIFORM_RESULT,
    /** Its result differs between those invocations even for equal arguments, as that of a scan or an election does. */
    VARYING_RESULT,
    /** It needs the very variable that it is given, not a copy: atomics, {@code interpolateAt*}, {@code nonuniformEXT}. */
    PINS_ARGUMENT;

    /** Whether a call with these effects must stay even if its result is unused. */
    public static boolean areSideEffects(Set<Effect> effects) {
        return effects.contains(WRITES_MEMORY)
                || effects.contains(MEMORY_BARRIER)
                || effects.contains(CONTROL_BARRIER)
                || effects.contains(EMITS_VERTEX)
                || effects.contains(INVOKES_SHADERS)
                || effects.contains(TERMINATES);
    }
}
