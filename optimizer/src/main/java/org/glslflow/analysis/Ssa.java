package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.glslflow.memory.Summary;
import org.jspecify.annotations.Nullable;

/**
 * A routine's static single assignment form, as tables beside its IR. A variable has a {@link Definition} for each write
 * and phi, and each of its cells has a {@link Value} of its own, so components, fields and constant indices are
 * independent.
 *
 * <p>Memory, undeclared names and escaped variables are not tracked: their loads have no {@link Use}, and could give
 * anything. Past the step budget no variable is tracked, so every analysis finds nothing.
 */
public final class Ssa {
    private static final int STEPS = 3_000_000;

    private final Routine routine;
    private final SsaBuilder built;
    private final boolean isExhausted;
    private final List<Value> values = new ArrayList<>();
    private @Nullable IdentityHashMap<Stmt, Site> sites;
    private @Nullable Users users;

    private Ssa(Routine routine, Function<Callee.Signature, Summary> summaries, boolean isExhausted) {
        this.routine = routine;
        this.isExhausted = isExhausted;
        StepBudget budget = new StepBudget(isExhausted ? Long.MAX_VALUE : STEPS);
        built = new SsaBuilder(routine, new WrittenVariables(routine, summaries, budget, !isExhausted), budget);
        int[] versions = new int[variables().size()];
        for (Definition definition : definitions()) {
            definition.number = versions[history(definition.variable()).index]++;
            for (Value value : definition.defined) {
                value.id = values.size();
                values.add(value);
            }
        }
        for (Site site : built.sites) {
            for (Join join : site.joins) {
                join.phis.removeIf(phi -> phi.defined.isEmpty());
            }
        }
    }

    static Ssa of(Routine routine, Function<Callee.Signature, Summary> summaries) {
        try {
            return new Ssa(routine, summaries, false);
        } catch (StepBudget.Exhausted e) {
            return new Ssa(routine, summaries, true);
        }
    }

    public Routine routine() {
        return routine;
    }

    public CellLayout layout() {
        return built.layout;
    }

    public boolean isExhausted() {
        return isExhausted;
    }

    /** The tracked variables: those that the routine mentions. */
    public Set<Variable> variables() {
        return built.writtenVariables.histories.keySet();
    }

    public boolean tracks(Variable variable) {
        return built.writtenVariables.histories.containsKey(variable);
    }

    /** Every statement in the order of the text, each before those inside it. */
    public List<Site> sites() {
        return built.sites;
    }

    public Site site(Stmt statement) {
        if (sites == null) {
            sites = new IdentityHashMap<>(built.sites.size());
            for (Site site : built.sites) {
                sites.put(site.statement(), site);
            }
        }
        return Objects.requireNonNull(sites.get(statement), "not a statement of this routine");
    }

    /** In the order of the text, so each comes after its operands unless a loop brings them back. */
    public List<Definition> definitions() {
        return built.versions.definitions;
    }

    /** In the order of their definitions. */
    public List<Value> values() {
        return values;
    }

    /** In the order of evaluation. */
    public List<Use> uses() {
        return built.uses;
    }

    /** Null if what it loads is not tracked. */
    public @Nullable Use use(Expr.Load load) {
        return built.loads.get(load);
    }

    /** The value that a cell of an expression is, if that is a load of known cells of a tracked variable. */
    public @Nullable Value loaded(Expr expression, int cell) {
        Use use = expression instanceof Expr.Load load ? use(load) : null;
        return use != null && use.isExact() ? use.value(cell) : null;
    }

    /** What an exit returns, if that is of the routine's type. */
    public @Nullable Expr returned(Edge exit) {
        Expr value = exit.jump() instanceof Stmt.Return result ? result.value() : null;
        return value != null && value.type().equals(routine.returnType()) ? value : null;
    }

    /** The reads of a value. */
    public List<Use> uses(Value value) {
        return users().uses.get(value.id);
    }

    /** The phis and may-writes that have a value as an operand. */
    public List<Value> merges(Value value) {
        return users().merges.get(value.id);
    }

    /** Every way out that can be reached: returns, discards, opaque jumps, and the end of the body. */
    public List<Edge> exits() {
        return built.exits;
    }

    /** The version that a tracked variable has at a point. */
    public Definition at(Variable variable, Point point) {
        return history(variable).at(point);
    }

    /** The version that a tracked variable starts with. */
    public Definition initial(Variable variable) {
        return history(variable).initial();
    }

    /** What is known to hold whenever an expression of a statement is evaluated. */
    public @Nullable Guard guard(Site site, Expr expression) {
        return built.conditional.getOrDefault(expression, site.before.guard());
    }

    private VersionHistory history(Variable variable) {
        return Objects.requireNonNull(built.writtenVariables.histories.get(variable), "not a tracked variable");
    }

    private Users users() {
        if (users == null) {
            users = new Users(this);
        }
        return users;
    }

    /** The edges from each value to what reads it, which only forward analyses need. */
    private static final class Users {
        final List<List<Use>> uses;
        final List<List<Value>> merges;

        Users(Ssa ssa) {
            uses = new ArrayList<>(Collections.nCopies(ssa.values.size(), List.of()));
            merges = new ArrayList<>(Collections.nCopies(ssa.values.size(), List.of()));
            for (Use use : ssa.uses()) {
                for (int i = 0; i < use.size(); i++) {
                    add(uses, use.value(i), use);
                }
            }
            for (Value value : ssa.values) {
                for (int i = 0; i < value.operandCount(); i++) {
                    add(merges, value.operand(i), value);
                }
            }
        }

        private static <T> void add(List<List<T>> table, Value value, T user) {
            List<T> users = table.get(value.id);
            if (users.isEmpty()) {
                users = new ArrayList<>(2);
                table.set(value.id, users);
            }
            if (users.isEmpty() || users.get(users.size() - 1) != user) {
                users.add(user);
            }
        }
    }
}
