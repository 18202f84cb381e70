package org.glslflow.findings;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.check.SemanticError;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.PreprocessorMessage;
import org.glslflow.glsl.syntax.SyntaxMessage;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Message;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Finds the errors in a document's inactive code, by compiling a cover of its branches. An error is a mistake only if every
 * combination of its knobs that has the code has the error too. Otherwise some other option cures it, and the cover has
 * merely hit on a combination that the author never meant.
 */
public final class InactiveErrors {
    public static final String CODE = "inactive-code";

    private static final int MOST_CONFIGURATIONS = 256;
    private static final int MOST_ERRORS = 100;

    private record Compilation(int unit, Configuration changes) {}

    /**
     * An error, with what is needed to judge it after its unit has been dropped.
     *
     * @param extent the code around it whose knobs may cure it
     * @param isSlip whether the missing name is a single slip away from a declared one
     * @param use for a mistake in a macro's definition, the active code in which it shows
     */
    private record Candidate(
            String code,
            String message,
            Location location,
            Knobs.Extent extent,
            @Nullable String missingName,
            boolean isSlip,
            @Nullable Location use) {}

    /**
     * @param errors those on the document's inactive lines
     * @param missingNames those that nothing declares, on any line of the declarations that have such lines
     */
    private record Outcome(List<Candidate> errors, Set<String> missingNames) {}

    /** The work that is done, from which a search that gave way goes on. */
    private final Map<Compilation, Outcome> compiled = new HashMap<>();

    private final Map<Integer, List<Configuration>> covers = new HashMap<>();

    InactiveErrors() {}

    /** For the branches whose first lines are wanted. */
    List<Finding> run(GlslDocument document, Includers includers, Predicate<Location> isWanted, Runnable checkpoint) {
        List<Unit> units = InactiveBranches.unitsOf(document);
        Map<Location, Finding> byLine = new LinkedHashMap<>();
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            List<Location> lines = unit.isShownWith(units.get(0))
                    ? InactiveBranches.firstLines(document, unit, units).stream()
                            .filter(isWanted)
                            .toList()
                    : List.of();
            if (lines.isEmpty()) {
                continue;
            }
            Search search = new Search(document, units, i, lines, includers.intended(unit), checkpoint);
            List<Configuration> cover = covers.computeIfAbsent(i, key -> search.intended.cover(lines, checkpoint));
            for (Configuration changes : cover.subList(0, Math.min(cover.size(), MOST_CONFIGURATIONS))) {
                for (Candidate error : search.outcome(changes).errors) {
                    Location line = Items.lineAt(unit, error.location);
                    Finding mistake = byLine.containsKey(line) || byLine.size() == MOST_ERRORS
                            ? null
                            : search.confirmed(error, includers);
                    if (mistake != null) {
                        byLine.put(line, mistake);
                    }
                }
            }
        }
        return List.copyOf(byLine.values());
    }

    /** The search from one of the document's units. */
    private final class Search {
        private final GlslDocument document;
        private final List<Unit> units;
        private final int index;
        private final Unit unit;
        private final Source source;
        private final List<Location> lines;
        private final Knobs.Intended intended;
        private final Runnable checkpoint;

        Search(
                GlslDocument document,
                List<Unit> units,
                int index,
                List<Location> lines,
                Knobs.Intended intended,
                Runnable checkpoint) {
            this.document = document;
            this.units = units;
            this.index = index;
            this.unit = units.get(index);
            this.source = InactiveBranches.sourceOf(document, unit);
            this.lines = lines;
            this.intended = intended;
            this.checkpoint = checkpoint;
        }

        @Nullable
        Finding confirmed(Candidate error, Includers includers) {
            boolean isNoGlsl = ForeignBranches.isNoGlsl(unit, source, error.location, error.code.equals("syntax"));
            Configuration least = isNoGlsl ? null : intended.reaching(error.location);
            Location shown = Objects.requireNonNullElse(error.use, error.location);
            List<Configuration> others = least == null ? null : unit.knobs().cures(shown, error.extent, least);
            if (least == null || others == null || least.settings().isEmpty()) {
                return null;
            }
            Candidate own = sameIn(least, error);
            if (own == null
                    || ForeignBranches.areForAnotherHost(
                            unit, least.settings().keySet(), own.message, own.isSlip ? null : own.missingName)
                    || others.stream().anyMatch(changes -> cures(changes, error))
                    || (own.missingName != null && includers.mayDeclare(own.missingName, unit))) {
                return null;
            }
            return new Finding(
                    CODE,
                    Severity.WARNING,
                    own.message + " (" + least.describe(name -> "`" + name + "`") + ")",
                    own.location);
        }

        /** To take away a declaration that the line needs hides its type error, but is no cure. */
        private boolean cures(Configuration changes, Candidate error) {
            if (sameIn(changes, error) != null) {
                return false;
            } else if (error.use != null) {
                boolean hasDefinition = InactiveBranches.isActive(error.location, List.of(unit.under(changes)));
                unit.forget(changes);
                return hasDefinition;
            }
            String line = source.text()
                    .lineWithEnd(source.inSource(error.location.range().start()).line());
            Set<String> missing = outcome(changes).missingNames;
            return error.extent != Knobs.Extent.TYPES
                    || Scanner.scan(Text.of(line)).stream().noneMatch(token -> missing.contains(token.text()));
        }

        private @Nullable Candidate sameIn(Configuration changes, Candidate error) {
            return outcome(changes).errors.stream()
                    .filter(each -> each.code.equals(error.code)
                            && each.location.equals(error.location)
                            && Objects.equals(each.use, error.use))
                    .findFirst()
                    .orElse(null);
        }

        Outcome outcome(Configuration changes) {
            Compilation key = new Compilation(index, changes);
            Outcome known = compiled.get(key);
            if (known == null) {
                checkpoint.run();
                Unit other = unit.under(changes);
                known = new Outcome(new ArrayList<>(), new HashSet<>());
                add(other, other.preprocessed().problems(), List.of(), known);
                for (Item item : itemsWithInactiveCode(other)) {
                    checkpoint.run();
                    add(other, item.problems(), item.chunk().tokens(), known);
                }
                addMacroMistakes(other, known.errors);
                compiled.put(key, known);
                unit.forget(changes);
            }
            return known;
        }

        private void addMacroMistakes(Unit other, List<Candidate> errors) {
            if (lines.stream()
                    .noneMatch(line -> definesCode(line) && InactiveBranches.isActive(line, List.of(other)))) {
                return;
            }
            for (InactiveMacros.Mistake mistake : InactiveMacros.in(other, document.uri(), units, checkpoint)) {
                Problem problem = mistake.problem();
                String code = problem.kind().code();
                Location use = mistake.use();
                Item user = other.itemAt(use.uri(), use.range().start());
                if (user != null
                        && !usesSetValue(other, user.chunk().tokens(), use)
                        && !mayBeMeantForOthers(problem, other)) {
                    errors.add(new Candidate(
                            code,
                            mistake.describe(other),
                            mistake.definition(),
                            Knobs.Extent.TYPES,
                            code.equals("unknown-name") ? problem.quoted() : null,
                            Typos.hint(other, problem) != null,
                            use));
                }
            }
        }

        /** Whether the branch that a line begins does. */
        private boolean definesCode(Location line) {
            DirectiveTree tree = DirectiveTree.of(source.text());
            int first = source.inSource(line.range().start()).line();
            DirectiveTree.Branch branch = tree.branchAt(first);
            return tree.lines(first, branch == null ? source.text().lineCount() : branch.end()).stream()
                    .anyMatch(each -> InactiveMacros.definesCode(each.directive()));
        }

        private Collection<Item> itemsWithInactiveCode(Unit other) {
            URI uri = document.uri();
            Set<Item> items = new LinkedHashSet<>();
            for (Location line : lines) {
                if (other.isActive(uri, line.range().start())) {
                    DirectiveTree.Branch branch = DirectiveTree.of(source.text())
                            .branchAt(source.inSource(line.range().start()).line());
                    Range inSource = branch == null
                            ? source.text().range()
                            : Range.of(0, 0, branch.end() - 1, Integer.MAX_VALUE);
                    int first = Math.max(0, other.indexBefore(uri, line.range().start()));
                    int last = other.indexBefore(
                            uri, source.inDocument(source.text().clamp(inSource.end())));
                    items.addAll(other.items().subList(first, Math.max(first, last + 1)));
                }
            }
            return items;
        }

        private void add(Unit other, List<Problem> problems, List<Token> tokens, Outcome outcome) {
            List<Candidate> errors = outcome.errors;
            for (Problem problem : problems) {
                Location location = other.locate(problem.span());
                if (!location.uri().equals(document.uri()) || !other.isRejectedFor(problem, true)) {
                    continue;
                }
                String code = problem.kind().code();
                if (code.equals("unknown-name")) {
                    outcome.missingNames.add(other.textOf(problem.span()));
                }
                if (InactiveBranches.isActive(location, units)) {
                    if (problem.kind() instanceof SyntaxMessage && !tokens.isEmpty()) {
                        addUnbalanced(
                                other,
                                other.locate(tokens.get(0).site()),
                                other.locate(tokens.get(tokens.size() - 1).site()),
                                errors);
                    }
                } else if (!usesSetValue(other, tokens, location) && !mayBeMeantForOthers(problem, other)) {
                    String name = other.textOf(problem.span());
                    boolean isMissing = problem.kind().cure() == Message.Cure.DECLARATION && name.matches("\\w+");
                    boolean isAboutName = (code.equals("unknown-name") && isMissing)
                            || problem.kind() == PreprocessorMessage.REDEFINED;
                    Knobs.Extent extent = isAboutName ? Knobs.Extent.NAME : Knobs.Extent.TYPES;
                    errors.add(new Candidate(
                            code,
                            other.messageOf(problem),
                            location,
                            extent,
                            isMissing ? name : null,
                            Typos.hint(other, problem) != null,
                            null));
                }
            }
        }

        /** Whether the branch may be for another stage, version or target, or for includers that lack what it declares. */
        private boolean mayBeMeantForOthers(Problem problem, Unit other) {
            String code = problem.kind().code();
            return code.equals("unavailable")
                    || problem.kind() == SemanticError.BUILT_IN_REDEFINITION
                    || (code.equals("redefinition") && !other.hasRoot(document.uri()));
        }

        /** A missing brace shows far from its cause, so a function's syntax error is put on its branches that lack one. */
        private void addUnbalanced(Unit other, Location start, Location end, List<Candidate> errors) {
            for (Location line : lines) {
                Position position = line.range().start();
                DirectiveTree.Branch branch = DirectiveTree.of(source.text())
                        .branchAt(source.inSource(position).line());
                if (branch == null
                        || !new Range(start.range().start(), end.range().end()).touches(position)
                        || !other.isActive(line.uri(), position)) {
                    continue;
                }
                Text inside =
                        Text.of(source.text().slice(Range.of(branch.opening().last() + 1, 0, branch.end(), 0)));
                int open = Scanner.scan(inside).stream()
                        .mapToInt(token -> token.is("{") ? 1 : token.is("}") ? -1 : 0)
                        .sum();
                if (open != 0 && DirectiveTree.of(inside).branches().isEmpty()) {
                    String message = open > 0 ? "this branch leaves a `{` open" : "this branch has a `}` too many";
                    Range first = Range.of(position.line(), position.column(), position.line(), position.column() + 1);
                    errors.add(new Candidate(
                            "syntax",
                            message,
                            new Location(line.uri(), first),
                            Knobs.Extent.FUNCTION,
                            null,
                            false,
                            null));
                }
            }
        }

        /** A value that was made up to satisfy a condition need not suit the code that uses it. */
        private static boolean usesSetValue(Unit other, List<Token> tokens, Location error) {
            return tokens.stream()
                    .anyMatch(token -> token.expansion() != null
                            && other.preprocessed().sourceOf(token.span()).uri().equals(Configuration.LOCATION)
                            && Items.lineAt(other, other.locate(token.site())).equals(Items.lineAt(other, error)));
        }
    }
}
