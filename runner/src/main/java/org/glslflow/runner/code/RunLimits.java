package org.glslflow.runner.code;

/** The limits of docs/limits.md that apply to running a shader. */
public final class RunLimits {
    /** Instructions in one stage, once every call is inlined. */
    public static final int INSTRUCTIONS = 1 << 20;

    /** Steps for one batch of invocations, after which a loop is taken to be endless. */
    public static final long STEPS = 1 << 26;

    /** Scalars in one invocation's arrays, and in one workgroup's shared variables. */
    public static final int PRIVATE_WORDS = 1 << 16;

    public static final int UNIFORM_WORDS = 1 << 20;
    public static final int BUFFER_WORDS = 1 << 26;
    public static final int WORKGROUP_SIZE = 1024;
    public static final long INVOCATIONS = 1 << 28;
    public static final int IMAGE_SIDE = 16_384;
    public static final int IMAGE_PIXELS = 1 << 25;
    public static final int RECORDED_STEPS = 1 << 20;

    private RunLimits() {}
}
