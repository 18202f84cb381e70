package org.glslflow.glsl.config;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.config.Knob.Freedom;
import org.glslflow.glsl.config.Reading.PlacedBranch;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The other configurations of one snapshot of a unit. Each is given as what it changes in the unit's own. */
public final class Knobs {
    /** How much of the code around a claim it rests on. */
    public enum Extent {
        /** What the one name that it covers resolves to, and no function's body. */
        NAME(32),
        /** What its statement's names resolve to, and no function's body. Enough for a compiler's error. */
        TYPES(32),
        /** Also the other uses of its locals, and all that they call; but not which whole statements a body has. */
        USES(32),
        /** Also what computes its operands, and the conditions around it. */
        STATEMENT(32),
        /** Every token of its function, and all that they resolve to. */
        FUNCTION(8);

        private final int mostCombinations;

        Extent(int mostCombinations) {
            this.mostCombinations = mostCombinations;
        }
    }

    private record Question(
            Reading reading,
            int first,
            int last,
            String name,
            @Nullable PlacedBranch branch,
            Extent extent,
            Configuration from,
            ConfigurationSearch search) {}

    private final UnitDirectives unit;
    private final Evaluation asWritten;
    private final ConfigurationSearch possible;
    private final ConfigurationSearch visible;
    private final Map<Question, Optional<List<Configuration>>> answers = new HashMap<>();

    /**
     * @param outermost the preludes and the root
     * @param language as the unit's own text leaves it
     * @param byHost how far the host lets a macro be set
     */
    public Knobs(
            List<Source> outermost,
            Includes includes,
            Language language,
            Configuration own,
            Function<String, Freedom> byHost) {
        unit = new UnitDirectives(outermost, includes, language);
        asWritten = new Evaluation(unit, new KnobTable(unit, own, byHost), own, Configuration.AS_WRITTEN);
        possible = new ConfigurationSearch(asWritten, Freedom.INCIDENTAL::admits, List.of(), false);
        visible = new ConfigurationSearch(asWritten, Freedom.FIXED::admits, List.of(), true);
    }

    /** Every file that some configuration may read. */
    public Set<URI> files() {
        return Collections.unmodifiableSet(unit.files());
    }

    /** Whether a condition in any of those files names a word. */
    public boolean isTested(String word) {
        return !unit.testsOf(word).isEmpty();
    }

    /** Whether a line is in no group but include guards, so that every configuration has it. */
    public boolean isAlwaysRead(Location line) {
        return readingsAt(line).stream()
                .map(reading -> reading.branchAt(
                        reading.source.inSource(line.range().start()).line()))
                .anyMatch(branch -> PlacedBranch.pastGuards(branch) == null);
    }

    /** Whether any of those files has a {@code #define} of a word. */
    public boolean isDefined(String word) {
        return !unit.definitionsOf(word).isEmpty();
    }

    /**
     * The other configurations that have the code of a claim, and in which it may mean something else. With none, the claim
     * stands. Null if there are too many to compile.
     */
    public @Nullable List<Configuration> combinations(Location claim) {
        return combinations(claim, Extent.STATEMENT);
    }

    /** As above. The claim's whole function counts if that has few combinations, and otherwise only the {@code least}. */
    public @Nullable List<Configuration> combinations(Location claim, Extent least) {
        List<Configuration> exact = combinations(claim, Extent.FUNCTION, Configuration.AS_WRITTEN);
        return exact != null ? exact : combinations(claim, least, Configuration.AS_WRITTEN);
    }

    /** As above, for a claim that is made under {@code from}. */
    public @Nullable List<Configuration> combinations(Location claim, Extent extent, Configuration from) {
        return combinations(claim, extent, from, possible);
    }

    /**
     * The configurations that may cure an error under {@code from}. They also set the macros that are the host's to fix, since
     * it may well define one that we do not know it to.
     */
    public @Nullable List<Configuration> cures(Location error, Extent extent, Configuration from) {
        return combinations(error, extent, from, visible);
    }

    private @Nullable List<Configuration> combinations(
            Location claim, Extent extent, Configuration from, ConfigurationSearch search) {
        if (!unit.hasConditions() || !unit.isComplete()) {
            return unit.isComplete() ? List.of() : null;
        }
        Set<Configuration> all = new LinkedHashSet<>();
        for (Reading reading : readingsAt(claim)) {
            Range lines = reading.source.inSource(claim.range());
            int first = lines.start().line();
            int last = lines.end().line();
            PlacedBranch branch = reading.branchAt(first);
            while (branch != null && !branch.encloses(reading.branchAt(last))) {
                branch = branch.outer;
            }
            if (extent == Extent.FUNCTION) {
                List<WordIndex.TopLevel> around =
                        WordIndex.of(reading.source.text()).at(first, last);
                first = around.get(0).first();
                last = around.get(around.size() - 1).end() - 1;
            }
            List<Configuration> some = answers.computeIfAbsent(
                            new Question(
                                    reading,
                                    first,
                                    last,
                                    extent == Extent.NAME
                                            ? reading.source.text().slice(lines)
                                            : "",
                                    branch,
                                    extent,
                                    from,
                                    search),
                            question -> Optional.ofNullable(answer(question)))
                    .orElse(null);
            if (some == null) {
                return null;
            }
            all.addAll(some);
        }
        return all.size() > extent.mostCombinations ? null : List.copyOf(all);
    }

    private @Nullable List<Configuration> answer(Question question) {
        Dependencies dependencies = Dependencies.of(
                unit, question.reading, question.first, question.last, question.name, question.extent, asWritten);
        return dependencies == null
                ? null
                : question.search.outcomes(
                        question.from, question.branch, dependencies::observe, question.extent.mostCombinations);
    }

    /**
     * A configuration in which a line is active, to look at its code. It may set any macro, and overrule a condition such as
     * {@code #if 0}. Null if the unit never reads the line.
     */
    public @Nullable Configuration reaching(Location line) {
        List<@Nullable PlacedBranch> best = nearest(visible, List.of(line), () -> {});
        return best.isEmpty() ? null : visible.reaching(best.get(0));
    }

    /** Few configurations of that kind, which between them make these lines active. One may be the unit's own. */
    public List<Configuration> cover(List<Location> lines, Runnable checkpoint) {
        return visible.cover(nearest(visible, lines, checkpoint), checkpoint);
    }

    /** The configurations that the author means to work: they turn only these options, and reach no {@code #error}. */
    public Intended intended(Predicate<String> isOption) {
        return new Intended(new ConfigurationSearch(
                asWritten, knob -> Freedom.OPTION.admits(knob) && isOption.test(knob.name()), unit.errors, false));
    }

    /** See {@link #intended}. */
    public final class Intended {
        private final ConfigurationSearch search;

        private Intended(ConfigurationSearch search) {
            this.search = search;
        }

        /** One that changes little, or null if none makes the line active. */
        public @Nullable Configuration reaching(Location line) {
            List<@Nullable PlacedBranch> best = nearest(search, List.of(line), () -> {});
            return best.isEmpty() ? null : search.reaching(best.get(0));
        }

        public List<Configuration> cover(List<Location> lines, Runnable checkpoint) {
            return search.cover(nearest(search, lines, checkpoint), checkpoint);
        }
    }

    /** For each line that can be reached, its branch in the reading that takes the fewest changes. */
    private List<@Nullable PlacedBranch> nearest(
            ConfigurationSearch search, List<Location> lines, Runnable checkpoint) {
        Set<@Nullable PlacedBranch> branches = new LinkedHashSet<>();
        for (Location line : lines) {
            checkpoint.run();
            PlacedBranch best = null;
            int least = Integer.MAX_VALUE;
            for (Reading reading : readingsAt(line)) {
                int row = reading.source.inSource(line.range().start()).line();
                PlacedBranch branch = reading.branchAt(row);
                Configuration found =
                        least == 0 || unit.isInOtherStage(reading.order(row)) ? null : search.reaching(branch);
                int cost = found == null
                        ? least
                        : found.settings().size() + 1000 * found.forced().size();
                if (cost < least) {
                    best = branch;
                    least = cost;
                }
            }
            if (least < Integer.MAX_VALUE) {
                branches.add(best);
            }
        }
        return new ArrayList<>(branches);
    }

    private List<Reading> readingsAt(Location location) {
        return unit.readingsOf(location.uri()).stream()
                .filter(reading -> reading.source.covers(location.range().start()))
                .toList();
    }

    /** Those of some names that code which this configuration skips has, or of which it has a piece that a macro may paste. */
    public Set<String> namedInInactiveCode(Set<String> names) {
        boolean mayPaste = !unit.bodiesWith(MacroIndex.PASTE).isEmpty();
        Map<String, Set<String>> byPiece = new HashMap<>();
        for (String name : names) {
            for (int cut = 0; cut < (mayPaste ? name.length() : 1); cut++) {
                for (String piece : List.of(name.substring(0, cut), name.substring(cut))) {
                    byPiece.computeIfAbsent(piece, key -> new HashSet<>()).add(name);
                }
            }
        }
        Set<String> named = new HashSet<>();
        spelledInInactiveCode(byPiece.keySet()).forEach(piece -> named.addAll(byPiece.getOrDefault(piece, Set.of())));
        return named;
    }

    /** In any file, and in the bodies of macros too. */
    private Set<String> spelledInInactiveCode(Set<String> words) {
        Set<String> named = new HashSet<>();
        for (List<Reading> file : unit.hasConditions() ? unit.readings() : List.<List<Reading>>of()) {
            Text text = file.get(0).source.text();
            int first = 0;
            for (DirectiveTree.Line line : DirectiveTree.of(text).lines()) {
                addIfInactive(file, first, line.first(), words, named);
                Directive directive = line.directive();
                if (directive.macro() != null && directive.operands().size() > 1 && isInactive(file, line.first())) {
                    directive.words().stream().skip(1).filter(words::contains).forEach(named::add);
                }
                first = line.last() + 1;
            }
            addIfInactive(file, first, text.lineCount(), words, named);
        }
        return named;
    }

    /** For the lines from {@code first} up to {@code end}, which have no directive. */
    private void addIfInactive(List<Reading> file, int first, int end, Set<String> words, Set<String> named) {
        if (first < end && isInactive(file, first)) {
            WordIndex.of(file.get(0).source.text()).addSpelled(words, first, end, named);
        }
    }

    private boolean isInactive(List<Reading> file, int line) {
        for (Reading reading : file) {
            if (asWritten.isActive(reading.branchAt(line))) {
                return false;
            }
        }
        return true;
    }
}
