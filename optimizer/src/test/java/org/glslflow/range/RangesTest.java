package org.glslflow.range;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.glslflow.Shaders;
import org.glslflow.interp.Datum;
import org.glslflow.interp.Interpreter;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Walk;
import org.glslflow.ir.print.Infix;
import org.glslflow.pipeline.Program;
import org.junit.jupiter.api.Test;

/** {@code -Dshaders=N} makes the run longer. */
class RangesTest {
    private static final long SHADERS = Long.getLong("shaders", 150);
    private static final int INPUTS = 6;

    private int checked;
    private int bounded;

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
            Interpreter.run(
                    shader,
                    seed * INPUTS + input,
                    (expression, datum) ->
                            check(Objects.requireNonNull(owners.get(expression)), expression, datum, source));
        }
    }

    private void check(Ranges ranges, Expr expression, Datum datum, String source) {
        for (int i = 0; i < datum.scalars().size(); i++) {
            Constant.Components value = datum.scalars().get(i);
            if (value != null) {
                Interval range = ranges.of(expression, i);
                assertTrue(
                        range.contains(value.asDouble(0)),
                        () -> Infix.of(expression) + " is " + datum + ", outside " + range + " in\n" + source);
                if (value.type().scalar().isFloat() && !expression.operands().isEmpty()) {
                    checked++;
                    bounded += Double.isFinite(range.max() - range.min()) ? 1 : 0;
                }
            }
        }
    }
}
