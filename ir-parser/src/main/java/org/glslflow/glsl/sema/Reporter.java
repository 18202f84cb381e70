package org.glslflow.glsl.sema;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Extensions;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Message;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** Collects a check's problems, at most one for each place, and explains what a language lacks. */
final class Reporter {
    /** Set once the file has had text that we cannot see, which may declare anything. */
    private static final GlobalScope.Key<Boolean> AFTER_HOLE = new GlobalScope.Key<>(Boolean.class, "after a hole");

    private static final int MOST_BROKEN_LINES = 20;

    private final Chunk chunk;
    private final Language language;
    private final GlobalScope.Access globals;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Object> reported = new HashSet<>();
    private final List<Problem> syntaxProblems;
    private int muted;
    private @Nullable Set<String> brokenWords;
    private @Nullable Boolean mayDeclareAnything;

    Reporter(Chunk chunk, List<Problem> syntaxProblems, GlobalScope.Access globals) {
        this.syntaxProblems = syntaxProblems;
        this.chunk = chunk;
        this.language = chunk.language();
        this.globals = globals;
    }

    List<Problem> problems() {
        return problems;
    }

    void report(Problem problem) {
        if (muted == 0
                && (problem.kind().cure() == Message.Cure.NONE || !mayDeclareAnything())
                && !isOnBrokenLine(problem.span())
                && reported.add(problem.span())) {
            problems.add(problem);
        }
    }

    /** What the parser made of a line with a syntax error is a guess, and not worth a second error. */
    private boolean isOnBrokenLine(Span span) {
        return syntaxProblems.stream()
                .limit(MOST_BROKEN_LINES)
                .map(Problem::span)
                .anyMatch(broken -> broken.anchor() == span.anchor()
                        && broken.line() <= span.endLine()
                        && span.line() <= broken.endLine());
    }

    private Set<String> wordsOnBrokenLines() {
        if (brokenWords == null) {
            brokenWords = syntaxProblems.isEmpty()
                    ? Set.of()
                    : chunk.tokens().stream()
                            .filter(token -> token.isIdentifier() && isOnBrokenLine(token.site()))
                            .map(Token::text)
                            .collect(Collectors.toSet());
        }
        return brokenWords;
    }

    /** Excuses later uses of the names that a broken global declaration may have been meant to declare. */
    void excuseBrokenNames() {
        wordsOnBrokenLines().forEach(name -> globals.put(excuseKey(name), true));
    }

    private static GlobalScope.Key<Boolean> excuseKey(String name) {
        return new GlobalScope.Key<>(Boolean.class, "excused " + name);
    }

    /** Runs checks that tend to fail together, and keeps only the first problem. */
    void firstOf(Runnable checks) {
        int limit = problems.size() + 1;
        checks.run();
        if (problems.size() > limit) {
            problems.subList(limit, problems.size()).clear();
        }
    }

    /** Reports a problem with a note at an earlier declaration. */
    void report(Problem problem, Symbol earlier) {
        Span span = earlier.span();
        report(
                span == null
                        ? problem
                        : problem.with(new Problem.Note(span, "`" + earlier.name() + "` is declared here")));
    }

    /** Reports the first use of a name that nothing declares. */
    void undeclared(SemanticError kind, String name, Origin origin) {
        if (!name.isEmpty()
                && isFirst(name)
                && !wordsOnBrokenLines().contains(name)
                && globals.get(excuseKey(name)) == null) {
            Problem problem =
                    chunk.problem(name.startsWith("gl_") ? SemanticError.UNKNOWN_BUILT_IN : kind, origin, name);
            report(
                    chunk.editableSpan(origin) == null
                            ? problem
                            : problem.with(new Problem.Repair.Respell(origin.start())));
        }
    }

    /** Whether this is the first time that a problem with this cause would be reported. */
    boolean isFirst(Object cause) {
        return muted == 0 && reported.add(cause);
    }

    <T> T quietly(Supplier<T> check) {
        muted++;
        T result = check.get();
        muted--;
        return result;
    }

    void noteHoles(Origin origin) {
        if (hasHole(origin)) {
            globals.put(AFTER_HOLE, true);
        }
    }

    private boolean hasHole(Origin origin) {
        return chunk.tokens().subList(origin.start(), origin.end()).stream()
                .anyMatch(token -> token.kind() == Token.Kind.HOLE);
    }

    private boolean mayDeclareAnything() {
        if (mayDeclareAnything == null) {
            mayDeclareAnything = globals.get(AFTER_HOLE) != null
                    || hasHole(new Origin(0, chunk.tokens().size()))
                    || !language.extensions().stream().allMatch(Extensions::isDescribed);
        }
        return mayDeclareAnything;
    }

    boolean require(Feature feature, Origin origin) {
        return require(feature.gate(), feature.description, origin);
    }

    /** Whether the language has something; if not, says what would give it. */
    boolean require(Gate gate, String what, Origin origin) {
        if (gate.admits(language)) {
            return true;
        }
        if (isFirst(what)) {
            report(explain(gate, what, origin));
        }
        return false;
    }

    private Problem explain(Gate gate, String what, Origin origin) {
        Stage stage = language.stage();
        Version version = gate.openingVersion(language);
        List<String> extensions = gate.openingExtensions(language);
        if (stage != null
                && (gate.admits(language.withStage(null))
                        || !gate.admits(new Language(null, stage, Target.ANY, Set.of())))) {
            return chunk.problem(
                    SemanticError.NOT_IN_STAGE,
                    origin,
                    stage.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    what);
        }
        Version current = language.version();
        if (current == null || !gate.admits(language.withVersion(null))) {
            return chunk.problem(
                    SemanticError.NOT_ON_TARGET,
                    origin,
                    language.target() == Target.VULKAN ? "Vulkan" : "OpenGL",
                    what);
        }
        StringJoiner ways = new StringJoiner(" or ", "; use ", "").setEmptyValue("");
        if (version != null) {
            ways.add("`#version " + version + "`");
        }
        if (!extensions.isEmpty()) {
            ways.add("`#extension " + extensions.get(0) + "`");
        }
        Problem problem = chunk.problem(SemanticError.NOT_IN_VERSION, origin, current, what, ways);
        for (String extension : extensions.subList(0, Math.min(3, extensions.size()))) {
            problem = problem.with(new Problem.Repair.EnableExtension(extension));
        }
        return version == null ? problem : problem.with(new Problem.Repair.RaiseVersion(version.toString()));
    }

    static String quote(Object code) {
        return "`" + code + "`";
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
