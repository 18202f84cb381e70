package org.glslflow.engine;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.pp.Includes;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Environment;
import org.glslflow.host.Hosts;
import org.glslflow.host.Part;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.origin.Span;
import org.glslflow.pipeline.Program;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.workspace.IncludeGraph;
import org.jspecify.annotations.Nullable;

/** A snapshot of one compilation. Each phase runs when first needed, starting from the last result that it had. */
public final class Unit {
    private static final Callee.Signature MAIN = new Callee.Signature(Routine.MAIN, List.of());

    /** How many of its other configurations a unit keeps. */
    private static final int MOST_CONFIGURED = 32;

    private final Plan plan;
    private final Configuration configuration;
    private final Includes includes;
    private final IncludeGraph graph;

    /** These hold a predecessor's results until the flags say otherwise, so no chain of old snapshots builds up. */
    private @Nullable Preprocessed preprocessed;

    private CheckedUnit checked = CheckedUnit.EMPTY;
    private @Nullable Program program;
    private final DerivedResults derived;
    private boolean isPreprocessed;
    private boolean isChecked;
    private @Nullable Knobs knobs;
    /** The least recently used first. */
    private final Map<Configuration, Unit> configured = new LinkedHashMap<>(4, 0.75f, true);

    Unit(Plan plan, Configuration configuration, Includes includes, IncludeGraph graph, @Nullable Unit previous) {
        this.configuration = configuration;
        derived = new DerivedResults(previous == null ? null : previous.derived);
        this.graph = graph;
        this.plan = plan;
        this.includes = includes;
        if (previous != null) {
            preprocessed = previous.preprocessed;
            checked = previous.checked;
            program = previous.program;
        }
    }

    /** Without the analyses, whose findings depend on which document was asked about. */
    Unit frontEndOnly() {
        Unit stripped = new Unit(plan, configuration, includes, graph, null);
        stripped.preprocessed = preprocessed;
        stripped.checked = checked;
        return stripped;
    }

    public Plan plan() {
        return plan;
    }

    /** The macros that are set in it, in place of what its text and its plan say. */
    public Configuration configuration() {
        return configuration;
    }

    /** Finds the other configurations that matter. */
    public Knobs knobs() {
        if (knobs == null) {
            List<Source> outermost = new ArrayList<>(plan.preludes());
            outermost.addAll(plan.leading());
            outermost.add(plan.root());
            knobs = new Knobs(outermost, includes, preprocessed().language(), configuration, plan.part()::freedomOf);
        }
        return knobs;
    }

    /** This unit with some changes to its configuration. It takes over all that they leave alone. */
    public Unit under(Configuration changes) {
        if (changes.equals(Configuration.AS_WRITTEN)) {
            return this;
        }
        checked();
        Unit other = configured.computeIfAbsent(
                changes, key -> new Unit(plan, configuration.plus(changes), includes, graph, this));
        if (configured.size() > MOST_CONFIGURED) {
            configured.remove(configured.keySet().iterator().next());
        }
        return other;
    }

    /** This unit with more preludes. It takes over all that they leave alone. */
    public Unit with(List<Source> preludes) {
        List<Source> all = new ArrayList<>(plan.preludes());
        all.addAll(preludes);
        Plan other = new Plan(all, plan.leading(), plan.language(), plan.variant(), plan.part(), plan.isStandIn());
        return new Unit(other, configuration, includes, graph, this);
    }

    /** This unit with more code after its root. */
    public Unit followedBy(Source last) {
        List<Source> leading = new ArrayList<>(plan.leading());
        leading.add(plan.root());
        Plan other = new Plan(
                plan.preludes(),
                leading,
                plan.language(),
                plan.variant(),
                plan.part().with(last),
                plan.isStandIn());
        return new Unit(other, configuration, includes, graph, this);
    }

    /** This unit with other text for its root, for code that leads it, or for a header. */
    public Unit replacing(Source old, Source edited) {
        UnaryOperator<Source> current =
                source -> source.uri().equals(old.uri()) && source.range().equals(old.range()) ? edited : source;
        Plan other = new Plan(
                plan.preludes().stream().map(current).toList(),
                plan.leading().stream().map(current).toList(),
                plan.language(),
                plan.variant(),
                plan.part().with(current.apply(plan.root())),
                plan.isStandIn());
        Includes withEdited = (includer, path) -> {
            Source header = includes.resolve(includer, path);
            return header == null ? null : current.apply(header);
        };
        return new Unit(other, configuration, withEdited, graph, this);
    }

    /** Frees what {@link #under} has made for one configuration. */
    public void forget(Configuration changes) {
        configured.remove(changes);
    }

    /** Frees all that {@link #under} has made. */
    public void forgetOtherConfigurations() {
        configured.clear();
    }

    /** Frees its other configurations, and its functions' facts. They are worked out again if they are asked for. */
    void forgetDetails() {
        forgetOtherConfigurations();
        if (program != null) {
            program.forgetDetails();
        }
    }

    public Preprocessed preprocessed() {
        if (!isPreprocessed || preprocessed == null) {
            preprocessed = Preprocessed.of(
                    plan.preludes(),
                    plan.leading(),
                    plan.root(),
                    plan.language(),
                    configuration,
                    includes,
                    preprocessed);
            isPreprocessed = true;
        }
        return preprocessed;
    }

    public CheckedUnit checked() {
        if (!isChecked) {
            CheckedUnit next = checked.next(preprocessed().chunks());
            program = program == null ? Program.of(next::routine) : program.next(next::routine, next.edited());
            checked = next;
            isChecked = true;
        }
        return checked;
    }

    public Program program() {
        checked();
        return Objects.requireNonNull(program);
    }

    /** A result of a higher layer, made once per snapshot. It must not keep the unit, nor change the previous result. */
    public <T> T derive(Class<T> type, Function<@Nullable T, T> derivation) {
        return derived.get(type, derivation);
    }

    public List<Item> items() {
        return checked().items();
    }

    /** The index of the last item that starts at or before a position, or -1. */
    public int indexBefore(URI uri, Position position) {
        return preprocessed().chunkBefore(uri, position);
    }

    /** The item whose text a position is in or next to. One that is left unfinished reaches to the next. */
    public @Nullable Item itemAt(URI uri, Position position) {
        int index = indexBefore(uri, position);
        if (index < 0) {
            return null;
        }
        Item item = items().get(index);
        if (preprocessed().inliningLine(uri) != null) {
            return item;
        }
        Token last = item.chunk().token(item.chunk().tokens().size() - 1);
        Location end = preprocessed().locateFrom(uri, last.site());
        boolean isPast =
                end.range().end().isBefore(position) && (last.is("}") || (last.is(";") && item.signature() == null));
        return end.uri().equals(uri) && !isPast ? item : null;
    }

    /** The globals that are visible at a position. */
    public GlobalScope scopeAt(URI uri, Position position) {
        return checked().scopeAfter(indexBefore(uri, position));
    }

    /** The globals that are visible at the end. It is the same object after an edit inside a function. */
    public GlobalScope globals() {
        return checked().scopeAfter(items().size() - 1);
    }

    /** Where all of an item is. */
    public Location locate(Item item) {
        return locate(item.chunk().span(new Origin(0, item.chunk().tokens().size())));
    }

    public Location locate(Span span) {
        return preprocessed().locate(span);
    }

    /** The text that a span covers. */
    public String textOf(Span span) {
        return preprocessed().sourceOf(span).text().slice(preprocessed().rangeInSource(span));
    }

    /** Whether the two differ only in their stage or their part of the file, so that an editor shows them at once. */
    public boolean isShownWith(Unit other) {
        return plan.isStandIn() == other.plan.isStandIn() && Objects.equals(plan.variant(), other.plan.variant());
    }

    /** A file and those that this unit includes through it. */
    public Set<URI> withIncluded(URI file) {
        Set<URI> reached = new HashSet<>(Set.of(file));
        for (int size = 0; size < reached.size(); ) {
            size = reached.size();
            for (Preprocessed.Include include : preprocessed().includes()) {
                if (include.target() != null
                        && reached.contains(locate(include.span()).uri())) {
                    reached.add(include.target());
                }
            }
        }
        return reached;
    }

    /** Whether it compiles a file in its own right, and not as another's header. */
    public boolean hasRoot(URI uri) {
        return plan.root().uri().equals(uri);
    }

    boolean reads(URI uri) {
        return hasRoot(uri) || preprocessed().sources().containsKey(uri);
    }

    /** Whether a position is in the part of a document that this unit compiles. */
    public boolean covers(URI uri, Position position) {
        if (!hasRoot(uri)) {
            return reads(uri);
        }
        return plan.root().covers(position)
                || plan.leading().stream().anyMatch(source -> source.uri().equals(uri) && source.covers(position));
    }

    /** Whether it compiles the line at a position. */
    public boolean isActive(URI uri, Position position) {
        return covers(uri, position) && preprocessed().isActive(uri, position);
    }

    /** Whether a host or an includer may add text that we cannot see, before or after. */
    public boolean isFragment() {
        return lacksDirectives() || !(isWhole() || hasMain());
    }

    /** Whether its host adds nothing that we do not know. */
    boolean isWhole() {
        return plan.part().environment().completeness() == Environment.Completeness.WHOLE;
    }

    public boolean hasMain() {
        return checked().defines(MAIN);
    }

    /** Whether a {@code #version} or an {@code #extension} may be in such text. */
    boolean lacksDirectives() {
        Part part = plan.part();
        // A default version from the settings says nothing of what a known host adds.
        boolean lacksVersion = !preprocessed().hasOwnVersion()
                && part.environment().version() == null
                && (plan.language().version() == null || part.host() != Hosts.UNKNOWN);
        return plan.isStandIn()
                || part.environment().completeness() == Environment.Completeness.ASSEMBLED
                || lacksVersion
                || preprocessed().hasUnresolvedInclude();
    }

    /** How a problem shows in this unit, or null if text that we cannot see may well cure it. */
    public @Nullable Severity severityOf(Problem problem) {
        return new ProblemFilter(this, graph, false).severityOf(problem);
    }

    /** Whether a compiler may reject the unit for a problem, though doubt about the host may show it as a warning. */
    public boolean isRejectedFor(Problem problem) {
        return isRejectedFor(problem, false);
    }

    /** As above; with {@code inThisConfiguration}, also if some other branch may cure the problem. */
    public boolean isRejectedFor(Problem problem, boolean inThisConfiguration) {
        Severity shown = problem.kind().severity() == Severity.ERROR
                ? new ProblemFilter(this, graph, inThisConfiguration).severityOf(problem)
                : null;
        return shown == Severity.ERROR || shown == Severity.WARNING;
    }

    public String messageOf(Problem problem) {
        return problem.text() + plan.part().environment().caveat();
    }

    public boolean hasError(List<Problem> problems) {
        for (Problem problem : problems) {
            if (isRejectedFor(problem)) {
                return true;
            }
        }
        return false;
    }
}
