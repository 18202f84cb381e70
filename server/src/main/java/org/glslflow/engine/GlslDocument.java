package org.glslflow.engine;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** A snapshot of a file that is GLSL or has some inside. A warning or an edit in it must hold in all its units. */
public final class GlslDocument {
    private final Workspace workspace;
    private final URI uri;
    private final Text text;
    private final Choices choices;
    private final RecentUnits leftovers;
    private final Planner planner;
    private final List<Unit> planned = new ArrayList<>();
    private final Map<List<TextEdit>, GlslDocument> overridden = new HashMap<>();

    GlslDocument(
            Workspace workspace,
            URI uri,
            Text text,
            Choices choices,
            @Nullable GlslDocument previous,
            RecentUnits leftovers) {
        this.leftovers = leftovers;
        this.workspace = workspace;
        this.uri = uri;
        this.text = text;
        this.choices = choices;
        planner = new Planner(workspace, choices, previous == null ? null : previous.planner);
        List<Unit> earlier = new ArrayList<>(previous == null ? List.of() : previous.planned);
        Includes includes = includes(workspace, uri, text);
        for (Plan plan : planner.plans(uri, text)) {
            planned.add(new Unit(plan, includes, workspace.includes(), takePredecessor(plan, earlier)));
        }
    }

    /** Static, so that a unit's results never keep a document and its other units alive. */
    private static Includes includes(Workspace workspace, URI own, Text ownText) {
        return (includer, path) -> {
            URI target = workspace.includes().resolve(includer, path);
            Text included = target == null ? null : target.equals(own) ? ownText : workspace.text(target);
            return target == null || included == null ? null : new Source(target, included);
        };
    }

    private @Nullable Unit takePredecessor(Plan plan, List<Unit> earlier) {
        for (int i = 0; i < earlier.size(); i++) {
            if (plan.continues(earlier.get(i).plan())) {
                return earlier.remove(i);
            }
        }
        return leftovers.suiting(plan);
    }

    void leaveUnits() {
        planned.forEach(leftovers::add);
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

    /**
     * The unit to answer questions from at a position. In inactive code it is a scratch unit in which the conditions around are
     * overridden, which is good for hover and completion, and never for a warning or an edit.
     */
    public @Nullable Unit unitAt(Position position) {
        InactiveBranch branch = InactiveBranch.at(this, position);
        if (branch == null) {
            return shownAt(position);
        }
        List<TextEdit> overrides = branch.overrides();
        return overridden
                .computeIfAbsent(overrides, key -> withText(text.edited(overrides)))
                .shownAt(position);
    }

    /** Among the units of the chosen variant that have a position, the first in which it is active, or else the first. */
    @Nullable
    Unit shownAt(Position position) {
        Unit fallback = null;
        for (Unit unit : planned) {
            if ((fallback == null || unit.isShownWith(fallback)) && unit.covers(uri, position)) {
                if (unit.preprocessed().isActive(uri, position)) {
                    return unit;
                }
                fallback = fallback == null ? unit : fallback;
            }
        }
        return fallback;
    }

    /** What this document would be with another text. The workspace and this snapshot stay as they are. */
    public GlslDocument withText(Text other) {
        return new GlslDocument(workspace, uri, other, choices, this, leftovers);
    }

    /** What this document would be under other choices. */
    GlslDocument with(Choices others) {
        return new GlslDocument(workspace, uri, text, others, this, leftovers);
    }

    public Choices choices() {
        return choices;
    }
}
