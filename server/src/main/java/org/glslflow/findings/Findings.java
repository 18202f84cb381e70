package org.glslflow.findings;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Notice;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.jspecify.annotations.Nullable;

/**
 * The findings of a GLSL document. A problem shows if any of the document's units has it. What a rule reports shows only if
 * every unit that compiles those lines agrees, in each combination of its knobs.
 */
public final class Findings {
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(
                    (Finding finding) -> finding.location().uri())
            .thenComparing(finding -> finding.location().range().start())
            .thenComparing(Finding::code)
            .thenComparing(Finding::message);

    private final GlslDocument document;
    private final List<Unit> units;
    private final List<Rule> rules;
    private final Runnable checkpoint;
    private final Map<Key, Sighting> problems = new HashMap<>();
    private final Set<Location> placesOfProblems = new HashSet<>();
    private final Map<Key, Sighting> reports = new HashMap<>();

    /** What makes the findings of different units, or of different callers, the same one. */
    private record Key(String code, Location location, String message) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key that
                    && code.equals(that.code)
                    && message.equals(that.message)
                    && location.equals(that.location);
        }

        @Override
        public int hashCode() {
            return location.range().start().line() * 8191
                    + location.range().start().column();
        }
    }

    /** For each unit that has a finding, the function in which a rule made it, if one did. */
    private record Sighting(Finding finding, Map<Unit, @Nullable Item> units) {}

    private Findings(GlslDocument document, List<Rule> rules, Runnable checkpoint) {
        this.rules = rules;
        this.checkpoint = checkpoint;
        this.document = document;
        units = document.units();
    }

    /**
     * In the order of their places, with the errors inside the files that the document includes.
     *
     * @param checkpoint is run between items. It may throw: what was done until then is kept.
     */
    public static List<Finding> of(GlslDocument document, List<Rule> rules, Runnable checkpoint) {
        return new Findings(document, rules, checkpoint).all(false);
    }

    /**
     * The same, without waiting for the other configurations: what they showed before the last edits stands in, until {@link
     * #of} has run on this snapshot.
     */
    public static List<Finding> soFar(GlslDocument document, List<Rule> rules, Runnable checkpoint) {
        return new Findings(document, rules, checkpoint).all(true);
    }

    /** Only what the rules report, in no order. It spares the search for errors in inactive code. */
    public static List<Finding> ofRules(GlslDocument document, List<Rule> rules, Runnable checkpoint) {
        Findings findings = new Findings(document, rules, checkpoint);
        findings.gather();
        return Suppressions.shown(findings.agreedReports(false), document);
    }

    /** False if {@link #soFar} gives the same as {@link #of}. */
    public static boolean dependOnOtherConfigurations(GlslDocument document) {
        return OtherConfigurations.of(document).hasResults() || OtherConfigurations.exist(document);
    }

    private void gather() {
        for (Unit unit : units) {
            gather(unit, FindingCache.of(unit, document.uri(), rules, checkpoint));
        }
    }

    private void gather(Unit unit, FindingCache cache) {
        // A header alone lacks what its includers declare, so its problems count only if it has no includer.
        boolean showsProblems = !unit.plan().isStandIn() || units.size() == 1;
        boolean hasError = false;
        for (List<Problem> some : List.of(
                unit.preprocessed().problems(), cache.problems(), unit.checked().crossProblems())) {
            for (Problem problem : some) {
                Severity severity = unit.severityOf(problem);
                hasError |= severity != null && unit.isRejectedFor(problem);
                if (showsProblems && severity != null) {
                    addProblem(unit, problem, severity);
                } else if (showsProblems) {
                    addTypo(unit, problem);
                }
            }
        }
        cache.forEachFinding(unit, (finding, reporter) -> addReport(unit, finding, reporter));
        if (!hasError && unit.hasRoot(document.uri())) {
            cache.useCounts().findings(unit).forEach(finding -> addReport(unit, finding, null));
        }
    }

    private void addReport(Unit unit, Finding finding, @Nullable Item reporter) {
        if (finding.location().uri().equals(document.uri())) {
            add(reports, new Key(finding.code(), finding.location(), ""), finding, unit, reporter);
        }
    }

    private void addTypo(Unit unit, Problem problem) {
        Finding hint = unit.locate(problem.span()).uri().equals(document.uri()) ? Typos.hint(unit, problem) : null;
        if (hint != null) {
            add(problems, new Key(hint.code(), hint.location(), ""), hint, unit, null);
        }
    }

    private void addProblem(Unit unit, Problem problem, Severity severity) {
        Location location = unit.locate(problem.span());
        // A second way to compile the same text adds only what the first has not said.
        if (unit.plan().part().environment().caveat().isEmpty()) {
            placesOfProblems.add(location);
        } else if (placesOfProblems.contains(location)) {
            return;
        }
        if (location.uri().equals(document.uri()) || (severity == Severity.ERROR && isIncluded(unit, location.uri()))) {
            List<Finding.Related> related = new ArrayList<>(problem.notes().size());
            for (Problem.Note note : problem.notes()) {
                related.add(new Finding.Related(unit.locate(note.span()), note.text()));
            }
            Finding finding = new Finding(
                    problem.kind().code(), severity, unit.messageOf(problem), location, related, Set.of(), List.of());
            add(problems, new Key(finding.code(), location, finding.message()), finding, unit, null);
        }
    }

    /** Whether a file is part of the document, rather than of a host's prelude or of the shader that includes it. */
    private boolean isIncluded(Unit unit, URI file) {
        if (unit.hasRoot(document.uri())) {
            return "file".equals(file.getScheme());
        }
        return unit.withIncluded(document.uri()).contains(file);
    }

    private static void add(
            Map<Key, Sighting> sightings, Key key, Finding finding, Unit unit, @Nullable Item reporter) {
        Sighting known = sightings.computeIfAbsent(key, unused -> new Sighting(finding, new LinkedHashMap<>(2)));
        // Callers are not visited in a fixed order, so which of their reports is shown must not depend on it.
        if (known.finding != finding
                && known.units.keySet().equals(Set.of(unit))
                && describe(finding).compareTo(describe(known.finding)) < 0) {
            sightings.put(key, new Sighting(finding, known.units));
            known.units.put(unit, reporter);
        }
        known.units.putIfAbsent(unit, reporter);
    }

    private static String describe(Finding finding) {
        return finding.message() + finding.related();
    }

    private List<Finding> all(boolean mayBeEarlier) {
        gather();
        List<Finding> findings = new ArrayList<>();
        for (Notice notice : document.notices()) {
            findings.add(new Finding(
                    notice.code(), notice.severity(), notice.message(), new Location(document.uri(), notice.range())));
        }
        for (Sighting problem : problems.values()) {
            findings.add(withVariants(problem));
        }
        findings.addAll(agreedReports(mayBeEarlier));
        findings.addAll(OtherConfigurations.of(document).mistakes(document, mayBeEarlier, checkpoint));
        units.forEach(Unit::forgetOtherConfigurations);
        List<Finding> shown = Suppressions.shown(findings, document);
        shown.sort(BY_PLACE);
        return shown;
    }

    private List<Finding> agreedReports(boolean mayBeEarlier) {
        OtherConfigurations others = OtherConfigurations.of(document);
        List<Finding> agreed = new ArrayList<>();
        List<Sighting> unanimous =
                reports.values().stream().filter(this::isUnanimous).toList();
        boolean compilesOthers = !mayBeEarlier && OtherConfigurations.exist(document);
        for (Sighting report : compilesOthers ? byConfigurations(unanimous) : unanimous) {
            if (others.holds(document, report.finding, mayBeEarlier, () -> holdsUnderKnobs(report))) {
                agreed.add(report.finding);
            }
        }
        return agreed;
    }

    /** A unit keeps only a few configurations, so the reports that need the same ones are checked one after another. */
    private List<Sighting> byConfigurations(List<Sighting> some) {
        Map<@Nullable Set<Configuration>, List<Sighting>> groups = new LinkedHashMap<>();
        for (Sighting report : some) {
            checkpoint.run();
            Unit unit = report.units.keySet().iterator().next();
            Item reporter = report.units.get(unit);
            Set<Configuration> needed =
                    reporter == null ? null : ReportCheck.configurations(unit, report.finding, reporter);
            groups.computeIfAbsent(needed, key -> new ArrayList<>()).add(report);
        }
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private boolean isUnanimous(Sighting report) {
        Position start = report.finding.location().range().start();
        for (Unit unit : units) {
            if (!report.units.containsKey(unit) && unit.isActive(document.uri(), start) && hasSay(unit, report)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasSay(Unit unit, Sighting report) {
        return unit.preprocessed().language().isEs()
                || report.units.keySet().stream()
                        .noneMatch(
                                reporter -> reporter.preprocessed().language().isEs())
                || rules.stream()
                        .noneMatch(rule -> rule.isAboutEs() && rule.code().equals(report.finding.code()));
    }

    /** Variants and a header's stand-in have no knobs but those of the first unit, so they are not searched again. */
    private boolean holdsUnderKnobs(Sighting report) {
        Unit first = report.units.keySet().iterator().next();
        return report.units.entrySet().stream()
                .allMatch(each -> each.getValue() == null
                        || !each.getKey().isShownWith(first)
                        || ReportCheck.holds(
                                each.getKey(), report.finding, each.getValue(), ruleOf(report), checkpoint));
    }

    private Rule ruleOf(Sighting report) {
        return rules.stream()
                .filter(rule -> rule.code().equals(report.finding.code()))
                .findFirst()
                .orElseThrow();
    }

    /** Names the variants that have a problem, unless all do. */
    private Finding withVariants(Sighting problem) {
        Set<String> affected = variants(problem.units.keySet());
        Finding finding = problem.finding;
        if (affected.isEmpty() || affected.equals(variants(units))) {
            return finding;
        }
        String message = finding.message() + (affected.size() == 1 ? " (in variant " : " (in variants ")
                + String.join(", ", affected) + ")";
        return new Finding(
                finding.code(),
                finding.severity(),
                message,
                finding.location(),
                finding.related(),
                finding.tags(),
                finding.fixes());
    }

    private static Set<String> variants(Collection<Unit> some) {
        Set<String> names = new LinkedHashSet<>();
        for (Unit unit : some) {
            if (unit.plan().variant() != null) {
                names.add(unit.plan().variant());
            }
        }
        return names;
    }
}
