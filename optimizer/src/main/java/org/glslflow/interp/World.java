package org.glslflow.interp;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;

/**
 * What lies outside a function: globals, and the host, other invocations and other stages that see and change them.
 * Whatever comes from there depends only on the seed, a name, and how many events have happened.
 */
final class World {
    private final long seed;
    private final Map<String, Datum> globals = new HashMap<>();
    private final Map<Storage, Set<String>> written = new EnumMap<>(Storage.class);
    private final Map<Storage, Integer> epochs = new EnumMap<>(Storage.class);
    private final List<Outcome.Event> events = new ArrayList<>();

    World(long seed) {
        this.seed = seed;
    }

    Datum read(String name, Type type, Storage storage) {
        Datum value = globals.get(name);
        if (value != null) {
            return value;
        }
        boolean startsUndefined = storage == Storage.GLOBAL || storage == Storage.OUTPUT;
        return startsUndefined ? Datum.undefined(type) : arbitrary(type, name + epochs.getOrDefault(storage, 0));
    }

    void write(String name, Storage storage, Datum value) {
        globals.put(name, value);
        written.computeIfAbsent(storage, unused -> new HashSet<>()).add(name);
    }

    /** The result of a function that is not modelled: any value, but the same for the same arguments and state. */
    Datum result(String name, List<Datum> arguments, Type type, boolean dependsOnState) {
        boolean isDefined = arguments.stream().allMatch(Datum::isDefined);
        return isDefined
                ? arbitrary(type, name + arguments + (dependsOnState ? events.size() : 0))
                : Datum.undefined(type);
    }

    private Datum arbitrary(Type type, String key) {
        return Datum.arbitrary(type, new Random(new Random(seed).nextLong() + key.hashCode() * 0x9E3779B97F4A7C15L));
    }

    /** Shows the arguments and what was written to the {@code exposed} storage, which others then overwrite. */
    void event(String name, List<Datum> arguments, Set<Storage> exposed) {
        Map<String, Datum> seen = new TreeMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            seen.put("argument " + i, arguments.get(i));
        }
        for (Storage storage : exposed) {
            for (String global : written.getOrDefault(storage, Set.of())) {
                seen.put(global, Objects.requireNonNull(globals.remove(global)));
            }
            written.remove(storage);
            epochs.merge(storage, 1, Integer::sum);
        }
        events.add(new Outcome.Event(name, seen));
    }

    Outcome end(Outcome.Ending ending) {
        boolean keepsOutputs = ending == Outcome.Ending.FINISHED;
        event(
                "end",
                List.of(),
                keepsOutputs
                        ? EnumSet.of(Storage.OUTPUT, Storage.PAYLOAD, Storage.MEMORY, Storage.UNKNOWN)
                        : EnumSet.of(Storage.MEMORY));
        return new Outcome(ending, List.copyOf(events));
    }
}
