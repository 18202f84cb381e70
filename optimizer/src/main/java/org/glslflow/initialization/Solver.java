package org.glslflow.initialization;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.analysis.StepBudget;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Interval;
import org.glslflow.range.Relations;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether conditions can all hold. Each thing that they test is a <em>subject</em>: a flag, a term that is compared
 * with constants, or a pair of terms that are compared with each other. A subject needs only the few values around its
 * constants, so trying them all is cheap. Subjects count as independent.
 */
final class Solver {
    private static final String ORDER = "order";

    private final List<Term> conditions;
    private final Map<Term, Interval> bounds;
    private final StepBudget budget;
    private final Map<Term, TreeSet<Double>> thresholds = new LinkedHashMap<>();
    private final Map<Term, Double> assignment = new HashMap<>();

    /** Integers that are matched against 0, as a mode or a pass's number is. Unless tested for, they are not negative. */
    private final Set<Term> enumerations = new HashSet<>();

    /** How often each subject is tested. */
    private final Map<Term, Integer> tests = new HashMap<>();

    /** A subject in a relation to a number. */
    private record Test(Term subject, Op relation, double threshold) {}

    Solver(List<Term> conditions, Map<Term, Interval> bounds, StepBudget budget) {
        this.conditions = conditions;
        this.bounds = bounds;
        this.budget = budget;
        for (Term condition : conditions) {
            subjectsOf(condition).forEach(subject -> tests.merge(subject, 1, Integer::sum));
        }
    }

    /** Whether some subject is tested for several values, or a setting is tested several times. */
    boolean hasChain() {
        return thresholds.entrySet().stream()
                .anyMatch(each -> each.getValue().size() > 1
                        || (tests.getOrDefault(each.getKey(), 0) > 1
                                && each.getKey().leaves().allMatch(Term.Leaf::isSetting)));
    }

    Set<Term> subjectsOf(Term condition) {
        Set<Term> subjects = new HashSet<>();
        if (condition instanceof Term.Applied applied && isConnective(applied)) {
            applied.operands().forEach(operand -> subjects.addAll(subjectsOf(operand)));
        } else if (!(condition instanceof Term.Known)) {
            Test test = testOf(condition);
            thresholds.computeIfAbsent(test.subject, unused -> new TreeSet<>()).add(test.threshold);
            subjects.add(test.subject);
            if (test.relation == Op.EQUAL
                    && test.threshold == 0
                    && test.subject.scalar().isInteger()
                    && !isOrder(test.subject)) {
                enumerations.add(test.subject);
            }
        }
        return subjects;
    }

    private static boolean isOrder(Term subject) {
        return subject instanceof Term.Applied applied && applied.function().equals(ORDER);
    }

    private static boolean isConnective(Term.Applied term) {
        return term.function() == Op.NOT || term.function() == Op.AND || term.function() == Op.OR;
    }

    private Test testOf(Term condition) {
        if (!(condition instanceof Term.Applied applied
                && applied.function() instanceof Op relation
                && Relations.isRelation(relation))) {
            return new Test(condition, Op.NOT_EQUAL, 0);
        }
        Term left = applied.operands().get(0);
        Term right = applied.operands().get(1);
        if (right instanceof Term.Known known) {
            return new Test(left, relation, known.value().asDouble(0) + 0.0);
        } else if (left instanceof Term.Known known) {
            return new Test(right, Relations.mirrored(relation), known.value().asDouble(0) + 0.0);
        }
        Term reversed = new Term.Applied(ORDER, List.of(right, left), Scalar.INT);
        return thresholds.containsKey(reversed)
                ? new Test(reversed, Relations.mirrored(relation), 0)
                : new Test(new Term.Applied(ORDER, List.of(left, right), Scalar.INT), relation, 0);
    }

    boolean isSatisfiable() {
        return extend(List.copyOf(thresholds.keySet()));
    }

    private boolean extend(List<Term> open) {
        for (Term condition : conditions) {
            if (Boolean.FALSE.equals(truth(condition))) {
                return false;
            }
        }
        if (open.isEmpty()) {
            return true;
        }
        Term subject = open.get(0);
        for (double candidate : candidates(subject)) {
            assignment.put(subject, candidate);
            if (extend(open.subList(1, open.size()))) {
                return true;
            }
        }
        assignment.remove(subject);
        return false;
    }

    private Set<Double> candidates(Term subject) {
        Interval range = bounds.getOrDefault(subject, Interval.any(subject.scalar()));
        TreeSet<Double> tested = Objects.requireNonNull(thresholds.get(subject));
        double least = enumerations.contains(subject) && tested.first() == 0 ? Math.max(0, range.min()) : range.min();
        Set<Double> candidates = new TreeSet<>();
        for (double threshold : tested) {
            boolean isFloat = subject.scalar().isFloat();
            for (double near : List.of(
                    isFloat ? Math.nextDown(threshold) : threshold - 1,
                    threshold,
                    isFloat ? Math.nextUp(threshold) : threshold + 1)) {
                candidates.add(Math.min(Math.max(near, least), range.max()));
            }
        }
        return candidates;
    }

    /** Null while it depends on a subject that has no value yet. */
    private @Nullable Boolean truth(Term condition) {
        budget.spend(1);
        if (condition instanceof Term.Known known) {
            return Evaluator.isTrue(known.value());
        } else if (condition instanceof Term.Applied applied && isConnective(applied)) {
            Boolean first = truth(applied.operands().get(0));
            if (applied.function() == Op.NOT) {
                return first == null ? null : Boolean.valueOf(!first);
            }
            Boolean decisive = applied.function() == Op.OR;
            Boolean second =
                    decisive.equals(first) ? first : truth(applied.operands().get(1));
            return (first != null || decisive.equals(second)) ? second : null;
        }
        Test test = testOf(condition);
        Double value = assignment.get(test.subject);
        return value == null ? null : Boolean.valueOf(Relations.holds(test.relation, value - test.threshold));
    }
}
