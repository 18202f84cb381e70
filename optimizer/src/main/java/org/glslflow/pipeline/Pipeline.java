package org.glslflow.pipeline;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.memory.Summary;
import org.glslflow.rewrite.Applier;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.rewrite.Rewriter;

/** Runs passes until none of them finds anything. */
public final class Pipeline {
    private Pipeline() {}

    /**
     * The optimised shader.
     *
     * @param statistics how many rewrites each pass made
     */
    public record Result(Shader shader, Map<Pass, Integer> statistics) {}

    private record Analyzed(Shader shader, Program program) {}

    /**
     * The loop that the IR, source text and dumps all go through.
     *
     * @param apply applies what one pass proposes, and gives back the very same code if that is nothing
     */
    public static <T> T toFixedPoint(T code, Collection<Pass> passes, BiFunction<T, Pass, T> apply) {
        T current = code;
        for (T before = null; before != current; ) {
            before = current;
            for (Pass pass : passes) {
                current = apply.apply(current, pass);
            }
        }
        return current;
    }

    public static Result run(Shader shader, List<Pass> passes) {
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        Analyzed result = toFixedPoint(new Analyzed(shader, Program.of(shader)), passes, (code, pass) -> {
            statistics.putIfAbsent(pass, 0);
            List<Routine> routines = new ArrayList<>();
            List<Callee.Signature> edited = new ArrayList<>();
            for (Routine routine : code.shader.routines()) {
                Routine rewritten = rewrite(code.program.facts(routine), pass, statistics);
                routines.add(rewritten);
                if (rewritten != routine) {
                    edited.add(routine.signature());
                }
            }
            Shader next = new Shader(shader.globals(), shader.initializers(), List.copyOf(routines));
            return edited.isEmpty() ? code : new Analyzed(next, code.program.next(Program.of(next)::routine, edited));
        });
        return new Result(result.shader, statistics);
    }

    /** Runs them on one routine, whose callees stay as they are. The result's shader holds just that routine. */
    public static Result run(Routine routine, Function<Callee.Signature, Summary> callees, List<Pass> passes) {
        Map<Pass, Integer> statistics = new LinkedHashMap<>();
        Facts result = toFixedPoint(Facts.of(routine, callees), passes, (facts, pass) -> {
            Routine rewritten = rewrite(facts, pass, statistics);
            return rewritten == facts.routine() ? facts : Facts.of(rewritten, callees);
        });
        return new Result(new Shader(List.of(), List.of(), List.of(result.routine())), statistics);
    }

    private static Routine rewrite(Facts facts, Pass pass, Map<Pass, Integer> statistics) {
        List<Rewrite> rewrites = pass.propose(facts, Applier.ANY).stream()
                .filter(Pipeline::hasGlslSpelling)
                .toList();
        statistics.merge(
                pass,
                (int) rewrites.stream()
                        .filter(each -> !(each instanceof Rewrite.RemoveStores))
                        .count(),
                Integer::sum);
        return rewrites.isEmpty() ? facts.routine() : Rewriter.apply(facts.routine(), rewrites);
    }

    /** Only NIR can say {@code a[*] = s[*].p}, and NIR is rewritten as text. */
    private static boolean hasGlslSpelling(Rewrite rewrite) {
        return !(rewrite instanceof Rewrite.AddArrayCopy copy) || copy.asAssignment() != null;
    }
}
