package org.glslflow.glsl.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnobsTest {
    private static final URI ROOT = URI.create("file:///root.frag");

    private final Map<String, Source> headers = new HashMap<>();
    private final Includes includes = (includer, path) -> headers.get(path);
    private Source root = new Source(ROOT, Text.of(""));

    /** Files are parted by ‖, and the later ones are named {@code h1} and so on. */
    private Knobs knobs(String files) {
        String[] texts = files.replace("¶", "\n").split("‖", -1);
        root = new Source(ROOT, Text.of(texts[0]));
        for (int i = 1; i < texts.length; i++) {
            headers.put("h" + i, new Source(URI.create("file:///h" + i), Text.of(texts[i])));
        }
        return new Knobs(List.of(root), includes, Language.ANY, Configuration.AS_WRITTEN, name -> Knob.Freedom.OPTION);
    }

    private Location here() {
        List<Source> all = new ArrayList<>(headers.values());
        all.add(root);
        Source source = all.stream()
                .filter(each -> each.text().toString().contains("here"))
                .findFirst()
                .orElseThrow();
        return line(
                source.uri(),
                source.text()
                        .toString()
                        .lines()
                        .takeWhile(line -> !line.contains("here"))
                        .count());
    }

    private static Location line(URI file, long line) {
        return new Location(file, Range.of((int) line, 0, (int) line, 0));
    }

    private Preprocessed compile(Configuration configuration) {
        return Preprocessed.of(List.of(), List.of(), root, Language.ANY, configuration, includes, null);
    }

    private static String spell(List<Configuration> all) {
        return all.stream().map(each -> each.describe(name -> name)).sorted().collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
        ¶#ifdef A¶here;¶#endif → with A
        ¶#define A¶#ifndef A¶here;¶#endif → without A
        ¶#define Q 1¶#if Q == 2¶#elif Q > 1¶here;¶#endif → with Q=3
        ¶#define Q 1 // [1 16 32]¶#if Q > 4¶here;¶#endif → with Q=16
        ¶#define LOW 0¶#define HIGH 5¶#define Q LOW¶#if Q == HIGH¶here;¶#endif → with Q=5
        ¶#ifndef N¶#define N 4¶#endif¶#if N < 2¶here;¶#endif → with N=1
        ¶#ifdef A¶#define B¶#endif¶#ifdef B¶here;¶#endif → with A
        ¶#define A¶#if defined A && defined B¶#error¶#endif¶#ifdef B¶here;¶#endif → with B, without A
        ¶#ifdef A¶#include "h1"¶#endif‖#if B == 2¶#include "h2"¶#endif‖here; → with A and B=2
        ¶#define Q (1)¶#if Q == 2¶here;¶#endif → with Q=2
        ¶#if (F & 2) && (F & 4)¶here;¶#endif → with F=6
        ¶#define FOG 8¶#define F 0¶#if F & FOG¶#if !(F & 1) && (F & 2)¶here;¶#endif¶#endif → with F=10
        ¶#if defined(Q) && Q > 3¶here;¶#endif → with Q=4
        ¶#define N 16¶#if N / 8 > 4¶here;¶#endif → with N=64
        ¶#define F 0¶#if F & (1 << 6)¶here;¶#endif → with F=64
        ¶#define N 4¶#define AREA (N * N)¶#if defined A && (AREA > 100 || AREA < 0)¶here;¶#endif → with N=11 and A
        ¶#define AT_LEAST(n) (Q >= n)¶#if AT_LEAST(170)¶here;¶#endif → with Q=170
        ¶#define Q 0¶#define IS_HIGH(q) (q > 7)¶#if IS_HIGH(Q)¶here;¶#endif → with Q=8
        ¶#define Q 0¶#define FANCY (A && Q > 2)¶#if FANCY¶here;¶#endif → with A and Q=3
        ¶#define Q 1 // [0 1 9]¶#ifdef A¶#define R 0¶#else¶#define R Q¶#endif¶#if R > 4¶here;¶#endif → with Q=9
        ¶#define M 4¶#define N 2¶#if M == N¶#endif¶#if N > 8¶here;¶#endif → with N=9
        ¶#if 0¶here;¶#endif → none
        ¶#ifdef __cplusplus¶here;¶#endif → none
        ¶#ifdef USE_HLSL¶here;¶#endif → none
        ¶#ifdef USE_METAL¶here;¶#endif → none
        ¶#ifdef GL_ES¶here;¶#endif → none
        ¶#define Q 1 // [1 2]¶#if Q == 3¶here;¶#endif → none
        ¶#define A¶#undef A¶#ifdef A¶here;¶#endif → none
        """)
    void reachesCodeByOptionsAndOtherwiseOnlyToLookAtIt(String files, String expected) {
        Knobs knobs = knobs(files);
        Configuration intended = knobs.intended(name -> true).reaching(here());
        assertEquals(expected, intended == null ? "none" : spell(List.of(intended)));
        Configuration any = knobs.reaching(here());
        assertNotNull(any);
        assertTrue(compile(any).sources().containsKey(here().uri()));
        assertTrue(compile(any).isActive(here().uri(), here().range().start()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', emptyValue = "", textBlock = """
        ¶#ifdef A¶float other;¶#endif¶float x;¶void f() {¶here = x;¶} → ''
        ¶#ifndef G¶#define G¶float x;¶void f() {¶here = x;¶}¶#endif → ''
        ¶#ifndef A¶float x;¶void f() {¶here = x;¶}¶#endif → ''
        ¶#ifdef A¶out float x;¶#else¶float x;¶#endif¶void f() {¶here = x;¶} → with A
        struct S {¶#ifdef A¶int a;¶#endif¶int b; };¶S g() {}¶void f() {¶here = g();¶} → with A
        ¶#ifdef A¶uniform B { float x; };¶#endif¶void f() {¶here = x;¶} → with A
        ¶#ifdef A¶precision lowp float;¶#endif¶void f() {¶here = 1;¶} → with A
        ¶#ifdef A¶#include "h1"¶#endif¶void f() {¶here = g(1);¶}‖float g(int i) {} → with A
        ¶#define ALL uniform float x;¶#ifdef A¶ALL¶#endif¶void f() {¶here = x;¶} → with A
        ¶#ifndef N¶#define N 2¶#endif¶float w[N];¶void f() {¶here = w;¶} → with N=3
        ¶#define T int¶#ifndef T¶#define T float¶#endif¶void f() {¶T here;¶} → with T=float; without T
        void g() {¶#ifdef A¶x = 1;¶#endif¶}¶void f() {¶here = g();¶} → with A
        ¶#ifdef HAS_METAL_MAP¶out¶#endif¶float x;¶void f() {¶here = x;¶} → with HAS_METAL_MAP
        ¶#define N (1 << 4)¶#if N > 64¶out¶#endif¶float x;¶void f() {¶here = x;¶} → with N=65
        ¶#define CAT(a, b) a##b¶void g1() {¶#ifdef A¶x = 1;¶#endif¶}¶void f() {¶here = CAT(g, 1)();¶} → with A
        ¶#if defined A || defined B¶int x;¶#endif¶void f() {¶#if !defined A¶here = x;¶#endif¶} → with B
        """)
    void findsTheCombinationsOfAClaim(String files, String expected) {
        List<Configuration> found = knobs(files).combinations(here());
        assertNotNull(found);
        assertEquals(expected, spell(found));
    }

    @Test
    void aSettingHidesNoValueThatTheTextGives() {
        knobs("¶#define Q 5¶#if Q == 5¶int x;¶#endif¶void f() {¶here = x;¶}");
        Configuration chosen = new Configuration(Map.of("Q", "2"), Map.of());
        Knobs knobs = new Knobs(List.of(root), includes, Language.ANY, chosen, name -> Knob.Freedom.OPTION);
        assertEquals("with Q=5", spell(knobs.combinations(here())));
    }

    @Test
    void manyKnobsRuleOutOnlyTheClaimsThatRestOnThem() {
        String statements = IntStream.range(0, 200)
                .mapToObj(i -> "#ifdef K" + i + "¶color += 1.0;¶#endif¶")
                .collect(Collectors.joining());
        assertEquals(
                List.of(), knobs("void f() {¶float here;¶" + statements + "}").combinations(here()));
        String fields = statements.replace("color += 1.0", "int a");
        assertNull(knobs("struct S {¶" + fields + "};¶void f() {¶S here;¶}").combinations(here()));
    }

    @Test
    void amongManyKnobsAClaimAboutAGlobalStillRestsOnEveryCall() {
        String unrelated = IntStream.range(0, 6)
                .mapToObj(i -> "#ifdef K" + i + "¶color += 1.0;¶#endif¶")
                .collect(Collectors.joining());
        String top = "float g;¶#ifdef A¶void visit(int i) { g = 2.0; }¶#endif¶void visit(float x) {}¶";
        List<Configuration> found = knobs(
                        top + "void f() {¶g = 1.0;¶visit(1);¶float t = g;¶float here = t;¶" + unrelated + "}")
                .combinations(here());
        assertNotNull(found);
        assertEquals("with A", spell(found));
    }

    @Test
    void independentBranchesShareAConfiguration() {
        Knobs knobs = knobs(IntStream.range(0, 200)
                .mapToObj(i -> "#if K" + i + " == 1¶a;¶#elif K" + i + " == 2¶b;¶#endif¶")
                .collect(Collectors.joining()));
        List<Location> lines = IntStream.range(0, 1000)
                .filter(i -> i % 5 == 1 || i % 5 == 3)
                .mapToObj(i -> line(ROOT, i))
                .toList();
        assertEquals(2, knobs.cover(lines, () -> {}).size());
    }

    /** The search never runs the preprocessor, so this compares the two. */
    @Test
    void aCoverHasEveryLineThatSomeSettingReaches() {
        Random random = new Random(1);
        for (int run = 0; run < 150; run++) {
            StringBuilder text = new StringBuilder();
            generate(random, 3, text);
            Knobs knobs = knobs(text.toString());
            List<Location> code = IntStream.range(0, root.text().lineCount())
                    .filter(i -> root.text().line(i).equals("a;"))
                    .mapToObj(i -> line(ROOT, i))
                    .toList();
            List<Configuration> all = IntStream.range(0, 16)
                    .mapToObj(i -> new Configuration(
                            Map.of("A", (i & 1) == 0 ? "" : "1", "B", (i & 2) == 0 ? "" : "1", "Q", "" + i / 4),
                            Map.of()))
                    .toList();
            assertEquals(
                    active(code, all),
                    active(code, knobs.intended(name -> !name.equals("D")).cover(code, () -> {})),
                    text.toString());
            assertEquals(Set.copyOf(code), active(code, knobs.cover(code, () -> {})), text.toString());
        }
    }

    private Set<Location> active(List<Location> lines, List<Configuration> configurations) {
        Set<Location> active = new HashSet<>();
        for (Configuration each : configurations) {
            Preprocessed unit = compile(each);
            lines.stream()
                    .filter(line -> unit.isActive(ROOT, line.range().start()))
                    .forEach(active::add);
        }
        return active;
    }

    private static void generate(Random random, int depth, StringBuilder text) {
        List<String> tests = List.of(
                "defined A",
                "!defined(B)",
                "Q == 1",
                "Q > 1",
                "defined A && Q == 2",
                "defined B || defined D",
                "defined D");
        for (int i = random.nextInt(3); i >= 0; i--) {
            text.append(
                    List.of("a;\n", "a;\n", "a;\n", "#define D\n", "#undef D\n").get(random.nextInt(5)));
            for (int branch = 0, count = depth == 0 ? 0 : random.nextInt(4); branch < count; branch++) {
                String test = tests.get(random.nextInt(tests.size()));
                text.append(branch == 0 ? "#if " + test : branch == 2 ? "#else" : "#elif " + test)
                        .append('\n');
                generate(random, depth - 1, text);
                text.append(branch == count - 1 ? "#endif\n" : "");
            }
        }
    }

    @Test
    void theWordsAfterAnEditAreThoseOfAFreshScan() {
        List<String> pieces = List.of(
                "void f() {\n",
                "}\n",
                "float x;\n",
                "y = 1",
                ";",
                "\n#ifdef A\n",
                "\n#else\n",
                "\n#endif\n",
                "/*",
                "*/",
                "\n");
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            Text text = Text.of("");
            for (int step = 0; step < 30; step++) {
                int line = random.nextInt(text.lineCount());
                Range range = Range.of(line, 0, line + (random.nextInt(5) == 0 ? 1 : 0), 0);
                text = text.edited(new TextEdit(range, pieces.get(random.nextInt(pieces.size()))));
                assertEquals(
                        WordIndex.of(Text.of(text.toString())).all(),
                        WordIndex.of(text).all(),
                        text.toString());
            }
        }
    }
}
