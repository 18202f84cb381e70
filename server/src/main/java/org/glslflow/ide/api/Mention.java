package org.glslflow.ide.api;

import java.util.Comparator;
import org.glslflow.text.Location;

/** One place where a name is spelled. */
public record Mention(Location location, Role role) {
    public static final Comparator<Mention> IN_ORDER = Comparator.comparing((Mention mention) -> mention.location.uri())
            .thenComparing(mention -> mention.location.range().start());

    public enum Role {
        DECLARATION,
        READ,
        WRITE
    }
}
