package org.glslflow.glsl.config;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.config.Reading.PlacedBranch;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Directive;
import org.jspecify.annotations.Nullable;

/**
 * Which branches a configuration takes. It works backwards from the branch that is asked about, through the definitions of
 * the macros that it tests, so it reads just the knobs that decide the answer, and it records them.
 */
final class Evaluation {
    /** What this changes in the unit's own configuration. */
    final Configuration changes;

    private final UnitDirectives unit;
    private final KnobTable table;
    private final Configuration base;
    private final Map<PlacedBranch, Boolean> active = new HashMap<>();
    private final Map<PlacedBranch, Boolean> conditions = new HashMap<>();
    private final Map<String, Knob> reads = new LinkedHashMap<>();

    Evaluation(UnitDirectives unit, KnobTable table, Configuration base, Configuration changes) {
        this.unit = unit;
        this.table = table;
        this.base = base;
        this.changes = changes;
    }

    /** A fresh evaluation of other changes. */
    Evaluation of(Configuration others) {
        return new Evaluation(unit, table, base, others);
    }

    /** The knobs that the answers so far depend on, in the order in which they were read. */
    List<Knob> reads() {
        return List.copyOf(reads.values());
    }

    /** Takes a branch and those around it to be active, without reading their knobs. */
    void assume(@Nullable PlacedBranch innermost) {
        for (PlacedBranch branch = innermost; branch != null; branch = branch.outer) {
            active.put(branch, true);
            conditions.put(branch, true);
            for (PlacedBranch earlier = branch.previous(); earlier != null; earlier = earlier.previous()) {
                conditions.put(earlier, false);
            }
        }
    }

    /** True for no branch at all. */
    boolean isActive(@Nullable PlacedBranch branch) {
        if (branch == null) {
            return true;
        }
        Boolean known = active.get(branch);
        if (known == null) {
            known = isActive(branch.outer) && !unit.isInOtherStage(branch.order) && holds(branch);
            for (PlacedBranch earlier = branch.previous(); known && earlier != null; earlier = earlier.previous()) {
                known = !holds(earlier);
            }
            active.put(branch, known);
        }
        return known;
    }

    private boolean holds(PlacedBranch branch) {
        Boolean known = conditions.get(branch);
        if (known == null) {
            known = changes.forced().isEmpty() ? null : changes.forced().get(conditionLine(branch));
            if (known == null) {
                long order = branch.order;
                known = branch.directive().kind() == Directive.Kind.ELSE
                        || unit.outcomesOf(branch.directive()).holds(name -> inForce(name, order));
            }
            conditions.put(branch, known);
        }
        return known;
    }

    static Configuration.ConditionLine conditionLine(PlacedBranch branch) {
        return new Configuration.ConditionLine(branch.reading.source.uri(), branch.line());
    }

    private @Nullable Directive inForce(String name, long order) {
        List<PlacedDirective> definitions = unit.definitionsOf(name);
        String setting = settingOf(name);
        for (int i = 0; setting != null && i < definitions.size(); i++) {
            PlacedDirective each = definitions.get(i);
            if (each.order() < order && each.directive().kind() == Directive.Kind.UNDEF && isActive(each.branch())) {
                setting = null;
            }
        }
        if (setting != null) {
            return table.directive(name, setting);
        }
        for (int i = definitions.size() - 1; i >= 0; i--) {
            PlacedDirective each = definitions.get(i);
            if (each.order() < order && isActive(each.branch())) {
                return each.directive();
            }
        }
        return null;
    }

    /** Null if the macro is as the text has it. */
    @Nullable
    String settingOf(String name) {
        Knob knob = table.knob(name);
        if (knob != null) {
            reads.putIfAbsent(name, knob);
        }
        String changed = changes.settings().get(name);
        return changed != null ? changed : base.settings().get(name);
    }

    /** Whether another configuration leaves alone all that this has read, and so gives the same answers. */
    boolean agreesWith(Configuration other) {
        return reads.keySet().stream()
                .allMatch(name -> Objects.equals(
                        changes.settings().get(name), other.settings().get(name)));
    }
}
