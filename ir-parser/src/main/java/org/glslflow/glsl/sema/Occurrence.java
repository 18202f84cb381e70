package org.glslflow.glsl.sema;

/** One use or declaration of a name, at a token of its chunk. */
public record Occurrence(int token, Symbol symbol, Role role) {
    public enum Role {
        DECLARATION,
        READ,
        /** The target of {@code =}, or an {@code out} argument. Each field on the way to the target counts too. */
        WRITE,
        /** The target of a compound assignment or an increment, or an {@code inout} argument. */
        READ_WRITE,
        /** Named where no code runs: in an array's size, a layout or a redeclaration. */
        MENTION,
        CALL,
        /** A type's name, also as a constructor. */
        TYPE;

        public boolean writes() {
            return this == WRITE || this == READ_WRITE;
        }
    }
}
