package org.glslflow.glsl.config;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.ConditionProbe;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The conditions that compute with a macro, or read it through other macros, as {@code SIZE / 8 > 4} and {@code HAS(FOG)} do. The
 * numbers that they spell are not where their outcomes change, so they are evaluated with one value after another.
 */
final class ComputedTests {
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%", "<<", ">>", "|", "^", "~", "?");
    private static final int MOST_SMALL_VALUE = 32;

    /** An operand of {@code &&} or {@code ||}, and the definitions by which it comes to read the macro. */
    private record Clause(Directive condition, Map<String, Directive> path) {}

    private final UnitDirectives unit;
    private final String macro;
    private final LongFunction<@Nullable Directive> setting;
    private final Predicate<Directive> isKnobItself;
    private final Map<List<Object>, Clause> clauses = new LinkedHashMap<>();
    private final Set<Directive> followed = new HashSet<>();
    /** Those that the evaluations have come across. */
    private final Set<Long> numbers = new TreeSet<>();

    /**
     * @param setting defines the macro as a value
     * @param isKnobItself whether a definition is set in its own right, so that what it names need not be
     */
    ComputedTests(
            UnitDirectives unit,
            String macro,
            LongFunction<@Nullable Directive> setting,
            Predicate<Directive> isKnobItself) {
        this.unit = unit;
        this.macro = macro;
        this.setting = setting;
        this.isKnobItself = isKnobItself;
        gather(macro, Map.of());
    }

    /** The operands of {@code &&} and {@code ||}, at any depth, that read a macro's value. Their brackets may not match. */
    static List<List<Token>> clausesReading(String name, List<Token> tokens) {
        List<List<Token>> found = new ArrayList<>(1);
        for (int start = 0, end = 0; start < tokens.size(); start = ++end) {
            while (end < tokens.size()
                    && !tokens.get(end).is("&&")
                    && !tokens.get(end).is("||")) {
                end++;
            }
            List<Token> operand = tokens.subList(start, end);
            if (operand.stream().anyMatch(token -> token.is(name))
                    && operand.stream().noneMatch(token -> token.is("defined"))) {
                found.add(operand);
            }
        }
        return found;
    }

    /** Whether some condition reads a word, itself or through macros. */
    private boolean gather(String word, Map<String, Directive> path) {
        boolean isRead = false;
        for (Directive test : unit.testsOf(word)) {
            if (!test.name().text().endsWith("def")) {
                isRead = true;
                add(word, test.operands(), path);
            }
        }
        for (Directive define : unit.bodiesWith(word)) {
            if (!define.isParameter(word) && !isKnobItself.test(define) && followed.add(define)) {
                Map<String, Directive> longer = new HashMap<>(path);
                longer.put(define.near(0).text(), define);
                if (gather(define.near(0).text(), longer)) {
                    isRead = true;
                    List<Token> body =
                            define.operands().subList(1, define.operands().size());
                    if (!define.hasParameters() && body.stream().anyMatch(token -> token.is("&&") || token.is("||"))) {
                        clausesReading(word, body).forEach(clause -> add(clause, path));
                    }
                }
            }
        }
        return isRead;
    }

    private void add(String word, List<Token> condition, Map<String, Directive> path) {
        for (List<Token> clause : clausesReading(word, condition)) {
            if (!path.isEmpty() || clause.stream().anyMatch(this::computes)) {
                add(clause, path);
            }
        }
    }

    private void add(List<Token> clause, Map<String, Directive> path) {
        int open = clause.stream().mapToInt(token -> token.nesting('(', ')')).sum();
        String line = "#if " + "(".repeat(Math.max(-open, 0)) + Token.spell(clause) + ")".repeat(Math.max(open, 0));
        clauses.computeIfAbsent(
                List.of(line, path),
                key -> new Clause(Objects.requireNonNull(Directive.of(Scanner.scan(Text.of(line)))), path));
    }

    /** Whether a token is an operator, or another macro that is more than a number. */
    private boolean computes(Token token) {
        Directive define = token.isIdentifier() && !token.is(macro) ? firstDefinition(token.text()) : null;
        return define == null
                ? ARITHMETIC.contains(token.text())
                : define.operands().size() > 2 || define.near(1).isIdentifier();
    }

    private @Nullable Directive firstDefinition(String name) {
        return unit.definitionsOf(name).stream()
                .map(PlacedDirective::directive)
                .filter(each -> each.kind() == Directive.Kind.DEFINE)
                .findFirst()
                .orElse(null);
    }

    /** A value for each outcome that none of those already {@code tried} gives. They are {@code listed} ones, if there are any. */
    List<Long> valuesBeyond(List<Long> tried, List<Long> listed) {
        if (clauses.isEmpty()) {
            return List.of();
        }
        Set<List<Boolean>> seen = new HashSet<>();
        tried.forEach(value -> seen.add(outcome(value)));
        List<Long> values = new ArrayList<>();
        for (long value : listed.isEmpty() ? candidates() : listed) {
            // One clause has only two outcomes.
            if ((clauses.size() > 1 || seen.size() < 2) && seen.add(outcome(value))) {
                values.add(value);
            }
        }
        return values;
    }

    /** The small numbers, those around the ones that are spelled, each bit alone, and all bits. */
    private List<Long> candidates() {
        outcome(1);
        Set<Long> all = new TreeSet<>();
        LongStream.rangeClosed(0, MOST_SMALL_VALUE).forEach(all::add);
        numbers.forEach(number -> Collections.addAll(all, Math.max(number - 1, 0), number, number + 1));
        LongStream.range(0, Integer.SIZE - 1).forEach(bit -> all.add(1L << bit));
        all.add((long) Integer.MAX_VALUE);
        return List.copyOf(all);
    }

    private List<Boolean> outcome(long value) {
        List<Boolean> outcome = new ArrayList<>();
        for (Clause clause : clauses.values()) {
            noteNumbers(clause.condition);
            outcome.add(ConditionProbe.holds(clause.condition, unit.language, name -> {
                if (name.equals(macro)) {
                    return setting.apply(value);
                }
                Directive define = clause.path.containsKey(name) ? clause.path.get(name) : firstDefinition(name);
                if (define != null) {
                    noteNumbers(define);
                }
                return define;
            }));
        }
        return outcome;
    }

    private void noteNumbers(Directive directive) {
        for (Token token : directive.operands()) {
            Long number = token.kind() == Token.Kind.INTEGER ? KnobTable.integer(token.text()) : null;
            if (number != null) {
                numbers.add(number);
            }
        }
    }
}
