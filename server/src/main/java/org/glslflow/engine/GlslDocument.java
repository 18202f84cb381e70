package org.glslflow.engine;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.host.Environment;
import org.glslflow.host.Notice;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** A snapshot of a file that is GLSL or has some inside. A warning or an edit in it must hold in all its units. */
public final class GlslDocument {
    private final Workspace workspace;
    private final URI uri;
    private final Text text;
    private final Choices choices;
    private final RecentUnits recent;
    private final Planner planner;
    private final List<Unit> planned = new ArrayList<>();
    private final Configuration configuration;
    private final DerivedResults derived;

    /** {@code includer} is the snapshot of its first includer, if that has this very text and the same choices. */
    GlslDocument(
            Workspace workspace,
            URI uri,
            Text text,
            Choices choices,
            @Nullable GlslDocument previous,
            RecentUnits recent,
            @Nullable GlslDocument includer) {
        this.recent = recent;
        this.workspace = workspace;
        this.uri = uri;
        this.text = text;
        this.choices = choices;
        configuration =
                previous != null && previous.choices == choices ? previous.configuration : choices.configuration();
        derived = new DerivedResults(previous == null ? null : previous.derived);
        planner = new Planner(workspace, choices, previous == null ? null : previous.planner);
        List<Unit> earlier = new ArrayList<>(previous == null ? List.of() : previous.planned);
        planned.addAll(includer == null ? List.of() : includer.planned);
        for (Plan plan : includer == null ? planner.plans(uri, text) : planner.standIns(uri, text)) {
            Includes includes = includes(workspace, plan.part().environment(), uri, text);
            planned.add(new Unit(plan, configuration, includes, workspace.includes(), takePredecessor(plan, earlier)));
        }
    }

    /** Static, so that a unit's results never keep a document and its other units alive. */
    private static Includes includes(Workspace workspace, Environment environment, URI own, Text ownText) {
        Includes search = (includer, path) -> {
            URI target = workspace.includes().resolve(includer, path);
            Source chunk = environment.chunk(path);
            if (chunk != null
                    || !(environment.searchesForIncludes()
                            || workspace.includes().isExact(includer, path))) {
                return chunk;
            }
            Text included = target == null ? null : target.equals(own) ? ownText : workspace.text(target);
            return target == null || included == null ? null : new Source(target, included);
        };
        // Each configuration asks again, and once for each level of nesting.
        Map<Map.Entry<URI, String>, Optional<Source>> known = new HashMap<>();
        return (includer, path) -> known.computeIfAbsent(
                        Map.entry(includer, path), key -> Optional.ofNullable(search.resolve(includer, path)))
                .orElse(null);
    }

    private @Nullable Unit takePredecessor(Plan plan, List<Unit> earlier) {
        for (int i = 0; i < earlier.size(); i++) {
            if (plan.continues(earlier.get(i).plan())) {
                return earlier.remove(i);
            }
        }
        // A header that is read through another includer of the same stage shares the other headers with its former
        // one.
        boolean hadIncluder = !earlier.isEmpty()
                && !earlier.get(0).hasRoot(uri)
                && !plan.isStandIn()
                && earlier.get(0).plan().language().stage() == plan.language().stage();
        return hadIncluder ? earlier.get(0).frontEndOnly() : recent.suiting(plan);
    }

    void leaveUnits() {
        planned.stream()
                .filter(unit ->
                        !unit.plan().isStandIn() || unit.plan().language().stage() == null)
                .forEach(recent::add);
    }

    boolean isHeader() {
        return planned.stream().anyMatch(unit -> unit.plan().isStandIn());
    }

    public URI uri() {
        return uri;
    }

    public Text text() {
        return text;
    }

    public Workspace workspace() {
        return workspace;
    }

    public Settings settings() {
        return workspace.settings(uri);
    }

    /** Every unit that reads this document, the ones that the editor shows first. Empty if a host file has no shaders. */
    public List<Unit> units() {
        return planned.stream().filter(unit -> unit.reads(uri)).toList();
    }

    /** Its units, and those of an includer that reads it only under another configuration. */
    public List<Unit> plannedUnits() {
        return List.copyOf(planned);
    }

    /**
     * The unit to answer questions from at a position: the first of the chosen variant in which it is active. In inactive code
     * it is one in a configuration that reaches it, which is good for hover and completion, and never for a warning or an edit.
     */
    public @Nullable Unit unitAt(Position position) {
        Unit fallback = null;
        for (List<Unit> shown : List.of(shown(false), shown(true))) {
            Unit active = activeAmong(shown, position);
            if (active != null) {
                return active;
            }
            for (Unit unit : shown) {
                Configuration reaching = unit.knobs().reaching(new Location(uri, Range.at(position)));
                if (reaching != null && unit.under(reaching).isActive(uri, position)) {
                    return unit.under(reaching);
                }
                fallback = fallback == null && unit.covers(uri, position) ? unit : fallback;
            }
        }
        return fallback;
    }

    /** What to set so that inactive code at a position is compiled. Null if it is active, or no option reaches it. */
    public @Nullable Configuration enabling(Position position) {
        List<Unit> shown = shown(false);
        if (activeAmong(shown, position) != null) {
            return null;
        }
        return shown.stream()
                .map(unit -> unit.knobs().intended(macro -> true).reaching(new Location(uri, Range.at(position))))
                .filter(changes -> changes != null && !changes.settings().isEmpty())
                .findFirst()
                .orElse(null);
    }

    private List<Unit> shown(boolean standIns) {
        List<Unit> shown = new ArrayList<>(2);
        for (Unit unit : planned) {
            if (unit.plan().isStandIn() == standIns && (shown.isEmpty() || unit.isShownWith(shown.get(0)))) {
                shown.add(unit);
            }
        }
        return shown;
    }

    private @Nullable Unit activeAmong(List<Unit> units, Position position) {
        for (Unit unit : units) {
            if (unit.isActive(uri, position)) {
                return unit;
            }
        }
        return null;
    }

    /** A result of a higher layer, made once per snapshot, from the last one made for this document. */
    public <T> T derive(Class<T> type, Function<@Nullable T, T> derivation) {
        return derived.get(type, derivation);
    }

    /** What this document would be with another text. The workspace and this snapshot stay as they are. */
    public GlslDocument withText(Text other) {
        return new GlslDocument(workspace, uri, other, choices, this, recent, null);
    }

    /** What this document would be under other choices. */
    public GlslDocument with(Choices others) {
        return new GlslDocument(workspace, uri, text, others, this, recent, null);
    }

    /** Why some or all of it is not compiled. */
    public List<Notice> notices() {
        return planner.notices(uri);
    }

    public Choices choices() {
        return choices;
    }
}
