package org.glslflow.findings;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.FileNames;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Finds the errors in the branches of a header that are for other includers than its first, such as its vertex half. Entry files
 * tell themselves apart by what they define, so each branch is read through the one whose macros fit its conditions best.
 */
final class OtherIncluders {
    private static final int MOST_INCLUDERS = 8;
    private static final int TRIES_FOR_A_BRANCH = 2;

    /** {@code misses} counts the macros that a line needs otherwise than the includer has them. */
    private record Fit(URI includer, long misses, boolean isOtherStage, long addedMacros) {}

    /** The work that is done, from which a search that gave way goes on. */
    private final Map<URI, InactiveErrors> searches = new HashMap<>();

    private final Set<URI> finished = new HashSet<>();
    private final Map<Location, Integer> tries = new HashMap<>();
    private final Map<Location, Finding> found = new LinkedHashMap<>();
    /** The first line of each branch that no includer has reached yet. */
    private @Nullable List<Location> remaining;

    /** Whether an includer has any of the header, as it is or with some option. */
    private boolean isRead;

    List<Finding> run(GlslDocument header, Includers includers, Runnable checkpoint) {
        List<Unit> own = InactiveBranches.unitsOf(header);
        if (own.isEmpty() || own.get(0).hasRoot(header.uri())) {
            return List.of();
        }
        finished.add(own.get(0).plan().root().uri());
        if (remaining == null) {
            remaining = new ArrayList<>(InactiveBranches.unreached(header, includers, checkpoint));
            Location top = new Location(header.uri(), Range.of(0, 0, 0, 0));
            isRead = own.get(0).knobs().intended(macro -> true).reaching(top) != null;
        }
        List<Location> lines = remaining;
        while (!lines.isEmpty() && finished.size() <= MOST_INCLUDERS) {
            checkpoint.run();
            Location line = lines.get(0);
            URI includer = tries.getOrDefault(line, 0) < TRIES_FOR_A_BRANCH ? fitting(header, own.get(0), line) : null;
            if (includer == null) {
                lines.remove(0);
            } else {
                read(header.with(header.choices().withIncluder(includer)), includer, includers, own, lines, checkpoint);
                finished.add(includer);
                tries.merge(line, 1, Integer::sum);
            }
        }
        return List.copyOf(found.values());
    }

    /**
     * Of equals, the one that is most like the first includer. Null if none defines more of what a line needs than that does,
     * unless none has read the header yet.
     */
    private @Nullable URI fitting(GlslDocument header, Unit first, Location line) {
        Configuration needed = first.knobs().reaching(line);
        if (needed == null) {
            return null;
        }
        Source own = first.plan().root();
        Set<String> firsts = Includers.macrosOf(own.text());
        long mostMisses = misses(firsts, needed) - (isRead ? 1 : 0);
        List<Fit> fits = new ArrayList<>();
        for (URI root : header.workspace().includes().rootsOf(header.uri())) {
            Text text = finished.contains(root) ? null : header.workspace().text(root);
            if (text != null) {
                Set<String> macros = Includers.macrosOf(text);
                boolean isOtherStage = !FileNames.suffix(root.toString())
                        .equals(FileNames.suffix(own.uri().toString()));
                long added =
                        macros.stream().filter(name -> !firsts.contains(name)).count();
                fits.add(new Fit(root, misses(macros, needed), isOtherStage, added));
            }
        }
        return fits.stream()
                .filter(fit -> fit.misses <= mostMisses)
                .min(Comparator.comparingLong(Fit::misses)
                        .thenComparing(Fit::isOtherStage)
                        .thenComparingLong(Fit::addedMacros))
                .map(Fit::includer)
                .orElse(null);
    }

    private static long misses(Set<String> defined, Configuration needed) {
        return needed.settings().entrySet().stream()
                .filter(setting ->
                        defined.contains(setting.getKey()) == setting.getValue().equals(Configuration.OFF))
                .count();
    }

    /** Checks those of the lines that a header has when it is read through one includer, and takes them off the list. */
    private void read(
            GlslDocument header,
            URI includer,
            Includers includers,
            List<Unit> own,
            List<Location> lines,
            Runnable checkpoint) {
        Set<Location> reached = new HashSet<>(lines);

        InactiveBranches.unreached(header, includers, checkpoint).forEach(reached::remove);
        if (reached.isEmpty()) {
            return;
        }
        for (Unit unit : InactiveBranches.unitsOf(header)) {
            for (Item item : unit.items()) {
                if (unit.locate(item).uri().equals(header.uri())) {
                    checkpoint.run();
                    item.problems().forEach(problem -> add(unit, problem, header.uri(), own));
                }
            }
        }
        searches
                .computeIfAbsent(includer, key -> new InactiveErrors())
                .run(header, includers, reached::contains, checkpoint)
                .stream()
                .filter(finding -> !InactiveBranches.isActive(finding.location(), own))
                .forEach(finding -> found.putIfAbsent(finding.location(), finding));
        lines.removeAll(reached);
        isRead = true;
    }

    private void add(Unit unit, Problem problem, URI header, List<Unit> own) {
        Location location = unit.locate(problem.span());
        Severity severity = unit.isRejectedFor(problem) ? unit.severityOf(problem) : null;
        if (severity != null && location.uri().equals(header) && !InactiveBranches.isActive(location, own)) {
            Location includer = new Location(unit.plan().root().uri(), Range.of(0, 0, 0, 0));
            found.putIfAbsent(
                    location,
                    new Finding(
                            problem.kind().code(),
                            severity,
                            unit.messageOf(problem),
                            location,
                            List.of(new Finding.Related(includer, "this shader compiles that line")),
                            Set.of(),
                            List.of()));
        }
    }
}
