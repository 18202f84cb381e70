package org.glslflow.pipeline;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.memory.Summary;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.rewrite.Rewriter;

/** Runs passes over a whole shader. */
public final class Pipeline {
    private Pipeline() {}

    /**
     * The optimised shader.
     *
     * @param statistics how many rewrites each pass made
     * @param rounds how often the passes ran, the last time finding nothing
     */
    public record Result(Shader shader, Map<Pass, Integer> statistics, int rounds) {}

    /** Runs the passes in turn until none of them finds anything. */
    public static Result run(Shader shader, List<Pass> passes) {
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        Shader current = shader;
        Program program = Program.of(current);
        int rounds = 0;
        for (boolean isChanged = true; isChanged; rounds++) {
            isChanged = false;
            for (Pass pass : passes) {
                statistics.putIfAbsent(pass, 0);
                List<Routine> routines = new ArrayList<>();
                List<Callee.Signature> edited = new ArrayList<>();
                for (Routine routine : current.routines()) {
                    List<Rewrite> rewrites = counted(pass, program.facts(routine), statistics);
                    routines.add(rewrites.isEmpty() ? routine : Rewriter.apply(routine, rewrites));
                    if (!rewrites.isEmpty()) {
                        edited.add(routine.signature());
                    }
                }
                if (!edited.isEmpty()) {
                    current = new Shader(current.globals(), current.initializers(), List.copyOf(routines));
                    program = program.next(Program.of(current)::routine, edited);
                    isChanged = true;
                }
            }
        }
        return new Result(current, statistics, rounds);
    }

    /** Does the same for one routine, whose callees stay as they are. The result's shader holds just that routine. */
    public static Result run(Routine routine, Function<Callee.Signature, Summary> callees, List<Pass> passes) {
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        Facts facts = Facts.of(routine, callees);
        int rounds = 0;
        for (Facts before = null; before != facts; rounds++) {
            before = facts;
            for (Pass pass : passes) {
                List<Rewrite> rewrites = counted(pass, facts, statistics);
                facts = rewrites.isEmpty() ? facts : Facts.of(Rewriter.apply(facts.routine(), rewrites), callees);
            }
        }
        return new Result(new Shader(List.of(), List.of(), List.of(facts.routine())), statistics, rounds);
    }

    private static List<Rewrite> counted(Pass pass, Facts facts, Map<Pass, Integer> statistics) {
        List<Rewrite> rewrites =
                pass.propose(facts).stream().filter(Pipeline::hasGlslSpelling).toList();
        statistics.merge(
                pass,
                (int) rewrites.stream()
                        .filter(each -> !(each instanceof Rewrite.RemoveStores))
                        .count(),
                Integer::sum);
        return rewrites;
    }

    /** Only NIR can say {@code a[*] = s[*].p}, and NIR is rewritten as text. */
    private static boolean hasGlslSpelling(Rewrite rewrite) {
        return !(rewrite instanceof Rewrite.AddArrayCopy copy) || copy.asAssignment() != null;
    }
}
