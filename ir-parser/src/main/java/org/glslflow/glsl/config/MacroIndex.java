package org.glslflow.glsl.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.DirectiveTree.Branch;
import org.glslflow.glsl.pp.DirectiveTree.Line;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** One text's directives, by the macros that they name. */
final class MacroIndex {
    /** What {@link #bodiesWith} knows the macros by that paste tokens. */
    static final String PASTE = "##";

    final DirectiveTree tree;
    /** The directives that neither branch nor define. */
    final List<Line> others = new ArrayList<>();

    private final Map<String, List<Line>> definitions = new HashMap<>();
    private final Map<String, List<Line>> tests = new HashMap<>();
    private final Set<Branch> guards = new HashSet<>();
    private @Nullable Map<String, List<Line>> bodies;

    static MacroIndex of(Text text) {
        return text.derive(MacroIndex.class, previous -> new MacroIndex(DirectiveTree.of(text)));
    }

    private MacroIndex(DirectiveTree tree) {
        this.tree = tree;
        Line before = null;
        for (Line line : tree.lines()) {
            Directive directive = line.directive();
            if (directive.kind().tests()) {
                directive.words().forEach(word -> add(tests, word, line));
            } else if (directive.macro() != null) {
                add(definitions, directive.macro(), line);
                noteIfGuard(before, line);
            } else if (!directive.kind().endsBranch()) {
                others.add(line);
            }
            before = line;
        }
    }

    /** A default looks the same, but its branch has nothing else. A guard has no {@code #else}. */
    private void noteIfGuard(@Nullable Line before, Line define) {
        Branch branch = before == null ? null : tree.branchOpenedAt(before.first());
        Directive directive = define.directive();
        if (branch != null
                && tree.branchOpenedAt(branch.end()) == null
                && directive.definesFlag()
                && directive.near(0).text().equals(branch.opening().directive().testedForAbsence())
                && (directive.operands().size() == 1 || branch.end() > define.last() + 3)) {
            guards.add(branch);
        }
    }

    private static void add(Map<String, List<Line>> index, String word, Line line) {
        List<Line> lines = index.computeIfAbsent(word, key -> new ArrayList<>(1));
        if (lines.isEmpty() || lines.get(lines.size() - 1) != line) {
            lines.add(line);
        }
    }

    /** Each {@code #define} and {@code #undef} of a macro. */
    List<Line> definitionsOf(String macro) {
        return definitions.getOrDefault(macro, List.of());
    }

    Set<String> macros() {
        return definitions.keySet();
    }

    List<Line> testsOf(String macro) {
        return tests.getOrDefault(macro, List.of());
    }

    /** Each {@code #define} that has a word after its name. */
    synchronized List<Line> bodiesWith(String word) {
        if (bodies == null) {
            Map<String, List<Line>> index = new HashMap<>();
            definitions.values().stream()
                    .flatMap(List::stream)
                    .forEach(line -> line.directive().operands().stream()
                            .skip(1)
                            .filter(token -> token.isIdentifier() || token.is(PASTE))
                            .forEach(token -> add(index, token.text(), line)));
            bodies = index;
        }
        return bodies.getOrDefault(word, List.of());
    }

    boolean isGuard(Branch branch) {
        return guards.contains(branch);
    }

    /** Whether a second inclusion adds nothing, by {@code #pragma once} or a guard around every directive. */
    boolean isReadOnce() {
        List<Line> lines = tree.lines();
        Branch first = lines.isEmpty() ? null : tree.branchOpenedAt(lines.get(0).first());
        return (first != null
                        && isGuard(first)
                        && first.end() == lines.get(lines.size() - 1).first())
                || others.stream()
                        .anyMatch(line -> line.directive().name().is("pragma")
                                && line.directive().has(0, "once"));
    }

    boolean hasConditions() {
        return tree.branches().size() > guards.size();
    }
}
