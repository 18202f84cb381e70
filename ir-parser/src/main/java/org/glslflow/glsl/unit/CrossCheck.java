package org.glslflow.glsl.unit;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.check.UnitCheck;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** The result of {@link UnitCheck}, which stands for as long as every item's summaries are equal. */
final class CrossCheck {
    private final Item[] items;
    private final List<UnitCheck.Fault> faults;

    private CrossCheck(Item[] items, List<UnitCheck.Fault> faults) {
        this.items = items;
        this.faults = faults;
    }

    static CrossCheck of(Item[] items, @Nullable CrossCheck previous) {
        if (previous != null && previous.holdsFor(items)) {
            return new CrossCheck(items, previous.faults);
        }
        List<ChunkSummary> summaries = new ArrayList<>(2 * items.length);
        for (Item item : items) {
            summaries.addAll(summaries(item));
        }
        return new CrossCheck(items, UnitCheck.run(summaries));
    }

    private boolean holdsFor(Item[] others) {
        if (others.length != items.length) {
            return false;
        }
        Overlap same = Overlap.of(items, others);
        for (int i = same.head(); i < items.length - same.tail(); i++) {
            if (items[i] != others[i] && !summaries(items[i]).equals(summaries(others[i]))) {
                return false;
            }
        }
        return true;
    }

    private static List<ChunkSummary> summaries(Item item) {
        return List.of(item.declared().summary(), item.bodySummary());
    }

    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        for (UnitCheck.Fault fault : faults) {
            Item item = items[fault.summary() / 2];
            Body body = fault.summary() % 2 == 1 ? item.body() : null;
            problems.add(fault.problem(
                    item.chunk(), body != null ? body.names() : item.declared().names()));
        }
        return problems;
    }
}
