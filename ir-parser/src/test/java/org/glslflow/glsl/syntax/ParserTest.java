package org.glslflow.glsl.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.origin.Problem;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    /** In these sources a backslash ends a line, and {@code $} is a hole. */
    private static Preprocessed read(String source) {
        return Preprocessed.of(source.replace('\\', '\n').replace('$', Source.HOLE), Language.ANY);
    }

    private static List<SyntaxTree> parse(Preprocessed text) {
        return text.chunks().stream().map(Parser::parse).toList();
    }

    private static List<Problem> problems(List<SyntaxTree> trees) {
        return trees.stream().flatMap(tree -> tree.problems().stream()).toList();
    }

    private static String kinds(List<Statement> statements) {
        return statements.stream()
                .map(statement -> statement.getClass().getSimpleName())
                .collect(Collectors.joining(" "));
    }

    private static List<Statement> body(SyntaxTree tree) {
        return ((Declaration.Function) tree.statements().get(0)).body().statements();
    }

    private static String bracketed(Chunk chunk, Node node) {
        StringBuilder text = new StringBuilder();
        int next = node.origin().start();
        for (Node child : node.children()) {
            chunk.tokens().subList(next, child.origin().start()).forEach(token -> text.append(token.text()));
            text.append(child.children().isEmpty() ? bracketed(chunk, child) : "{" + bracketed(chunk, child) + "}");
            next = child.origin().end();
        }
        chunk.tokens().subList(next, node.origin().end()).forEach(token -> text.append(token.text()));
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        a - b - c * d => {a-b}-{c*d}
        a = b += c => a={b+=c}
        a ? b, c : d = e => a?{b,c}:{d=e}
        a = b ? c : d ? e : f => a={b?c:{d?e:f}}
        -a++ * !b.x[1] => {-{a++}}*{!{{b.x}[1]}}
        a || b ^^ c && d | e ^ f & g == h < i << j + k => a||{b^^{c&&{d|{e^{f&{g=={h<{i<<{j+k}}}}}}}}}
        0.5.xxx + a.length() => {0.5.xxx}+{a.length()}
        float[2][](a)[0] => {{float{[2]}[]}(a)}[0]
        vector < a && b > c => {vector<a}&&{b>c}
        coopmat<float, 3, 16 * 2>(0) => {coopmat<float,3,{16*2}>}(0)
        """)
    void groupsOperators(String source, String expected) {
        Chunk chunk = read("void f() { " + source + "; }").chunks().get(0);
        SyntaxTree tree = Parser.parse(chunk);
        assertEquals(List.of(), tree.problems());
        assertEquals(expected, bracketed(chunk, ((Statement.Simple) body(tree).get(0)).expression()));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        precision highp float; layout(local_size_x = 8) in; invariant a, b; => DefaultPrecision Qualifiers Qualifiers
        layout(std430, shared) buffer; layout(buffer_reference) buffer Node; => Qualifiers Qualifiers
        layout(binding = 0)\\uniform Block\\{ vec4 a, b[2]; }\\block[2]; => InterfaceBlock
        struct S { float a; struct { int b; } c; }[2] s = {{1.0}, {2.0},}; => Variables
        subroutine void T(void); subroutine(T, U) void f() {} subroutine uniform T t[2]; => Function Function Variables
        [[a]] void f() [[b(1), c]] { [[unroll]] for (;;) {} } => Function
        spirv_instruction(set = "GLSL.std.450", id = 4) float f(spirv_by_reference float); => Function
        spirv_execution_mode(5027); spirv_type(id = 4472) query; => Qualifiers Variables
        float sample, buffer; sample in vec2 p; buffer B { int shared; }; => Variables Variables InterfaceBlock
        void f(in S, const highp float[2], S s[], S sample) {} => Function
        HIGHP vec3 a; BINDING(0) uniform B { S s; }; INLINE\\S f(MAYBE_CONST S s); => Variables InterfaceBlock Function
        S\\f(S s)\\{\\} => Function
        uniform $ a; $ b = $; struct S { $\\ float a; }; => Variables Variables Variables
        a.x = 1.0; if (a) b(); else c(); => Simple If
        """)
    void readsDeclarations(String source, String expected) {
        List<SyntaxTree> trees = parse(read(source));
        assertEquals(List.of(), problems(trees));
        assertEquals(
                expected,
                kinds(trees.stream().flatMap(tree -> tree.statements().stream()).toList()));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        S s; S[2] t; s[2] = t; S(1).x; sample = 1.0; precise x; => Variables Variables Simple Simple Simple Qualifiers
        nonuniformEXT int i = nonuniformEXT(j); nonuniformEXT(i); => Variables Simple
        demote; terminateInvocation; terminateRayEXT; demote = 1; => Jump Jump Jump Simple
        while (bool b = f(void)) do ; while (b); for (S s; const bool b = c; ) ; => While For
        switch (a) { case 1: default: break; } return; => Switch Return
        coopmat<float, 1, 2, 3, 4> m; vector<int, 5> v; => Variables Variables
        $\\a = $ + $(b).$; $ { } a = a $ b; if (a $ 1) b; else c; => Opaque Simple Opaque Block Simple If
        """)
    void readsStatements(String source, String expected) {
        List<SyntaxTree> trees = parse(read("void f() { " + source + " }"));
        assertEquals(List.of(), problems(trees));
        assertEquals(expected, kinds(body(trees.get(0))));
    }

    /** Each line is followed by statements of several shapes, none of which it may swallow. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        a += fr => fr => expected `;` after `fr` => Simple
        foo(a, => , => expected an expression after `,` => Simple
        foo(a, b => b => expected `)` after `b` => Simple
        foo(a b); => b => expected `)`, but found `b` => Simple
        a[i = 1; => ; => expected `]`, but found `;` => Simple
        float x = v.; => ; => expected a field or a swizzle, but found `;` => Variables
        float x = ; => ; => expected an expression, but found `;` => Variables
        float x = 1.0 => 1.0 => expected `;` after `1.0` => Variables
        float x => x => expected `;` after `x` => Variables
        float x y; => y => expected `;`, but found `y` => Variables
        float x = 1.0 float y; => float => expected `;`, but found `float` => Variables Variables
        float 2x = 1.0; => 2x => expected a name, but found `2x` => Opaque
        float default = 1.0; => default => `default` is a keyword here, so it cannot be a name => Opaque
        float uniform = 1.0; => uniform => `uniform` is a keyword here, so it cannot be a name => Variables
        a = b * / c; => / => expected an expression, but found `/` => Simple
        a = (b + c)); => ) => expected `;`, but found `)` => Simple
        a = b @ c; => @ => `@` is not allowed in GLSL => Simple
        color vec4(1.0); => vec4 => expected `;`, but found `vec4` => Simple
            color texture(image, uv); => texture => expected `;`, but found `texture` => Simple
            layout(std140 uniform B { float x; }; => uniform => expected `)`, but found `uniform` => InterfaceBlock
            a = b ? c; => ; => expected `:`, but found `;` => Simple
        if (a > b { a = b; } => { => expected `)`, but found `{` => If
        if a > b) { a = b; } => a => expected `(`, but found `a` => If
        for (int i = 0; i < 4) { a = b; } => ) => expected `;`, but found `)` => For
        for (int i = 0, i < 4; i++) { a = b; } => < => expected `;`, but found `<` => For
        do { a = b; } while (a) => ) => expected `;` after `)` => DoWhile
        switch (a) => ) => expected `{` after `)` => Switch
        else { a = b; } => else => this `else` has no `if` => Block
        struct S { float x } s; => } => expected `;`, but found `}` => Variables
        struct S { float x; } s => s => expected `;` after `s` => Variables
        vec2 v = {1.0, 2.0 3.0}; => 3.0 => expected `}`, but found `3.0` => Variables
        """)
    void costsOneError(String line, String marked, String message, String kept) {
        for (String next : List.of("c.x = 1.0;", "float y = 1.0;", "g(y);", "return;")) {
            String source = "void f() {\n    " + line + "\n    " + next + "\n    discard;\n}";
            Preprocessed text = read(source);
            List<SyntaxTree> trees = parse(text);
            List<String> shown = problems(trees).stream()
                    .map(problem ->
                            Text.of(source).slice(text.locate(problem.span()).range()) + ": " + problem.text())
                    .toList();
            assertEquals(List.of(marked + ": " + message), shown, source);
            String nextKind = kinds(body(parse(read("void f() {" + next + "}")).get(0)));
            assertEquals(kept + " " + nextKind + " Jump", kinds(body(trees.get(0))), source);
        }
    }

    @Test
    void endsQualifiersAtALineWithAnotherStorage() {
        List<SyntaxTree> trees = parse(read("layout(local_size_x = 8) in\\layout(std430) buffer B { float x; };"));
        assertEquals(
                List.of("expected a type or `;` after `in`"),
                problems(trees).stream().map(Problem::text).toList());
        assertEquals("Opaque InterfaceBlock", kinds(trees.get(0).statements()));
    }

    @Test
    void blamesTheBraceThatIsNotClosed() {
        Preprocessed text = read("void f() {\\    if (a) {\\        b();\\    c();\\}\\void g() {}");
        List<Problem> problems = problems(parse(text));
        assertEquals(1, problems.size());
        assertEquals(
                Range.of(1, 11, 1, 12),
                text.locate(problems.get(0).notes().get(0).span()).range());
    }

    @Test
    void givesATreeForAnyTokens() {
        String[] words =
                "a B float struct const layout if else for do while switch case return ( ) [ ] { } ; , . = + ? : < > 1 $ @ \\ \\ coopmat precision subroutine"
                        .split(" ");
        Random random = new Random(1);
        for (int round = 0; round < 5_000; round++) {
            String source = random.ints(1 + random.nextInt(14), 0, words.length)
                    .mapToObj(i -> words[i])
                    .collect(Collectors.joining(" "));
            for (Chunk chunk :
                    read(round % 2 == 0 ? source : "void f() { " + source).chunks()) {
                for (Statement statement : org.junit.jupiter.api.Assertions.assertDoesNotThrow(
                                () -> Parser.parse(chunk), source)
                        .statements()) {
                    statement.walk(node -> node.children()
                            .forEach(child -> assertTrue(node.origin().contains(child.origin()), source)));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        ( => ) => 1990 => 0
        ( => ) => 2010 => 1
        'a + ' => '' => 50000 => 0
        'a + ' => '' => 70000 => 1
        '- ' => '' => 70000 => 1
        'if (a) ' => '' => 2010 => 1
        'if (a) b; else ' => '' => 10000 => 0
        """)
    void refusesOnlyWhatIsPastALimit(String before, String after, int times, int expected) throws Exception {
        FutureTask<List<Problem>> task = new FutureTask<>(
                () -> problems(parse(read("void f() { " + before.repeat(times) + "a" + after.repeat(times) + "; }"))));
        new Thread(null, task, "deep", 1 << 28).start();
        assertEquals(
                Collections.nCopies(expected, "limit"),
                task.get().stream().map(problem -> problem.kind().code()).toList());
    }
}
