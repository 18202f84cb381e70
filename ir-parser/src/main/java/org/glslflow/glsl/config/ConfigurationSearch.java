package org.glslflow.glsl.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.glsl.config.Reading.PlacedBranch;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Directive;
import org.jspecify.annotations.Nullable;

/**
 * Searches the settings of the knobs that it may turn. An evaluation depends only on the knobs that it read, so the settings
 * form a decision tree: each step changes one of those knobs, and keeps the ones that were read before it.
 */
final class ConfigurationSearch {
    /** The most evaluations for one question. */
    private static final int MOST_STEPS = 400;

    /** Of those, the most with several changes. Nearly all that fail to reach a branch by then never would. */
    private static final int MOST_STEPS_WITH_SEVERAL_CHANGES = 100;

    private static final int MOST_CHANGES_FOR_ONE_CONDITION = 12;

    private final Evaluation asWritten;
    private final Predicate<Knob> mayTurn;
    private final boolean mayForce;
    /** The branches with an {@code #error}, which mark the combinations that the author rules out. */
    private final List<PlacedBranch> ruledOut = new ArrayList<>();

    private final Map<PlacedBranch, Optional<Configuration>> reaching = new HashMap<>();
    private final Configuration start;
    private int steps;

    /** {@code mayForce} is for looking at code: conditions are overruled where they must be, and {@code errors} is empty. */
    ConfigurationSearch(Evaluation asWritten, Predicate<Knob> mayTurn, List<PlacedDirective> errors, boolean mayForce) {
        this.asWritten = asWritten;
        this.mayTurn = mayTurn;
        this.mayForce = mayForce;
        errors.stream().filter(error -> error.branch() != null).forEach(error -> ruledOut.add(error.branch()));
        Configuration allowed = solve(Configuration.AS_WRITTEN, Set.of(), this::isAllowed);
        if (allowed == null) {
            ruledOut.removeIf(asWritten::isActive);
        }
        start = allowed == null ? Configuration.AS_WRITTEN : allowed;
    }

    private boolean isAllowed(Evaluation evaluation) {
        return ruledOut.stream().noneMatch(evaluation::isActive);
    }

    /** Few changes that make a branch active, found from the outermost branch around it inwards. */
    @Nullable
    Configuration reaching(@Nullable PlacedBranch branch) {
        if (branch == null) {
            return start;
        }
        Optional<Configuration> known = reaching.get(branch);
        if (known == null) {
            Configuration outer = reaching(branch.outer);
            Configuration found =
                    outer == null ? null : solve(outer, Set.of(), each -> each.isActive(branch) && isAllowed(each));
            known = Optional.ofNullable(found == null && outer != null && mayForce ? forced(outer, branch) : found);
            reaching.put(branch, known);
        }
        return known.orElse(null);
    }

    /** Null for the inside of a header that has been read already, and for another stage's section. */
    private @Nullable Configuration forced(Configuration outer, PlacedBranch branch) {
        Map<Configuration.ConditionLine, Boolean> outcomes = new HashMap<>();
        for (PlacedBranch each = branch; each != null; each = each.previous()) {
            if (each.directive().kind() != Directive.Kind.ELSE) {
                outcomes.put(Evaluation.conditionLine(each), each == branch);
            }
        }
        Configuration forced = outer.plus(new Configuration(Map.of(), outcomes));
        return !branch.isGuard() && asWritten.of(forced).isActive(branch) ? forced : null;
    }

    /** Few configurations that between them make these branches active, each of which can be reached. */
    List<Configuration> cover(List<@Nullable PlacedBranch> branches, Runnable checkpoint) {
        List<Configuration> cover = new ArrayList<>();
        List<List<Evaluation>> members = new ArrayList<>();
        for (PlacedBranch branch : branches) {
            checkpoint.run();
            Configuration own = reaching(branch);
            if (own == null) {
                continue;
            }
            Evaluation member = asWritten.of(own);
            member.isActive(branch);
            int index = 0;
            while (index < cover.size() && !admits(cover.get(index), members.get(index), member)) {
                index++;
            }
            if (index == cover.size()) {
                cover.add(own);
                members.add(new ArrayList<>());
            }
            cover.set(index, cover.get(index).plus(own));
            members.get(index).add(member);
        }
        return cover;
    }

    private boolean admits(Configuration shared, List<Evaluation> members, Evaluation newcomer) {
        Configuration merged = shared.plus(newcomer.changes);
        return shared.forced().equals(newcomer.changes.forced())
                && newcomer.agreesWith(merged)
                && (merged.equals(shared)
                        || (members.stream().allMatch(member -> member.agreesWith(merged))
                                && isAllowed(asWritten.of(merged))));
    }

    /**
     * One configuration for each other outcome of an observation, among those in which a branch is active. Null if there
     * are more than {@code most}.
     */
    @Nullable
    List<Configuration> outcomes(
            Configuration from, @Nullable PlacedBranch where, Function<Evaluation, Object> observation, int most) {
        Map<Object, Configuration> found = new LinkedHashMap<>();
        int[] leaves = {0};
        boolean isCutShort = walk(from, Set.of(), Integer.MAX_VALUE, evaluation -> {
                    evaluation.assume(where);
                    Object outcome = observation.apply(evaluation);
                    if (!found.containsKey(outcome)) {
                        Configuration whole = withActive(evaluation, where);
                        if (whole != null) {
                            found.put(outcome, whole);
                        }
                    }
                    return found.size() > most + 1 || ++leaves[0] > MOST_STEPS;
                })
                != null;
        return isCutShort
                ? null
                : found.values().stream().filter(each -> !each.equals(from)).toList();
    }

    /** Makes a branch active by knobs that an evaluation has not read. */
    private @Nullable Configuration withActive(Evaluation evaluation, @Nullable PlacedBranch branch) {
        Set<String> kept = new HashSet<>();
        evaluation.reads().forEach(knob -> kept.add(knob.name()));
        return solve(evaluation.changes, kept, each -> each.isActive(branch));
    }

    /** Tries one change, then two, and so on. */
    private @Nullable Configuration solve(Configuration from, Set<String> kept, Predicate<Evaluation> goal) {
        boolean[] isMet = {false};
        steps = 0;
        for (int changes = 0, before = -1, limit = MOST_STEPS; changes <= MOST_CHANGES_FOR_ONE_CONDITION; changes++) {
            int first = steps;
            limit = changes == 2 ? Math.min(limit, steps + MOST_STEPS_WITH_SEVERAL_CHANGES) : limit;
            int most = limit;
            Configuration end = walk(from, kept, changes, evaluation -> {
                isMet[0] = goal.test(evaluation);
                return isMet[0] || ++steps > most;
            });
            if (end != null || steps - first == before) {
                return isMet[0] ? end : null;
            }
            before = steps - first;
        }
        return null;
    }

    /** Visits the decision tree until the visitor says to stop, and returns where it did. */
    private @Nullable Configuration walk(
            Configuration from, Set<String> kept, int changes, Predicate<Evaluation> visitor) {
        Evaluation evaluation = asWritten.of(from);
        if (visitor.test(evaluation)) {
            return from;
        }
        List<Knob> free = changes == 0
                ? List.of()
                : evaluation.reads().stream()
                        .filter(knob -> !kept.contains(knob.name()) && mayTurn.test(knob))
                        .toList();
        Set<String> keptNow = new HashSet<>(kept);
        free.forEach(knob -> keptNow.add(knob.name()));
        for (int i = free.size() - 1; i >= 0; i--) {
            for (Configuration next : turned(from, free.get(i))) {
                Configuration end = walk(next, keptNow, changes - 1, visitor);
                if (end != null) {
                    return end;
                }
            }
            keptNow.remove(free.get(i).name());
        }
        return null;
    }

    private static List<Configuration> turned(Configuration from, Knob knob) {
        List<Configuration> turned = new ArrayList<>();
        Map<String, String> settings = new LinkedHashMap<>(from.settings());
        String current = settings.remove(knob.name());
        if (current != null) {
            turned.add(new Configuration(settings, from.forced()));
        }
        for (String value : knob.values()) {
            if (!value.equals(current)) {
                settings.put(knob.name(), value);
                turned.add(new Configuration(settings, from.forced()));
            }
        }
        return turned;
    }
}
