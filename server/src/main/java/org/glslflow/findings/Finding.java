package org.glslflow.findings;

import java.util.List;
import java.util.Set;
import org.glslflow.edit.Fix;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;

/**
 * A diagnostic as users see it.
 *
 * @param fixes cures that come with the finding itself; rewrites are offered by position
 */
public record Finding(
        String code,
        Severity severity,
        String message,
        Location location,
        List<Related> related,
        Set<Tag> tags,
        List<Fix> fixes) {
    /** Another place that matters. */
    public record Related(Location location, String message) {}

    public enum Tag {
        /** Editors fade the code out. */
        UNNECESSARY
    }

    public Finding(String code, Severity severity, String message, Location location) {
        this(code, severity, message, location, List.of(), Set.of(), List.of());
    }

    public Finding with(Severity other) {
        return new Finding(code, other, message, location, related, tags, fixes);
    }
}
