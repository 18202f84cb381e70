package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Extensions;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.origin.Message;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** Collects a check's problems, at most one for each place and one for each cause. */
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

    /** Reports the first use of a name that nothing declares. */
    void undeclared(SemanticError kind, String name, Origin origin) {
        if (!name.isEmpty()
                && isFirst(name)
                && !wordsOnBrokenLines().contains(name)
                && globals.get(excuseKey(name)) == null) {
            Problem problem = chunk.problem(
                            name.startsWith("gl_") ? SemanticError.UNKNOWN_BUILT_IN : kind, origin, name)
                    .advising(Advice.onName(name, kind));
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

    /** Runs checks of rules that glslang does not enforce and real shaders therefore break. Their errors become warnings. */
    void leniently(Runnable checks) {
        int first = problems.size();
        checks.run();
        problems.subList(first, problems.size()).replaceAll(Reporter::asWarning);
    }

    /** As {@link #leniently}, for rules that OpenGL's drivers are tested on. Vulkan's drivers never see the source. */
    void lenientlyForVulkan(Runnable checks) {
        if (language.target() == Target.OPENGL) {
            checks.run();
        } else {
            leniently(checks);
        }
    }

    private static Problem asWarning(Problem error) {
        if (error.kind().severity() != Severity.ERROR) {
            return error;
        }
        SemanticError kind = error.kind().cure() == Message.Cure.NONE
                ? SemanticError.NONCONFORMING
                : SemanticError.NONCONFORMING_CURABLE;
        return new Problem(
                kind, kind.at(error.span(), error.text()).text(), error.span(), error.notes(), error.repairs());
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

    /** Whether there is a hole that may declare something, which one between two operators does not. */
    private boolean hasHole(Origin origin) {
        for (int i = origin.start(); i < origin.end(); i++) {
            if (chunk.token(i).kind() == Token.Kind.HOLE && !isOperand(i)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOperand(int index) {
        if (index == 0 || index + 1 == chunk.tokens().size()) {
            return false;
        }
        Token before = chunk.token(index - 1);
        return (before.is("return") || (before.kind() == Token.Kind.PUNCTUATOR && !";{}()],:".contains(before.text())))
                && chunk.token(index + 1).kind() == Token.Kind.PUNCTUATOR;
    }

    /** Whether an extension is on whose types, suffixes and qualifiers the tables do not have. */
    boolean hasOpaqueExtension() {
        return !language.extensions().stream().allMatch(Extensions::isDescribed);
    }

    private boolean mayDeclareAnything() {
        if (mayDeclareAnything == null) {
            mayDeclareAnything = globals.get(AFTER_HOLE) != null
                    || hasHole(new Origin(0, chunk.tokens().size()))
                    || hasOpaqueExtension();
        }
        return mayDeclareAnything;
    }

    /** Whether the language has something; if not, says what would give it. */
    boolean require(Gate gate, String what, Origin origin) {
        if (gate.admits(language)) {
            return true;
        }
        if (isFirst(what)) {
            report(Advice.onAbsence(Unavailability.explain(chunk, gate, what, origin), what, language));
        }
        return false;
    }

    static String quote(Object code) {
        return "`" + code + "`";
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
