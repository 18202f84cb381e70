package org.glslflow.ide.api;

/** Lines that can be hidden: those after {@code firstLine}, up to and including {@code lastLine}. */
public record Fold(int firstLine, int lastLine, Content content) {
    public enum Content {
        CODE,
        COMMENT,
        INCLUDES,
        REGION
    }
}
