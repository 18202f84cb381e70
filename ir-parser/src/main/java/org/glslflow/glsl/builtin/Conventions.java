package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.ir.Routine;
import org.jspecify.annotations.Nullable;

/** What a host adds to the language: directives, section markers and functions that it calls. Compared by identity. */
public final class Conventions {
    /** GLSL itself, with {@code #include}. */
    public static final Conventions PLAIN = new Conventions(Map.of("include", Action.INCLUDE), List.of(), Set.of());

    /** What a host does on a directive of its own. */
    public enum Action {
        INCLUDE,
        /** Includes a file, unless it has been included in this way before. */
        INCLUDE_ONCE
    }

    private final Map<String, Action> directives;
    private final List<String> sectionMarkers;
    private final Set<String> entryPoints;

    /**
     * @param sectionMarkers how the lines begin that open a stage's section, up to the stage's name
     * @param entryPoints the functions that the host's own {@code main} calls
     */
    public Conventions(Map<String, Action> directives, List<String> sectionMarkers, Set<String> entryPoints) {
        this.directives = Map.copyOf(directives);
        this.sectionMarkers = List.copyOf(sectionMarkers);
        this.entryPoints = Set.copyOf(entryPoints);
    }

    /** These and another host's together. */
    public Conventions plus(Conventions other) {
        Map<String, Action> allDirectives = new HashMap<>(directives);
        allDirectives.putAll(other.directives);
        List<String> allMarkers = new ArrayList<>(sectionMarkers);
        allMarkers.addAll(other.sectionMarkers);
        Set<String> allEntryPoints = new HashSet<>(entryPoints);
        allEntryPoints.addAll(other.entryPoints);
        return new Conventions(allDirectives, allMarkers, allEntryPoints);
    }

    public Conventions withEntryPoints(Set<String> names) {
        return new Conventions(directives, sectionMarkers, names);
    }

    public Set<String> directives() {
        return directives.keySet();
    }

    public @Nullable Action actionOf(String directive) {
        return directives.get(directive);
    }

    public boolean isInclude(String directive) {
        Action action = directives.get(directive);
        return action == Action.INCLUDE || action == Action.INCLUDE_ONCE;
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

    /** Without {@code main}. */
    public Set<String> entryPoints() {
        return entryPoints;
    }

    /** Whether a function is {@code main}, or one that the host calls by this name. */
    public boolean isEntryPoint(String function) {
        return function.equals(Routine.MAIN) || entryPoints.contains(function);
    }
}
