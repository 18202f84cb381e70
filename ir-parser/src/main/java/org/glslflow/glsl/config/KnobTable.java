package org.glslflow.glsl.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.PredefinedMacros;
import org.glslflow.glsl.config.Knob.Freedom;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Decides which of a unit's macros are knobs, and which values each is tried with. */
final class KnobTable {
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "(?i)__(cplusplus|stdc|gnuc|clang|metal|cuda|slang).*|_MSC_VER|(.*_)?(hlsl\\w*|msl|wgsl|pssl|cuda|opencl|cpp|cxx|d3d\\d*|dx\\d+|directx)(_.*)?");
    /** These name a language or a compiler in {@code USE_METAL} and {@code __INTEL__}, but an option in {@code HAS_METAL_MAP}. */
    private static final Pattern MAYBE_OTHER_LANGUAGE = Pattern.compile("(?i)__.*|(.*_)?(metal|cg|cpu)(_.*)?");
    /** A comment that lists an option's values, as in {@code #define TAPS 4 // [2 4 8]}. */
    private static final Pattern LISTED_VALUES = Pattern.compile("//.*\\[([^\\[\\]]*)]");

    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=", "&");
    private static final int MOST_MASKS = 5;

    private final UnitDirectives unit;
    private final Configuration base;
    private final Function<String, Freedom> byHost;
    private final Map<String, Optional<Knob>> knobs = new HashMap<>();
    private final Map<Map.Entry<String, String>, Optional<Directive>> spelled = new HashMap<>();

    KnobTable(UnitDirectives unit, Configuration base, Function<String, Freedom> byHost) {
        this.unit = unit;
        this.base = base;
        this.byHost = byHost;
    }

    /** Null if a macro that a condition comes to read is no knob. */
    @Nullable
    Knob knob(String name) {
        Optional<Knob> known = knobs.get(name);
        if (known == null) {
            known = Optional.ofNullable(classify(name));
            knobs.put(name, known);
        }
        return known.orElse(null);
    }

    /** The directive that a setting amounts to. */
    @Nullable
    Directive directive(String name, String value) {
        return spelled.computeIfAbsent(
                        Map.entry(name, value),
                        setting -> Optional.ofNullable(Directive.of(
                                Scanner.scan(Text.of(Configuration.spell(setting.getKey(), setting.getValue()))))))
                .orElse(null);
    }

    private @Nullable Knob classify(String name) {
        List<Directive> tests = unit.testsOf(name);
        if (name.startsWith("#")
                || name.equals("defined")
                || (tests.stream().anyMatch(test -> isComparedWith(test, name))
                        && tests.stream().noneMatch(test -> isComparedWithNumber(test, name)))) {
            return null;
        }
        List<PlacedDirective> defines = unit.definitionsOf(name).stream()
                .filter(each -> each.directive().kind() == Directive.Kind.DEFINE)
                .toList();
        Set<String> values = new LinkedHashSet<>();
        Freedom freedom =
                defines.isEmpty() ? ofUndefined(name, tests, values) : ofDefined(name, tests, defines, values);
        String chosen = base.settings().get(name);
        if (chosen != null) {
            values.addAll(List.of(Configuration.ON, Configuration.OFF));
        }
        defines.stream()
                .skip(chosen == null ? 1 : 0)
                .filter(define -> define == defines.get(0) || isDefault(define, name))
                .forEach(overridden -> addValue(overridden.directive(), values));
        values.remove(chosen);
        if (freedom == null || values.isEmpty()) {
            return null;
        }
        Freedom limit = byHost.apply(name);
        return new Knob(name, limit.compareTo(freedom) > 0 ? limit : freedom, List.copyOf(values));
    }

    /** A setting or an earlier definition hides what the text says, and the shader is still compiled without either. */
    private static void addValue(Directive overridden, Set<String> values) {
        List<Token> operands = overridden.operands();
        if (!overridden.hasParameters()) {
            values.add(overridden.definesFlag() ? Configuration.ON : Token.spell(operands.subList(1, operands.size())));
        }
    }

    private static boolean isDefault(PlacedDirective define, String name) {
        DirectiveTree.Branch around =
                define.reading().macros.tree.branchAt(define.line().first());
        return around != null && name.equals(around.opening().directive().testedForAbsence());
    }

    private Freedom ofUndefined(String name, List<Directive> tests, Set<String> values) {
        boolean isPredefined = PredefinedMacros.value(name, unit.language) != null;
        if (isPredefined) {
            values.add(Configuration.OFF);
        } else {
            boolean isAskedFor = isAskedFor(name, tests);
            List<String> numbers = numbers(name, tests, isAskedFor || unit.language.isEs() ? null : 0L, List.of());
            if (tests.stream().allMatch(test -> asksIfDefined(test, name))) {
                values.add(Configuration.ON);
                numbers.stream().filter(number -> !number.equals("1")).forEach(values::add);
            } else {
                values.addAll(numbers);
            }
        }
        if (name.equals("__VERSION__")) {
            return unit.language.version() == null ? Freedom.INCIDENTAL : Freedom.FIXED;
        }
        if (PredefinedMacros.varies(name, unit.language)) {
            return Freedom.INCIDENTAL;
        }
        return PredefinedMacros.mayBePredefined(name) ? Freedom.FIXED : byName(name);
    }

    private static Freedom byName(String name) {
        return OTHER_LANGUAGE.matcher(name).matches()
                ? Freedom.FIXED
                : MAYBE_OTHER_LANGUAGE.matcher(name).matches() ? Freedom.INCIDENTAL : Freedom.OPTION;
    }

    private @Nullable Freedom ofDefined(
            String name, List<Directive> tests, List<PlacedDirective> defines, Set<String> values) {
        PlacedDirective first = defines.get(0);
        MacroIndex file = first.reading().macros;
        DirectiveTree.Branch around = file.tree.branchAt(first.line().first());
        boolean isDefault = isDefault(first, name);
        if (around != null && isDefault && file.isGuard(around)) {
            return null;
        }
        while (around != null
                && (file.isGuard(around) || around.opening().directive().words().isEmpty())) {
            around = around.outer();
        }
        List<Token> operands = first.directive().operands();
        List<Token> body = operands.subList(1, operands.size());
        Long number = integer(body, true);
        List<Long> listed = listedValues(first);
        boolean isOption = isDefault || around == null || !listed.isEmpty();
        if (!isOption && defines.stream().anyMatch(other -> other.directive() != first.directive())) {
            return null;
        }
        if (number != null || isArithmetic(body)) {
            values.addAll(numbers(name, tests, number, listed));
        }
        if (!isDefault && isAskedFor(name, tests)) {
            values.add(Configuration.OFF);
        }
        if ((isDefault || !isOption) && body.isEmpty()) {
            values.add(Configuration.ON);
        }
        boolean isPlain = number != null
                || (body.isEmpty() && !isDefault)
                || (body.size() == 1 && body.get(0).kind() == Token.Kind.FLOAT);
        Freedom named = byName(name);
        return named != Freedom.OPTION || (isOption && isPlain) ? named : Freedom.INCIDENTAL;
    }

    /** As {@code (1 << 10)} is. */
    private static boolean isArithmetic(List<Token> body) {
        return body.size() > 1
                && body.stream()
                        .allMatch(token -> token.kind() == Token.Kind.INTEGER || token.kind() == Token.Kind.PUNCTUATOR);
    }

    /** One value for each outcome of the conditions that read the macro, but for that of its own value. */
    private List<String> numbers(String name, List<Directive> tests, @Nullable Long own, List<Long> listed) {
        List<Long> values = new ArrayList<>(compared(name, tests, own, listed));
        List<Long> tried =
                Stream.concat(Stream.ofNullable(own), values.stream()).toList();
        values.addAll(new ComputedTests(unit, name, value -> directive(name, String.valueOf(value)), this::isNumber)
                .valuesBeyond(tried, listed));
        return values.stream().map(String::valueOf).toList();
    }

    /** Whether it is a macro's only definition, and gives it a number, perhaps by name. */
    private boolean isNumber(Directive define) {
        List<Token> operands = define.operands();
        return integer(operands.subList(1, operands.size()), true) != null
                && unit.definitionsOf(define.near(0).text()).stream().allMatch(each -> each.directive() == define);
    }

    /**
     * One value for each place among the numbers that the macro is compared with, but for that of its own value. If no
     * condition looks at its value, the next one, which is enough to change an array's length.
     */
    private List<Long> compared(String name, List<Directive> tests, @Nullable Long own, List<Long> listed) {
        NavigableSet<Long> bounds = new TreeSet<>();
        tests.forEach(test -> addBounds(test, name, bounds));
        if (tests.stream().anyMatch(test -> isMasked(test, name))) {
            return (listed.isEmpty() ? unions(bounds) : listed.stream())
                    .filter(value -> !value.equals(own))
                    .toList();
        }
        List<Long> candidates = new ArrayList<>(listed);
        if (listed.isEmpty()) {
            candidates.addAll(bounds);
            bounds.forEach(bound -> candidates.addAll(bound > 0 ? List.of(bound + 1, bound - 1) : List.of(bound + 1)));
            if (own != null) {
                candidates.add(own + 1);
            }
        }
        Set<Integer> places = new HashSet<>();
        if (own != null && !bounds.isEmpty()) {
            places.add(place(own, bounds));
        }
        return candidates.stream()
                .filter(value -> !value.equals(own) && places.add(place(value, bounds)))
                .toList();
    }

    private static boolean isMasked(Directive test, String name) {
        return IntStream.range(0, test.operands().size())
                .anyMatch(i -> test.has(i, name) && (test.has(i + 1, "&") || (i > 0 && test.has(i - 1, "&"))));
    }

    /** The values of a set of flags: each combination of the masks, or if they are many, each alone and all together. */
    private static Stream<Long> unions(Set<Long> masks) {
        Set<Long> values = new LinkedHashSet<>(masks);
        for (long mask : masks.size() <= MOST_MASKS ? masks : Set.<Long>of()) {
            List.copyOf(values).forEach(value -> values.add(value | mask));
        }
        values.add(masks.stream().reduce(0L, (one, other) -> one | other));
        values.add(0L);
        return values.stream();
    }

    private static int place(long value, NavigableSet<Long> bounds) {
        return 2 * bounds.headSet(value, false).size() + (bounds.contains(value) ? 1 : 0);
    }

    /** Adds the numbers in each operand of {@code &&} and {@code ||} that reads the macro's value; 0 if one has none. */
    private void addBounds(Directive test, String name, Set<Long> bounds) {
        if (test.name().text().endsWith("def")) {
            return;
        }
        for (List<Token> operand : ComputedTests.clausesReading(name, test.operands())) {
            boolean hasNumber = false;
            for (int i = 0; i < operand.size(); i++) {
                boolean isNegative = i > 1
                        && operand.get(i - 1).is("-")
                        && COMPARISONS.contains(operand.get(i - 2).text());
                Long number =
                        operand.get(i).is(name) ? null : integer(operand.subList(isNegative ? i - 1 : i, i + 1), true);
                if (number != null) {
                    bounds.add(number);
                    hasNumber = true;
                }
            }
            if (!hasNumber) {
                bounds.add(0L);
            }
        }
    }

    /** The value of an integer, or of a macro that is defined as one. */
    private @Nullable Long integer(List<Token> tokens, boolean mayBeNamed) {
        if (tokens.size() > 2
                && tokens.get(0).is("(")
                && tokens.get(tokens.size() - 1).is(")")) {
            return integer(tokens.subList(1, tokens.size() - 1), mayBeNamed);
        } else if (tokens.size() == 1 && tokens.get(0).isIdentifier()) {
            List<PlacedDirective> named =
                    mayBeNamed ? unit.definitionsOf(tokens.get(0).text()) : List.of();
            List<Token> operands =
                    named.isEmpty() ? List.of() : named.get(0).directive().operands();
            return operands.isEmpty() ? null : integer(operands.subList(1, operands.size()), false);
        }
        return tokens.isEmpty() || tokens.get(tokens.size() - 1).kind() != Token.Kind.INTEGER
                ? null
                : integer(Token.spell(tokens));
    }

    static @Nullable Long integer(String text) {
        try {
            return Long.decode(text.endsWith("u") ? text.substring(0, text.length() - 1) : text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private static List<Long> listedValues(PlacedDirective define) {
        Matcher list = LISTED_VALUES.matcher(
                define.reading().source.text().line(define.line().last()));
        List<Long> values = new ArrayList<>();
        for (String word : list.find() ? list.group(1).strip().split(" +", -1) : new String[0]) {
            Long value = integer(word);
            if (value == null) {
                return List.of();
            }
            values.add(value);
        }
        return values.size() > 1 ? values : List.of();
    }

    /** Whether a condition, or a macro that one may use, asks if it is defined. */
    private boolean isAskedFor(String name, List<Directive> tests) {
        return Stream.concat(tests.stream(), unit.bodiesWith(name).stream())
                .anyMatch(test -> asksIfDefined(test, name));
    }

    private static boolean asksIfDefined(Directive test, String name) {
        for (int i = 1; i < test.operands().size(); i++) {
            if (test.has(i, name) && test.has(i > 1 && test.has(i - 1, "(") ? i - 2 : i - 1, "defined")) {
                return true;
            }
        }
        return test.name().text().endsWith("def");
    }

    private static boolean isComparedWithNumber(Directive test, String name) {
        return IntStream.range(2, test.operands().size())
                .anyMatch(i -> test.has(i - 2, name)
                        && COMPARISONS.contains(test.near(i - 1).text())
                        && test.near(i).kind() == Token.Kind.INTEGER
                        && (i < 3 || !COMPARISONS.contains(test.near(i - 3).text())));
    }

    /** As {@code FAST} is in {@code MODE == FAST}: it names one of a knob's values. */
    private static boolean isComparedWith(Directive test, String name) {
        for (int i = 2; i < test.operands().size(); i++) {
            if (test.has(i, name)
                    && (test.has(i - 1, "==") || test.has(i - 1, "!=") || test.has(i - 1, "&"))
                    && test.near(i - 2).isIdentifier()) {
                return true;
            }
        }
        return false;
    }
}
