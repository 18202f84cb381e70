package org.glslflow.play;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.glslflow.host.Playback;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Spelling;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.Device;
import org.glslflow.runner.draw.DrawCall;
import org.glslflow.runner.draw.PixelArea;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.draw.TriangleMesh;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.InvocationId;
import org.glslflow.runner.machine.Monitor;
import org.glslflow.runner.machine.Recorder;
import org.glslflow.runner.machine.Recording;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.runner.texture.Raster;
import org.glslflow.text.Source;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene, frame after frame, and can run any pass of the last frame again with the same inputs: to record a pixel,
 * to show an expression, or under a monitor. One thread uses it at a time. Each call may throw {@link RunRefusal}, and
 * {@link CancellationException} once it is cancelled, after which the buffers are as they were before that frame or after it.
 */
public final class Player {
    private record Key(StageText stage, Instrumentation.Purpose purpose) {}

    private final Scene scene;
    private final int width;
    private final int height;
    private final boolean usesHalfPrecision;
    private final BooleanSupplier isCancelled;
    private final DoubleConsumer progress;
    private final TextureLibrary library;
    private final Device device;
    private final Map<Key, CompiledStage> compiled = new HashMap<>();
    private final Map<RunSettings.Mesh, StockMesh> meshes = new EnumMap<>(RunSettings.Mesh.class);
    private Map<String, Raster> buffers = new HashMap<>();
    private Map<ScenePass, PassInputs> lastInputs = Map.of();
    private int passesDone;

    /**
     * @param isCancelled is asked often, from any thread
     * @param progress is told what share of the current frame is done
     */
    public Player(
            Scene scene,
            int width,
            int height,
            boolean usesHalfPrecision,
            BooleanSupplier isCancelled,
            DoubleConsumer progress) {
        this.scene = scene;
        this.width = width;
        this.height = height;
        this.usesHalfPrecision = usesHalfPrecision;
        this.isCancelled = isCancelled;
        this.progress =
                share -> progress.accept((passesDone + share) / scene.passes().size());
        library = scene.library();
        device = new Device(null, isCancelled, this.progress);
    }

    /** The newest picture of each pass that another reads, by its id. */
    public Map<String, Raster> buffers() {
        return buffers;
    }

    /** Has the next frame read these buffers. */
    public Player startingFrom(Map<String, Raster> others) {
        buffers = others;
        return this;
    }

    /**
     * All that a pass was given in the last frame.
     *
     * @param stages the last, and then the vertex stage if there is one
     * @param frameUniforms the uniforms that change from frame to frame
     */
    public record BoundInputs(
            List<CompiledStage> stages,
            Bindings bindings,
            Map<String, Playback.FrameValue> frameUniforms,
            RunSettings.Mesh shape,
            TriangleMesh mesh) {
        /** Those that the code reads. */
        public List<Port> uniforms() {
            return stages.stream().flatMap(stage -> stage.uniforms().stream()).toList();
        }
    }

    public BoundInputs boundInputs(ScenePass pass) {
        return bind(
                pass, inputsOf(pass), compile(pass.last, Instrumentation.Purpose.DRAW), Instrumentation.Purpose.DRAW);
    }

    private BoundInputs bind(ScenePass pass, PassInputs inputs, CompiledStage last, Instrumentation.Purpose purpose) {
        CompiledStage vertex = pass.vertex == null ? null : compile(pass.vertex, purpose);
        List<CompiledStage> stages = vertex == null ? List.of(last) : List.of(last, vertex);
        RunSettings.Mesh shape = inputs.mesh(vertex);
        TriangleMesh mesh =
                meshes.computeIfAbsent(shape, StockMesh::new).feeding(input -> inputs.attribute(input, vertex != null));
        return new BoundInputs(stages, inputs.bind(stages, shape), inputs.frameUniforms, shape, mesh);
    }

    /** Draws a frame, and gives the picture of the shown pass. With a sanitiser, all passes are checked. */
    public Raster draw(Frame frame, @Nullable Sanitizer sanitizer) {
        play(frame, (pass, inputs) -> run(pass, pass.last, inputs, sanitizer, null));
        return shownPicture(sanitizer);
    }

    /** Draws only the passes that are read, which is enough to go on to the next frame or to run a pass again. */
    public void advance(Frame frame) {
        play(frame, (pass, inputs) -> run(pass, pass.last, inputs, null, null));
    }

    /** That of the last frame. */
    public Raster shownPicture(@Nullable Sanitizer sanitizer) {
        ScenePass pass = scene.shown();
        return scene.isRead(pass)
                ? Objects.requireNonNull(buffers.get(pass.id()))
                : run(pass, pass.last, inputsOf(pass), sanitizer, null);
    }

    /**
     * Draws one pixel of each pass in every square of {@code reduction} pixels a side, and gives those of the shown pass. The
     * buffers are then only estimates.
     *
     * @param similar buffers that are likely to be much like those that this frame makes
     */
    public Raster sketch(Frame frame, int reduction, Map<String, Raster> similar) {
        Map<ScenePass, CoarsePicture> sketches = new HashMap<>();
        play(
                frame,
                (pass, inputs) -> sketches.computeIfAbsent(pass, key -> sketch(pass, inputs, reduction))
                        .enlarged(inputs.width, inputs.height, similar.get(pass.id())));
        return sketches.computeIfAbsent(scene.shown(), pass -> sketch(pass, inputsOf(pass), reduction))
                .samples();
    }

    /** Gives each pass its inputs in a frame, with the buffers as they are, and draws nothing. */
    public void bindTo(Frame frame) {
        lastInputs = new HashMap<>();
        scene.passes()
                .forEach(pass ->
                        lastInputs.put(pass, new PassInputs(scene, pass, library, frame, buffers, width, height)));
    }

    private void play(Frame frame, BiFunction<ScenePass, PassInputs, Raster> drawBuffer) {
        Map<String, Raster> next = new HashMap<>(buffers);
        Map<ScenePass, PassInputs> inputs = new HashMap<>();
        scene.passes().stream()
                .filter(pass -> pass.round != null && !pass.round.isPersistent())
                .forEach(pass -> next.remove(pass.id()));
        passesDone = 0;
        for (ScenePass pass : scene.passes()) {
            PassInputs own = new PassInputs(scene, pass, library, frame, next, width, height);
            inputs.put(pass, own);
            if (scene.isRead(pass)) {
                next.put(pass.id(), drawBuffer.apply(pass, own));
                passesDone++;
            }
        }
        buffers = next;
        lastInputs = inputs;
    }

    private CoarsePicture sketch(ScenePass pass, PassInputs inputs, int wanted) {
        int reduction = Math.min(wanted, Math.min(inputs.width, inputs.height));
        Instrumentation.Purpose purpose = Instrumentation.Purpose.DRAW;
        try {
            return new CoarsePicture(
                    drawWith(device, pass, inputs, compile(pass.last, purpose), purpose, null, reduction), reduction);
        } catch (CannotRun e) {
            throw StageText.refusal(e, pass.stages());
        }
    }

    private PassInputs inputsOf(ScenePass pass) {
        return Objects.requireNonNull(lastInputs.get(pass), "no frame has been drawn");
    }

    /**
     * Draws a part of a pass of the last frame again, or with null all of it, under a {@link Sanitizer} or an {@link
     * OperationCounter}. The other pixels are zero.
     */
    public Raster inspect(ScenePass pass, @Nullable PixelArea area, Monitor monitor) {
        return run(pass, pass.last, inputsOf(pass), monitor, area);
    }

    /**
     * What one pixel of a pass did in the last frame.
     *
     * @param color what the pass has there, which is zero if no fragment was drawn
     * @param recording null if no triangle covers the pixel
     */
    public record PixelRun(List<Float> color, @Nullable Recording recording) {
        public Constant value() {
            return new Constant.Components(
                    Type.Numeric.vector(Scalar.FLOAT, 4),
                    color.stream().mapToLong(Double::doubleToLongBits).toArray());
        }

        /** How it ended, as a sentence. */
        public String outcome() {
            return (recording == null
                            ? "No triangle covers this pixel: "
                            : recording.isDiscarded() ? "The fragment is discarded: " : "The colour is ")
                    + Spelling.ofValue(value());
        }
    }

    public PixelRun record(ScenePass pass, int x, int y) {
        return record(
                pass,
                pass.last,
                new Recorder(new InvocationId(pass.last.program().role(), x, y, 0)));
    }

    /** Records the recorder's pixel with another text of the pass's last stage. After a refusal, it has what ran before. */
    public PixelRun record(ScenePass pass, StageText stage, Recorder recorder) {
        int x = recorder.watched().x();
        int y = recorder.watched().y();
        PassInputs inputs = inputsOf(pass);
        if (x < 0 || y < 0 || x >= inputs.width || y >= inputs.height) {
            throw new RunRefusal(
                    null,
                    "pixel " + x + "," + y + " is outside the picture of " + inputs.width + " by " + inputs.height);
        }
        // The whole quad, so that it has the same helpers as in the picture.
        PixelArea quad = new PixelArea(
                x & ~1, y & ~1, Math.min(2, inputs.width - (x & ~1)), Math.min(2, inputs.height - (y & ~1)));
        float[] color = run(pass, stage, inputs, recorder, quad).get(x, y);
        return new PixelRun(List.of(color[0], color[1], color[2], color[3]), recorder.recording());
    }

    /**
     * Draws the value that an expression has after a line of a pass of the last frame, in place of the colour. Of several
     * times that the line runs the last counts, and pixels in which it never runs are zero.
     *
     * @param source the pass's own text, or any other that its last stage compiles
     * @param line as {@link ScenePass#lineNumber} counts
     */
    public ShownValue show(ScenePass pass, Source source, int line, String expression) {
        ShownExpression shown = new ShownExpression(pass, source, line, expression);
        CompiledStage stage = shown.stage.compile(
                new Instrumentation(Instrumentation.Purpose.DRAW, usesHalfPrecision, shown.statement));
        try {
            Raster picture = drawWith(
                    new Device(null, isCancelled, progress),
                    pass,
                    inputsOf(pass),
                    stage,
                    Instrumentation.Purpose.DRAW,
                    null,
                    1);
            return new ShownValue(
                    picture, ((Type.Numeric) shown.statement.value().type()).size());
        } catch (CannotRun e) {
            throw StageText.refusal(e, List.of(shown.stage));
        }
    }

    /** A scalar is grey, and what a vector lacks is 0, with an alpha of 1. */
    public record ShownValue(Raster picture, int components) {}

    private CompiledStage compile(StageText stage, Instrumentation.Purpose purpose) {
        return compiled.computeIfAbsent(
                new Key(stage, purpose), key -> stage.compile(new Instrumentation(purpose, usesHalfPrecision, null)));
    }

    private Raster run(
            ScenePass pass, StageText stage, PassInputs inputs, @Nullable Monitor monitor, @Nullable PixelArea area) {
        Instrumentation.Purpose purpose = Monitor.purposeOf(monitor);
        CompiledStage last = compile(stage, purpose);
        try {
            return drawWith(
                    monitor == null ? device : new Device(monitor, isCancelled, progress),
                    pass,
                    inputs,
                    last,
                    purpose,
                    area,
                    1);
        } catch (CannotRun e) {
            throw StageText.refusal(e, pass.stages());
        }
    }

    private Raster drawWith(
            Device chosen,
            ScenePass pass,
            PassInputs inputs,
            CompiledStage last,
            Instrumentation.Purpose purpose,
            @Nullable PixelArea area,
            int reduction) {
        if (last.program().role() == StageProgram.Role.COMPUTE) {
            // An invocation may store anywhere, so none can be left out.
            return dispatch(chosen, reduction == 1 ? inputs : inputs.reducedBy(reduction), last);
        }
        Raster picture = new Raster(inputs.width / reduction, inputs.height / reduction);
        BoundInputs bound = bind(pass, inputs, last, purpose);
        Set<RenderTarget.Trait> traits = EnumSet.noneOf(RenderTarget.Trait.class);
        if (bound.shape != RunSettings.Mesh.QUAD) {
            traits.add(RenderTarget.Trait.DEPTH_TEST);
        }
        if (pass.round != null && !pass.round.isFloat() && !pass.round.target().isEmpty()) {
            traits.add(RenderTarget.Trait.EIGHT_BITS);
        }
        if (pass.isOpaque() && !scene.isRead(pass)) {
            traits.add(RenderTarget.Trait.OPAQUE);
        }
        chosen.draw(new DrawCall(
                pass.vertex == null ? null : bound.stages.get(1),
                last,
                bound.mesh,
                bound.bindings,
                new RenderTarget(picture, traits, reduction),
                area == null ? PixelArea.of(picture) : area));
        return picture;
    }

    /** One invocation for each pixel. The picture is the last image that has not been given a file. */
    private Raster dispatch(Device chosen, PassInputs inputs, CompiledStage stage) {
        Bindings bindings = inputs.bind(List.of(stage), RunSettings.Mesh.QUAD);
        Port image = stage.handles().stream()
                .filter(handle -> handle.type().toString().equals("image2D")
                        && !scene.settings().textures().containsKey(handle.name()))
                .reduce((first, second) -> second)
                .orElseThrow(() -> new RunRefusal(
                        null, "this compute shader stores to no `image2D`; run it from a .shader_test file"));
        List<Integer> size = stage.program().workgroup();
        scene.guesses().put("the picture", image.name());
        chosen.dispatch(
                stage, bindings, (inputs.width - 1) / size.get(0) + 1, (inputs.height - 1) / size.get(1) + 1, 1);
        return Objects.requireNonNull(bindings.images.get(image.name()));
    }
}
