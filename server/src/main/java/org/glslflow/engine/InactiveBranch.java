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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The conditions that keep a position inactive, and two ways round them: overriding the lines, or finding the defines. */
public final class InactiveBranch {
    /** The most settings of the tested macros that are tried. */
    private static final int MOST_TRIES = 500;

    /** A conditional directive, and whether the position is in the branch that it opens or in a later one. */
    private record Test(DirectiveTree.Line line, boolean mustHold) {}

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
        for (DirectiveTree.Branch branch = DirectiveTree.of(document.text()).branchAt(position.line());
                branch != null;
                branch = branch.outer()) {
            for (DirectiveTree.Branch each = branch; each != null; each = each.previous()) {
                if (each.opening().directive().kind().tests()) {
                    tests.add(new Test(each.opening(), each == branch));
                }
            }
            int first = tests.get(tests.size() - 1).line.first();
            if (unit.preprocessed().isActive(document.uri(), new Position(first, 0))) {
                break;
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
            Directive directive = test.line.directive();
            edits.put(test.line.first(), forced(test.line, test.mustHold));
            verdicts.put(condition(directive), test.mustHold != directive.name().is("ifndef"));
        }
        for (DirectiveTree.Line line : DirectiveTree.of(document.text()).lines()) {
            Directive directive = line.directive();
            Boolean holds = (directive.kind().tests() && !directive.words().isEmpty())
                    ? verdicts.get(condition(directive))
                    : null;
            if (holds != null) {
                edits.putIfAbsent(
                        line.first(), forced(line, holds != directive.name().is("ifndef")));
            }
        }
        return List.copyOf(edits.values());
    }

    /** What a directive tests, spelled so that the usual forms of {@code defined} are equal. */
    private static String condition(Directive directive) {
        String text = (directive.name().text().endsWith("def") ? "defined" : "")
                + Token.spell(directive.operands()).replace(" ", "");
        return text.replaceFirst("^defined\\((\\w+)\\)$", "defined$1");
    }

    private TextEdit forced(DirectiveTree.Line line, boolean holds) {
        return new TextEdit(
                Range.of(
                        line.first(),
                        0,
                        line.last(),
                        document.text().line(line.last()).length()),
                (line.directive().kind() == Directive.Kind.IF ? "#if " : "#elif ")
                        + (holds ? 1 : 0)
                        + "\n".repeat(line.last() - line.first()));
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
                .flatMap(test -> test.line.directive().operands().stream())
                .filter(token -> token.kind() == kind)
                .map(Token::text);
    }
}
