package org.glslflow.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The conditions that keep a position inactive, and two ways round them: overriding the lines, or finding the defines. */
public final class InactiveBranch {
    private static final Pattern CONDITIONAL = Pattern.compile("[ \t]*#[ \t]*(ifdef|ifndef|if|elif|else|endif)\\b(.*)");
    /** The most settings of the tested macros that are tried. */
    private static final int MOST_TRIES = 500;

    /** A conditional directive, and whether the position is in the branch that it opens or in a later one. */
    private record Test(int line, boolean opensGroup, boolean mustHold, List<Token> operands) {}

    private final GlslDocument document;
    private final Unit unit;
    private final Position position;
    private final List<Test> tests = new ArrayList<>();

    /** Null where the code is active. */
    public static @Nullable InactiveBranch at(GlslDocument document, Position position) {
        Unit unit = document.shownAt(position);
        return unit == null || unit.preprocessed().isActive(document.uri(), position)
                ? null
                : new InactiveBranch(document, unit, position);
    }

    /** Reads upwards from a position until it reaches a group that the unit does enter. */
    private InactiveBranch(GlslDocument document, Unit unit, Position position) {
        this.document = document;
        this.unit = unit;
        this.position = position;
        int depth = 0;
        boolean isOwnBranch = true;
        for (int line = position.line() - 1; line >= 0; line--) {
            Matcher directive = CONDITIONAL.matcher(document.text().line(line));
            String name = directive.matches() ? directive.group(1) : "";
            if (name.equals("endif") || depth > 0) {
                depth += name.equals("endif") ? 1 : name.startsWith("if") ? -1 : 0;
            } else if (!name.isEmpty()) {
                boolean opensGroup = name.startsWith("if");
                if (!name.equals("else")) {
                    tests.add(new Test(line, opensGroup, isOwnBranch, Scanner.scan(Text.of(directive.group(2)))));
                }
                isOwnBranch = opensGroup;
                if (opensGroup && unit.preprocessed().isActive(document.uri(), new Position(line, 0))) {
                    break;
                }
            }
        }
    }

    /**
     * Edits that make the position active, and move no other line or column. Other groups that test the same go the same way,
     * since they tend to declare what this one uses.
     */
    List<TextEdit> overrides() {
        Map<Integer, TextEdit> edits = new TreeMap<>();
        Map<String, Boolean> verdicts = new HashMap<>();
        for (Test test : tests) {
            edits.put(test.line, forced(test.line, test.opensGroup, test.mustHold));
            Condition condition = condition(test.line);
            if (condition != null) {
                verdicts.put(condition.text, test.mustHold != condition.isNegated);
            }
        }
        for (int line = 0; line < document.text().lineCount(); line++) {
            Condition condition = edits.containsKey(line) ? null : condition(line);
            Boolean holds = condition == null ? null : verdicts.get(condition.text);
            if (condition != null && holds != null) {
                edits.put(line, forced(line, condition.opensGroup, holds != condition.isNegated));
            }
        }
        return List.copyOf(edits.values());
    }

    /** What a line tests, spelled so that the usual forms of {@code defined} are equal. */
    private record Condition(String text, boolean isNegated, boolean opensGroup) {}

    /** Null unless the line tests a macro. */
    private @Nullable Condition condition(int row) {
        String line = document.text().lineWithEnd(row);
        Matcher directive = line.indexOf('#') < 0 ? null : CONDITIONAL.matcher(line.stripTrailing());
        if (directive == null
                || !directive.matches()
                || !directive.group(1).matches("if.*|elif")
                || line.contains("\\")) {
            return null;
        }
        String text = (directive.group(1).endsWith("def") ? "defined" : "")
                + directive.group(2).replaceAll("//.*|\\s", "");
        return text.matches("\\d*")
                ? null
                : new Condition(
                        text.replaceFirst("^defined\\((\\w+)\\)$", "defined$1"),
                        directive.group(1).equals("ifndef"),
                        !directive.group(1).equals("elif"));
    }

    private TextEdit forced(int row, boolean opensGroup, boolean holds) {
        String line = document.text().line(row);
        return new TextEdit(
                Range.of(row, 0, row, line.length()),
                (opensGroup ? "#if " : "#elif ") + (holds ? 1 : 0) + (line.endsWith("\\") ? " // \\" : ""));
    }

    /** The tested macros that the shader's own text leaves to the host. */
    public List<String> switches() {
        Set<String> names = new LinkedHashSet<>();
        operands(Token.Kind.IDENTIFIER)
                .filter(name -> !name.equals("defined") && !name.startsWith("GL_") && !name.startsWith("__"))
                .forEach(names::add);
        for (Macro macro : unit.preprocessed().macrosAt(document.uri(), position)) {
            if (!macro.isDefault()) {
                names.remove(macro.name().text());
            }
        }
        return List.copyOf(names);
    }

    /** Choices under which the position is active, changing as few macros as will do; null if none are found. */
    public @Nullable Choices enabling() {
        Set<String> values = new LinkedHashSet<>(List.of("1", "", "0"));
        operands(Token.Kind.INTEGER)
                .filter(number -> number.matches("[1-9]\\d{0,8}"))
                .map(Integer::parseInt)
                .forEach(number -> IntStream.of(number, number + 1, number - 1)
                        .mapToObj(Integer::toString)
                        .forEach(values::add));
        List<String> names = switches();
        record Attempt(Map<String, String> defines, int nextName) {}
        Deque<Attempt> attempts =
                new ArrayDeque<>(List.of(new Attempt(document.choices().defines(), 0)));
        for (int tries = 0; tries < MOST_TRIES && !attempts.isEmpty(); tries++) {
            Attempt attempt = attempts.remove();
            Choices choices = document.choices().withDefines(attempt.defines);
            Unit shown = document.with(choices).shownAt(position);
            if (shown != null && shown.preprocessed().isActive(document.uri(), position)) {
                return choices;
            }
            for (int i = attempt.nextName; i < names.size(); i++) {
                for (String value : values) {
                    Map<String, String> defines = new LinkedHashMap<>(attempt.defines);
                    defines.put(names.get(i), value);
                    attempts.add(new Attempt(defines, i + 1));
                }
            }
        }
        return null;
    }

    private Stream<String> operands(Token.Kind kind) {
        return tests.stream()
                .flatMap(test -> test.operands.stream())
                .filter(token -> token.kind() == kind)
                .map(Token::text);
    }
}
