package org.glslflow.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SsaTest {
    /** Each phi is listed as its join, its variable and the cells that it merges. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        if (c) v = u;                                              | EXIT v [0, 1]
        if (c) v.y = 1.0;                                          | EXIT v [1]
        if (c) { v = u; return v; }                                |
        if (c) { vec2 t = v; t = u; }                              |
        while (c) v.x += 1.0;                                      | LOOP_HEAD v [0]
        while (c) { v.x = 1.0; break; }                            | EXIT v [0]
        while (c) { while (c) { v.x = 1.0; return v; } }           |
        while (c) { if (c) continue; v.y = 1.0; }                  | LOOP_HEAD v [1]; CONTINUING v [1]
        do v.x = 1.0; while (c);                                   | LOOP_HEAD v [0]
        switch (k) { case 0: v.x = 1.0; case 1: break; }           | CASE v [0]; EXIT v [0]
        switch (k) { case 0: v.x = 1.0; break; default: return v; }|
        """)
    void placesOnlyThePhisThatMerge(String body, @Nullable String expected) {
        Ssa ssa = Sample.of("vec2 f(vec2 v, vec2 u, bool c, int k) { " + body + " return v; }")
                .ssa();

        String phis = ssa.definitions().stream()
                .filter(definition -> definition.join() != null)
                .map(phi -> Objects.requireNonNull(phi.join()).kind() + " " + phi.variable() + " "
                        + phi.defined().stream().map(value -> value.cell()).toList())
                .collect(Collectors.joining("; "));
        assertEquals(Objects.toString(expected, ""), phis);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        float a[2]; a[0] = x; return a[1];                         | UNDEF
        float a[2]; a[k] = x; return a[1];                         | MAY_WRITE
        float a[1000000]; a[0] = x; return a[0];                   | MAY_WRITE
        mat2 m; m[1] = vec2(x); return m[1].y;                     | WRITE
        float a; always(a); return a;                              | WRITE
        float a; sometimes(a); return a;                           | MAY_WRITE
        float a; always(a); return g;                              | ENTRY
        float a; sometimes(a); return g;                           | MAY_WRITE
        """)
    void tellsHowAValueWasMade(String body, Definition.Kind kind) {
        Facts facts = Sample.of(
                "float g; void always(out float o) { o = 1.0; } void sometimes(out float o) { if (g++ > 0.0) o = 1.0; }"
                        + "float f(float x, int k) { " + body + " }");

        assertEquals(
                kind,
                Objects.requireNonNull(facts.ssa().use(Sample.returned(facts)))
                        .value(0)
                        .kind());
    }

    @Test
    void guardsCoverEarlyExitsAndShortCircuits() {
        Ssa ssa = Sample.of("bool f(bool a, bool b, bool c) { if (a) return false; return b && c; }")
                .ssa();

        List<Guard.Kind> kinds = new ArrayList<>();
        for (Guard guard = ssa.uses().get(2).point().guard(); guard != null; guard = guard.parent()) {
            kinds.add(guard.kind());
        }
        assertEquals(List.of(Guard.Kind.TRUE, Guard.Kind.FALSE), kinds);
    }

    @Test
    void growsLinearlyWithBranches() {
        Ssa ssa = Sample.of("float f(float a, float u) {" + "{ float v = a; if (u > 0.0) a = v * u; }".repeat(2000)
                        + "return a; }")
                .ssa();

        assertFalse(ssa.isExhausted());
        assertTrue(ssa.values().size() < 6 * 2000);
    }

    @Test
    void knowsNothingPastItsBudget() {
        Facts facts = Sample.of(
                "float f(float x, int k) { float a[128]; float b = x;" + "a[k] += a[k];".repeat(12000) + "return b; }");

        assertTrue(facts.ssa().isExhausted());
        assertNull(facts.copies().source(Sample.returned(facts)));
        assertEquals(List.of(), DeadCode.of(facts).variables());
    }

    @Test
    void countsReferencesByComponent() {
        Facts facts = Sample.of("float f(vec2 v) { v.x = v.y; v.x += 1.0; return v.x; }");
        Variable v = facts.routine().parameters().get(0);

        ReferenceCounts references = facts.references();
        assertEquals(
                List.of(2, 1, 2, 0),
                List.of(
                        references.reads(v, 0),
                        references.reads(v, 1),
                        references.assignments(v, 0),
                        references.assignments(v, 1)));
    }
}
