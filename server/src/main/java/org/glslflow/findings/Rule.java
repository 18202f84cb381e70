package org.glslflow.findings;

import java.util.function.Consumer;

/**
 * One kind of finding. A rule sees only functions that are free of errors, and says nothing when it is unsure. Each has a
 * line in {@code Rules.ALL} and a page in {@code docs/rules}.
 */
public interface Rule {
    /** As users see it, such as {@code dead-assignment}. */
    String code();

    /** Reports that are equal count once, so several callers may report the same fault in a callee. */
    void check(Subject subject, Consumer<Report> reports);

    /** Whether it is to see the function with its small helpers inlined. */
    default boolean followsCalls() {
        return false;
    }

    /** Whether it is about GLSL ES, so that a compilation of the same lines for the desktop cannot speak against it. */
    default boolean isAboutEs() {
        return false;
    }

    /** Whether it means something in a compiler's output too. */
    default boolean appliesToDumps() {
        return false;
    }
}
