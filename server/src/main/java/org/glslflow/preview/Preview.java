package org.glslflow.preview;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.glslflow.ide.Ide;
import org.glslflow.play.Frame;
import org.glslflow.play.FrameState;
import org.glslflow.play.Player;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.Scene;
import org.glslflow.replay.RecordedRun;
import org.glslflow.replay.Timeline;
import org.glslflow.runner.machine.Recording;
import org.glslflow.runner.texture.Raster;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.RunSettings;
import org.glslflow.workspace.Uris;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * One shader while it is edited and played. It keeps the buffers from before the last frame, so that this frame can be drawn
 * again after an edit, and inspected. One thread uses it. Any call may throw {@link RunRefusal}, and then changes no picture.
 */
public final class Preview {
    private final Ide ide = new Ide(Options.NONE, new Disk());
    private final BooleanSupplier isCancelled;
    private @Nullable List<String> confinedTo;
    private @Nullable Scene scene;
    private final Map<Integer, Player> playersByReduction = new HashMap<>();
    private Frame frame = Frame.at(0, 0);
    private Map<String, Raster> before = Map.of();
    private Map<String, Raster> after = Map.of();
    /** Whether the player of the full size has the inputs of that frame. */
    private boolean isPrepared;

    /** {@code isCancelled} is asked often, from any thread. */
    public Preview(BooleanSupplier isCancelled) {
        this.isCancelled = isCancelled;
    }

    /** After a refusal, the scene before still plays. */
    public void load(SceneRequest request) {
        Workspace workspace = ide.workspace();
        if (request.confinedTo() != null && !request.confinedTo().equals(confinedTo)) {
            confinedTo = request.confinedTo();
            workspace.setRoots(confinedTo.stream().map(Path::of).toList(), false);
        }
        Map<URI, String> unsaved = new HashMap<>();
        requireNonNullElse(request.unsaved(), Map.<String, String>of())
                .forEach((spelling, text) -> unsaved.put(Uris.canonical(spelling), text));
        Set.copyOf(workspace.openDocuments()).stream()
                .filter(open -> !unsaved.containsKey(open))
                .forEach(ide::close);
        workspace.refresh();
        unsaved.forEach((uri, text) -> {
            if (!workspace.isOpen(uri)) {
                workspace.open(uri, null, Text.of(text));
            } else if (!ide.text(uri).toString().equals(text)) {
                workspace.change(uri, Text.of(text));
            }
        });
        URI uri = Uris.canonical(request.uri());
        Scene first = new Scene(ide.engine(), uri, request.inputs((name, numbers) -> true), request.pass());
        // A uniform may have been given another type since its slider was moved.
        RunSettings fitting = request.inputs((name, numbers) -> first.takes(name, numbers.size()));
        Scene loaded = fitting.uniforms().equals(requireNonNullElse(request.uniforms(), Map.of()))
                ? first
                : new Scene(ide.engine(), uri, fitting, request.pass());
        if (scene != null && !scene.size().equals(loaded.size())) {
            before = Map.of();
            after = Map.of();
        }
        scene = loaded;
        playersByReduction.clear();
        isPrepared = false;
    }

    /** Goes on from a frame that was drawn elsewhere. */
    public void restore(FrameState state) {
        before = state.rasters();
        after = before;
        frame = state.frame();
        isPrepared = false;
    }

    FrameState snapshot() {
        return FrameState.of(frame, before);
    }

    SceneSummary summary() {
        return SceneSummary.of(scene(), prepared());
    }

    @Nullable
    GpuScene forGpu() {
        return GpuScene.of(scene(), prepared());
    }

    PreviewPicture draw(FrameRequest request) {
        Frame next = request.frame();
        Map<String, Raster> start = next.number() == 0 ? Map.of() : next.number() == frame.number() ? before : after;
        int reduction = scene().hasBuffers() || request.view() != null ? 1 : Math.max(1, request.reduction());
        Player player = playersByReduction.computeIfAbsent(reduction, key -> player(key, false));
        isPrepared = false;
        Raster picture = player.startingFrom(start).draw(next.reducedBy(reduction), null);
        frame = next;
        before = start;
        after = Map.copyOf(player.buffers());
        isPrepared = reduction == 1;
        FrameViews views = new FrameViews(player, scene().shown(), picture);
        return switch (requireNonNullElse(request.view(), "")) {
            case "expression" -> views.expression(lineOf(request), requireNonNullElse(request.expression(), ""));
            case "nan" -> views.nans();
            case "heat" -> views.heat();
            case "precision" ->
                views.phonePrecision(player(1, true).startingFrom(start).draw(next, null));
            default -> PreviewPicture.of(picture, null);
        };
    }

    private int lineOf(FrameRequest request) {
        if (request.uri() != null
                && !Uris.canonical(request.uri())
                        .equals(scene().shown().unit().plan().root().uri())) {
            throw new RunRefusal(
                    null,
                    "an expression can be shown only from the text of `"
                            + scene().shown().name() + "` itself");
        }
        return request.line() + 1;
    }

    public PixelValues valuesAt(PixelRequest request) {
        Player.PixelRun run = prepared().record(scene().shown(), request.x(), request.y());
        String title = "pixel " + request.x() + "," + request.y();
        Recording recording = run.recording();
        if (recording == null) {
            return new PixelValues(title, run.outcome(), List.of(), List.of(), List.of());
        }
        RecordedRun recorded = new RecordedRun(scene().shown().stages().get(0), recording, null, run.outcome());
        return new PixelReader(new Timeline(recorded, recording)).read(title, request.turn());
    }

    private Player prepared() {
        Player player = playersByReduction.computeIfAbsent(1, key -> player(1, false));
        if (!isPrepared) {
            player.startingFrom(before).advance(frame);
            isPrepared = true;
        }
        return player;
    }

    private Player player(int reduction, boolean usesHalfPrecision) {
        List<Integer> size = scene().size();
        return new Player(
                scene(),
                Math.max(1, size.get(0) / reduction),
                Math.max(1, size.get(1) / reduction),
                usesHalfPrecision,
                isCancelled,
                share -> {});
    }

    private Scene scene() {
        if (scene == null) {
            throw new RunRefusal(null, "no shader has been loaded");
        }
        return scene;
    }
}
