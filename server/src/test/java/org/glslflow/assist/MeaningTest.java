package org.glslflow.assist;

import static org.junit.jupiter.api.Assertions.assertAll;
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
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Refusal;
import org.glslflow.ide.api.Renaming;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Mapper;
import org.glslflow.ir.Op;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Validator;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.glslflow.runner.observe.Outcome;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * No pass, source edit or rename changes what a random shader computes, in any configuration. {@code -Dshaders=N} makes the
 * run longer, and {@code -Dseed=N} starts it elsewhere.
 */
class MeaningTest {
    private static final long FIRST = Long.getLong("seed", 0);
    private static final long END = FIRST + Long.getLong("shaders", 30);
    private static final List<String> KNOBS = List.of("A", "B", "C");
    private static final List<List<String>> CONFIGURATIONS = IntStream.range(0, 1 << KNOBS.size())
            .mapToObj(bits -> KNOBS.stream()
                    .filter(knob -> (bits >> KNOBS.indexOf(knob) & 1) != 0)
                    .toList())
            .toList();
    private static final int INPUTS = 2;
    private static final URI SHADER = URI.create("file:///random/main.frag");
    private static final URI HEADER = SHADER.resolve("extra.glsl");
    private static final String LONG_COMMENT = ("//" + "-".repeat(10_000) + "\n").repeat(51);
    /** The other actions cure bugs, and are meant to change the result. */
    private static final List<String> KEEPERS = List.of("Apply", "Remove", "Copy", "Inline", "Extract", "Make");

    /** Starts each compilation from the last, since most of their text is the same. */
    private static final class FrontEnd {
        private @Nullable Preprocessed preprocessed;
        private CheckedUnit checked = CheckedUnit.EMPTY;

        CheckedUnit compile(Source root, Source header) {
            preprocessed = Preprocessed.of(List.of(), root, Language.ANY, (includer, path) -> header, preprocessed);
            checked = checked.next(preprocessed.chunks());
            return checked;
        }
    }

    /** A shader and its header. The seed also chooses the configuration that the editor is in. */
    private record Project(long seed, Text shader, Text header, FrontEnd frontEnd) {
        Project(long seed) {
            this(seed, Text.of(RandomShader.of(seed)), Text.of(ConditionalDeclaration.HEADER), new FrontEnd());
        }

        Project edited(Map<URI, List<TextEdit>> edits) {
            return new Project(
                    seed,
                    shader.edited(edits.getOrDefault(SHADER, List.of())),
                    edits.containsKey(HEADER) ? header.edited(edits.get(HEADER)) : header,
                    frontEnd);
        }

        Features open() {
            return open(header);
        }

        /** With so long a header that a search for references compiles no other configuration, and goes by tokens. */
        Features openAsPack() {
            return open(Text.of(header + LONG_COMMENT));
        }

        private Features open(Text header) {
            Map<String, String> defines = CONFIGURATIONS.get((int) (seed % CONFIGURATIONS.size())).stream()
                    .collect(Collectors.toMap(macro -> macro, macro -> ""));
            Ide ide = new Ide(new Options(null, null, null, List.of(), defines, Set.of()), new Disk());
            ide.workspace().open(HEADER, "glsl", header);
            ide.workspace().open(SHADER, "glsl", shader);
            return ide.features(SHADER);
        }

        Shader compile(List<String> macros, Supplier<String> what) {
            String defines =
                    macros.stream().map(macro -> "#define " + macro + "\n").collect(Collectors.joining());
            Source root = new Source(SHADER, shader.edited(new TextEdit(Range.of(1, 0, 1, 0), defines)));
            CheckedUnit unit = frontEnd.compile(root, new Source(HEADER, header));
            assertEquals(
                    List.of(),
                    unit.items().stream()
                            .flatMap(item -> item.problems().stream())
                            .map(Problem::text)
                            .toList(),
                    () -> macros + " " + what.get());
            return unit.shader();
        }

        List<Outcome> outcomes(Supplier<String> what) {
            return CONFIGURATIONS.stream()
                    .flatMap(macros -> run(narrowed(compile(macros, what))).stream())
                    .toList();
        }

        /** The edited project, which must compute what {@code before} says that this one does. */
        Project keptBy(String title, Map<URI, List<TextEdit>> edits, List<Outcome> before) {
            Supplier<String> what = () -> title + "\n"
                    + edits.getOrDefault(SHADER, List.of()).stream()
                            .map(edit -> edit.range().start().line() + 1 + ": " + shader.slice(edit.range()) + " => "
                                    + edit.text() + "\n")
                            .collect(Collectors.joining())
                    + this;
            Project after = edited(edits);
            assertRefines(before, after.outcomes(what), what);
            return after;
        }

        /** Some of the functions' tokens, half of them on lines that use a conditional declaration. */
        IntStream choose(List<Token> tokens, int count) {
            Random random = new Random(seed);
            int first = IntStream.range(0, tokens.size())
                    .filter(i -> tokens.get(i).is("helper"))
                    .findFirst()
                    .orElseThrow();
            int[] varying = IntStream.range(first, tokens.size())
                    .filter(i -> shader.line(tokens.get(i).span().line()).endsWith(RandomShader.VARIES))
                    .toArray();
            return IntStream.range(0, count)
                    .map(i -> i % 2 == 0
                            ? varying[random.nextInt(varying.length)]
                            : first + random.nextInt(tokens.size() - first));
        }

        @Override
        public String toString() {
            return "seed " + seed + "\n" + shader;
        }
    }

    /** Outcomes have one precision, so here a copy from {@code highp} to {@code mediump} is made to lose digits. */
    private static final class Narrowing extends Mapper {
        @Override
        public void statement(Stmt statement, List<Stmt> into) {
            if (statement instanceof Stmt.Assign copy
                    && copy.target().root() instanceof Variable to
                    && to.precision() == Precision.MEDIUM
                    && to.storage() == Storage.LOCAL
                    && copy.value() instanceof Expr.Load load
                    && load.place().root() instanceof Variable from
                    && from.precision() == Precision.HIGH
                    && from.storage() != Storage.TEMPORARY
                    && load.type().equals(Type.FLOAT)) {
                Constant large = Constant.ofFloat(Scalar.FLOAT, 4096);
                Expr sum = new Expr.Operation(Op.ADD, List.of(load, Expr.Literal.of(large)), Type.FLOAT, Origin.NONE);
                Expr rounded =
                        new Expr.Operation(Op.SUBTRACT, List.of(sum, Expr.Literal.of(large)), Type.FLOAT, Origin.NONE);
                into.add(new Stmt.Assign(copy.target(), rounded, copy.form(), copy.targetOrigin(), copy.origin()));
            } else {
                super.statement(statement, into);
            }
        }
    }

    private static Shader narrowed(Shader shader) {
        return new Shader(
                shader.globals(),
                shader.initializers(),
                shader.routines().stream()
                        .map(routine -> routine.withBody(new Narrowing().block(routine.body())))
                        .toList());
    }

    private static List<Outcome> run(Shader shader) {
        assertEquals(List.of(), Validator.problems(shader));
        return IntStream.range(0, INPUTS)
                .mapToObj(input -> Outcome.of(shader, input))
                .toList();
    }

    private static void assertRefines(List<Outcome> before, List<Outcome> after, Supplier<String> what) {
        for (int i = 0; i < before.size(); i++) {
            assertTrue(after.get(i).refines(before.get(i)), what);
        }
    }

    /** Goes on after a failure, so that one long run shows them all. */
    private static void forEachProject(Consumer<Project> check) {
        assertAll(LongStream.range(FIRST, END).mapToObj(seed -> () -> check.accept(new Project(seed))));
    }

    @Test
    void passesKeepIt() {
        AtomicLong conclusive = new AtomicLong();
        Map<Pass, Integer> rewrites = new EnumMap<>(Pass.class);
        forEachProject(project -> {
            List<String> macros = CONFIGURATIONS.get((int) (project.seed % CONFIGURATIONS.size()));
            Shader shader = project.compile(macros, project::toString);
            List<Outcome> before = run(shader);
            conclusive.addAndGet(before.stream().filter(Outcome::isConclusive).count());
            // Each pass starts from the last one's result, which gives it more to do.
            for (Pass pass : Pass.values()) {
                Pipeline.Result result = Pipeline.run(shader, List.of(pass));
                shader = result.shader();
                rewrites.merge(pass, result.statistics().get(pass), Integer::sum);
                assertRefines(before, run(shader), () -> pass + ", " + macros + " " + project);
            }
        });
        assertTrue(conclusive.get() > (END - FIRST) * INPUTS * 0.9, "most runs must have a defined result");
        assertTrue(rewrites.values().stream().allMatch(count -> count > 0), rewrites::toString);
    }

    @Test
    void editsKeepIt() {
        Map<String, Integer> tried = new TreeMap<>();
        Consumer<String> count = kind -> tried.merge(kind, 1, Integer::sum);
        forEachProject(project -> {
            List<Outcome> before = project.outcomes(project::toString);
            Features features = project.open();
            bulkFix(project, features, before, count);
            codeActions(project, features, before, count);
            renames(project, project.seed % 3 == 0 ? project.openAsPack() : features, before, count);
        });
        // Each pass, all passes, each kind of action, and rename.
        assertEquals(Pass.values().length + 1 + Fix.Kind.values().length + 1, tried.size(), tried::toString);
    }

    /** It must also keep the comments, and leave nothing for a second run. */
    private static void bulkFix(Project project, Features features, List<Outcome> before, Consumer<String> count) {
        int choice = (int) (project.seed % (Pass.values().length + 2));
        Set<Pass> passes =
                choice < Pass.values().length ? EnumSet.of(Pass.values()[choice]) : EnumSet.allOf(Pass.class);
        List<TextEdit> edits = features.fixAll(passes);
        if (!edits.isEmpty()) {
            Project fixed = project.keptBy(passes.toString(), Map.of(SHADER, edits), before);
            assertEquals(List.of(), fixed.open().fixAll(passes), fixed::toString);
            assertEquals(project.toString().split("//").length, fixed.toString().split("//").length, project::toString);
            count.accept(passes.toString());
        }
    }

    private static void codeActions(Project project, Features features, List<Outcome> before, Consumer<String> count) {
        List<Token> tokens = Scanner.scan(project.shader);
        Random random = new Random(project.seed);
        List<Fix> fixes = new ArrayList<>(project.seed % 11 == 0 ? features.fileFixes(() -> {}) : List.of());
        project.choose(tokens, 16)
                .forEach(first -> fixes.addAll(features.fixes(
                        tokens.get(first)
                                .span()
                                .to(tokens.get(Math.min(first + random.nextInt(5), tokens.size() - 1))
                                        .span())
                                .from(0),
                        () -> {})));
        Set<List<TextEdit>> seen = new HashSet<>(Set.of(List.of()));
        for (Fix fix : fixes) {
            if (KEEPERS.stream().anyMatch(fix.title()::startsWith) && seen.add(fix.edits())) {
                project.keptBy(fix.title(), Map.of(SHADER, fix.edits()), before);
                count.accept(fix.kind().id);
            }
        }
    }

    private static void renames(Project project, Features features, List<Outcome> before, Consumer<String> count) {
        List<Token> names = Scanner.scan(project.shader).stream()
                .filter(token -> token.isIdentifier() && !KNOBS.contains(token.text()))
                .toList();
        Random random = new Random(project.seed);
        for (int index : project.choose(names, 3).toArray()) {
            Token old = names.get(index);
            String name = random.nextBoolean()
                    ? "renamed"
                    : List.of("A", "a", "t", "k", "depth", "top").get(random.nextInt(6));
            Renaming renaming = rename(features, old.span().from(0).start(), name);
            // A caution says that the host knows the old name, and so do the outcomes.
            if (renaming != null && renaming.caution() == null) {
                project.keptBy("Rename `" + old.text() + "` to `" + name + "`", renaming.edits(), before);
                count.accept("rename");
            }
        }
    }

    private static @Nullable Renaming rename(Features features, Position position, String name) {
        try {
            return features.rename(position, name, () -> {});
        } catch (Refusal refusal) {
            return null;
        }
    }
}
