package org.glslflow.play;

import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Channel;
import org.glslflow.host.HostUniform;
import org.glslflow.host.Playback;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Severity;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/** One draw of a frame: a fragment shader, perhaps with a vertex shader, or a compute shader that stores to an image. */
public final class ScenePass {
    private final String id;
    private final String name;
    final Unit unit;
    final Playback playback;
    final RunSettings settings;
    final StageText last;
    final @Nullable StageText vertex;

    /** By their samplers. The source of a picture is its path. */
    final Map<String, Channel> channels = new LinkedHashMap<>();

    /** Null unless its host draws the shader several times. */
    final Playback.@Nullable Round round;

    final int roundNumber;

    ScenePass(String id, String name, Unit unit, RunSettings settings, @Nullable StageText vertex) {
        this.id = id;
        this.name = name;
        this.unit = unit;
        this.settings = settings;
        this.vertex = vertex;
        playback = unit.plan().part().playback();
        last = link(unit);
        round = null;
        roundNumber = 0;
    }

    /** One round of the same shader. */
    ScenePass(ScenePass whole, int number) {
        round = whole.playback.rounds().get(number);
        roundNumber = number;
        id = round.target().isEmpty() ? whole.id + number : round.target();
        name = round.target().isEmpty() ? whole.name : round.target();
        unit = whole.unit;
        settings = whole.settings;
        vertex = whole.vertex;
        playback = whole.playback;
        last = whole.last;
        channels.putAll(whole.channels);
    }

    /** Links a unit with its host's library. */
    static StageText link(Unit unit) {
        Playback playback = unit.plan().part().playback();
        Unit withLibrary = playback.library().isEmpty() ? unit : unit.with(playback.library());
        Source macroCall = playback.macroCall();
        Unit whole = macroCall == null || hasEntry(withLibrary) ? withLibrary : withLibrary.followedBy(macroCall);
        Preprocessed preprocessed = whole.preprocessed();
        Predicate<Problem> counts = problem ->
                whole.severityOf(problem) == Severity.ERROR && !StageText.isHosts(preprocessed.locate(problem.span()));
        return new StageText(
                List.of(new StageText.Piece(preprocessed, whole.checked())),
                unit.plan().language().stage(),
                counts,
                playback.entryInputs());
    }

    private static boolean hasEntry(Unit unit) {
        return unit.checked().items().stream()
                .map(Item::routine)
                .anyMatch(routine -> routine != null && (routine.isEntryPoint() || routine.isCalledByHost()));
    }

    /** What channels call it. */
    public String id() {
        return id;
    }

    /** What its author calls it. */
    public String name() {
        return name;
    }

    /** That of its fragment or compute shader. */
    public Unit unit() {
        return unit;
    }

    public Collection<Channel> channels() {
        return channels.values();
    }

    /** The fragment or compute stage, and then the vertex stage if it has one. */
    public List<StageText> stages() {
        return vertex == null ? List.of(last) : List.of(last, vertex);
    }

    /** The uniforms whose first values or ranges the shader states, in its host's way. */
    public List<HostUniform> hostUniforms() {
        return unit.plan().part().uniforms(unit.preprocessed().sources().values());
    }

    /** Whether its host shows the picture without its alpha. */
    public boolean isOpaque() {
        return playback.isOpaque();
    }

    /** Whether it has a global or a block with which a name starts. */
    boolean declares(String uniform) {
        return uniform.startsWith("gl_") || stages().stream().anyMatch(stage -> stage.declares(uniform));
    }

    /** The text in which a place of this pass lies. A document may hold several. */
    public Source sourceOf(Location location) {
        return Objects.requireNonNullElse(
                sourceAt(location.uri(), location.range().start()), unit.plan().root());
    }

    /** Null if the last stage does not compile that place. */
    public @Nullable Source sourceAt(URI uri, Position position) {
        return Stream.of(
                        List.of(unit.plan().root()),
                        unit.plan().leading(),
                        unit.preprocessed().sources().values())
                .flatMap(Collection::stream)
                .filter(source -> source.uri().equals(uri) && source.covers(position))
                .findFirst()
                .orElse(null);
    }

    /**
     * The number that users give to a line of a source, from 1. It is the document's, unless the source is all on one line of
     * that, as in JSON.
     */
    public static int lineNumber(Source source, int line) {
        boolean isOnOneLine =
                source.range().start().line() == source.range().end().line()
                        && source.text().lineCount() > 1;
        return 1
                + (isOnOneLine ? line : source.inDocument(new Position(line, 0)).line());
    }
}
