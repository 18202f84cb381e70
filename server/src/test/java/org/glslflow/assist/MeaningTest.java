package org.glslflow.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.interp.Interpreter;
import org.glslflow.interp.Outcome;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Validator;
import org.glslflow.origin.Problem;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;

/**
 * No pass and no source edit changes what a random shader computes, in any configuration. {@code -Dshaders=N} makes the run
 * longer, and {@code -Dseed=N} starts it elsewhere.
 */
class MeaningTest {
    private static final long FIRST = Long.getLong("seed", 0);
    private static final long END = FIRST + Long.getLong("shaders", 25);
    private static final List<Set<String>> CONFIGURATIONS =
            List.of(Set.of(), Set.of("A"), Set.of("B"), Set.of("A", "B"));
    private static final int INPUTS = 4;

    private static Shader compile(String source, Set<String> macros) {
        String defines = macros.stream().map(macro -> "#define " + macro + "\n").collect(Collectors.joining());
        CheckedUnit unit = CheckedUnit.of(
                Preprocessed.of(source.replace(RandomShader.VERSION, RandomShader.VERSION + defines), Language.ANY)
                        .chunks());
        assertEquals(
                List.of(),
                unit.items().stream()
                        .flatMap(item -> item.problems().stream())
                        .map(Problem::text)
                        .toList(),
                () -> macros + "\n" + source);
        return unit.shader();
    }

    private static List<Outcome> outcomes(Shader shader) {
        assertEquals(List.of(), Validator.problems(shader));
        return IntStream.range(0, INPUTS)
                .mapToObj(input -> Interpreter.run(shader, input))
                .toList();
    }

    private static List<Outcome> outcomes(String source) {
        return CONFIGURATIONS.stream()
                .flatMap(macros -> outcomes(compile(source, macros)).stream())
                .toList();
    }

    private static void assertRefines(List<Outcome> before, List<Outcome> after, Supplier<String> what) {
        for (int i = 0; i < before.size(); i++) {
            assertTrue(after.get(i).refines(before.get(i)), what);
        }
    }

    private static Features open(String source, long seed) {
        Map<String, String> defines =
                CONFIGURATIONS.get((int) (seed % 4)).stream().collect(Collectors.toMap(macro -> macro, macro -> ""));
        Ide ide = new Ide(new Options(null, null, List.of(), defines, Set.of()), new Disk());
        URI uri = URI.create("untitled:random.frag");
        ide.workspace().open(uri, "glsl", Text.of(source));
        return ide.features(uri);
    }

    private static String describe(long seed, String source, List<TextEdit> edits) {
        return "seed " + seed + "\n"
                + edits.stream()
                        .map(edit -> edit.range().start().line() + 1 + ": "
                                + Text.of(source).slice(edit.range()) + " => " + edit.text())
                        .collect(Collectors.joining("\n"))
                + "\n" + source;
    }

    @Test
    void passesKeepIt() {
        int conclusive = 0;
        Map<Pass, Integer> rewrites = new EnumMap<>(Pass.class);
        for (long seed = FIRST; seed < END; seed++) {
            String source = RandomShader.of(seed);
            for (Set<String> macros : CONFIGURATIONS) {
                Shader shader = compile(source, macros);
                List<Outcome> before = outcomes(shader);
                conclusive +=
                        (int) before.stream().filter(Outcome::isConclusive).count();
                // Each pass starts from the last one's result, which gives it more to do.
                for (Pass pass : Pass.values()) {
                    Pipeline.Result result = Pipeline.run(shader, List.of(pass));
                    shader = result.shader();
                    rewrites.merge(pass, result.statistics().get(pass), Integer::sum);
                    String what = pass + ", seed " + seed + macros + "\n" + source;
                    assertRefines(before, outcomes(shader), () -> what);
                }
            }
        }
        assertTrue(
                conclusive > (END - FIRST) * CONFIGURATIONS.size() * INPUTS * 0.9,
                "most runs must have a defined result");
        assertTrue(rewrites.values().stream().allMatch(count -> count > 0), rewrites::toString);
    }

    @Test
    void bulkFixesKeepItAndConverge() {
        List<Set<Pass>> choices = new ArrayList<>();
        Stream.of(Pass.values()).forEach(pass -> choices.add(Set.of(pass)));
        choices.add(Set.of(Pass.values()));
        Set<Set<Pass>> effective = new HashSet<>();
        for (long seed = FIRST; seed < END; seed++) {
            String source = RandomShader.of(seed);
            List<Outcome> before = outcomes(source);
            for (Set<Pass> rewrites : choices) {
                List<TextEdit> edits = open(source, seed).fixAll(rewrites);
                if (!edits.isEmpty()) {
                    String fixed = Text.of(source).edited(edits).toString();
                    String what = rewrites + ", " + describe(seed, source, edits);
                    assertRefines(before, outcomes(fixed), () -> what);
                    assertEquals(List.of(), open(fixed, seed).fixAll(rewrites), what);
                    assertEquals(source.split("//").length, fixed.split("//").length, what);
                    effective.add(rewrites);
                }
            }
        }
        assertEquals(Set.copyOf(choices), effective);
    }

    @Test
    void codeActionsKeepIt() {
        Set<Fix.Kind> tried = EnumSet.noneOf(Fix.Kind.class);
        for (long seed = FIRST; seed < END; seed++) {
            String source = RandomShader.of(seed);
            List<Outcome> before = outcomes(source);
            Features features = open(source, seed);
            List<Token> tokens = Scanner.scan(Text.of(source));
            Random random = new Random(seed);
            List<Fix> fixes = new ArrayList<>(features.fileFixes());
            for (int i = 0; i < 40; i++) {
                int first = tokens.size() / 4 + random.nextInt(tokens.size() * 3 / 4 - 8);
                fixes.addAll(features.fixes(tokens.get(first)
                        .span()
                        .to(tokens.get(first + random.nextInt(6)).span())
                        .from(0)));
            }
            for (Fix fix : fixes) {
                if (!fix.edits().isEmpty() && KEEPERS.stream().anyMatch(fix.title()::startsWith)) {
                    String what = fix.title() + ", " + describe(seed, source, fix.edits());
                    assertRefines(
                            before, outcomes(Text.of(source).edited(fix.edits()).toString()), () -> what);
                    tried.add(fix.kind());
                }
            }
        }
        assertEquals(EnumSet.allOf(Fix.Kind.class), tried);
    }

    /** The other actions cure bugs, and are meant to change the result. */
    private static final List<String> KEEPERS = List.of("Apply", "Remove", "Copy", "Inline", "Extract", "Make");
}
