package org.glslflow.shadertest;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.play.FixedFunction;
import org.glslflow.play.Matrix;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.StageText;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.draw.Device;
import org.glslflow.runner.draw.DrawCall;
import org.glslflow.runner.draw.PixelArea;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.draw.TriangleMesh;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.Monitor;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.runner.texture.Raster;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Runs the commands of one test, in order, until one fails. */
public final class TestRun {
    public static final String SUFFIX = ".shader_test";

    /** The first words of the format's other commands. Any other word is a mistake, which must not pass for a skip. */
    private static final Set<String> UNSUPPORTED = Set.of(
            "active",
            "atomic",
            "blend",
            "blit",
            "block",
            "clear",
            "clip",
            "color",
            "compute",
            "depthfunc",
            "disable",
            "draw",
            "enable",
            "fb",
            "frustum",
            "hint",
            "light",
            "parameter",
            "patch",
            "polygon",
            "program",
            "provoking",
            "push",
            "resident",
            "shade",
            "subuniform",
            "texcoord",
            "ubo",
            "verify",
            "vertex",
            "viewport",
            "xfb");

    private final TestFile file;
    private final TestProgram program;
    private final @Nullable Sanitizer sanitizer;
    private final Device device;
    private final Bindings bindings = new Bindings();
    private final TestTextures textures = new TestTextures();
    private final TestProbes probes = new TestProbes();
    private final URI uri;
    private @Nullable RenderTarget target;
    private float @Nullable [] clearColor;
    private @Nullable RunRefusal linkError;
    private int line;

    private TestRun(Workspace workspace, URI uri, Text text, @Nullable Monitor monitor, boolean usesHalfPrecision) {
        this.uri = uri;
        file = new TestFile(text);
        Instrumentation.Purpose purpose = Monitor.purposeOf(monitor);
        program = new TestProgram(workspace, uri, file, new Instrumentation(purpose, usesHalfPrecision, null));
        sanitizer = monitor instanceof Sanitizer checks ? checks : null;
        device = new Device(monitor);
        FixedFunction.set(bindings, Matrix.IDENTITY, Matrix.IDENTITY);
    }

    /** A monitor sees every draw and dispatch. */
    public static TestResult run(
            Workspace workspace, URI uri, Text text, @Nullable Monitor monitor, boolean usesHalfPrecision) {
        TestRun test = new TestRun(workspace, uri, text, monitor, usesHalfPrecision);
        try {
            test.runAll();
            return test.result(TestResult.Verdict.PASS, "");
        } catch (TestEnded e) {
            return test.result(e.verdict, (test.line > 0 ? "line " + test.line + ": " : "") + e.getMessage());
        } catch (CannotRun e) {
            return test.refused(StageText.refusal(e, test.program.texts()), TestResult.Verdict.FAIL);
        } catch (RunRefusal e) {
            boolean isUnsupported =
                    !e.isError() && String.valueOf(e.getMessage()).endsWith("cannot be run");
            return test.refused(e, isUnsupported ? TestResult.Verdict.SKIP : TestResult.Verdict.FAIL);
        }
    }

    private TestResult refused(RunRefusal refusal, TestResult.Verdict verdict) {
        Location at = refusal.location();
        String path = at == null || at.uri().equals(uri)
                ? ""
                : " of " + at.uri().getPath().replaceFirst(".*/", "");
        int number = at == null ? line : at.range().start().line() + 1;
        return result(verdict, (number > 0 ? "line " + number + path + ": " : "") + refusal.getMessage());
    }

    private TestResult result(TestResult.Verdict verdict, String message) {
        return new TestResult(
                verdict,
                message,
                sanitizer == null ? List.of() : StageText.findings(sanitizer, program.texts()),
                program.texts());
    }

    private void runAll() {
        if (file.sections.isEmpty()) {
            throw TestEnded.failure("the file has no sections");
        }
        try {
            program.link();
            program.texts().forEach(text -> bindings.addDefaults(text.program()));
        } catch (RunRefusal e) {
            linkError = e;
        }
        for (TestFile.Section section : file.named("test")) {
            for (int i = 0; i < section.lines().size(); i++) {
                line = section.firstLine() + i + 1;
                TestLine command = new TestLine(section.lines().get(i));
                if (command.take("link", "error")) {
                    if (linkError == null) {
                        throw TestEnded.unsupported("finding errors between shaders");
                    }
                    return;
                } else if (command.hasMore()) {
                    requireLinked();
                    execute(command);
                }
            }
        }
        requireLinked();
    }

    private void requireLinked() {
        if (linkError != null) {
            throw linkError;
        }
    }

    private RenderTarget target() {
        if (target == null) {
            target = new RenderTarget(new Raster(file.width, file.height), Set.of(RenderTarget.Trait.EIGHT_BITS));
        }
        return target;
    }

    private void execute(TestLine command) {
        if (command.take("uniform")) {
            setUniform(command);
        } else if (command.take("draw", "rect")) {
            draw(rectangle(command));
        } else if (command.take("draw", "arrays")) {
            draw(TestMeshes.arrays(command, file.named("vertex data")));
        } else if (command.take("probe", "ssbo")) {
            boolean isUnsigned = command.peek().startsWith("u");
            ValueKind kind = command.kind();
            probes.words(command, buffer(command.integer()), command.integer() / 4, kind, isUnsigned);
        } else if (command.take("probe", "atomic", "counter")) {
            probes.words(command, bindings.counters, command.integer(), ValueKind.INT, true);
        } else if (command.take("probe")) {
            probes.pixels(command, target().color(), false);
        } else if (command.take("relative", "probe")) {
            probes.pixels(command, target().color(), true);
        } else if (command.take("tolerance")) {
            probes.setTolerance(command);
        } else if (command.take("clear", "color")) {
            clearColor = command.floats(4);
        } else if (command.take("ssbo")) {
            fillBuffer(command);
        } else if (command.take("texture")) {
            textures.create(command);
        } else if (command.take("texparameter")) {
            textures.setParameter(command);
        } else if (command.take("image", "texture")) {
            textures.bindImage(command.integer());
        } else if (command.take("fb", "tex", "2d")) {
            target = new RenderTarget(textures.baseLevel(command.integer()), Set.of(RenderTarget.Trait.EIGHT_BITS));
        } else if (command.take("atomic", "counters")) {
            Arrays.fill(bindings.counters, 0);
        } else if (!command.take("link", "success") && !command.take("memory", "barrier")) {
            executeShort(command.word(), command);
        }
    }

    /** The commands whose one word may also start a longer one. */
    private void executeShort(String word, TestLine command) {
        if (word.equals("clear") && !command.hasMore()) {
            if (clearColor != null) {
                target().clear(clearColor);
            }
        } else if (word.equals("ortho")) {
            float[] box = command.hasMore() ? command.floats(4) : new float[] {0, file.width, 0, file.height};
            FixedFunction.set(bindings, Matrix.IDENTITY, Matrix.orthographic(box[0], box[1], box[2], box[3]));
        } else if (word.equals("compute") && command.isAtNumber()) {
            CompiledStage stage = program.stage(Stage.COMPUTE);
            textures.bind(stage, bindings);
            device.dispatch(stage, bindings, command.integer(), command.integer(), command.integer());
        } else if (UNSUPPORTED.contains(word)) {
            throw TestEnded.unsupported("this form of `" + word + "`");
        } else {
            throw TestEnded.failure("there is no command `" + word + "`");
        }
    }

    private void setUniform(TestLine command) {
        if (command.take("ubo")) {
            throw TestEnded.unsupported("`uniform ubo`");
        }
        ValueKind kind = command.kind();
        if (command.isAtNumber()) {
            throw TestEnded.unsupported("setting a uniform by its number");
        }
        String name = command.word();
        if (program.texts().stream().noneMatch(text -> text.declares(name))) {
            throw TestEnded.failure("no shader declares `" + name + "`");
        }
        bindings.uniforms.put(name, command.rest(kind));
    }

    private TriangleMesh rectangle(TestLine command) {
        boolean isInPixels = command.take("ortho");
        boolean isTextured = command.take("tex");
        if (!command.isAtNumber()) {
            throw TestEnded.unsupported("this form of `draw rect`");
        }
        float[] box = command.floats(4);
        for (int i = 0; i < 4 && isInPixels; i++) {
            box[i] = (float) (2.0 * (box[i] / (i % 2 == 0 ? file.width : file.height)) - (i < 2 ? 1 : 0));
        }
        return TestMeshes.rectangle(box, isTextured ? command.floats(4) : null);
    }

    private void draw(TriangleMesh mesh) {
        CompiledStage vertex = program.stage(Stage.VERTEX);
        CompiledStage fragment = program.stage(Stage.FRAGMENT);
        textures.bind(vertex, bindings);
        textures.bind(fragment, bindings);
        device.draw(new DrawCall(vertex, fragment, mesh, bindings, target(), PixelArea.of(target().color())));
    }

    private int[] buffer(int binding) {
        return bindings.buffers.getOrDefault(binding, new int[0]);
    }

    /** Makes a buffer of a size in bytes, or writes to one, which then grows as needed. */
    private void fillBuffer(TestLine command) {
        int binding = command.integer();
        if (!command.take("subdata")) {
            bindings.buffers.put(binding, new int[words(command.number(ValueKind.INT))]);
            return;
        }
        ValueKind kind = command.kind();
        int next = words(command.number(ValueKind.INT));
        double[] values = command.rest(kind);
        int end = next + values.length * kind.words();
        int[] words = end > buffer(binding).length ? Arrays.copyOf(buffer(binding), end) : buffer(binding);
        for (double value : values) {
            for (int word = 0; word < kind.words(); word++) {
                words[next++] = (int) (kind.encode(value) >> (32 * word));
            }
        }
        bindings.buffers.put(binding, words);
    }

    private static int words(double bytes) {
        if (!(bytes >= 0 && bytes <= 4.0 * RunLimits.BUFFER_WORDS)) {
            throw TestEnded.failure("a buffer is limited to " + 4L * RunLimits.BUFFER_WORDS + " bytes");
        }
        return (int) (bytes + 3) / 4;
    }
}
