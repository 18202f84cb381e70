package org.glslflow.ide.format;

/** The places at which a style may put a line break by a brace. Many styles treat them differently. */
enum BraceSite {
    /** Before the body of an {@code if}, a loop or a label. */
    CONTROL,
    FUNCTION,
    /** Before the members of a struct or an interface block. */
    MEMBERS,
    /** Between a closing brace and its {@code else} or {@code while}. */
    ELSE
}
