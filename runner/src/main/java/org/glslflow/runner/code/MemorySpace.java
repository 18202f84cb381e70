package org.glslflow.runner.code;

/**
 * An array of 32-bit words that instructions address.
 *
 * @param binding which buffer it is
 */
public record MemorySpace(Region region, int binding) {
    public static final MemorySpace UNIFORMS = new MemorySpace(Region.UNIFORMS, 0);
    public static final MemorySpace PRIVATE = new MemorySpace(Region.PRIVATE, 0);
    public static final MemorySpace SHARED = new MemorySpace(Region.SHARED, 0);
    public static final MemorySpace COUNTERS = new MemorySpace(Region.COUNTERS, 0);

    /** In {@link #COUNTERS}, the words of each binding follow those of the one before. */
    public static final int COUNTERS_PER_BINDING = 1024;

    public enum Region {
        UNIFORMS,
        /** One invocation's arrays. */
        PRIVATE,
        SHARED,
        BUFFER,
        COUNTERS
    }
}
