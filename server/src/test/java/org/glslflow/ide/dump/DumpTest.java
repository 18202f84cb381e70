package org.glslflow.ide.dump;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.dump.AnalyzedListing;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Validator;
import org.glslflow.ir.Walk;
import org.glslflow.ir.print.Infix;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Log;
import org.glslflow.origin.Severity;
import org.glslflow.rewrite.Pass;
import org.glslflow.runner.observe.Outcome;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DumpTest {
    private static final URI DUMP = URI.create("untitled:dump.log");
    private static final List<Pass> ALL = List.of(Pass.values());

    private final Ide ide = new Ide(Options.NONE, new Disk());

    private static String sample(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/markers/dumps", name))
                .replaceAll("(?m)^(;|//).*\n", "");
    }

    private Features open(String text) {
        ide.workspace().open(DUMP, "nir", Text.of(text));
        return ide.features(DUMP);
    }

    private String optimized(String text) {
        return open(text).optimized(ALL, false).text();
    }

    private List<String> findings(String text) {
        return open(text).findings(() -> {}).stream()
                .map(finding -> finding.location().range().start().line() + " " + finding.code())
                .toList();
    }

    private static Shader shader(String text) {
        Listing listing = new AnalyzedListing(Log.of(Text.of(text)).sections().get(0)).listing;
        assertNull(listing.error(), text);
        assertEquals(List.of(), Validator.problems(listing.shader()), text);
        return listing.shader();
    }

    @ParameterizedTest
    @ValueSource(strings = {"memory.ir", "old-syntax.ir", "phis.nir", "old-syntax.nir"})
    void aCutGivesOneErrorAndNoNewWarning(String name) throws IOException {
        String text = sample(name);
        List<String> whole = findings(text);
        for (int cut = text.indexOf("main") + 8; cut < text.stripTrailing().length(); cut += 7) {
            List<String> found = new ArrayList<>(findings(text.substring(0, cut)));
            found.removeAll(whole);
            assertEquals(
                    List.of("truncated-dump"),
                    found.stream().map(finding -> finding.split(" ", -1)[1]).toList(),
                    text.substring(0, cut));
        }
    }

    @Test
    void theShadersAroundOneThatIsCutOffStillWork() throws IOException {
        String cut = sample("phis.nir").substring(0, sample("phis.nir").indexOf("%11 ="));
        String log = cut + "\nGLSL IR for shader 2:\n" + sample("swizzles.ir");
        assertEquals(List.of("21 truncated-dump", "32 dead-assignment"), findings(log));
        assertTrue(open(log).hover(new Position(10, 22)).markdown().contains("Copy of `uv.yx`"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "names.ir",
                "memory.ir",
                "old-syntax.ir",
                "swizzles.ir",
                "phis.nir",
                "old-syntax.nir",
                "cast.nir",
                "aliasing.nir"
            })
    void passesConvergeAndKeepWhatIsComputed(String name) throws IOException {
        String text = sample(name);
        String result = optimized(text);
        assertEquals(result, optimized(result));
        assertEquals("\uFEFF" + result.replace("\n", "\r\n"), optimized("\uFEFF" + text.replace("\n", "\r\n")));
        Shader before = shader(text);
        Shader after = shader(result);
        for (int seed = 0; seed < 5 && before.routines().stream().anyMatch(Routine::isEntryPoint); seed++) {
            Outcome outcome = Outcome.of(before, seed);
            assertTrue(!outcome.isConclusive() || Outcome.of(after, seed).refines(outcome), result);
        }
    }

    @Test
    void aValueMayBeUsedAfterTheCut() {
        String cut = """
            impl main {
            decl_var  INTERP_MODE_NONE none uint x
            32 %0 = deref_var &x (function_temp uint)
            32 %1 = @load_ssbo
            @store_deref (%0, %1) (wrmask=x)
            32 %2 = @load_deref (%0)
            @store_deref (%0, %1) (wrmask=x)
            """;
        assertEquals(List.of(), open(cut).fixAll(Pass.DEAD_CODE));
    }

    @Test
    void phisAreAssignedTogether() throws IOException {
        String text = sample("phis.nir");
        String swappedThrice = text.replace("vec2 %7, %8", "vec2 %5, %3");
        assertEquals(Outcome.of(shader(swappedThrice), 1), Outcome.of(shader(text), 1));
        assertTrue(open(text).optimized(List.of(), true).text().contains("%8 = phi(%5, "));
    }

    @Test
    void onlyUnknownOperationsAreOpaque() throws IOException {
        List<Stmt> body = shader(sample("old-syntax.nir")).routines().get(0).body();
        List<Object> opaque = new ArrayList<>();
        Walk.statements(body, statement -> opaque.add(statement instanceof Stmt.Opaque ? statement : null));
        Walk.expressions(
                body, expression -> opaque.add(expression instanceof Expr.Unknown ? Infix.of(expression) : null));
        assertEquals(
                List.of("unknown(ssa_7)"),
                opaque.stream().filter(Objects::nonNull).toList());
    }

    @Test
    void roundedFloatsAreNeverComputedWith() {
        String shader = "((declare (out) float x) (function main (signature void (parameters) ((assign (x) (var_ref x)"
                + " (expression float * (constant float (%s)) (constant float (2.0))))))))";
        assertEquals(shader.formatted("0.333333"), optimized(shader.formatted("0.333333")));
        assertTrue(optimized(shader.formatted("0.25")).contains("(var_ref x) (constant float (0.500000))"));
    }

    @Test
    void odditiesOfMesasOwnAreNoErrors() {
        assertEquals(List.of(), findings("""
            (functional tests follow)
            ((declare (uniform ) sampler2D s) (declare (shader_out ) sampler2D o) (declare (shader_out ) mat2 m)
            (declare (shader_out ) vec4 v) (declare (uniform ) int i)
            (function main (signature void (parameters) (
            (assign (x) (var_ref o) (var_ref s))
            (assign (xy) (var_ref m) (constant mat2 (0x1p-24 -nan inf 1.000000e+20)))
            (assign (x) (array_ref (swiz wzyx (var_ref v)) (var_ref i)) (constant float (1.000000)))))))
            shader: MESA_SHADER_VERTEX
            impl main {
            con block b0:
            con 32 %0.radius = undefined
            con 32 %1 = deref_var &point size (shader_out float)
            @store_deref (%1, %0.radius) (wrmask=x)
            @store_deref (%0.radius, %0.radius) (wrmask=x)
            call f r1 %1
            }
            """));
    }

    @Test
    void globalsOfOneNameStayApart() {
        String shader = """
            ((declare (shader_out ) vec4 p) (declare (temporary ) vec4 p) (declare (shader_in ) vec4 v)
            (function main (signature void (parameters) (
            (assign (xyzw) (var_ref p) (var_ref v))
            (assign (xyzw) (var_ref p) (expression vec4 neg (var_ref v)))
            (assign (xyzw) (var_ref p@2) (var_ref p))))))
            """;
        assertEquals(List.of("2 dead-assignment"), findings(shader));
    }

    @Test
    void anEditReadsOnlyItsOwnShaderAgain() throws IOException {
        Text text = Text.of(sample("phis.nir").repeat(3));
        DumpDocument before = new DumpDocument(DUMP, text, null);
        int line = before.log().firstLine(1) + 8;
        DumpDocument after =
                new DumpDocument(DUMP, text.edited(new TextEdit(Range.of(line, 0, line, 0), "\n")), before);
        assertSame(before.shader(0), after.shader(0));
        assertNotSame(before.shader(1), after.shader(1));
        assertSame(before.shader(2), after.shader(2));
    }

    @Test
    void excessiveNestingIsRefused() {
        assertEquals(
                List.of("0 limit"),
                findings("((declare () float x) (assign (x) (var_ref x) " + "(swiz x ".repeat(200_000)));
        assertEquals(List.of("0 limit"), findings("impl main {\n" + "loop {\n".repeat(60_000)));
    }

    @Test
    void printedGlslReadsBackAndComputesTheSame() {
        URI uri = URI.create("untitled:print.frag");
        ide.workspace().open(uri, "glsl", Text.of("""
            #version 450
            struct Light { vec3 tint; float weights[2]; };
            uniform Light lights[2];
            uniform int mode;
            uniform mat2 turn;
            in vec4 v;
            out vec4 color;
            float gain = 1e-9;
            float split(float x, out float whole) { return modf(x, whole); }
            vec2 split(inout vec2 x) { x.yx = x * turn; return x; }
            void main() {
                color = vec4(0.1, uint(mode & 3), v.xy);
                for (int i = 0; i < 4; i++) {
                    switch ((mode + i) & 3) {
                    case 0: color.wzx += lights[i & 1].tint;
                    default: if (v.x < 0.0) { continue; }
                    case 2: color.x = split(v.y, color.y); break;
                    case 3: { float i = mod(v.z, 2.0); color.z = mix(i, atan(i, 2.0), v.w > 0.0); }
                    }
                    color.zw += split(color.xy) + gain;
                }
                if (any(lessThan(color.xy, vec2(-50.0))) || color.xy == v.zw) { discard; }
            }
            """));
        assertEquals(
                List.of(),
                ide.features(uri).findings(() -> {}).stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .toList());
        Shader source = ide.engine().document(uri).units().get(0).checked().shader();
        String printed = ide.features(uri).optimized(List.of(), false).text();
        assertFalse(printed.contains("unknown") || printed.contains("__opaque"), printed);
        for (int seed = 0; seed < 20; seed++) {
            Outcome outcome = Outcome.of(source, seed);
            assertTrue(outcome.isConclusive());
            assertEquals(outcome, Outcome.of(shader(printed), seed), printed);
        }
    }
}
