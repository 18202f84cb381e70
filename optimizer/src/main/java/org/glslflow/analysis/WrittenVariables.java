package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Accesses;
import org.glslflow.memory.Summary;
import org.jspecify.annotations.Nullable;

/**
 * What SSA construction needs to know beforehand: the variables to track, and those that each compound statement may
 * write. With that, a loop's phis can be placed on entering it, and every statement is visited once however deeply loops
 * nest. Statements are numbered in the order of the text.
 */
final class WrittenVariables {
    /** Inputs that change while the shader runs. */
    private static final Set<String> VOLATILE =
            Set.of("gl_HelperInvocation", "gl_RayTmaxEXT", "gl_RayTmaxNV", "gl_HitTEXT", "gl_HitTNV");

    final Map<Variable, VersionHistory> histories = new LinkedHashMap<>();
    private final List<VersionHistory> shared = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private final Function<Callee.Signature, Summary> summaries;
    private final StepBudget budget;
    private final boolean tracksVariables;

    /** One statement. */
    static final class Step {
        final Accesses accesses;
        final @Nullable Variable declared;
        /** The number of the last statement inside it. */
        int end;
        /** What it may change, apart from variables that live and die inside one of the statements inside it. */
        List<VersionHistory> written = List.of();
        /** What it could touch without spelling it out. */
        Collection<VersionHistory> exposed = List.of();

        Step(Accesses accesses, @Nullable Variable declared) {
            this.accesses = accesses;
            this.declared = declared;
        }
    }

    WrittenVariables(
            Routine routine,
            Function<Callee.Signature, Summary> summaries,
            StepBudget budget,
            boolean tracksVariables) {
        this.summaries = summaries;
        this.budget = budget;
        this.tracksVariables = tracksVariables;
        for (Variable parameter : routine.parameters()) {
            mention(parameter);
        }
        number(routine.body());
        for (int i = steps.size() - 1; i >= 0; i--) {
            findWrites(i);
        }
    }

    Step step(int index) {
        return steps.get(index);
    }

    /** The variables that a statement could touch without spelling them out, in the order of their first mention. */
    private Collection<VersionHistory> exposedTo(Accesses accesses) {
        Summary beyond = accesses.beyond();
        boolean isOpenEnded = accesses.isOpenEnded();
        if (!isOpenEnded
                && accesses.named().isEmpty()
                && beyond.reads().isEmpty()
                && beyond.writes().isEmpty()) {
            return List.of();
        } else if (isOpenEnded && accesses.pointsAtLocals()) {
            return histories.values();
        }
        Set<VersionHistory> exposed = new TreeSet<>((a, b) -> Integer.compare(a.index, b.index));
        boolean scansShared = isOpenEnded
                || shared.size() < beyond.reads().size() + beyond.writes().size();
        if (scansShared) {
            exposed.addAll(shared);
        }
        for (Set<Variable> listed :
                scansShared ? List.of(accesses.named()) : List.of(accesses.named(), beyond.reads(), beyond.writes())) {
            for (Variable variable : listed) {
                if (histories.containsKey(variable)) {
                    exposed.add(histories.get(variable));
                }
            }
        }
        return exposed;
    }

    private void number(List<Stmt> block) {
        for (Stmt statement : block) {
            Step step = new Step(
                    Accesses.of(statement, summaries),
                    statement instanceof Stmt.Declare declare ? declare.variable() : null);
            steps.add(step);
            if (step.declared != null) {
                boolean isFirst = !histories.containsKey(step.declared);
                VersionHistory history = mention(step.declared);
                if (history != null && isFirst) {
                    history.declaredAt = steps.size() - 1;
                }
            }
            for (Expr.Load load : step.accesses.loads()) {
                mention(load.place().variable());
            }
            for (Place target : step.accesses.targets()) {
                mention(target.variable());
            }
            for (Variable variable : step.accesses.named()) {
                mention(variable);
            }
            for (List<Stmt> inner : Walk.blocks(statement)) {
                number(inner);
            }
            step.end = steps.size() - 1;
        }
    }

    private @Nullable VersionHistory mention(@Nullable Variable variable) {
        if (variable == null || !tracksVariables || !isTrackable(variable)) {
            return null;
        }
        VersionHistory history = histories.get(variable);
        if (history == null) {
            history = new VersionHistory(variable, histories.size());
            histories.put(variable, history);
            if (variable.storage().isSharedAndWritable()) {
                shared.add(history);
            }
        }
        history.lastMention = steps.size() - 1;
        return history;
    }

    private static boolean isTrackable(Variable variable) {
        return variable.storage() != Storage.MEMORY
                && variable.storage() != Storage.UNKNOWN
                && !variable.is(Variable.Trait.ESCAPED)
                && !variable.isSizedByUse()
                && !(variable.storage() == Storage.INPUT && VOLATILE.contains(variable.name()));
    }

    /** Needs the statements inside this one to be done. */
    private void findWrites(int index) {
        Step step = steps.get(index);
        step.written = new ArrayList<>(1);
        addWrite(index, histories.get(step.declared));
        for (Place target : step.accesses.targets()) {
            addWrite(index, histories.get(target.variable()));
        }
        step.exposed = exposedTo(step.accesses);
        budget.spend(step.exposed.size());
        for (VersionHistory history : step.exposed) {
            if (step.accesses.mayWriteIndirectly(history.variable)) {
                addWrite(index, history);
            }
        }
        for (int inner = index + 1; inner <= step.end; inner = steps.get(inner).end + 1) {
            budget.spend(steps.get(inner).written.size());
            for (VersionHistory history : steps.get(inner).written) {
                if (!history.isConfinedTo(inner, steps.get(inner).end)) {
                    addWrite(index, history);
                }
            }
        }
    }

    private void addWrite(int index, @Nullable VersionHistory history) {
        if (history != null && history.mark != index) {
            history.mark = index;
            steps.get(index).written.add(history);
        }
    }
}
