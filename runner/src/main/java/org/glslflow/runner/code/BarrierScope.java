package org.glslflow.runner.code;

/** Who waits at a barrier. The lanes of a batch move in step, so only the sanitiser cares. */
public enum BarrierScope {
    WORKGROUP,
    SUBGROUP,
    /** Nobody: it only orders accesses. */
    MEMORY
}
