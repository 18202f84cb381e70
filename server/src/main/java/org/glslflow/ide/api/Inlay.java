package org.glslflow.ide.api;

import org.glslflow.text.Position;

/** A label drawn inside a line. */
public record Inlay(Position position, String label, Role role) {
    public enum Role {
        /** Before an argument. */
        PARAMETER,
        /** After a name. */
        VALUE
    }
}
