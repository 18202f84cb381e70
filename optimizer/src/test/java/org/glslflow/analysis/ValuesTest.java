package org.glslflow.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.Shaders;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Shader;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.pipeline.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
    private static final String GLOBALS = """
        #version 450
            #extension GL_EXT_nonuniform_qualifier : enable
        struct S { vec2 p; float q; };
        buffer B { vec2 memory; };
        uniform S s;
        uniform vec2 table[4000];
        uniform mat2 m;
        vec2 g;
        void pure() {}
        void touch() { g.x = 1.0; }
        """;

    private static Facts facts(String body) {
        return Sample.of(GLOBALS + "vec2 f(vec2 a, vec2 b, bool c, int k) { vec2 t;" + body + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        t = a.yx; return t.xx;                                        | a.yy
        t = a; vec2 u = t; return u;                                  | a
        t = a; vec2 u = t; a = b; return u;                           | t
        t = a; a.y = 1.0; return t.xx;                                | a.xx
        t = a; a.y = 1.0; return t;                                   | none
        t.x = a.x; t.y = b.y; return t;                               | none
        t = vec2(a.y, s.q); return t.xx;                              | a.yy
        a.xy = a.yx; return a;                                        | none
        if (c) t = a; else { a = b * 2.0; t = a; } return t;          | a
        if (c) t = a; else { t = a; a = b * 2.0; } return t;          | none
        t = a; if (c) { a = b; return a; } return t;                  | a
        t = a; while (c) { a *= 2.0; t = a; } return t;               | a
        t = a; while (c) { t = a; a *= 2.0; } return t;               | none
        t = a; while (c) { a *= 2.0; if (c) continue; t = a; } return t; | none
        if (c) { vec2 u = a * 2.0; t = u; } else return b; return t;  | none
        t = g; pure(); return t;                                      | g
        t = g; touch(); return t;                                     | none
        t = gl_FragCoord.xy; return t;                                | gl_FragCoord.xy
            t = memory; return t;                                         | none
        nonuniformEXT vec2 u = a; return u;                           | none
            precise vec2 u = a; return u;                                 | none
        S u = s; u.q = 1.0; return u.p;                               | s.p
        mat2 u = m; return u[1];                                      | m[1]
        vec2 u[4000] = table; return u[k];                            | table[?]
        vec2 u[4000] = table; u[1] = a; return u[k];                  | none
        """)
    void followsCopies(String body, String source) {
        Facts facts = facts(body);

        assertEquals(source, Sample.spell(facts.copies().source(Sample.returned(facts))));
    }

    @Test
    void followsAFieldOfAStructThatADumpOnlyNames() {
        Shader shader = Shaders.dump("""
            shader: MESA_SHADER_FRAGMENT
            decl_var uniform INTERP_MODE_NONE none Light light (0, 0, 0)
            impl main {
                block b0:
                32 %0 = deref_var &light (uniform Light)
                32 %1 = deref_struct &%0->power (uniform float)
                32 %2 = @load_deref (%1) (access=none)
                32 %3 = fneg %2
            }
            """);
        Facts facts = Program.of(shader).facts(shader.routines().get(0));
        List<Use> uses = facts.ssa().uses();
        Expr.Load operand = Objects.requireNonNull(uses.get(uses.size() - 1).load());

        assertEquals("light.power", Sample.spell(facts.copies().source(operand)));
    }

    @ParameterizedTest
    @CsvSource({"highp, highp, a", "mediump, highp, none", "highp, mediump, none"})
    void precisionsMustMatch(String copy, String original, String source) {
        Facts facts = Sample.of(
                "#version 300 es\nhighp float f(" + original + " float a) { " + copy + " float t = a; return t; }");

        assertEquals(source, Sample.spell(facts.copies().source(Sample.returned(facts))));
    }

    @Test
    void followsAChainOfAnyLengthUnlessVetoed() {
        Facts facts = facts("vec2 u = a;" + "t = u; u = t;".repeat(200) + "return u;");

        assertEquals("a", Sample.spell(facts.copies().source(Sample.returned(facts))));
        assertEquals(
                "t",
                Sample.spell(facts.copies()
                        .source(
                                Sample.returned(facts),
                                place -> !place.root().toString().equals("a"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        t = vec2(1.0, 2.0); t.x *= t.y; return t;                     | vec2(2.0)
        t = vec2(a.x, 2.0); return t.yy;                              | vec2(2.0)
        if (c) t = vec2(1.0); else t = vec2(0.5) * 2.0; return t;     | vec2(1.0)
        if (c) t = vec2(1.0); return t;                               | none
        t = vec2(1.0); while (c) t *= t; return t;                    | vec2(1.0)
        t = vec2(1.0); while (c) { while (c) t += t; } return t;      | none
        t = vec2(1.0); b = t; while (c) { b = t; t += t; } return b;  | none
        vec2 u[2]; u[1] = vec2(3.0); k = 1; return u[k];              | vec2(3.0)
        """)
    void propagatesConstants(String body, String value) {
        Facts facts = facts(body);

        ConstantValues.Known known = facts.constants().of(Sample.returned(facts));
        assertEquals(value, known == null ? "none" : Spelling.of(known.value()));
    }

    @Test
    void aChangeThatTakesManyIterationsToArriveIsNotMissed() {
        String shifts = IntStream.range(0, 40)
                .mapToObj(i -> "u[" + i + "] = u[" + (i + 1) + "];")
                .collect(Collectors.joining());
        Facts facts = facts("vec2 u[41] = vec2[](" + "vec2(1.0),".repeat(40) + "vec2(1.0)); while (c) {" + shifts
                + "u[40] = a; } return u[0];");

        assertEquals(null, facts.constants().of(Sample.returned(facts)));
    }

    @Test
    void onlyStrongLivenessSeesThroughOtherVariables() {
        Facts facts = facts("t = a * 2.0; vec2 u = t; return b;");
        Definition write = facts.ssa().definitions().stream()
                .filter(each -> each.target() != null)
                .findFirst()
                .orElseThrow();

        assertEquals(
                List.of(true, false),
                List.of(facts.liveness().isLive(write), facts.strongLiveness().isLive(write)));
    }
}
