package org.glslflow.glsl.pp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreprocessorTest {
    private static final URI ROOT = URI.create("file:///root.frag");

    private static Preprocessed run(String text) {
        return Preprocessed.of(text.replace("¶", "\n"), Language.ANY);
    }

    private static String chunks(Preprocessed unit) {
        return unit.chunks().stream()
                .map(chunk -> chunk.tokens().stream().map(Token::text).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" ‖ "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
        ¶#define A B¶#define B A¶A B → A B
        ¶#define F(x) x+F(x)¶F(F(1)) → 1 + F ( 1 ) + F ( 1 + F ( 1 ) )
        ¶#define C(a,b) a##b¶#define N 2¶C(x,N) C(,y) C(1,.5) C(+,=) → xN y 1.5 +=
        ¶#define F(x) [x]¶#define G F¶G¶((1,¶2)) F → [ ( 1 , 2 ) ] F
        ¶#define F (x)¶#define Z() z¶F Z() → ( x ) z
        ¶#define S(x) #x¶S(a + b) → "a + b"
        ¶#define L a \\¶ b /* ¶ */ c¶L → a b c
        ¶#if 1 + 2 * 3 == 7 && !defined(X) && (1 || 1 / 0)¶yes¶#else¶no¶#endif → yes
        ¶#if 0¶#if (¶#endif¶#elif 0x10 == 020¶yes¶#else¶no¶#endif → yes
        ¶#define D defined(D)¶#if D¶yes¶#endif → yes
        ¶#version 450¶__LINE__¶#line 40 7¶__LINE__ __FILE__ __VERSION__ → 3 40 7 450
        0.5.xxx 1e+3f 0x1e+2 → 0.5 . xxx 1e+3f 0x1e + 2
        """)
    void expands(String text, String expected) {
        assertEquals(expected, chunks(run(text)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        struct S { int a; } s; void f() { {} } int x[] = {1}; → struct S { int a ; } s ; ‖ void f ( ) { { } } ‖ int x [ ] = { 1 } ;
        void f() {¶  if (a) {¶  b;¶}¶int g;¶void h() {} → void f ( ) { if ( a ) { b ; } ‖ int g ; ‖ void h ( ) { }
        void f() {¶  b;¶int g;¶void h() {} → void f ( ) { b ; ‖ int g ; ‖ void h ( ) { }
        void f() {¶  a;¶  }¶  b;¶}¶void h() {} → void f ( ) { a ; } b ; } ‖ void h ( ) { }
        int g¶void h() {} → int g ‖ void h ( ) { }
        int f; /* half¶int g; → int f ; ‖ int g ;
        subroutine(T)¶void h() {} → subroutine ( T ) void h ( ) { }
        if (a) { b; }¶else c; for (;;) d; e; → if ( a ) { b ; } else c ; ‖ for ( ; ; ) d ; ‖ e ;
        ¶#define M(x) x¶void f() {¶  M(a;¶}¶int g; → void f ( ) { M ( a ; } ‖ int g ;
        """)
    void splits(String text, String expected) {
        assertEquals(expected, chunks(run(text)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        ¶#if 1 → UNCLOSED_GROUP
        ¶#endif → NO_GROUP
        ¶#if 1¶#else¶#elif 1¶#endif → AFTER_ELSE
        ¶#if 1 +¶#endif → EXPECTED
        ¶#if 1 % 0¶#endif → DIVISION_BY_ZERO
        ¶#define A 1¶#define A 2 → REDEFINED
        ¶#define GL_X → RESERVED_MACRO
        ¶#version 110¶#define S(x) #x → NO_SUCH_OPERATOR
        void f() {¶#pragma debug(on)¶} → PRAGMA_IN_FUNCTION
        ¶#define F(a, a) → DUPLICATE_PARAMETER
        ¶#define F(a) a¶F(1, 2) → ARGUMENT_COUNT
        ¶#define F(a) a##+¶F(x) → INVALID_PASTE
        int a;¶#version 450 → VERSION_NOT_FIRST
        ¶#version 300 es → VERSION_NOT_ON_FIRST_LINE
        ¶#version 300 → UNKNOWN_VERSION
        ¶#version 100¶#if X¶#endif → UNDEFINED_IN_CONDITION
        ¶#extension GL_X_y : enable → UNKNOWN_EXTENSION
        ¶#include <common> → UNRESOLVED_INCLUDE
        /* a → UNCLOSED_COMMENT
        """)
    void reportsOnce(String text, PreprocessorMessage expected) {
        assertEquals(
                List.of(expected),
                run(text).problems().stream().map(Problem::kind).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
    void f() { → x++;     → 333334 → } → a function or a declaration has more than 1,000,000 tokens
    int a;     → int b;   → 60000  →   → more than 60,000 functions, globals and macros are declared
    int a      → , b = 1  → 60000  → ; → more than 60,000 functions, globals and macros are declared
    int a[] = { → b,      → 60001  → b}; →
    """)
    void refusesOnlyWhatIsPastALimit(String start, String line, int times, String end, String reason) {
        assertEquals(
                reason == null ? List.of() : List.of(reason + ", so this shader is not checked"),
                run(start + (line + "\n").repeat(times) + (end == null ? "" : end)).problems().stream()
                        .map(Problem::text)
                        .toList());
    }

    @Test
    void refusesExponentialMacros() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "#define M" + (i + 1) + " M" + i + " M" + i + "\n")
                .collect(Collectors.joining());
        assertEquals(
                "macros expand to more than 2,000,000 tokens, so this shader is not checked",
                run(doubling + "M40").problems().get(0).text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        void f() {¶#ifdef A¶a;¶#else¶b;¶#endif¶} → 5-7 [a]
        ¶#define USE y¶void f() {¶#ifdef A¶USE;¶#endif¶} → 5-5 [USE, y]
        ¶#ifdef A¶#define LOG(v) o = v;¶#else¶#define LOG(v)¶#endif¶void f() { LOG(x); } → 5-5 [o, v, x]
        ¶#ifndef N¶#define N 4¶#endif¶int a = N; → ''
        ¶#ifndef H¶#define H¶#define F(x) x¶#endif¶int a = F(b); → ''
        ¶#ifndef A¶#define F(x) x¶int a = F(b);¶#endif → ''
        """)
    void recordsWhatOtherConfigurationsCouldDo(String text, String expected) {
        assertEquals(
                expected,
                run(text).chunks().get(0).alternatives().stream()
                        .map(other -> other.tokens().start() + "-"
                                + other.tokens().end() + " " + new TreeSet<>(other.words()))
                        .collect(Collectors.joining()));
    }

    @Test
    void onlyWholeExpansionsCanBeEdited() {
        Preprocessed unit = run("#define S(x) x * x¶int a = S(b) + 1;");
        Chunk chunk = unit.chunks().get(0);
        assertNull(chunk.editableSpan(Origin.token(3)));
        assertEquals(
                Range.of(1, 8, 1, 12),
                unit.locate(chunk.editableSpan(new Origin(3, 6))).range());
    }

    @Test
    void anEditExpandsOnlyItsChunkAndTheUsersOfAChangedMacro() {
        Text text = Text.of("#define A 1\nint a = A;\nint b = 2;\nint c = 3;\n");
        Preprocessed before = Preprocessed.of(List.of(), new Source(ROOT, text), Language.ANY, Includes.NONE, null);
        Text edited = text.edited(new TextEdit(Range.of(0, 10, 0, 11), "5\n"));
        Preprocessed after = Preprocessed.of(List.of(), new Source(ROOT, edited), Language.ANY, Includes.NONE, before);
        assertNotSame(before.chunks().get(0), after.chunks().get(0));
        assertSame(before.chunks().get(1), after.chunks().get(1));
        assertEquals(
                Range.of(4, 0, 4, 3),
                after.locate(after.chunks().get(2).token(0).span()).range());
    }

    @Test
    void anotherShaderTakesOverTheHeadersThatItReadsAlike() {
        Source header = new Source(URI.create("file:///h"), Text.of("int a = A;\nint b;\n"));
        Includes includes = (includer, path) -> header;
        Preprocessed first =
                Preprocessed.of(List.of(), new Source(ROOT, Text.of("#include \"h\"\n")), Language.ANY, includes, null);
        Source other =
                new Source(URI.create("file:///other"), Text.of("#define A 1\n#include \"h\"\n#include \"h\"\n"));
        Preprocessed second = Preprocessed.of(List.of(), other, Language.ANY, includes, first);
        assertEquals("int a = 1 ; ‖ int b ; ‖ int a = 1 ; ‖ int b ;", chunks(second));
        assertEquals(
                List.of(false, true, false, false),
                second.chunks().stream().map(first.chunks()::contains).toList());
    }

    @Test
    void randomEditsGiveWhatAFreshRunGives() {
        List<String> pieces = List.of(
                "\n",
                "\r\n",
                "\r",
                "\\\n",
                "{",
                "}",
                "\n  }\n",
                "(",
                ")",
                ";",
                "/*",
                "*/",
                "A",
                " F(",
                "__LINE__",
                "\n#endif\n",
                "\n#else\n",
                "\n#ifdef A\n",
                "\n#if A > 1\n",
                "\n#define A 2\n",
                "\n#undef A\n",
                "\n#define F(x) x A\n",
                "\n#include \"h\"\n",
                "\n#line 9\n",
                "\n#pragma once\n",
                "\nvoid f() {\n  A;\n}\n",
                "\nint g = F(A);\n",
                "\n#ifndef G\n#define G\n",
                "\n#version 300 es\n",
                "\n".repeat(150));
        URI header = URI.create("file:///h");
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            Map<URI, Text> texts = new HashMap<>(Map.of(ROOT, Text.of(""), header, Text.of("")));
            Includes includes = (includer, path) ->
                    path.equals("h") && includer.equals(ROOT) ? new Source(header, texts.get(header)) : null;
            Preprocessed unit = null;
            for (int step = 0; step < 40; step++) {
                URI uri = random.nextInt(4) == 0 ? header : ROOT;
                int line = random.nextInt(texts.get(uri).lineCount());
                Range range = Range.of(
                        line, random.nextInt(3) * 9, line + (random.nextInt(5) == 0 ? random.nextInt(3) : 0), 18);
                Text edited = texts.get(uri).edited(new TextEdit(range, pieces.get(random.nextInt(pieces.size()))));
                assertEquals(Text.of(edited.toString()).lineCount(), edited.lineCount());
                texts.put(uri, edited);
                Source root = new Source(ROOT, texts.get(ROOT));
                unit = Preprocessed.of(List.of(), root, Language.ANY, includes, unit);
                assertEquals(
                        describe(Preprocessed.of(List.of(), root, Language.ANY, includes, null)),
                        describe(unit),
                        texts::toString);
            }
        }
    }

    private static List<Object> describe(Preprocessed unit) {
        List<Object> facts = new ArrayList<>(List.of(unit.inactiveRanges(ROOT), unit.testsUndefinedMacros()));
        for (Chunk chunk : unit.chunks()) {
            facts.addAll(List.of(chunk.alternatives(), chunk.language()));
            chunk.tokens()
                    .forEach(token ->
                            facts.addAll(List.of(token.text(), unit.locate(token.span()), unit.locate(token.site()))));
        }
        unit.problems().forEach(problem -> facts.addAll(List.of(problem.text(), unit.locate(problem.span()))));
        return facts;
    }
}
