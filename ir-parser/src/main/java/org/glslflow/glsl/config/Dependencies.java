package org.glslflow.glsl.config;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.glsl.config.Knobs.Extent;
import org.glslflow.glsl.config.Reading.PlacedBranch;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.config.UnitDirectives.PlacedDeclaration;
import org.glslflow.glsl.config.WordIndex.Clause;
import org.glslflow.glsl.config.WordIndex.TopLevel;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * The branches and the knobs' values that can change what some lines mean. It follows each word to everything that any branch
 * of any file defines or declares by that name, and on through the words there, so a lookup that fails today counts too.
 */
final class Dependencies {
    /** With more than this, there would be too many combinations anyway. */
    private static final int MOST_BRANCHES = 100;

    private record PlacedClause(Reading reading, int first, int last, Clause clause) {
        @Nullable
        PlacedBranch branch() {
            return reading.branchAt(first);
        }

        String firstWord() {
            return clause.words().isEmpty() ? "" : clause.words().get(0);
        }
    }

    private final UnitDirectives unit;
    private final Extent extent;
    private final Set<PlacedBranch> branches = new LinkedHashSet<>();
    /** The tested macros that the code uses too. */
    private final List<String> macros = new ArrayList<>();

    private final Set<String> words = new HashSet<>();
    private final Deque<String> pending = new ArrayDeque<>();
    /** A block of uniforms is reached through each of its members, and may have hundreds. */
    private final Set<PlacedDeclaration> added = new HashSet<>();
    /** The clauses of the claim's own function, by the locals that they declare. */
    private final Map<String, List<PlacedClause>> locals = new HashMap<>();

    /** The active clauses of that function, by their first name, which is what an assignment assigns. */
    private final Map<String, List<PlacedClause>> assignments = new HashMap<>();

    /** Whether one of the words is a macro that pastes tokens. */
    private boolean pastes;

    private boolean hasAllAssignments;

    /** Null if there are too many. The claim is on the lines from {@code first} to {@code last}, and may be just about {@code name}. */
    static @Nullable Dependencies of(
            UnitDirectives unit,
            Reading reading,
            int first,
            int last,
            String name,
            Extent extent,
            Evaluation asWritten) {
        Dependencies found = new Dependencies(unit, extent);
        List<PlacedClause> function = functionAround(reading, first, last);
        List<PlacedClause> claim = function.stream()
                .filter(each -> each.reading == reading && each.first <= last && first <= each.last)
                .toList();
        for (PlacedClause each : function) {
            // A header that is included in a function declares locals, though on its own they look like globals.
            each.clause.locals().forEach(local -> found.addLocal(local, each));
            each.clause.globals().forEach(local -> found.addLocal(local, each));
        }
        if (extent == Extent.NAME) {
            found.need(name);
        } else {
            (extent == Extent.FUNCTION ? function : claim).forEach(each -> found.add(each, true));
            found.need(WordIndex.DEFAULTS);
        }
        if (extent == Extent.TYPES) {
            found.branches.addAll(unit.languageChanges);
            function.stream().limit(1).forEach(header -> found.add(header, true));
        } else if (found.isSlice()) {
            found.addSlice(claim, function, asWritten);
        }
        while (!found.pending.isEmpty() && found.branches.size() <= MOST_BRANCHES) {
            found.follow(found.pending.remove());
            if (found.pending.isEmpty() && found.pastes) {
                found.needPastedNames();
            }
        }
        return found.branches.size() <= MOST_BRANCHES ? found : null;
    }

    private Dependencies(UnitDirectives unit, Extent extent) {
        this.unit = unit;
        this.extent = extent;
    }

    private boolean isSlice() {
        return extent == Extent.USES || extent == Extent.STATEMENT;
    }

    /** Equal in two configurations only if the lines mean the same in both. */
    Object observe(Evaluation evaluation) {
        List<@Nullable Object> outcome = new ArrayList<>();
        branches.forEach(branch -> outcome.add(evaluation.isActive(branch)));
        macros.forEach(macro -> outcome.add(evaluation.settingOf(macro)));
        return outcome;
    }

    private static List<PlacedClause> functionAround(Reading reading, int first, int last) {
        PlacedDirective include = reading.include;
        if (include != null) {
            int line = include.line().first();
            List<PlacedClause> outer = functionAround(include.reading(), line, line);
            if (outer.stream().anyMatch(each -> each.reading == reading)) {
                return outer;
            }
        }
        List<PlacedClause> clauses = new ArrayList<>();
        WordIndex.of(reading.source.text()).at(first, last).forEach(each -> addClauses(reading, each, clauses));
        return clauses;
    }

    /** Those of a declaration, and of the files that are included in the middle of it. */
    private static void addClauses(Reading reading, TopLevel declaration, List<PlacedClause> into) {
        List<Clause> clauses = declaration.clauses();
        for (Clause each : clauses) {
            into.add(new PlacedClause(
                    reading, declaration.first() + each.first(), declaration.first() + each.last(), each));
        }
        if (!clauses.isEmpty()) {
            reading.included
                    .subMap(declaration.first() + clauses.get(0).first(), declaration.end())
                    .values()
                    .forEach(header -> addAllClauses(header, into));
        }
    }

    private static void addAllClauses(Reading header, List<PlacedClause> into) {
        for (TopLevel declaration : WordIndex.of(header.source.text()).all()) {
            for (Clause each : declaration.clauses()) {
                into.add(new PlacedClause(
                        header, declaration.first() + each.first(), declaration.first() + each.last(), each));
            }
        }
        header.included.values().forEach(nested -> addAllClauses(nested, into));
    }

    private void addLocal(String name, PlacedClause declaration) {
        locals.computeIfAbsent(name, key -> new ArrayList<>(1)).add(declaration);
    }

    /**
     * The other uses of the claim's locals. Whether one of them is there at all needs no compiling, since inactive statements
     * are opaque in the IR. That goes by the words that they spell, so it misses a use through a macro of another branch.
     */
    private void addSlice(List<PlacedClause> claim, List<PlacedClause> function, Evaluation asWritten) {
        // Any call may read a global that the claim assigns.
        boolean assignsGlobal = claim.stream()
                .anyMatch(each -> each.clause.locals().isEmpty()
                        && each.clause.isInBody()
                        && !locals.containsKey(each.firstWord()));
        Set<String> variables = new HashSet<>();
        claim.forEach(
                each -> each.clause.words().stream().filter(locals::containsKey).forEach(variables::add));
        Set<String> throughMacros = new HashSet<>();
        Deque<String> names = new ArrayDeque<>(variables);
        names.add(MacroIndex.PASTE);
        for (String name = names.poll(); name != null; name = names.poll()) {
            for (Directive define : unit.bodiesWith(name)) {
                if (!define.isParameter(name)
                        && throughMacros.add(define.near(0).text())) {
                    names.add(define.near(0).text());
                }
            }
        }
        for (PlacedClause each : function) {
            if (!Collections.disjoint(throughMacros, each.clause.words())) {
                add(each, true);
            } else if ((assignsGlobal || !Collections.disjoint(variables, each.clause.words()))
                    && asWritten.isActive(each.branch())) {
                add(each, false);
            }
            if (extent == Extent.STATEMENT && asWritten.isActive(each.branch())) {
                assignments
                        .computeIfAbsent(each.firstWord(), key -> new ArrayList<>())
                        .add(each);
            }
        }
        int depth = claim.isEmpty() || extent != Extent.STATEMENT
                ? 0
                : claim.get(0).clause.depth();
        for (int i = depth == 0 ? 0 : function.indexOf(claim.get(0)) - 1; i > 0; i--) {
            if (function.get(i).clause.depth() < depth) {
                depth = function.get(i).clause.depth();
                add(function.get(i), false);
            }
        }
    }

    private void follow(String word) {
        List<PlacedDirective> definitions = unit.definitionsOf(word);
        for (PlacedDirective definition : definitions) {
            need(definition.branch());
            pastes |= definition.directive().operands().stream().anyMatch(token -> token.is(MacroIndex.PASTE));
            definition.directive().words().stream()
                    .filter(each -> !definition.directive().isParameter(each))
                    .forEach(this::need);
        }
        if (!unit.testsOf(word).isEmpty()) {
            macros.add(word);
        }
        for (PlacedClause declaration : locals.getOrDefault(word, List.of())) {
            add(declaration, true);
        }
        if (locals.containsKey(word)) {
            assignments.getOrDefault(word, List.of()).forEach(assignment -> add(assignment, false));
        } else if (!hasAllAssignments && !word.equals(WordIndex.DEFAULTS) && isAssigned(word)) {
            hasAllAssignments = true;
            // Any call may change a global between its assignment and the claim.
            assignments.values().forEach(clauses -> clauses.forEach(each -> add(each, false)));
        }
        addDeclarations(word);
        for (Directive define : unit.bodiesWith(word)) {
            boolean mayDeclare = define.operands().size() == 2
                    || define.operands().stream().anyMatch(token -> token.is(";") || token.is("{"));
            if (mayDeclare
                    && !define.isParameter(word)
                    && isGlobal(define.near(0).text())) {
                need(define.near(0).text());
            }
        }
    }

    /** The lines may come to name whatever can be pasted together from their words. */
    private void needPastedNames() {
        for (String name : unit.names()) {
            if (!words.contains(name) && Words.isMadeOf(name, words)) {
                need(name);
            }
        }
    }

    private boolean isAssigned(String name) {
        return assignments.getOrDefault(name, List.of()).stream()
                .anyMatch(each -> each.clause.isInBody() && each.clause.locals().isEmpty());
    }

    private boolean isGlobal(String name) {
        return !unit.declarationsOf(name).isEmpty();
    }

    private void addDeclarations(String global) {
        for (PlacedDeclaration placed : unit.declarationsOf(global)) {
            if (added.add(placed)) {
                TopLevel declaration = placed.declaration;
                List<PlacedClause> clauses = new ArrayList<>();
                placed.readings.stream()
                        .filter(reading -> !reading.isInsideDeclaration())
                        .forEach(reading -> addClauses(reading, declaration, clauses));
                for (PlacedClause each : clauses) {
                    boolean isStatement = each.clause.isInBody()
                            || (clauses.get(0).reading != each.reading && each.reading.isInsideDeclaration());
                    if (!isStatement || extent == Extent.FUNCTION) {
                        add(each, true);
                    } else if (isSlice()) {
                        add(each, each.clause.locals().stream().anyMatch(this::isGlobal));
                    }
                }
            }
        }
    }

    /** {@code withPresence} is false if it does not matter whether the clause is there, but only what it says. */
    private void add(PlacedClause placed, boolean withPresence) {
        placed.clause.words().forEach(this::need);
        Reading reading = placed.reading;
        List<DirectiveTree.Line> inside =
                placed.first == placed.last ? List.of() : reading.macros.tree.lines(placed.first, placed.last);
        if (withPresence || !inside.isEmpty()) {
            need(placed.branch());
        }
        for (DirectiveTree.Line line : inside) {
            need(reading.branchAt(line.last() + 1));
        }
    }

    private void need(String word) {
        if (words.add(word)) {
            pending.add(word);
        }
    }

    private void need(@Nullable PlacedBranch innermost) {
        PlacedBranch branch = PlacedBranch.pastGuards(innermost);
        if (branch != null) {
            branches.add(branch);
        }
    }
}
