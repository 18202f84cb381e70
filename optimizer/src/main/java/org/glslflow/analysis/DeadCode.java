package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;

/**
 * The dead code that an author should hear of. That is less than {@link Liveness} finds: a constant that guards against a
 * missed branch, a variable that a call needs for an {@code out} argument, and the last {@code n++} of {@code a[n++]} are
 * all dead, and all deliberate.
 */
public final class DeadCode {
    /** How many later writes of a variable are searched for those that overwrite a value. */
    private static final int LOOKAHEAD = 32;

    private final Ssa ssa;
    private final Liveness liveness;
    private final List<UnusedVariable> variables = new ArrayList<>();
    private final List<DeadAssignment> assignments = new ArrayList<>();
    private final Set<Site> placeholders = new HashSet<>();

    /** A local that is never read, or only by its own assignments. Those are not listed as dead too. */
    public record UnusedVariable(Stmt.Declare declaration, List<Stmt> assignments, boolean feedsItself) {}

    /**
     * An assignment, or a call's result, of which no component can be read.
     *
     * @param overwrites later statements that replace the value
     */
    public record DeadAssignment(Stmt statement, Place target, List<Stmt> overwrites) {}

    private DeadCode(Facts facts) {
        ssa = facts.ssa();
        liveness = facts.liveness();
        Set<Variable> read = new HashSet<>();
        Set<Variable> selfFeeding = new HashSet<>();
        for (Use use : ssa.uses()) {
            Site site = use.site();
            boolean feedsItself = site != null && use.load() != null && Liveness.feedsOnly(site, use.variable());
            (feedsItself ? selfFeeding : read).add(use.variable());
        }
        Map<Variable, List<Definition>> versions = new LinkedHashMap<>();
        for (Definition definition : ssa.definitions()) {
            if (definition.site() != null
                    && definition.join() == null
                    && definition.variable().storage() != Storage.TEMPORARY) {
                versions.computeIfAbsent(definition.variable(), variable -> new ArrayList<>(4))
                        .add(definition);
            }
        }
        versions.forEach((variable, definitions) -> {
            if (read.contains(variable) || !addUnused(definitions, selfFeeding.contains(variable))) {
                addDead(definitions);
            }
        });
        assignments.sort(
                Comparator.comparingInt(dead -> ssa.site(dead.statement()).index()));
    }

    public static DeadCode of(Facts facts) {
        return facts.derive(DeadCode.class, DeadCode::new);
    }

    public List<UnusedVariable> variables() {
        return variables;
    }

    /** In the order of the text. */
    public List<DeadAssignment> assignments() {
        return assignments;
    }

    /** Whether a dead assignment gives a constant first value, which authors write so that nothing is ever unset. */
    public boolean isPlaceholder(Stmt assignment) {
        return placeholders.contains(ssa.site(assignment));
    }

    private boolean addUnused(List<Definition> definitions, boolean feedsItself) {
        if (!(definitions.get(0).statement() instanceof Stmt.Declare declaration)) {
            return false;
        }
        List<Stmt> writes = new ArrayList<>();
        for (Definition definition : definitions.subList(1, definitions.size())) {
            if (!isAssignment(definition)) {
                return false;
            }
            writes.add(site(definition).statement());
        }
        return variables.add(new UnusedVariable(declaration, writes, feedsItself));
    }

    private void addDead(List<Definition> definitions) {
        for (int i = 0; i < definitions.size(); i++) {
            Definition write = definitions.get(i);
            Place target = write.target();
            if (target == null
                    || liveness.isLive(write)
                    || !isAssignment(write)
                    || !site(write).before.isReachable()) {
                continue;
            }
            List<Definition> later = definitions.subList(i + 1, Math.min(definitions.size(), i + 1 + LOOKAHEAD));
            boolean isPlaceholder = !later.isEmpty() && isConstantFirstValue(write);
            if (!(isPlaceholder && outlastsItsBlock(write, later)) && !isCursor(write)) {
                assignments.add(new DeadAssignment(site(write).statement(), target, overwrites(write, later)));
                if (isPlaceholder) {
                    placeholders.add(site(write));
                }
            }
        }
    }

    /** Whether the author wrote it as an assignment, rather than as an argument. */
    private boolean isAssignment(Definition definition) {
        if (definition.statement() instanceof Stmt.Call call) {
            return call.result() != null && call.result() == definition.target();
        }
        return definition.statement() instanceof Stmt.Assign assign
                && definition.target() != null
                && !copiesBack(assign.value());
    }

    /** An {@code out} argument that needs a conversion goes through a temporary. */
    private boolean copiesBack(Expr value) {
        if (value instanceof Expr.Operation conversion
                && conversion.op() == Op.CONSTRUCT
                && conversion.operands().size() == 1) {
            return copiesBack(conversion.operands().get(0));
        }
        Use use = value instanceof Expr.Load load ? ssa.use(load) : null;
        return use != null
                && use.variable().storage() == Storage.TEMPORARY
                && use.definition().statement() instanceof Stmt.Call call
                && call.result() != use.definition().target();
    }

    private static boolean isConstantFirstValue(Definition write) {
        boolean isConstant =
                write.statement() instanceof Stmt.Assign assign && !Walk.any(assign.value(), DeadCode::isComputed);
        // A function with no arguments is how a struct gets its defaults.
        boolean isDefault = write.statement() instanceof Stmt.Call call
                && call.arguments().isEmpty()
                && write.variable().type() instanceof Type.Struct;
        if (!isConstant && !isDefault) {
            return false;
        }
        for (Value value : write.defined) {
            Definition.Kind before = write.operand(0).value(value.cell()).kind();
            if (before != Definition.Kind.UNDEF && before != Definition.Kind.ENTRY) {
                return false;
            }
        }
        return true;
    }

    /** Whether the statements that follow a write in its own block do not simply replace it. */
    private boolean outlastsItsBlock(Definition write, List<Definition> later) {
        BitSet kept = new BitSet();
        write.defined.forEach(value -> kept.set(value.cell()));
        for (Definition next : later) {
            if (next.kind() == Definition.Kind.WRITE && isAssignment(next) && isInSameBlock(site(write), site(next))) {
                next.defined.forEach(value -> kept.clear(value.cell()));
            } else if (liveness.isLive(next)) {
                break;
            }
        }
        return !kept.isEmpty();
    }

    private static boolean isComputed(Expr expression) {
        return expression instanceof Expr.Load load
                && load.place().storage() != Storage.UNKNOWN
                && !(load.place().root() instanceof Variable variable
                        && (variable.is(Variable.Trait.CONST) || variable.is(Variable.Trait.SPECIALIZATION)));
    }

    /** Both arms of a branch have the same parent, but only within one does the later keep the earlier's guard. */
    private static boolean isInSameBlock(Site first, Site second) {
        return first.parent() == second.parent()
                && Guard.common(first.before.guard(), second.before.guard()) == first.before.guard();
    }

    /** An integer that is stepped in the middle of a larger statement. */
    private boolean isCursor(Definition write) {
        if (!(write.statement() instanceof Stmt.Assign step
                && step.form() == Stmt.Assign.Form.COMPOUND
                && step.target().type() instanceof Type.Numeric type
                && type.scalar().isInteger())) {
            return false;
        }
        int index = site(write).index();
        for (Site next : ssa.sites().subList(index + 1, Math.min(ssa.sites().size(), index + LOOKAHEAD))) {
            if (next.statement().origin().contains(step.origin())
                    && !step.origin().contains(next.statement().origin())) {
                return step.origin().isWritten();
            }
        }
        return false;
    }

    private static List<Stmt> overwrites(Definition write, List<Definition> later) {
        List<Stmt> overwrites = new ArrayList<>();
        Value value = write.defined.get(0);
        for (Definition next : later) {
            if (next.kind() == Definition.Kind.WRITE
                    && next.value(value.cell()).definition() == next
                    && mayBe(next.operand(0).value(value.cell()), value, 2)) {
                overwrites.add(site(next).statement());
            }
        }
        return overwrites;
    }

    private static boolean mayBe(Value merged, Value value, int depth) {
        for (int i = 0; depth > 0 && i < merged.operandCount(); i++) {
            if (mayBe(merged.operand(i), value, depth - 1)) {
                return true;
            }
        }
        return merged == value;
    }

    private static Site site(Definition definition) {
        return Objects.requireNonNull(definition.site());
    }
}
