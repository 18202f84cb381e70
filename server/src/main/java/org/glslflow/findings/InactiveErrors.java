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
import java.util.regex.Pattern;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Message;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.IncludeGraph;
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
    private static final Pattern OTHER_LANGUAGE = Pattern.compile(
            "\\b((float|half|int|uint|bool)[234](x[234])?|(RW)?Texture[23]D|SamplerState|cbuffer|SV_\\w+|namespace|template|typedef)\\b|::");

    private record Compilation(int unit, Configuration changes) {}

    /** An error, with what is needed to judge it after its unit has been dropped. */
    private record Candidate(
            String code,
            String message,
            Location location,
            @Nullable String missingName) {}

    /** The work that is done, from which a search that gave way goes on. */
    private final Map<Compilation, List<Candidate>> compiled = new HashMap<>();

    private final Map<Integer, List<Configuration>> covers = new HashMap<>();

    InactiveErrors() {}

    /** For the branches whose first lines are wanted. */
    List<Finding> run(GlslDocument document, Predicate<Location> isWanted, Runnable checkpoint) {
        List<Unit> units = unitsOf(document);
        Map<Integer, Finding> byLine = new LinkedHashMap<>();
        Includers includers = new Includers(document);
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            List<Location> lines = unit.isShownWith(units.get(0))
                    ? inactiveLines(document, unit, units).stream()
                            .filter(isWanted)
                            .toList()
                    : List.of();
            if (lines.isEmpty()) {
                continue;
            }
            Search search = new Search(
                    document, units, i, lines, unit.knobs().intended(macro -> !includers.select(macro)), checkpoint);
            List<Configuration> cover = covers.computeIfAbsent(i, key -> search.intended.cover(lines, checkpoint));
            for (Configuration changes : cover.subList(0, Math.min(cover.size(), MOST_CONFIGURATIONS))) {
                for (Candidate error : search.errors(changes)) {
                    int line = error.location.range().start().line();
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

    /** The first lines of a header's branches that no option of its includer's switches on. */
    static List<Location> unreached(GlslDocument header, Runnable checkpoint) {
        List<Unit> units = unitsOf(header);
        Includers includers = new Includers(header);
        List<Location> lines = units.isEmpty() ? new ArrayList<>() : inactiveLines(header, units.get(0), units);
        for (int i = 0; i < units.size() && !lines.isEmpty(); i++) {
            Knobs.Intended intended = units.get(i).knobs().intended(macro -> !includers.select(macro));
            lines.removeIf(line -> {
                checkpoint.run();
                return intended.reaching(line) != null;
            });
        }
        return lines;
    }

    /** Without a header's stand-in, whose errors do not show. */
    static List<Unit> unitsOf(GlslDocument document) {
        return document.plannedUnits().stream()
                .filter(unit -> !unit.plan().isStandIn())
                .toList();
    }

    /** The first line of code in each branch that no unit compiles, and in the file itself if none includes it. */
    private static List<Location> inactiveLines(GlslDocument document, Unit unit, List<Unit> units) {
        Source source = sourceOf(document, unit);
        Text text = source.text();
        DirectiveTree tree = DirectiveTree.of(text);
        List<DirectiveTree.@Nullable Branch> branches = new ArrayList<>(tree.branches());
        branches.add(0, null);
        List<Location> lines = new ArrayList<>();
        for (DirectiveTree.Branch branch : branches) {
            int end = branch == null ? text.lineCount() : branch.end();
            int line = branch == null ? 0 : branch.opening().last() + 1;
            while (line < end && !isCode(text, line)) {
                DirectiveTree.Branch nested = tree.branchOpenedAt(line);
                line = nested == null ? line + 1 : nested.end();
            }
            if (line < end) {
                int column = text.indentation(line).length();
                Location location =
                        new Location(document.uri(), source.inDocument(Range.of(line, column, line, column)));
                if (!isActive(location, units)) {
                    lines.add(location);
                }
            }
        }
        return lines;
    }

    private static Source sourceOf(GlslDocument document, Unit unit) {
        return unit.hasRoot(document.uri()) ? unit.plan().root() : new Source(document.uri(), document.text());
    }

    private static boolean isCode(Text text, int line) {
        String spelled = text.lineWithEnd(line).strip();
        return !spelled.isEmpty()
                && !spelled.startsWith("#")
                && !spelled.startsWith("//")
                && DirectiveTree.of(text).logicalLineAt(line) == line;
    }

    static boolean isActive(Location location, List<Unit> units) {
        return units.stream()
                .anyMatch(unit -> unit.isActive(location.uri(), location.range().start()));
    }

    /** The search from one of the document's units. */
    private final class Search {
        private final GlslDocument document;
        private final List<Unit> units;
        private final int index;
        private final Unit unit;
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
            this.lines = lines;
            this.intended = intended;
            this.checkpoint = checkpoint;
        }

        @Nullable
        Finding confirmed(Candidate error, Includers includers) {
            Configuration least = isInOtherLanguage(error.location) ? null : intended.reaching(error.location);
            List<Configuration> others =
                    least == null ? null : unit.knobs().combinations(error.location, Knobs.Extent.TYPES, least);
            if (others == null && isDeclaredNowhere(error)) {
                others = List.of();
            }
            if (least == null || others == null || least.settings().isEmpty()) {
                return null;
            }
            Candidate own = sameIn(least, error);
            if (own == null
                    || others.stream().anyMatch(changes -> sameIn(changes, error) == null)
                    || (own.missingName != null && includers.mayDeclare(own.missingName, unit))) {
                return null;
            }
            return new Finding(
                    CODE,
                    Severity.WARNING,
                    own.message + " (" + least.describe(name -> "`" + name + "`") + ")",
                    own.location);
        }

        /** Whether the error is about a name that no other line of any branch has, so that no option can cure it. */
        private boolean isDeclaredNowhere(Candidate error) {
            String name = error.missingName;
            if (name == null || !error.code.equals("unknown-name")) {
                return false;
            }
            IncludeGraph graph = document.workspace().includes();
            return Pattern.compile("\\b" + name + "\\b")
                                    .matcher(document.text().toString())
                                    .results()
                                    .count()
                            == 1
                    && unit.knobs().files().stream()
                            .noneMatch(file -> !file.equals(document.uri()) && graph.mentions(file, name));
        }

        private @Nullable Candidate sameIn(Configuration changes, Candidate error) {
            return errors(changes).stream()
                    .filter(each -> each.code.equals(error.code) && each.location.equals(error.location))
                    .findFirst()
                    .orElse(null);
        }

        private boolean isInOtherLanguage(Location error) {
            Source source = sourceOf(document, unit);
            DirectiveTree.Branch branch = DirectiveTree.of(source.text())
                    .branchAt(source.inSource(error.range().start()).line());
            Range range = branch == null
                    ? source.text().range()
                    : Range.of(branch.opening().first(), 0, branch.end(), 0);
            return OTHER_LANGUAGE
                    .matcher(source.text().slice(range).replaceAll("//.*", ""))
                    .results()
                    .anyMatch(word -> !unit.knobs().isDefined(word.group()));
        }

        /** Those on the document's inactive lines. */
        List<Candidate> errors(Configuration changes) {
            Compilation key = new Compilation(index, changes);
            List<Candidate> known = compiled.get(key);
            if (known == null) {
                checkpoint.run();
                Unit other = unit.under(changes);
                known = new ArrayList<>();
                add(other, other.preprocessed().problems(), List.of(), known);
                for (Item item : itemsWithInactiveCode(other)) {
                    checkpoint.run();
                    add(other, item.problems(), item.chunk().tokens(), known);
                }
                compiled.put(key, known);
                unit.forget(changes);
            }
            return known;
        }

        private Collection<Item> itemsWithInactiveCode(Unit other) {
            URI uri = document.uri();
            Source source = sourceOf(document, unit);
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

        private void add(Unit other, List<Problem> problems, List<Token> tokens, List<Candidate> errors) {
            for (Problem problem : problems) {
                Location location = other.locate(problem.span());
                if (location.uri().equals(document.uri())
                        && !isActive(location, units)
                        && other.isRejectedFor(problem)
                        && !usesSetValue(other.preprocessed(), tokens, location)) {
                    String name = other.textOf(problem.span());
                    boolean isMissing = problem.kind().cure() == Message.Cure.DECLARATION && name.matches("\\w+");
                    errors.add(new Candidate(
                            problem.kind().code(), other.messageOf(problem), location, isMissing ? name : null));
                }
            }
        }

        /** A value that was made up to satisfy a condition need not suit the code that uses it. */
        private static boolean usesSetValue(Preprocessed other, List<Token> tokens, Location error) {
            return tokens.stream()
                    .anyMatch(token -> token.expansion() != null
                            && other.sourceOf(token.span()).uri().equals(Configuration.LOCATION)
                            && other.locate(token.site()).range().start().line()
                                    == error.range().start().line());
        }
    }

    /** The other shaders that include a header, for which its other branches may be meant. */
    private static final class Includers {
        private final GlslDocument document;
        private final IncludeGraph graph;
        private @Nullable Set<String> selectors;

        Includers(GlslDocument document) {
            this.document = document;
            graph = document.workspace().includes();
        }

        private List<URI> roots() {
            boolean isHeader = document.plannedUnits().stream()
                    .anyMatch(unit -> unit.plan().isStandIn());
            return isHeader ? graph.rootsOf(document.uri()) : List.of();
        }

        /** Whether some of them define a macro and others do not, so that it tells them apart. */
        boolean select(String macro) {
            if (selectors == null) {
                Map<String, Integer> counts = new HashMap<>();
                List<URI> roots = roots();
                for (URI root : roots) {
                    Text text = Objects.requireNonNullElse(document.workspace().text(root), Text.of(""));
                    DirectiveTree.of(text).lines().stream()
                            .map(line -> line.directive().macro())
                            .filter(Objects::nonNull)
                            .distinct()
                            .forEach(name -> counts.merge(name, 1, Integer::sum));
                }
                counts.values().removeIf(count -> count == roots.size());
                selectors = counts.keySet();
            }
            return selectors.contains(macro);
        }

        /** Whether a file that only they read has a word. */
        boolean mayDeclare(String word, Unit unit) {
            Set<URI> files = new HashSet<>(roots());
            roots().forEach(root -> files.addAll(graph.reachedFrom(root)));
            files.removeAll(unit.knobs().files());
            return files.stream().anyMatch(file -> graph.mentions(file, word));
        }
    }
}
