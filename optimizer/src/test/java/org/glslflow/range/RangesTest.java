package org.glslflow.range;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.glslflow.Shaders;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.ir.print.Infix;
import org.glslflow.pipeline.Program;
import org.glslflow.runner.observe.Outcome;
import org.junit.jupiter.api.Test;

/** {@code -Dshaders=N} makes the run longer. */
class RangesTest {
    private static final long SHADERS = Long.getLong("shaders", 150);
    private static final int INPUTS = 6;

    private int checked;
    private int bounded;
    private boolean isDefined;

    @Test
    void everyComputedValueLiesInItsRange() {
        for (long seed = 0; seed < SHADERS; seed++) {
            checkRuns(RandomArithmetic.of(seed), seed);
        }
        assertTrue(
                bounded > checked / 5, () -> "only " + bounded + " of " + checked + " computed floats had both bounds");
    }

    @Test
    void eachComponentOfALoopsVectorHasItsOwnStep() {
        checkRuns("""
            out vec2 color;
            void main() {
                vec2 step = vec2(1.0, -1.0), v = vec2(0.0);
                for (int i = 0; i < 3; i++) v = v.y + step;
                color = v;
            }
            """, 0);

        assertTrue(checked > 0);
    }

    private void checkRuns(String source, long seed) {
        Shader shader = Shaders.glsl(source);
        Program program = Program.of(shader);
        IdentityHashMap<Expr, Ranges> owners = new IdentityHashMap<>();
        for (Routine routine : shader.routines()) {
            Ranges ranges = new Ranges(program, program.facts(routine));
            Walk.expressions(routine.body(), expression -> owners.put(expression, ranges));
        }
        for (int input = 0; input < INPUTS; input++) {
            IdentityHashMap<Expr, Constant> values = new IdentityHashMap<>();
            isDefined = true;
            Outcome.of(shader, seed * INPUTS + input, (expression, value, undefined) -> {
                values.put(expression, value);
                isDefined = isDefined && undefined.isEmpty() && !isUndefined(expression, values);
                if (isDefined && value instanceof Constant.Components components) {
                    check(Objects.requireNonNull(owners.get(expression)), expression, components, source);
                }
            });
        }
    }

    /** The runner always gives a value. Ranges say nothing once GLSL does not, which is where the folder refuses. */
    private static boolean isUndefined(Expr expression, IdentityHashMap<Expr, Constant> values) {
        boolean isComputed = expression instanceof Expr.Builtin
                || (expression instanceof Expr.Operation operation
                        && !operation.op().isLazy());
        return isComputed && Evaluator.evaluate(expression, values::get) == null;
    }

    private void check(Ranges ranges, Expr expression, Constant.Components value, String source) {
        for (int i = 0; i < value.type().size(); i++) {
            Interval range = ranges.of(expression, i);
            double number = value.asDouble(i);
            double rounding = value.type().scalar().isFloat() ? 1e-5 * Math.max(1, Math.abs(number)) : 0;
            assertTrue(
                    number >= range.min() - rounding && number <= range.max() + rounding,
                    () -> Infix.of(expression) + " is " + Spelling.ofValue(value) + ", outside " + range + " in\n"
                            + source);
            if (value.type().scalar().isFloat() && !expression.operands().isEmpty()) {
                checked++;
                bounded += Double.isFinite(range.max() - range.min()) ? 1 : 0;
            }
        }
    }
}
