package org.glslflow.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.runner.observe.Outcome;
import org.junit.jupiter.api.Test;

class OutcomeTest {
    private static Outcome run(String body) {
        return Outcome.of(
                Compiled.checked("""
            uniform float u;
            out vec2 o;
            buffer Memory { float cell; };
            void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
            void main() { %s }
            """.formatted(body), body.contains("Emit") ? Stage.GEOMETRY : Stage.FRAGMENT)
                        .shader(),
                1);
    }

    private static String outputs(String body) {
        return run(body).events().stream()
                .map(event -> event.name() + event.seen())
                .collect(Collectors.joining(" "));
    }

    @Test
    void followsJumpsAndCopiesArgumentsBack() {
        assertEquals("end{o=[2.0, 111.0]}", outputs("""
            o = vec2(0.0);
            for (int i = 0; i < 9; i++) {
                if (i == 1) continue;
                if (i == 3) break;
                switch (i) { case 0: o.x += 100.0; default: o.x += 10.0; break; case 2: o.x += 1.0; }
                o.y = float(i);
            }
            swap(o.x, o.y);
            """));
    }

    @Test
    void anUndefinedComponentSpoilsOnlyItself() {
        assertEquals("end{o=[3.0, NaN]}", outputs("vec2 v; v.x = 1.0; o = v * 2.0 + 1.0;"));
        assertEquals(Outcome.Ending.UNDEFINED, run("bool b; if (b) o.x = 1.0;").ending());
    }

    @Test
    void emittingShowsTheOutputsAndClearsThem() {
        assertEquals("EmitVertex{o=[1.0, 1.0]} end{o=[2.0, NaN]}", outputs("o = vec2(1.0); EmitVertex(); o.x = 2.0;"));
    }

    @Test
    void discardDropsOutputsButNotMemory() {
        assertEquals(
                1,
                run("o = vec2(1.0); cell = 2.0; discard;")
                        .events()
                        .get(0)
                        .seen()
                        .size());
        assertFalse(run("cell = 3.0; discard;").refines(run("cell = 2.0; discard;")));
    }

    @Test
    void aReplacementMayOnlyDefineMore() {
        assertTrue(run("o = vec2(u);").refines(run("o.x = u;")));
        assertFalse(run("o.x = u;").refines(run("o = vec2(u);")));
        assertFalse(run("o.x = u + 1.0;").refines(run("o.x = u;")));
    }

    @Test
    void stopsEndlessLoops() {
        assertEquals(Outcome.Ending.OUT_OF_STEPS, run("while (true) {}").ending());
    }
}
