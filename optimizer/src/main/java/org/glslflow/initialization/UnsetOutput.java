package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Edge;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * Components of an output that an exit of an entry point leaves unset. For a function that a host calls, its {@code out}
 * parameters are outputs.
 *
 * @param cells in ascending order
 * @param isNeverSet whether no path at all sets them
 */
public record UnsetOutput(Edge exit, List<Value> cells, UnsetPath path, boolean isNeverSet) {
    public Variable variable() {
        return cells.get(0).variable();
    }

    /** For each output that the routine writes, the first such exit. */
    public static List<UnsetOutput> in(Program program, Facts facts) {
        Ssa ssa = facts.ssa();
        // A callee that discards, or code that is not understood, may end the invocation before any exit.
        if (ssa.sites().stream()
                .anyMatch(site -> site.accesses().beyond().has(Effect.TERMINATES)
                        || site.accesses().beyond().has(Effect.EMITS_VERTEX)
                        || (site.statement() instanceof Stmt.Opaque opaque && opaque.mayJump()))) {
            return List.of();
        }
        List<Edge> exits = ssa.exits().stream()
                .filter(exit -> !(exit.jump() instanceof Stmt.Jump) && !culls(facts, exit))
                .toList();
        SearchCache cache = new SearchCache(program);
        List<UnsetOutput> found = new ArrayList<>(0);
        for (Variable variable : ssa.variables()) {
            if (isOutput(variable, facts.routine())
                    && !isPlainlySet(variable, ssa)
                    && !facts.references().of(variable).assignments().isEmpty()) {
                PathSearch search = new PathSearch(cache, facts);
                exits.stream()
                        .map(exit -> at(exit, variable, exits, ssa, search))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** Spares the search for the usual output, which is assigned just before each exit. */
    private static boolean isPlainlySet(Variable variable, Ssa ssa) {
        return ssa.exits().stream()
                .map(exit -> ssa.at(variable, exit.point()))
                .allMatch(version -> version.kind() == Definition.Kind.WRITE
                        && version.defined().size() == version.size());
    }

    private static boolean isOutput(Variable variable, Routine routine) {
        return variable.type() instanceof Type.Numeric
                && !variable.is(Variable.Trait.CONFIGURED)
                && variable.storage() == (routine.isCalledByHost() ? Storage.OUT_PARAMETER : Storage.OUTPUT);
    }

    /** An early return that gives all vertices the same position throws the primitive away. */
    private static boolean culls(Facts facts, Edge exit) {
        Ssa ssa = facts.ssa();
        for (Variable variable : exit.jump() == null ? Set.<Variable>of() : ssa.variables()) {
            if (variable.name().equals("gl_Position")) {
                Definition position = ssa.at(variable, exit.point());
                return position.statement() instanceof Stmt.Assign assign
                        && !Walk.any(assign.value(), Expr.Load.class::isInstance);
            }
        }
        return false;
    }

    private static @Nullable UnsetOutput at(
            Edge exit, Variable variable, List<Edge> exits, Ssa ssa, PathSearch search) {
        Definition version = ssa.at(variable, exit.point());
        Site site = exit.jump() == null ? null : ssa.site(exit.jump());
        List<Value> cells = new ArrayList<>();
        UnsetPath first = null;
        boolean isNeverSet = true;
        for (int i = 0; i < version.size(); i++) {
            UnsetPath path = search.find(site, exit.point(), version.value(i));
            if (path != null && path.start().variable() == variable) {
                cells.add(version.value(i));
                first = first == null ? path : first;
                for (Edge each : exits) {
                    isNeverSet &= ssa.at(variable, each.point()).value(i) == path.start();
                }
            }
        }
        return first == null ? null : new UnsetOutput(exit, cells, first, isNeverSet);
    }
}
