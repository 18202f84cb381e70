package org.glslflow.findings;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.glsl.unit.Overlap;
import org.glslflow.ir.Callee;
import org.glslflow.origin.Problem;
import org.glslflow.pipeline.Program;
import org.glslflow.source.ItemSourceMap;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * The problems and reports of a unit's items, carried from snapshot to snapshot. An edit leaves pending only the items that
 * it replaced and those whose rules read something that changed. Only items that have something to say are kept.
 */
final class FindingCache {
    /** What a fragment's top-level statements go by. */
    private static final Callee.Signature STATEMENTS = new Callee.Signature("", List.of());

    private static final int TOKENS_RELEASED_AT_ONCE = 10_000;

    private final CheckedUnit checked;
    private final List<Rule> rules;
    private final Deque<Item> pending;
    private final List<Item> unreleased = new ArrayList<>();
    private int unreleasedTokens;
    /** The documents whose functions the rules look at. A command asks one unit about a shader and each of its headers. */
    private final Set<URI> documents = new HashSet<>();

    private @Nullable URI asked;
    private @Nullable Map<URI, List<Item>> itemsByFile;
    private PMap<Item, Entry> standing = HashTreePMap.empty();
    private GlobalUseCounts useCounts = GlobalUseCounts.EMPTY;

    /** {@code reports} is null if errors kept the rules from running. */
    private record Entry(List<Problem> problems, @Nullable List<Report> reports) {}

    private FindingCache(Unit unit, List<Rule> rules, @Nullable FindingCache previous) {
        this.rules = rules;
        checked = unit.checked();
        List<Item> items = checked.items();
        if (previous == null) {
            pending = new ArrayDeque<>(items);
            return;
        }
        documents.addAll(previous.documents);
        standing = previous.standing;
        useCounts = previous.useCounts;
        Overlap same = checked.sharedWith(previous.checked);
        List<Item> before = previous.checked.items();
        Set<Item> gone = new HashSet<>(before.subList(same.head(), before.size() - same.tail()));
        Set<Item> due = new LinkedHashSet<>(previous.pending);
        for (Item item : items.subList(same.head(), items.size() - same.tail())) {
            if (!gone.remove(item)) {
                due.add(item);
            }
        }
        for (Item item : gone) {
            due.remove(item);
            standing = standing.minus(item);
            useCounts = useCounts.without(item);
        }
        addOutdated(unit.program(), due);
        pending = new ArrayDeque<>(due);
    }

    /** The cache of a unit, brought up to date. If the checkpoint throws, the next call goes on from there. */
    static FindingCache of(Unit unit, URI document, List<Rule> rules, Runnable checkpoint) {
        FindingCache cache = unit.derive(FindingCache.class, previous -> new FindingCache(unit, rules, previous));
        cache.asked = document;
        if (cache.documents.add(document) && cache.documents.size() > 1) {
            cache.pending.addAll(cache.itemsOf(unit, document));
        }
        cache.putRulesFirst(unit);
        while (!cache.pending.isEmpty()) {
            checkpoint.run();
            Item item = cache.pending.element();
            if (cache.checked.isHuge()) {
                unit.program().sparingly(cache::release, () -> cache.check(unit, item));
                cache.release(unit, item);
            } else {
                cache.check(unit, item);
            }
            cache.pending.remove();
        }
        // Whether a problem is an error depends on the rest of the unit.
        cache.standing.forEach((item, entry) -> {
            if (entry.reports == null && !unit.hasError(entry.problems)) {
                checkpoint.run();
                cache.check(unit, item);
            }
        });
        return cache;
    }

    /** A function that the rules follow a call into needs its trees, and is checked twice if they were dropped before. */
    private void putRulesFirst(Unit unit) {
        List<Item> later = new ArrayList<>();
        for (int i = pending.size(); i > 0; i--) {
            Item item = pending.remove();
            (isForRules(unit, item) ? pending : later).add(item);
        }
        pending.addAll(later);
    }

    private boolean isForRules(Unit unit, Item item) {
        return item.declared().hasBody() && documents.contains(fileOf(unit, item));
    }

    private List<Item> itemsOf(Unit unit, URI document) {
        if (itemsByFile == null) {
            itemsByFile = checked.items().stream().collect(Collectors.groupingBy(item -> fileOf(unit, item)));
        }
        return itemsByFile.getOrDefault(document, List.of());
    }

    private static URI fileOf(Unit unit, Item item) {
        return unit.locate(item.chunk().token(0).site()).uri();
    }

    /** Frees the trees, IR and facts of the items that have been checked, and of their callees, a batch at a time. */
    private void release(Unit unit, Item done) {
        unreleased.add(done);
        unreleasedTokens += done.chunk().size();
        if (unreleasedTokens >= TOKENS_RELEASED_AT_ONCE) {
            unit.program().forgetDetails().forEach(this::release);
            unreleased.forEach(Item::release);
            unreleased.clear();
            unreleasedTokens = 0;
        }
    }

    private void release(Callee.Signature function) {
        Item definition = checked.definition(function);
        if (definition != null) {
            definition.release();
        }
    }

    GlobalUseCounts useCounts() {
        return useCounts;
    }

    List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        standing.values().forEach(entry -> problems.addAll(entry.problems));
        return problems;
    }

    /** What the rules found in the functions that have no errors, of the document that was last asked about. */
    void forEachFinding(Unit unit, BiConsumer<Finding, Item> findingAndReporter) {
        boolean isWhole = useCounts.isWhole(unit);
        standing.forEach((item, entry) -> {
            if (entry.reports == null || !fileOf(unit, item).equals(asked) || unit.hasError(entry.problems)) {
                return;
            }
            for (Report report : entry.reports) {
                Entry marked = standing.get(owner(unit, report.mark().routine(), item));
                if ((marked == null || !unit.hasError(marked.problems))
                        && report.proviso().holdsIn(unit, isWhole)) {
                    findingAndReporter.accept(toFinding(unit, item, report), item);
                }
            }
        });
    }

    /** What the rules find in one function, which has no errors. Nothing is kept. */
    static List<Finding> findingsOf(Unit unit, Item item, List<Rule> rules) {
        return applyRules(unit, item, rules).stream()
                .map(report -> toFinding(unit, item, report))
                .toList();
    }

    private static Finding toFinding(Unit unit, Item reporter, Report report) {
        return report.toFinding(signature -> new ItemSourceMap(unit, owner(unit, signature, reporter)));
    }

    private static Item owner(Unit unit, Callee.Signature signature, Item reporter) {
        return Objects.requireNonNullElse(unit.checked().definition(signature), reporter);
    }

    private void addOutdated(Program program, Set<Item> due) {
        for (Callee.Signature signature : program.outdated()) {
            Item item = checked.definition(signature);
            if (item != null) {
                due.add(item);
                continue;
            }
            program.watch(signature, () -> signature);
            if (signature.equals(STATEMENTS)) {
                checked.items().stream()
                        .filter(each ->
                                each.signature() == null && each.declared().hasBody())
                        .forEach(due::add);
            }
        }
    }

    private void check(Unit unit, Item item) {
        // Asking for the body first has its trees kept for the rules.
        boolean isForRules = isForRules(unit, item) && item.body() != null;
        List<Problem> problems = item.problems();
        List<Report> reports = List.of();
        if (isForRules) {
            Callee.Signature signature = Objects.requireNonNullElse(item.signature(), STATEMENTS);
            reports = unit.program()
                    .watch(signature, () -> unit.hasError(problems) ? null : applyRules(unit, item, rules));
        }
        boolean isQuiet = problems.isEmpty() && reports != null && reports.isEmpty();
        standing = isQuiet ? standing.minus(item) : standing.plus(item, new Entry(problems, reports));
        // A header on its own is never whole, so nothing in it counts as unused.
        useCounts = unit.plan().isStandIn() ? useCounts : useCounts.with(item);
    }

    private static List<Report> applyRules(Unit unit, Item item, List<Rule> rules) {
        Program program = unit.program();
        Facts facts = program.facts(Objects.requireNonNull(item.routine()));
        Subject subject = new Subject(program, facts, new ItemSourceMap(unit, item));
        List<Report> reports = RuleRunner.run(subject, rules);
        // Reading a function that a report points into has the report made again when that function is edited.
        for (Report report : reports) {
            program.routine(report.mark().routine());
            report.notes().forEach(note -> program.routine(note.mark().routine()));
        }
        return reports;
    }
}
