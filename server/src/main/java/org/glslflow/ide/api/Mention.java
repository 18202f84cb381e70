package org.glslflow.ide.api;

import org.glslflow.text.Location;

/** One place where a name is spelled. */
public record Mention(Location location, Role role) {
    public enum Role {
        DECLARATION,
        READ,
        WRITE
    }
}
