package org.glslflow.runner.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.glslflow.runner.code.CodeSite;

/** Numbers the sets of faults that a value can stem from, so that each lane of a register needs one int. 0 is clean. */
final class Taints {
    /** The taint of an unset value that the author's code has not read yet. */
    static final int UNREAD = 1;

    /** Past this many, a mixed value keeps only its first taint, so that the table cannot grow with the picture. */
    private static final int MOST_MIXTURES = 1 << 14;

    record Birth(RuntimeFault.Code code, CodeSite site, String what) {}

    private final List<Set<Birth>> births = new ArrayList<>(List.of(Set.of(), Set.of()));
    private final Map<Set<Birth>, Integer> numbers = new HashMap<>();
    private final Map<RuntimeFault.Key, Integer> born = new HashMap<>();
    private final Map<Long, Integer> mixtures = new HashMap<>();

    int born(RuntimeFault.Code code, CodeSite site, Supplier<String> what) {
        return born.computeIfAbsent(
                new RuntimeFault.Key(code, site), key -> number(Set.of(new Birth(code, site, what.get()))));
    }

    /** The taint of a value that is computed from two others. */
    int mixed(int first, int second) {
        if (first == second || first <= UNREAD || second <= UNREAD) {
            return Math.max(first, second);
        }
        long pair = (long) first << Integer.SIZE | second;
        if (mixtures.size() == MOST_MIXTURES) {
            return mixtures.getOrDefault(pair, first);
        }
        return mixtures.computeIfAbsent(pair, unknown -> {
            Set<Birth> both = new LinkedHashSet<>(births.get(first));
            both.addAll(births.get(second));
            return number(both);
        });
    }

    Set<Birth> births(int taint) {
        return births.get(taint);
    }

    private int number(Set<Birth> set) {
        return numbers.computeIfAbsent(set, unknown -> {
            births.add(set);
            return births.size() - 1;
        });
    }
}
