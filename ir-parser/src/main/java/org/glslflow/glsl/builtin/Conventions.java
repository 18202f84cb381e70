package org.glslflow.glsl.builtin;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.ir.Routine;
import org.jspecify.annotations.Nullable;

/**
 * What a host changes about the language.
 *
 * @param directives those beyond GLSL's own
 * @param sectionMarkers how the lines begin that open a stage's section, up to the stage's name
 * @param splicePoints whether the host puts code in place of a line, given without its indentation
 * @param entryPoints the functions that the host's own {@code main} calls
 * @param versions what a {@code #version} is compiled as, or null if the host refuses it
 * @param limitsEs100 whether ES 1.00 has no more than its Appendix A demands
 */
public record Conventions(
        Map<String, Action> directives,
        List<String> sectionMarkers,
        Predicate<String> splicePoints,
        Set<String> entryPoints,
        Function<Version, @Nullable Version> versions,
        boolean limitsEs100) {
    /** GLSL itself, with {@code #include}. */
    public static final Conventions PLAIN = new Conventions(
            Map.of("include", Action.INCLUDE), List.of(), line -> false, Set.of(), version -> version, false);

    /** What a host does on a directive of its own. */
    public enum Action {
        INCLUDE,
        /** Includes a file, unless it has been included in this way before. */
        INCLUDE_ONCE,
        INCLUDE_IF_PRESENT,
        /** Declares a uniform with the type and the name that follow. */
        DECLARE_UNIFORM,
        /** Takes the line out, having read it for itself. */
        REMOVE
    }

    public @Nullable Action actionOf(String directive) {
        return directives.get(directive);
    }

    public boolean isInclude(String directive) {
        Action action = directives.get(directive);
        return action == Action.INCLUDE || action == Action.INCLUDE_ONCE || action == Action.INCLUDE_IF_PRESENT;
    }

    /** The stage whose section a line opens, if it is a marker. */
    public @Nullable Stage sectionOf(String line) {
        String marker = line.strip();
        for (String start : sectionMarkers) {
            if (marker.startsWith(start)) {
                return Stage.named(marker.substring(start.length())
                        .strip()
                        .split("\\W", 2)[0]
                        .replace("_", ""));
            }
        }
        return null;
    }

    /** Whether a function is {@code main}, or one that the host calls by this name. */
    public boolean isEntryPoint(String function) {
        return function.equals(Routine.MAIN) || entryPoints.contains(function);
    }

    /** By identity, since a host has only one and every segment compares it. */
    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
