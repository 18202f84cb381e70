package org.glslflow.ir;

/** Where a variable lives, which says who else can read or write it. */
public enum Storage {
    LOCAL,
    /** A local that a reader made, or one of NIR's SSA values. */
    TEMPORARY,
    IN_PARAMETER,
    OUT_PARAMETER,
    INOUT_PARAMETER,
    /** An unqualified global: one invocation's own, visible to its other functions. */
    GLOBAL,
    /** Read-only, and differs between invocations. */
    INPUT,
    /** Read-only, and the same for all: uniforms, push and specialisation constants, and global constants. */
    UNIFORM,
    /** Read by the next stage when the shader ends or emits a vertex. */
    OUTPUT,
    /** Ray payloads, callable data and hit attributes, which the shaders that this one invokes read and write. */
    PAYLOAD,
    /** What other invocations read and write at any time: buffer and shared memory, tessellation control outputs. */
    MEMORY,
    /** A name that nothing here declares. It could be anything, even a macro. */
    UNKNOWN;

    public boolean isParameter() {
        return this == IN_PARAMETER || this == OUT_PARAMETER || this == INOUT_PARAMETER;
    }

    /** Whether the variable belongs to one function. */
    public boolean isLocal() {
        return this == LOCAL || this == TEMPORARY || isParameter();
    }

    public boolean isReadOnly() {
        return this == INPUT || this == UNIFORM;
    }

    /** Whether code outside the function can change the variable. */
    public boolean isSharedAndWritable() {
        return !isLocal() && !isReadOnly();
    }
}
