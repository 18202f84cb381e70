package org.glslflow.glsl.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.origin.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the checker hands on. Its errors are tested through the protocol, by marked shaders. */
class CheckerTest {
    private static CheckedText check(String source) {
        return CheckedText.of(source, Language.ANY);
    }

    private static VariableSymbol global(CheckedText checked, String name) {
        return assertInstanceOf(VariableSymbol.class, checked.scope().get(GlobalScope.nameKey(name)));
    }

    private static int token(CheckedText checked, String text) {
        return checked.text().chunks().get(0).tokens().stream()
                .map(Token::text)
                .toList()
                .lastIndexOf(text);
    }

    @Test
    void constantsThatDoubleLoseTheirValuesAtTheLimit() {
        StringBuilder source = new StringBuilder("#version 460\nstruct S0 { float a, b; }; const S0 c0 = S0(1, 2);\n");
        for (int i = 1; i <= 40; i++) {
            source.append(
                    "struct S%1$d { S%2$d a, b; }; const S%1$d c%1$d = S%1$d(c%2$d, c%2$d);\n".formatted(i, i - 1));
        }
        CheckedText checked = check(source + "const bool small = c15 == c15, large = c40 == c40;");

        assertEquals(List.of(), checked.problems());
        assertEquals(
                "true",
                Spelling.of(Objects.requireNonNull(global(checked, "small").value())));
        assertNull(global(checked, "c16").value());
        assertNull(global(checked, "large").value());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        const float x = 1 + 2 * 3                                   | 7.0
        const int x = ivec3(1, 2, 3).zy[1] << 2                     | 8
        const uint x = 0xFFFFFFFF + 2u                              | 1u
        const int x = float[](1, 2, 3).length()                     | 3
        struct S { int a; vec2 b; }; const float x = S(1, vec2(2, 4)).b.y | 4.0
        const float x = max(1, 2.5) > 2 ? 1 : 0.5                   | 1.0
        const mat2 m = {{1, 2}, {3, 4}}; const float x = (m * vec2(1)).y | 6.0
        """)
    void foldsConstants(String declarations, String value) {
        CheckedText checked = check("#version 460\n" + declarations + ";");
        assertEquals(List.of(), checked.problems());
        assertEquals(
                value, Spelling.of(Objects.requireNonNull(global(checked, "x").value())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sqrt(2)               | float
        max(1u, 2)            | uint
        max(1.0lf, 2)         | double
        vec3(1) * mat2x3(1)   | vec2
        mat2x3(1) * mat4x2(1) | mat4x3
        length(host)          | ?
        host < 1              | bool
        """)
    void typesExpressions(String expression, String type) {
        TypedStmt first = check("void f() { " + expression + "; }")
                .bodies()
                .get(0)
                .statements()
                .get(0);
        assertEquals(
                type,
                assertInstanceOf(TypedStmt.Evaluate.class, first).value().type().toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        450    | GL_EXT_ray_query                | layout(binding = 0) uniform accelerationStructureEXT scene; | 0
        310 es | GL_ARB_separate_shader_objects  | layout(LOCATION = 0) out lowp vec4 color;                   | 0
        450    | GL_KHR_cooperative_matrix       | const int scope = gl_ScopeSubgroup;                         | 1
        450    | GL_EXT_scalar_block_layout      | layout(location = 0) in Data { int id; };                   | 1
        450    | GL_EXT_scalar_block_layout      | void f() { int g(); }                                       | 1
        """)
    void vulkanTakesWhatGlslangTakes(String version, String extension, String code, int warnings) {
        String source = "#version %s\n#extension %s : require\n%s".formatted(version, extension, code);
        CheckedText checked = CheckedText.of(source, new Language(null, Stage.FRAGMENT, Target.VULKAN, Set.of()));
        assertEquals(
                Collections.nCopies(warnings, "nonconforming"),
                checked.problems().stream()
                        .map(problem -> problem.kind().code())
                        .toList());
    }

    @Test
    void aSpecializationConstantSizesArraysButIsNeverFolded() {
        CheckedText checked = check("layout(constant_id = 0) const int N = 2; const int M = N + 1; float a[M];");
        assertEquals(List.of(), checked.problems());
        assertNull(global(checked, "M").value());
        assertEquals(
                new Type.Array(Type.FLOAT, Type.Array.SPECIALIZED_LENGTH),
                global(checked, "a").type());
    }

    @Test
    void whatDependsOnTheConfigurationSaysSo() {
        CheckedText checked = check("""
            #ifdef HIGH
            #define N 8
            #else
            #define N 2
            #endif
            const int M = N * 2; float a[N]; const int K = 1;
            """);
        assertEquals(Expr.Provenance.CONFIGURED, global(checked, "M").provenance());
        assertTrue(global(checked, "a").variable().is(Variable.Trait.CONFIGURED));
        assertEquals(Expr.Provenance.NAMED, global(checked, "K").provenance());
    }

    @Test
    void editingABodyLeavesTheScopeEntryAndTheSummaryEqual() {
        CheckedText before = check("float f(float x) { return x; }");
        CheckedText after = check("\nfloat f(float x) {\nfloat y = x * 2.0; return y; }");
        assertEquals(before.scope().get(Overloads.key("f")), after.scope().get(Overloads.key("f")));
        assertEquals(before.bodies().get(0).summary(), after.bodies().get(0).summary());
    }

    @Test
    void aLaterPreciseReachesTheDeclaration() {
        NameIndex names = check("void f() { float a, b, c; precise a, c; }")
                .bodies()
                .get(0)
                .names();
        assertEquals(
                List.of("a", "c"),
                names.occurrences().stream()
                        .map(found -> ((VariableSymbol) found.symbol()).variable())
                        .filter(variable -> variable.is(Variable.Trait.PRECISE))
                        .map(Variable::name)
                        .distinct()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        330    | float f() { return 1; }
        330    | in layout(location = 0) vec3 p; void f(in out float x) {}
        110    | struct S { float a[2]; }; void f(S s) { S t = s; float f; for (int i;;) { int i; } }
        100    | uniform float a[(1, 2)]; void f(float x) { float x; }
        430    | float a[]; buffer B { int early[]; int late[]; }; int f(int i) { return a.length() + late[i]; }
        450    | layout(set = 0, binding = 0) uniform sampler2D s; layout(constant_id = 1) gl_MaxImageUnits;
        310 es | uniform highp writeonly image2D target; out int id;
        """)
    void acceptsWhatSomeVersionsAllow(String version, String source) {
        assertEquals(
                List.of(),
                CheckedText.of("#version " + version + "\n" + source, Language.ANY.withStage(Stage.VERTEX))
                        .problems());
    }

    static List<Path> validShaders() throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.list(Path.of(
                Objects.requireNonNull(CheckerTest.class.getResource("valid")).toURI()))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("validShaders")
    void acceptsShadersThatToolsOftenReject(Path shader) throws IOException {
        String name = shader.toString();
        Language language = Language.ANY.withStage(Stage.withSuffix(name.substring(name.lastIndexOf('.') + 1)));
        assertEquals(
                List.of(), CheckedText.of(Files.readString(shader), language).problems());
    }

    @Test
    void occurrencesHaveRoles() {
        CheckedText checked =
                check("void f() { const int n = 2; float a[n]; float b; a[0] = modf(1.0, b); b += a[n - 1]; }");
        assertEquals(
                "n DECLARATION, a DECLARATION, n MENTION, b DECLARATION, a WRITE, modf CALL, b WRITE, b READ_WRITE, a"
                        + " READ, n READ",
                checked.bodies().get(0).names().occurrences().stream()
                        .map(found -> found.symbol().name() + " " + found.role())
                        .collect(Collectors.joining(", ")));
    }

    @Test
    void halfTypedCodeStillHasLocalsAndTypes() {
        CheckedText checked = check("void f(int p) { float x; { int gone; } { vec2 x; x.");
        NameIndex names = checked.bodies().get(0).names();
        assertEquals("[int p, vec2 x]", names.localsAt(token(checked, ".")).toString());
        assertEquals("vec2", String.valueOf(names.typeEndingAt(token(checked, "x"))));
    }

    @Test
    void aMisspeltNameFindsItsNeighbours() {
        CheckedText checked = check("float f(float radius) { return normalise(raduis); }");
        Chunk chunk = checked.text().chunks().get(0);
        NameIndex names = checked.bodies().get(0).names();
        assertEquals(List.of("radius"), NearNames.at(chunk, token(checked, "raduis"), names, checked.scope()));
        assertEquals(List.of("normalize"), NearNames.at(chunk, token(checked, "normalise"), names, checked.scope()));
    }

    @Test
    void problemsCarryTheirRepairs() {
        CheckedText checked = CheckedText.of(
                "#version 100\nfloat f() { return dFdx(1.0) * 2; }", Language.ANY.withStage(Stage.FRAGMENT));
        List<Problem.Repair> repairs = checked.problems().stream()
                .flatMap(problem -> problem.repairs().stream())
                .toList();
        assertEquals(
                List.of(
                        new Problem.Repair.DeclarePrecision("float"),
                        new Problem.Repair.EnableExtension("GL_OES_standard_derivatives"),
                        new Problem.Repair.RaiseVersion("300 es")),
                repairs);
        Problem mismatch = check("#version 100\nconst float x = -2;").problems().get(0);
        assertEquals(
                "2.0",
                assertInstanceOf(
                                Problem.Repair.Replace.class, mismatch.repairs().get(0))
                        .text());
    }
}
