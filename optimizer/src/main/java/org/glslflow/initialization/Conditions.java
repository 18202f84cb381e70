package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.StepBudget;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Interval;
import org.jspecify.annotations.Nullable;

/** What has to hold for a path to be taken, gathered from its end backwards. */
record Conditions(List<Condition> all) {
    /**
     * @param isDecisive whether it steers the path round an assignment, rather than merely leading to the read
     * @param testsMarker whether it leads to the read, and tests a constant that the path stored in place of a result
     */
    record Condition(Term term, boolean isDecisive, boolean testsMarker) {}

    Conditions and(@Nullable Term term, boolean isDecisive) {
        if (term == null) {
            return this;
        }
        List<Condition> more = new ArrayList<>(all);
        more.add(new Condition(term, isDecisive, false));
        return new Conditions(more);
    }

    /** A condition that depends on which way the path came is decisive from then on. */
    Conditions substitute(Function<Term.Leaf, Term> replacement, StepBudget budget) {
        List<Condition> replaced = new ArrayList<>(all.size());
        for (Condition condition : all) {
            Term term = condition.term.substitute(replacement, budget);
            boolean isChanged = !term.equals(condition.term);
            boolean testsMarker = isChanged
                    && !condition.isDecisive
                    && condition
                            .term
                            .leaves()
                            .anyMatch(leaf -> leaf.scalar().isFloat()
                                    && !isCounter(leaf)
                                    && replacement.apply(leaf) instanceof Term.Known);
            replaced.add(new Condition(term, condition.isDecisive || isChanged, condition.testsMarker || testsMarker));
        }
        return new Conditions(replaced);
    }

    private static boolean isCounter(Term.Leaf leaf) {
        Join join = leaf.identity() instanceof Value value ? value.definition().join() : null;
        return join != null && join.kind() == Join.Kind.LOOP_HEAD;
    }

    /** Whether the read is behind a test such as {@code distance < nearest}, which a stored "far away" is meant to fail. */
    boolean passesMarker() {
        return all.stream().anyMatch(condition -> condition.testsMarker && !(condition.term instanceof Term.Known));
    }

    boolean isPlainlyFalse() {
        return all.stream()
                .anyMatch(condition -> condition.term instanceof Term.Known known && !Evaluator.isTrue(known.value()));
    }

    /** Whether they can hold together, and are not entangled in some way that the solver would miss. */
    boolean surelyCanHold(Map<Term, Interval> bounds, StepBudget budget) {
        Solver solver = new Solver(all.stream().map(Condition::term).toList(), bounds, budget);
        Set<Term> subjects = new HashSet<>();
        Set<Term> decisive = new HashSet<>();
        for (Condition condition : all) {
            (condition.isDecisive ? decisive : subjects).addAll(solver.subjectsOf(condition.term));
        }
        subjects.addAll(decisive);
        for (Term one : decisive) {
            Set<Term.Leaf> leaves = one.leaves()
                    .filter(leaf -> !leaf.equals(Term.Leaf.UNDECLARED))
                    .collect(Collectors.toSet());
            for (Term other : subjects) {
                budget.spend(1);
                if (!other.equals(one) && other.leaves().anyMatch(leaf -> leaves.contains(leaf) || isFlag(leaf))) {
                    return false;
                }
            }
        }
        return solver.isSatisfiable();
    }

    /** Whether the decisive conditions fall off the end of a chain of tests of one mode or parameter. */
    boolean leavesChain(Map<Term, Interval> bounds, StepBudget budget) {
        return new Solver(decisive(), bounds, budget).hasChain();
    }

    /** Whether one setting skips the write and another leads to the read, which a host may never combine. */
    boolean needsTwoSettings() {
        return restsOnSettings()
                && all.stream().anyMatch(condition -> !condition.isDecisive && isSetting(condition.term));
    }

    boolean restsOnSettings() {
        return !decisive().isEmpty() && decisive().stream().allMatch(Conditions::isSetting);
    }

    private static boolean isSetting(Term term) {
        return !(term instanceof Term.Known) && term.leaves().allMatch(Term.Leaf::isSetting);
    }

    List<Term> decisive() {
        return all.stream().filter(Condition::isDecisive).map(Condition::term).toList();
    }

    /** A flag that the path did not resolve records which way some other branch went, here or in a callee. */
    private static boolean isFlag(Term.Leaf leaf) {
        if (!(leaf.identity() instanceof Value value) || leaf.scalar().isFloat()) {
            return false;
        }
        Join join = value.definition().join();
        return value.kind() == Definition.Kind.MAY_WRITE
                || (join != null && (leaf.scalar() == Scalar.BOOL || join.kind() != Join.Kind.LOOP_HEAD));
    }
}
