package org.glslflow.uniformity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Site;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Stmt;
import org.glslflow.memory.Summary;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Program;
import org.jspecify.annotations.Nullable;

/**
 * A call that needs its neighbours, in code that only some of them reach.
 *
 * @param routine the function that makes the call
 * @param entry where the function with the branch calls towards {@code routine}, if the two differ
 */
public record Divergence(
        Kind kind,
        String name,
        Callee.Signature routine,
        Origin call,
        Cause cause,
        @Nullable Origin entry) {
    /** How many callees one function's search enters, so that a long chain of calls costs linear time. */
    private static final int MOST_CALLEES = 64;

    public enum Kind {
        DERIVATIVE(Effect.DERIVATIVE),
        TEXTURE(Effect.IMPLICIT_LOD),
        BARRIER(Effect.CONTROL_BARRIER);

        private final Effect effect;

        Kind(Effect effect) {
            this.effect = effect;
        }

        /** Other control barriers have a scope, which may be one in which the condition is uniform. */
        static @Nullable Kind of(Callee.Intrinsic function) {
            if (function.has(Effect.DERIVATIVE) || function.has(Effect.IMPLICIT_LOD)) {
                return function.has(Effect.DERIVATIVE) ? DERIVATIVE : TEXTURE;
            }
            return function.kind() == BuiltinKind.BARRIER ? BARRIER : null;
        }
    }

    /**
     * The branch that parts the invocations.
     *
     * @param source the input that its condition comes from
     * @param jump how those who took it left: a jump, or the call of a function that discards
     */
    public record Cause(
            Callee.Signature routine,
            Origin condition,
            String source,
            @Nullable Stmt jump) {}

    /** Those in a routine, and those that its branches and arguments cause in the functions that it calls. */
    public static List<Divergence> in(Program program, Facts facts, Set<Kind> kinds) {
        Search search = new Search(program, kinds);
        if (search.mayFindAny(facts)) {
            search.visit(Uniformity.of(program, facts), List.of(), null, null);
        }
        return search.found;
    }

    static boolean mayMeet(Site site) {
        Summary does = site.accesses().beyond();
        return does.has(Effect.DERIVATIVE) || does.has(Effect.IMPLICIT_LOD) || does.has(Effect.CONTROL_BARRIER);
    }

    /** The top-down part: it carries a caller's divergence and arguments into its callees. */
    private static final class Search {
        final List<Divergence> found = new ArrayList<>(0);
        private final Program program;
        private final Set<Kind> kinds;
        private final Set<List<Object>> entered = new HashSet<>();

        Search(Program program, Set<Kind> kinds) {
            this.program = program;
            this.kinds = kinds;
        }

        boolean mayFindAny(Facts facts) {
            boolean mayHaveParted = false;
            for (Site site : facts.ssa().sites()) {
                mayHaveParted |=
                        !site.joins().isEmpty() || site.accesses().beyond().has(Effect.TERMINATES);
                if (isWanted(site.accesses().beyond())
                        && (mayHaveParted || site.statement() instanceof Stmt.Call || isConditional(site))) {
                    return true;
                }
            }
            return false;
        }

        private static boolean isConditional(Site site) {
            return site.uses().stream().anyMatch(use -> use.point().guard() != null);
        }

        private boolean isWanted(Summary does) {
            for (Kind kind : kinds) {
                if (does.has(kind.effect)) {
                    return true;
                }
            }
            return false;
        }

        void visit(
                Uniformity uniformity, List<Dependence> arguments, @Nullable Cause inherited, @Nullable Origin entry) {
            Callee.Signature routine = uniformity.ssa.routine().signature();
            for (Uniformity.Meeting meeting : uniformity.meetings) {
                Cause cause = inherited != null ? inherited : cause(routine, meeting.control(), arguments);
                if (meeting.callee() instanceof Callee.Signature callee) {
                    List<Dependence> passed = meeting.arguments().stream()
                            .map(argument -> argument.given(arguments))
                            .toList();
                    enter(callee, passed, cause, inherited == null ? meeting.origin() : entry);
                } else if (cause != null) {
                    Kind kind = Kind.of((Callee.Intrinsic) meeting.callee());
                    if (kind != null && kinds.contains(kind)) {
                        found.add(new Divergence(
                                kind,
                                meeting.callee().name(),
                                routine,
                                meeting.origin(),
                                cause,
                                inherited == null ? null : entry));
                    }
                }
            }
        }

        private static @Nullable Cause cause(Callee.Signature routine, Control control, List<Dependence> arguments) {
            for (Control.Branch branch : control.branches()) {
                Dependence dependence = branch.dependence().given(arguments);
                if (dependence.isVarying()) {
                    return new Cause(routine, branch.condition(), dependence.source(), branch.jump());
                }
            }
            return null;
        }

        private void enter(
                Callee.Signature callee, List<Dependence> arguments, @Nullable Cause cause, @Nullable Origin entry) {
            Dependence steering = program.get(Uniformity.CONTRACT, callee).steeredBy(arguments);
            if ((cause != null || steering.isVarying())
                    && isWanted(program.summary(callee))
                    && entered.size() < MOST_CALLEES
                    && entered.add(List.of(callee, cause != null, arguments))) {
                program.get(Uniformity.OF_ROUTINE, callee).ifPresent(inner -> visit(inner, arguments, cause, entry));
            }
        }
    }
}
