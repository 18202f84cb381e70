package org.glslflow.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.glslflow.Shaders;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Validator;
import org.glslflow.ir.print.Infix;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.pipeline.Program;
import org.glslflow.runner.observe.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In what is expected, {@code !} marks a copy whose stores can go. */
class ArrayCopyTest {
    private static final String GLSL = """
        struct S { float p; float q; };
        uniform float u[2], longer[3], grid[2][2];
        uniform int whole[2], n;
        uniform S us[2];
        uniform mat2 um;
        buffer Memory { float stored[2]; };
        float g[2];
        out float o;
        float peek() { return g[0]; }
        void poke() { g[0] = 7.0; }
        void main() {
            float a[2] = float[2](0.0, 0.0), b[2] = float[2](u[1], 5.0), m[2][2];
            S s[2];
            mat2 columns;
            int k = 0;
            g = b;
            o = 0.0;
            %s
            o += a[0] + 3.0 * a[1] + g[0] - g[1];
        }
        """;

    private static final String NIR = """
        shader: MESA_SHADER_FRAGMENT
        decl_var uniform INTERP_MODE_NONE none vec4[2] u (~0, 0, 0)
        decl_function f (32, 32)

        impl f {
            decl_var  INTERP_MODE_NONE none vec4[2] a
            decl_var  INTERP_MODE_NONE none vec4[2] b
            decl_var  INTERP_MODE_NONE none vec4[2] c
            block b0:   // preds:
            32 %0 = load_const (0x00000000 = 0.000000)
            32 %1 = load_const (0x00000001 = 0.000000)
            32 %2 = @load_param (param_idx=0)
            32 %3 = @load_param (param_idx=1)
            32 %4 = deref_var &a (function_temp vec4[2])
            32 %5 = deref_var &b (function_temp vec4[2])
            32 %6 = deref_var &c (function_temp vec4[2])
            32 %7 = deref_var &u (uniform vec4[2])
            32 %8 = deref_cast (vec4[3][2] *)%2 (function_temp vec4[3][2])
            32 %9 = deref_cast (vec4[2] *)%3 (function_temp vec4[2])
            32 %10 = deref_array &(*%8)[0] (function_temp vec4[2])
            32 %11 = deref_array &(*%8)[1] (function_temp vec4[2])
            32 %12 = deref_array &(*%8)[2] (function_temp vec4[2])
            32 %20 = deref_array &(*FROM)[0] (function_temp vec4)
            32 %21 = deref_array &(*FROM)[1] (function_temp vec4)
            32 %22 = deref_array &(*INTO)[0] (function_temp vec4)
            32 %23 = deref_array &(*INTO)[1] (function_temp vec4)
            32 %24 = deref_array &(*BETWEEN)[0] (function_temp vec4)
            32x4 %25 = @load_deref (%20) (access=none)
            @store_deref (%22, %25) (wrmask=xyzw, access=none)
            @store_deref (%24, %25) (wrmask=xyzw, access=none)
            32x4 %26 = @load_deref (%21) (access=none)
            @store_deref (%23, %26) (wrmask=xyzw, access=none)
            // succs: b1
            block b1:
        }
        """;

    private static final Map<String, String> DEREFS =
            Map.of("a", "%4", "b", "%5", "c", "%6", "u", "%7", "q", "%9", "p[0]", "%10", "p[1]", "%11", "p[2]", "%12");

    private static String copies(Shader shader) {
        List<String> copies = new ArrayList<>();
        Routine last = shader.routines().get(shader.routines().size() - 1);
        for (Rewrite rewrite : Pass.ARRAY_COPY.propose(Program.of(shader).facts(last), Applier.ANY)) {
            if (rewrite instanceof Rewrite.AddArrayCopy copy) {
                copies.add(Infix.of(new Expr.Load(copy.target(), Origin.NONE)) + " = "
                        + Infix.of(new Expr.Load(copy.source(), Origin.NONE)));
            } else {
                copies.add(copies.remove(copies.size() - 1) + "!");
            }
        }
        return copies.isEmpty() ? "none" : String.join(", ", copies);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a[0] = u[0]; a[1] = u[1];                                  | a[*] = u[*]!
        a[1] = u[1]; a[0] = u[0];                                  | a[*] = u[*]!
        a[k] = u[0]; a[1] = u[k + 1];                              | a[*] = u[*]!
        a[0] = u[1]; a[1] = u[0];                                  | none
        a[0] = u[0]; a[1] = b[1];                                  | none
        a[0] = longer[0]; a[1] = longer[1];                        | none
        a[0] = whole[0]; a[1] = whole[1];                          | none
        a[0] = u[0]; a[n & 1] = u[n & 1];                          | none
        a[0] = stored[0]; a[1] = stored[1];                        | none
        a[0] = b[0]; b[0] = 1.0; a[1] = b[1];                      | none
        a[0] = u[0]; a[n & 1] = 1.0; a[1] = u[1];                  | none
        a[0] = b[0]; b[0] = 1.0; a[1] = b[1]; a[0] = b[0];         | a[*] = b[*]!
        a[0] = u[0]; if (n > 1) a[1] = u[1];                       | none
        a[0] = u[0]; o = a[0]; a[1] = u[1];                        | a[*] = u[*]
        a[0] = u[0]; o = peek(); a[1] = u[1];                      | a[*] = u[*]!
        g[0] = u[0]; o = peek(); g[1] = u[1];                      | g[*] = u[*]
        a[0] = g[0]; poke(); a[1] = g[1];                          | none
        do { a[0] = u[0]; if (n > 1) break; a[1] = u[1]; } while (false); | a[*] = u[*]
        a[0] = us[0].p; a[1] = us[1].p;                            | a[*] = us[*].p
        a[0] = grid[1][0]; a[1] = grid[1][1];                      | a[*] = grid[1][*]!
        columns[0] = um[0]; columns[1] = um[1];                    | columns[*] = um[*]!
        m[0] = grid[0]; m[1] = grid[1];                            | m[*][*] = grid[*][*]!
        s[0].p = us[0].p; s[1] = us[1]; s[0].q = us[0].q;          | s[*] = us[*]!
        for (int i = 0; i < 2; i++) a[i] = u[i];                   | a[*] = u[*]!
        for (int i = 1; i >= 0; --i) a[i] = u[i];                  | a[*] = u[*]!
        for (int i = 0; i != a.length(); i += 1) a[i] = u[i];      | a[*] = u[*]!
        for (k = 0; k < 2; k++) a[k] = u[k];                       | a[*] = u[*]!
        for (k = 0; k < 2; k++) a[k] = u[k]; o = float(k);         | a[*] = u[*]
        for (int i = 1; i < 2; i++) a[i] = u[i];                   | none
        for (int i = 0; i < 1; i++) a[i] = u[i];                   | none
        for (int i = 0; i < n; i++) a[i] = u[i];                   | none
        for (int i = 0; i < 2; i++) a[i] = longer[i];              | none
        for (int i = 0; i < 2; i++) { a[i] = b[i]; b[0] = 1.0; }   | none
        for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) m[j][i] = grid[j][i]; | m[*][*] = grid[*][*]!
        for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) m[i][j] = grid[j][i]; | none
        """)
    void matchesInSource(String statements, String expected) {
        Shader shader = Shaders.glsl(GLSL.formatted(statements));
        assertEquals(expected, copies(shader));

        Pipeline.Result result = Pipeline.run(shader, List.of(Pass.ARRAY_COPY));
        assertEquals(
                0,
                Pipeline.run(result.shader(), List.of(Pass.ARRAY_COPY))
                        .statistics()
                        .get(Pass.ARRAY_COPY),
                "a copy is added once");
        assertEquals(List.of(), Validator.problems(result.shader()));
        for (int seed = 0; seed < 4; seed++) {
            assertTrue(Outcome.of(result.shader(), seed).refines(Outcome.of(shader, seed)));
        }
    }

    @Test
    void rowsAreCopiedBeforeTheWhole() {
        String byColumns = "m[0][0] = grid[0][0]; m[1][0] = grid[1][0]; m[0][1] = grid[0][1]; m[1][1] = grid[1][1];";
        assertEquals(
                "m[0][*] = grid[0][*], m[1][*] = grid[1][*], m[*][*] = grid[*][*]!",
                copies(Shaders.glsl(GLSL.formatted(byColumns))));
    }

    /** {@code p} and {@code q} are two casts. */
    @ParameterizedTest
    @CsvSource(textBlock = """
        a,    b,    c,    true
        a,    b,    q,    false
        a,    q,    c,    false
        q,    u,    c,    false
        q,    u,    p[2], false
        p[0], u,    p[2], true
        p[0], p[1], p[2], true
        p[0], p[1], p[1], false
        p[0], q,    p[2], false
        """)
    void castsAliasEverythingButOtherPathsFromThemselves(String into, String from, String between, boolean matches) {
        Shader shader = Shaders.dump(NIR.replace("INTO", DEREFS.get(into))
                .replace("FROM", DEREFS.get(from))
                .replace("BETWEEN", DEREFS.get(between)));
        assertEquals(matches, !copies(shader).equals("none"));
    }

    @Test
    void matchesLoopsInGlslIr() {
        String loop = """
            (
            (declare (uniform) (array vec4 2) u)
            (declare (out) (array vec4 2) a)
            (function main (signature void (parameters) (
              (declare () int i)
              (assign (x) (var_ref i) (constant int (0)))
              (loop (
                (if (expression bool >= (var_ref i) (constant int (%d))) (break) ())
                (assign (xyzw) (array_ref (var_ref a) (var_ref i)) (array_ref (var_ref u) (var_ref i)))
                (assign (x) (var_ref i) (expression int + (var_ref i) (constant int (1))))))
            )))
            )
            """;
        assertEquals("a[*] = u[*]!", copies(Shaders.dump(loop.formatted(2))));
        assertEquals("none", copies(Shaders.dump(loop.formatted(1))));
    }
}
