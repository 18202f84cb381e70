package org.glslflow.findings;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.unit.Item;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.jspecify.annotations.Nullable;

/** Compiles each combination of a report's knobs, to see whether the rule makes the report there too. */
final class ReportCheck {
    /** What each rule says about the functions of one unit, as far as it has been asked. */
    private final Map<Map.Entry<Item, Rule>, List<Finding>> byFunction = new HashMap<>();

    private ReportCheck() {}

    /** {@code reporter} is the function that the rule looked at, which may be a caller of the one that it points into. */
    static boolean holds(Unit unit, Finding report, Item reporter, Rule rule, Runnable checkpoint) {
        Location function = unit.locate(reporter);
        boolean isInside = function.range().touches(report.location().range());
        Set<Configuration> others = configurations(unit, report, reporter);
        if (others == null) {
            return false;
        }
        Position inFunction =
                isInside ? report.location().range().start() : function.range().end();
        for (Configuration changes : others) {
            checkpoint.run();
            Unit other = unit.under(changes);
            if (other.isActive(function.uri(), report.location().range().start())
                    && other.isActive(function.uri(), inFunction)
                    && !isMade(other, other.itemAt(function.uri(), inFunction), report, rule)) {
                return false;
            }
        }
        return true;
    }

    /** Those that {@link #holds} compiles. Null if there are too many. */
    static @Nullable Set<Configuration> configurations(Unit unit, Finding report, Item reporter) {
        Location function = unit.locate(reporter);
        boolean isInside = function.range().touches(report.location().range());
        // Whether a value is needed does not depend on how it was computed.
        Knobs.Extent least =
                report.tags().contains(Finding.Tag.UNNECESSARY) ? Knobs.Extent.USES : Knobs.Extent.STATEMENT;
        Set<Configuration> others = new LinkedHashSet<>();
        for (Location claim : isInside ? List.of(report.location()) : List.of(report.location(), function)) {
            List<Configuration> some = unit.knobs().combinations(claim, least);
            if (some == null) {
                return null;
            }
            others.addAll(some);
        }
        return others;
    }

    /** A function with errors shows a combination that the author never meant, which has no say. */
    private static boolean isMade(Unit unit, @Nullable Item function, Finding report, Rule rule) {
        if (function == null || !function.declared().hasBody()) {
            return false;
        }
        return unit.hasError(function.problems())
                || unit
                        .derive(ReportCheck.class, previous -> new ReportCheck())
                        .byFunction
                        .computeIfAbsent(
                                Map.entry(function, rule),
                                key -> FindingCache.findingsOf(unit, function, List.of(rule)))
                        .stream()
                        .anyMatch(made -> made.location()
                                        .range()
                                        .start()
                                        .equals(report.location().range().start())
                                && made.severity().compareTo(report.severity()) <= 0);
    }
}
