package org.glslflow.ir;

/** The kind of work that a built-in gives a GPU, cheapest first. */
public enum Cost {
    /** A few additions, multiplications or comparisons for each component. */
    ARITHMETIC,
    /** A root, a division, an exponential or a trigonometric function, which runs on a slower unit. */
    TRANSCENDENTAL,
    /** It reads or writes a texture, an image or a buffer. */
    MEMORY_ACCESS,
    /** It waits for memory, for other invocations or for other shaders. */
    SYNCHRONIZATION
}
