package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.glslflow.ir.Variable;

/**
 * Every version that one variable has during a walk through the text, with the time at which it got it. Leaving a branch
 * restores an earlier version by appending it again, so the version at any point is a binary search away.
 */
final class VersionHistory {
    final Variable variable;
    /** Counts the variables in the order of their first mention. */
    final int index;
    /** The index of the statement that declares the variable, if nothing mentions it earlier. */
    int declaredAt = -1;

    int lastMention;
    /** Spares a set when lists of variables are merged. */
    int mark = -1;

    private final List<Definition> versions = new ArrayList<>(4);
    private int[] times = new int[4];

    VersionHistory(Variable variable, int index) {
        this.variable = variable;
        this.index = index;
    }

    void add(Definition version, int time) {
        if (versions.size() == times.length) {
            times = Arrays.copyOf(times, times.length * 2);
        }
        times[versions.size()] = time;
        versions.add(version);
    }

    Definition initial() {
        return versions.get(0);
    }

    Definition current() {
        return versions.get(versions.size() - 1);
    }

    Definition at(Point point) {
        int found = Arrays.binarySearch(times, 0, versions.size(), point.time());
        return versions.get(found >= 0 ? found : -found - 2).resolved();
    }

    /** Whether the variable is declared after statement {@code start}, and not mentioned after statement {@code end}. */
    boolean isConfinedTo(int start, int end) {
        return declaredAt > start && lastMention <= end;
    }
}
