package org.glslflow.preview;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.glslflow.engine.Choices;
import org.glslflow.ide.Ide;
import org.glslflow.ide.context.ChosenContext;
import org.glslflow.play.Frame;
import org.glslflow.play.FrameState;
import org.glslflow.play.Player;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.Scene;
import org.glslflow.replay.RecordedRun;
import org.glslflow.replay.Timeline;
import org.glslflow.runner.machine.Recording;
import org.glslflow.runner.texture.Raster;
import org.glslflow.text.Position;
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
    private @Nullable Player player;
    private Frame frame = Frame.at(0, 0);
    private Map<String, Raster> before = Map.of();
    private Map<String, Raster> after = Map.of();
    /** Whether the player has drawn that frame's buffers in full, with this scene. */
    private boolean isPrepared;
    /** Whether the frame has only been sketched, so that {@code after} is out of date. */
    private boolean isUnfinished;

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
        if (!request.uri().endsWith("/") && workspace.text(uri) == null) {
            throw new RunRefusal(null, "the shader's file cannot be opened");
        }
        Choices choices =
                requireNonNullElse(request.context(), ChosenContext.NONE).choices();
        if (!choices.equals(ide.engine().choices(uri))) {
            ide.engine().choose(uri, choices);
        }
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
        scene = scene == null ? loaded : loaded.keepingPicturesOf(scene);
        player = null;
        isPrepared = false;
    }

    /** Goes on from a frame that was drawn elsewhere. */
    public void restore(FrameState state) {
        before = state.rasters();
        after = before;
        frame = state.frame();
        isUnfinished = true;
        isPrepared = false;
    }

    FrameState snapshot() {
        return FrameState.of(frame, before);
    }

    SceneSummary summary() {
        return SceneSummary.of(scene(), bound());
    }

    @Nullable
    GpuScene forGpu() {
        return GpuScene.of(scene(), bound());
    }

    PreviewPicture draw(FrameRequest request) {
        Frame next = request.frame();
        if (isUnfinished && next.number() == frame.number() + 1) {
            prepared();
        }
        Map<String, Raster> start = next.number() == 0 ? Map.of() : next.number() == frame.number() ? before : after;
        Raster sketch =
                request.reduction() > 1 && request.view() == null ? sketch(next, start, request.reduction()) : null;
        if (sketch != null) {
            return PreviewPicture.of(sketch, null);
        } else if (!isPrepared || !next.equals(frame) || !start.equals(before)) {
            advance(next, start);
        }
        Raster picture = player().shownPicture(null);
        FrameViews views = new FrameViews(player(), scene().shown(), picture);
        return switch (requireNonNullElse(request.view(), "")) {
            case "expression" ->
                views.expression(
                        scene().passes(),
                        request.uri() == null
                                ? scene().shown().unit().plan().root().uri()
                                : Uris.canonical(request.uri()),
                        new Position(request.line(), request.column()),
                        requireNonNullElse(request.expression(), ""));
            case "nan" -> views.nans();
            case "heat" -> views.heat();
            case "precision" ->
                views.phonePrecision(newPlayer(true).startingFrom(start).draw(next, null));
            default -> PreviewPicture.of(picture, null);
        };
    }

    /** Null if only the full frame can tell, since estimated buffers may be what keeps a loop from ending. */
    private @Nullable Raster sketch(Frame next, Map<String, Raster> start, int reduction) {
        isPrepared = false;
        try {
            Raster sketch = player().startingFrom(start).sketch(next, reduction, after);
            isUnfinished = true;
            frame = next;
            before = start;
            return sketch;
        } catch (RunRefusal e) {
            if (scene().hasBuffers()) {
                return null;
            }
            throw e;
        }
    }

    private void advance(Frame next, Map<String, Raster> start) {
        isPrepared = false;
        player().startingFrom(start).advance(next);
        frame = next;
        before = start;
        after = Map.copyOf(player().buffers());
        isPrepared = true;
        isUnfinished = false;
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
        if (!isPrepared) {
            advance(frame, before);
        }
        return player();
    }

    /** A player that knows the frame's uniforms and samplers, which takes no drawing. */
    private Player bound() {
        if (!isPrepared) {
            player().startingFrom(before).bindTo(frame);
        }
        return player();
    }

    private Player player() {
        if (player == null) {
            player = newPlayer(false);
        }
        return player;
    }

    private Player newPlayer(boolean usesHalfPrecision) {
        List<Integer> size = scene().size();
        return new Player(scene(), size.get(0), size.get(1), usesHalfPrecision, isCancelled, share -> {});
    }

    private Scene scene() {
        if (scene == null) {
            throw new RunRefusal(null, "no shader has been loaded");
        }
        return scene;
    }
}
