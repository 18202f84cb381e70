package org.glslflow.interp;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** All that can be seen of a run from outside. Variables go by name, so runs of an edited shader can be compared. */
public record Outcome(Ending ending, List<Event> events) {
    public enum Ending {
        FINISHED,
        DISCARDED,
        /** It branched on an undefined value or wrote out of bounds, so anything may have happened. */
        UNDEFINED,
        OUT_OF_STEPS
    }

    /** A call with side effects, or the end of the run, with the values that it lets others see. */
    public record Event(String name, Map<String, Datum> seen) {
        private boolean refines(Event original) {
            return name.equals(original.name)
                    && original.seen.entrySet().stream()
                            .allMatch(entry -> seen.getOrDefault(
                                            entry.getKey(),
                                            Datum.undefined(entry.getValue().type()))
                                    .refines(entry.getValue()));
        }
    }

    /** Whether the run says anything about what the shader computes. */
    public boolean isConclusive() {
        return ending == Ending.FINISHED || ending == Ending.DISCARDED;
    }

    /** Whether a shader with this outcome may replace one with the {@code original} outcome: it may only define more. */
    public boolean refines(Outcome original) {
        return !original.isConclusive()
                || (ending == original.ending
                        && events.size() == original.events.size()
                        && IntStream.range(0, events.size())
                                .allMatch(i -> events.get(i).refines(original.events.get(i))));
    }
}
