package org.glslflow.ide.names;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.ide.api.Mention;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.HostPrograms;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Finds every use of one thing, for references and rename.
 *
 * <p>Each shader says which spellings of the name mean the same in it, and a spelling that two shaders share ties their
 * answers together. The search adds shaders until nothing new turns up: those that may include a file with a use, and the
 * other stages of their programs. Only shaders that spell the name, or may paste it, are looked at.
 *
 * <p>Shaders are compiled, in every configuration that matters, while a budget of characters lasts. A pack with hundreds of them
 * around the same headers is past that, and is sorted by its tokens instead, each distinct reading of the headers once. That
 * misses nothing, but takes overloads for one thing, and so the fields of two structs. What tokens cannot decide is compiled
 * whatever it costs.
 *
 * <p>The work is a queue of steps. A search that gives way is kept, and goes on from there when it is asked for again.
 */
public final class ReferenceSearch {
    /** About a fifth of a second. */
    private static final int MOST_CHARACTERS = 500_000;
    /** Highlights follow the cursor. */
    private static final int MOST_CHARACTERS_TO_HIGHLIGHT = 60_000;

    private final Engine engine;
    private final Workspace workspace;
    private final Named start;
    private final SearchTarget target;
    private final WrittenNames spellings;
    private final UseGroups groups;
    private final SearchSteps steps;

    private final Set<URI> followed = new HashSet<>();
    private final Set<Object> paired = new HashSet<>();
    /** The shaders in each file that has been taken up. */
    private final Map<URI, List<Source>> shaders = new HashMap<>();

    private final Map<Source, List<NameScan>> scans = new LinkedHashMap<>();
    private final Map<Source, ShaderUses> compiled = new HashMap<>();
    private final Set<List<NameScan>> sortedByTokens = new HashSet<>();
    /** The places that only a compilation can judge, and that one has been started for. */
    private final Set<Location> decided = new HashSet<>();

    private boolean crossesLikelyStages;
    /** The programs that spell the name and have shaders in strings. They are looked for once a header has a use. */
    private @Nullable List<URI> programs;

    /** The search that last gave way in a document. */
    private static final class Paused {
        @Nullable
        ReferenceSearch search;
    }

    private ReferenceSearch(Engine engine, Named start, int budget) {
        this.engine = engine;
        this.start = start;
        target = new SearchTarget(start);
        steps = new SearchSteps(budget);
        workspace = engine.workspace();
        spellings = new WrittenNames(engine, start.name());
        groups = new UseGroups(start.name());
    }

    /** In every file and every configuration. */
    public static Uses everywhere(Engine engine, Named start, Runnable checkpoint) {
        if (new SearchTarget(start).isConfined(engine)) {
            return new ReferenceSearch(engine, start, MOST_CHARACTERS).around(checkpoint);
        }
        Paused paused = engine.snapshot(start.location().uri(), Paused.class, (text, previous) -> new Paused());
        ReferenceSearch earlier = paused.search;
        boolean resumes = earlier != null && earlier.start.location().equals(start.location());
        ReferenceSearch search =
                earlier != null && resumes ? earlier : new ReferenceSearch(engine, start, MOST_CHARACTERS).begin();
        do {
            // A search that fails inside a step has lost that step, and must not be resumed.
            search.steps.run(() -> {
                paused.search = search;
                checkpoint.run();
                paused.search = null;
            });
            search.widen();
        } while (!search.steps.isDone());
        return search.result();
    }

    /** Only in the cursor's own file, and for a local, in its own function. */
    public static Uses nearby(Engine engine, Named start, Runnable checkpoint) {
        return new ReferenceSearch(engine, start, MOST_CHARACTERS_TO_HIGHLIGHT).around(checkpoint);
    }

    private Uses around(Runnable checkpoint) {
        Unit unit = start.cursor().unit();
        URI uri = start.location().uri();
        Source source =
                Objects.requireNonNull(Items.sourceAt(unit, uri, start.range().start()));
        Location function = target.function();
        Location window = function != null ? function : new Location(uri, source.range());
        NameScan scan = spellings.scanOf(source, source.inSource(window.range()), function != null);
        scans.put(source, List.of(scan));
        List<WrittenName> spelled = scan.spellings().stream()
                .filter(each -> each.location().uri().equals(uri) && target.isRelevant(each))
                .toList();
        new ShaderUses(steps, groups, source, spelled, window)
                .compile(List.of(unit), List.of(), target.worthCompiling(spelled));
        steps.run(checkpoint);
        return result();
    }

    /** The cursor's own unit is compiled already, and may be one that no shader of the project gives. */
    private ReferenceSearch begin() {
        Unit own = start.cursor().unit();
        steps.later(() -> new ShaderUses(steps, groups, own.plan().root(), List.of(), null).scan(own));
        List<URI> readers = new ArrayList<>(readersOf(start.location().uri()));
        if (!own.plan().isStandIn()) {
            readers.add(own.plan().root().uri());
        }
        takeUp(readers);
        return this;
    }

    private Uses result() {
        Map<NameScan, Boolean> hasUse = new HashMap<>();
        List<Source> users = scans.keySet().stream()
                .filter(shader -> scansOf(shader).stream()
                        .anyMatch(scan -> hasUse.computeIfAbsent(
                                scan, key -> scan.spellings().stream().anyMatch(this::isUse))))
                .toList();
        Set<Location> functions = scans.values().stream()
                .flatMap(List::stream)
                .distinct()
                .flatMap(scan -> scan.spellings().stream())
                .filter(each -> each.declares() && !each.locals().isEmpty() && isUse(each))
                .flatMap(each -> Stream.ofNullable(each.function()))
                .collect(Collectors.toSet());
        return new Uses(
                groups.compiledWith(start.location()),
                groups.spelledWith(start.location()),
                users,
                functions,
                crossesLikelyStages,
                users.stream().allMatch(compiled::containsKey));
    }

    private boolean isUse(WrittenName spelling) {
        return groups.areJoined(spelling.location(), start.location());
    }

    /** Adds steps for what the uses found so far lead to. It adds none once they lead nowhere new. */
    private void widen() {
        Uses found = result();
        Stream.concat(
                        found.compiled().stream().map(NameUse::location),
                        found.spelled().stream().map(WrittenName::location))
                .map(Location::uri)
                .filter(file -> workspace.text(file) != null && followed.add(file))
                .forEach(file -> {
                    takeUp(readersOf(file));
                    takeUp(programsIncluding(file));
                });
        if (steps.isDone()) {
            found.compiled().stream()
                    .filter(use -> use.role() == Mention.Role.DECLARATION && paired.add(use))
                    .forEach(use -> steps.later(() -> pair(use)));
            found.shaders().stream()
                    .filter(shader -> exposedIn(shader).anyMatch(this::isUse) && paired.add(shader))
                    .forEach(shader -> steps.later(() -> pairByTokens(shader)));
        }
    }

    private List<URI> readersOf(URI file) {
        boolean isPrelude = workspace.settings(file).preludes().stream()
                .anyMatch(prelude -> prelude.toUri().equals(file));
        return isPrelude ? workspace.indexedShaders() : workspace.includes().shadersWith(file);
    }

    private List<URI> programsIncluding(URI file) {
        if (workspace.kind(file) == FileKind.HOST || !workspace.includes().mayBeHeader(file)) {
            return List.of();
        }
        if (programs == null) {
            programs = HostPrograms.including(start.name(), file, workspace);
        }
        return programs.stream()
                .filter(program -> Items.sources(engine.document(program)).stream()
                        .anyMatch(shader ->
                                workspace.includes().reachedFrom(shader).contains(file)))
                .toList();
    }

    /** Ties a declaration to what it is in the other stages, in all of their configurations that have the name. */
    private void pair(NameUse declaration) {
        Symbol symbol = declaration.symbol();
        if (symbol == null
                || InterfaceVariable.of(declaration.unit()).stream()
                        .noneMatch(port -> port.symbol().span() == symbol.span())) {
            return;
        }
        List<Unit> others = ProgramStages.others(engine, declaration.unit());
        takeUp(others.stream().map(other -> other.plan().root().uri()).toList());
        steps.last(() -> {
            for (var other : ProgramStages.counterparts(declaration.unit(), symbol, () -> withConfigurations(others))) {
                if (other.port().name().equals(start.name())) {
                    crossesLikelyStages |= ProgramStages.isLikelyOnly(engine, declaration.unit(), other.unit());
                    groups.join(
                            declaration.location(),
                            other.unit()
                                    .locate(Objects.requireNonNull(
                                            other.port().symbol().span())));
                }
            }
        });
    }

    private List<Unit> withConfigurations(List<Unit> stages) {
        List<Unit> all = new ArrayList<>(stages);
        for (Unit stage : stages) {
            shadersIn(stage.plan().root().uri()).stream()
                    .filter(shader -> isOf(stage, shader))
                    .flatMap(shader -> Stream.ofNullable(compiled.get(shader)))
                    .flatMap(uses -> uses.compiledAs(stage))
                    .forEach(all::add);
        }
        return all;
    }

    /** Where either stage was not compiled, all that the two expose by this name is one thing. */
    private void pairByTokens(Source shader) {
        Set<URI> files = ProgramStages.filesWith(workspace, shader.uri());
        if (!compiled.containsKey(shader)) {
            takeUp(files);
        }
        Set<URI> sure = ProgramStages.filesSurelyWith(workspace, shader.uri());
        steps.last(() -> files.stream()
                .flatMap(file -> shadersIn(file).stream())
                .filter(other -> !compiled.containsKey(shader) || !compiled.containsKey(other))
                .flatMap(this::exposedIn)
                .forEach(declaration -> {
                    crossesLikelyStages |= files.size() > sure.size()
                            && !sure.contains(declaration.location().uri());
                    groups.join(declaration.location(), start.location());
                }));
    }

    private Stream<WrittenName> exposedIn(Source shader) {
        return scansOf(shader).stream().flatMap(scan -> scan.exposed().stream());
    }

    /** Compiles all of some files' shaders or none, since those that go by their tokens blur what the others tell apart. */
    private void takeUp(Collection<URI> files) {
        List<Source> fresh = new ArrayList<>();
        for (URI file : files) {
            if (!shaders.containsKey(file)) {
                shaders.put(
                        file,
                        workspace.kind(file) == FileKind.HOST
                                ? Items.sources(engine.document(file))
                                : spellings.source(file).stream().toList());
                fresh.addAll(shadersIn(file));
            }
        }
        fresh.forEach(shader -> steps.later(() -> scans.put(shader, spellings.scansOf(shader))));
        if (!fresh.isEmpty()) {
            steps.later(() -> {
                long size = fresh.stream()
                        .filter(shader -> !scansOf(shader).isEmpty())
                        .mapToLong(this::costOf)
                        .sum();
                boolean isAffordable = size == 0 || (steps.affords(size) && !target.isPlainLocal(spellings.in(fresh)));
                steps.spend(isAffordable ? size : 0);
                fresh.forEach(shader -> steps.later(() -> read(shader, isAffordable)));
            });
        }
    }

    /** The cursor's own document is compiled for its diagnostics anyway. */
    private long costOf(Source shader) {
        return shader.uri().equals(start.location().uri())
                ? 0
                : spellings.filesOf(shader).stream()
                                .mapToLong(file -> SearchSteps.sizeOf(file))
                                .sum()
                        * Math.max(
                                1, workspace.settings(shader.uri()).variants().size());
    }

    private void read(Source shader, boolean isAffordable) {
        List<Location> needed = new ArrayList<>(spellings.possiblePastes(shader));
        needed.removeIf(decided::contains);
        if (!isAffordable && needed.isEmpty() && !sortedByTokens.add(scansOf(shader))) {
            return;
        }
        List<WrittenName> spelled = scansOf(shader).stream()
                .flatMap(scan -> scan.spellings().stream())
                .filter(target::isRelevant)
                .toList();
        needed.addAll(target.needingTypes(spelled));
        needed.removeIf(place -> !decided.add(place));
        if (needed.isEmpty() && (!isAffordable || spelled.isEmpty())) {
            groups.addByTokens(spelled, each -> !decided.contains(each.location()));
            return;
        }
        ShaderUses uses = new ShaderUses(steps, groups, shader, spelled, null);
        compiled.put(shader, uses);
        uses.compile(
                engine.document(shader.uri()).plannedUnits().stream()
                        .filter(unit -> isOf(unit, shader))
                        .toList(),
                needed,
                target.worthCompiling(spelled));
    }

    private static boolean isOf(Unit unit, Source shader) {
        return unit.hasRoot(shader.uri())
                && shader.covers(unit.plan().root().range().start());
    }

    private List<Source> shadersIn(URI file) {
        return shaders.getOrDefault(file, List.of());
    }

    private List<NameScan> scansOf(Source shader) {
        return scans.getOrDefault(shader, List.of());
    }
}
