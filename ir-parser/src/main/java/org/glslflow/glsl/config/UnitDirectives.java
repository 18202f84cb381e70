package org.glslflow.glsl.config;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.config.Reading.PlacedBranch;
import org.glslflow.glsl.config.Reading.PlacedDirective;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** A unit with the includes of every branch followed. Making it costs one step for each include, and not for each line. */
final class UnitDirectives {
    private static final int MOST_READINGS = 20_000;

    /** A top-level declaration, with the readings of its file. Compared by identity. */
    static final class PlacedDeclaration {
        final List<Reading> readings;
        final WordIndex.TopLevel declaration;

        private PlacedDeclaration(List<Reading> readings, WordIndex.TopLevel declaration) {
            this.readings = readings;
            this.declaration = declaration;
        }
    }

    final Language language;
    /** Each {@code #error}. */
    final List<PlacedDirective> errors = new ArrayList<>();
    /** Each {@code #version} and {@code #extension} that is in a branch. */
    final List<PlacedBranch> languageChanges = new ArrayList<>();

    private final Includes includes;
    private final Map<URI, List<Reading>> readings = new LinkedHashMap<>();
    private final Map<String, List<PlacedDirective>> definitions = new HashMap<>();
    /** By the order of each section's marker, whether it is for another stage. */
    private final NavigableMap<Long, Boolean> sections = new TreeMap<>(Map.of(-1L, false));

    private final IdentityHashMap<Directive, ConditionOutcomes> outcomes = new IdentityHashMap<>();

    /** One file may hold several texts, such as a shader and the code that its host puts before it. */
    private final Map<MacroIndex, List<Reading>> byText = new LinkedHashMap<>();

    private final Map<String, List<PlacedDeclaration>> declarations = new HashMap<>();
    private final IdentityHashMap<WordIndex.TopLevel, PlacedDeclaration> placed = new IdentityHashMap<>();
    private final Set<String> names = new LinkedHashSet<>();
    private int count;
    private boolean hasConditions;

    UnitDirectives(List<Source> outermost, Includes includes, Language language) {
        this.includes = includes;
        this.language = language;
        long start = 0;
        for (Source source : outermost) {
            start = read(new Reading(source, null, start)).end();
        }
    }

    private Reading read(Reading reading) {
        count++;
        byText.computeIfAbsent(reading.macros, key -> new ArrayList<>(1)).add(reading);
        readings.computeIfAbsent(reading.source.uri(), key -> new ArrayList<>(1))
                .add(reading);
        hasConditions |= reading.macros.hasConditions();
        Conventions conventions = language.conventions();
        for (DirectiveTree.Line line : reading.macros.others) {
            String name = line.directive().name().text();
            if (conventions.isInclude(name)) {
                follow(reading.placed(line), conventions.actionOf(name) == Conventions.Action.INCLUDE_ONCE);
            } else if (name.equals("error")) {
                errors.add(reading.placed(line));
            } else if (name.equals("version") || name.equals("extension")) {
                PlacedBranch branch = reading.branchAt(line.first());
                if (branch != null) {
                    languageChanges.add(branch);
                }
            } else {
                Stage section = conventions.sectionOf(reading.source.text().lineWithEnd(line.first()));
                if (section != null) {
                    sections.put(reading.order(line.first()), language.stage() != null && language.stage() != section);
                }
            }
        }
        return reading;
    }

    private void follow(PlacedDirective include, boolean onlyOnce) {
        Reading includer = include.reading();
        Source source = isInOtherStage(include.order()) || !isComplete()
                ? null
                : includes.resolve(includer.source.uri(), include.directive().path());
        if (source == null || includer.isWithin(source)) {
            return;
        }
        List<Reading> earlier = readingsOf(source.uri());
        if (!earlier.isEmpty()
                && (onlyOnce || earlier.get(0).macros.isReadOnce())
                && earlier.stream().anyMatch(each -> isReadWhenever(each, include.branch()))) {
            return;
        }
        includer.included.put(include.line().first(), read(new Reading(source, include, include.order() + 1)));
    }

    private static boolean isReadWhenever(Reading reading, @Nullable PlacedBranch here) {
        PlacedBranch branch = reading.include == null ? null : PlacedBranch.pastGuards(reading.include.branch());
        return branch == null || branch.encloses(here);
    }

    /** False if there were too many includes to follow them all. */
    boolean isComplete() {
        return count < MOST_READINGS;
    }

    /** Whether any file has a group that is not an include guard. */
    boolean hasConditions() {
        return hasConditions;
    }

    boolean isInOtherStage(long order) {
        return sections.size() > 1 && sections.floorEntry(order).getValue();
    }

    Set<URI> files() {
        return readings.keySet();
    }

    /** For each text, its readings in order. */
    Collection<List<Reading>> readings() {
        return byText.values();
    }

    List<Reading> readingsOf(URI file) {
        return readings.getOrDefault(file, List.of());
    }

    /** Each {@code #define} and {@code #undef} of a macro, in order. */
    List<PlacedDirective> definitionsOf(String macro) {
        List<PlacedDirective> found = definitions.get(macro);
        if (found == null) {
            found = new ArrayList<>(0);
            for (List<Reading> file : byText.values()) {
                for (DirectiveTree.Line line : file.get(0).macros.definitionsOf(macro)) {
                    for (Reading reading : file) {
                        found.add(reading.placed(line));
                    }
                }
            }
            found.removeIf(definition -> isInOtherStage(definition.order()));
            found.sort(Comparator.comparingLong(PlacedDirective::order));
            definitions.put(macro, found);
        }
        return found;
    }

    /** Those that may declare a global, in any branch. */
    List<PlacedDeclaration> declarationsOf(String global) {
        return declarations.computeIfAbsent(global, key -> {
            List<PlacedDeclaration> found = new ArrayList<>(0);
            for (List<Reading> file : byText.values()) {
                for (WordIndex.TopLevel each :
                        WordIndex.of(file.get(0).source.text()).declaring(global)) {
                    found.add(placed.computeIfAbsent(each, unused -> new PlacedDeclaration(file, each)));
                }
            }
            return found;
        });
    }

    /** Every macro and global of any branch. */
    Set<String> names() {
        if (names.isEmpty()) {
            byText.forEach((file, itsReadings) -> {
                names.addAll(file.macros());
                names.addAll(WordIndex.of(itsReadings.get(0).source.text()).globals());
            });
        }
        return names;
    }

    ConditionOutcomes outcomesOf(Directive condition) {
        ConditionOutcomes known = outcomes.get(condition);
        if (known == null) {
            known = new ConditionOutcomes(condition, language);
            outcomes.put(condition, known);
        }
        return known;
    }

    /** The conditions that name a macro. */
    List<Directive> testsOf(String macro) {
        return inEachFile(MacroIndex::testsOf, macro);
    }

    /** The {@code #define}s that have a word after their names. */
    List<Directive> bodiesWith(String word) {
        return inEachFile(MacroIndex::bodiesWith, word);
    }

    private List<Directive> inEachFile(BiFunction<MacroIndex, String, List<DirectiveTree.Line>> lookup, String word) {
        List<Directive> found = new ArrayList<>(0);
        for (MacroIndex file : byText.keySet()) {
            List<DirectiveTree.Line> lines = lookup.apply(file, word);
            for (int i = 0; i < lines.size(); i++) {
                found.add(lines.get(i).directive());
            }
        }
        return found;
    }
}
