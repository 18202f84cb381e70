package org.glslflow.runner.draw;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Linkage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.machine.LaneMask;
import org.glslflow.runner.machine.Machine;
import org.glslflow.runner.machine.Monitor;
import org.glslflow.runner.machine.Register;
import org.jspecify.annotations.Nullable;

/** Collects quads, from any triangles, until they fill a machine; then shades them and writes them in order. */
final class FragmentBatch {
    private static final Set<String> SUPPLIED = Set.of(
            "gl_FragCoord",
            "gl_FrontFacing",
            "gl_PrimitiveID",
            "gl_PointCoord",
            "gl_SamplePosition",
            "gl_SampleID",
            "gl_SampleMaskIn[0]");

    private final CompiledStage stage;
    private final RenderTarget target;
    private final Varyings varyings;
    private final Machine machine;
    private final @Nullable Monitor monitor;
    private final @Nullable Port color;
    private final @Nullable Instruction depth;
    private final List<Instruction> checked;
    private final List<Port> builtIns;

    private final ScreenTriangle[] triangles;
    private final int[] xs;
    private final int[] ys;
    private final long[] helpers;
    private int lanes;

    /** The shares of the second and third corners in each lane: on the screen, and then with perspective. */
    private final double[][] weights;

    private final float[][] converted;

    FragmentBatch(DrawCall call, Varyings varyings, Machine machine, @Nullable Monitor monitor) {
        stage = call.fragment();
        target = call.target();
        this.varyings = varyings;
        this.machine = machine;
        this.monitor = monitor;
        triangles = new ScreenTriangle[machine.width / 4];
        xs = machine.positions[0];
        ys = machine.positions[1];
        helpers = new long[machine.width >> 6];
        weights = new double[4][varyings.all.isEmpty() ? 0 : machine.width];
        converted = new float[4][machine.width];
        builtIns = stage.inputs().stream().filter(FragmentBatch::supplies).toList();
        color = stage.outputs().stream()
                .filter(port -> !port.name().startsWith("gl_")
                        || port.name().equals("gl_FragColor")
                        || port.name().equals("gl_FragData[0]"))
                .min(Comparator.comparingInt(port -> port.name().equals(Port.SHOWN) ? -2 : port.location()))
                .orElse(null);
        depth = stage.outputs().stream()
                .filter(port -> port.name().startsWith("gl_FragDepth"))
                .map(port -> port.cells().get(0))
                .findFirst()
                .orElse(null);
        checked = stage.outputs().stream()
                .flatMap(port ->
                        port.cells().stream().limit(port == color && target.is(RenderTarget.Trait.OPAQUE) ? 3 : 4))
                .toList();
        Arrays.fill(converted[3], 1);
    }

    /** Whether an input comes from the rasteriser and not from the vertices. */
    static boolean supplies(Port port) {
        return SUPPLIED.contains(port.name()) || SubgroupInputs.has(port);
    }

    /** {@code covered} has a bit for each pixel of the quad whose bottom left is at {@code x, y}. */
    void add(ScreenTriangle triangle, int x, int y, int covered) {
        triangles[lanes >> 2] = triangle;
        helpers[lanes >> 6] |= (long) (~covered & 15) << lanes;
        for (int pixel = 0; pixel < 4; pixel++) {
            xs[lanes + pixel] = x + (pixel & 1);
            ys[lanes + pixel] = y + (pixel >> 1);
        }
        lanes += 4;
        if (lanes == machine.width) {
            flush();
        }
    }

    /** Shades pixels that one triangle covers, at these offsets from a corner, if they are just what the batch has room for. */
    boolean shadeAll(ScreenTriangle triangle, int x, int y, int[] across, int[] up) {
        if (lanes > 0 || across.length != machine.width) {
            return false;
        }
        Arrays.fill(triangles, triangle);
        PixelLoops.shift(across, x, xs);
        PixelLoops.shift(up, y, ys);
        lanes = machine.width;
        flush();
        return true;
    }

    void flush() {
        if (lanes == 0) {
            return;
        }
        for (Port port : builtIns) {
            for (int cell = 0; cell < port.cells().size(); cell++) {
                if (port.cells().get(cell).register() >= 0) {
                    supply(port, cell, machine.register(port.cells().get(cell)));
                }
            }
        }
        if (!varyings.all.isEmpty()) {
            weigh();
        }
        for (int i = 0; i < varyings.all.size(); i++) {
            interpolate(varyings.all.get(i), Varyings.POSITION + i);
        }
        machine.run(lanes, helpers);
        write();
        lanes = 0;
        Arrays.fill(helpers, 0);
    }

    private void supply(Port port, int cell, Register register) {
        Set<String> layouts = stage.program().layouts();
        if (port.name().equals("gl_FragCoord") && cell < 2) {
            boolean isFlipped = cell == 1 && layouts.contains("origin_upper_left");
            float centre = layouts.contains("pixel_center_integer") ? 0 : 0.5f;
            int step = target.reduction;
            int first = isFlipped ? target.color().height() * step - 1 - step / 2 : step / 2;
            PixelLoops.coordinates(
                    cell == 0 ? xs : ys, isFlipped ? -step : step, first + centre, register.newFloats(), lanes);
            return;
        }
        for (int lane = 0; lane < lanes; lane++) {
            ScreenTriangle triangle = triangles[lane >> 2];
            long bits = switch (port.name()) {
                case "gl_FragCoord" -> ValueKind.FLOAT.encode(cell == 2 ? depthAt(lane) : overW(lane, -1));
                case "gl_FrontFacing" -> triangle.isFrontFacing ? 1 : 0;
                case "gl_PrimitiveID" -> triangle.primitive;
                case "gl_PointCoord", "gl_SamplePosition" -> ValueKind.FLOAT.encode(0.5);
                case "gl_SampleID" -> 0;
                case "gl_SampleMaskIn[0]" -> LaneMask.has(helpers, lane) ? 0 : 1;
                default -> SubgroupInputs.value(port, cell, lane, 1);
            };
            register.set(lane, bits);
        }
    }

    /** A component of the position divided by w, or for -1 one over w, at a lane's pixel. */
    private double overW(int lane, int component) {
        ScreenTriangle triangle = triangles[lane >> 2];
        double sum = 0;
        for (int corner = 0; corner < 3; corner++) {
            double[] position = triangle.corners[corner];
            sum += triangle.weight(corner, xs[lane], ys[lane])
                    * (component < 0 ? 1 : position[component])
                    / position[3];
        }
        return sum;
    }

    private double depthAt(int lane) {
        return 0.5 + 0.5 * overW(lane, 2);
    }

    private void weigh() {
        for (int lane = 0; lane < lanes; lane++) {
            ScreenTriangle triangle = triangles[lane >> 2];
            double second = triangle.weight(1, xs[lane], ys[lane]);
            double third = triangle.weight(2, xs[lane], ys[lane]);
            weights[0][lane] = second;
            weights[1][lane] = third;
            double first = (1 - second - third) / triangle.corners[0][3];
            second /= triangle.corners[1][3];
            third /= triangle.corners[2][3];
            weights[2][lane] = second / (first + second + third);
            weights[3][lane] = third / (first + second + third);
        }
    }

    private void interpolate(Varyings.Varying varying, int slot) {
        Register register = machine.register(varying.input());
        boolean isFlat = varying.isFlat();
        int first = varying.port().interpolation() == Linkage.Interpolation.NO_PERSPECTIVE ? 0 : 2;
        for (int quad = 0; quad < lanes; quad += 4) {
            ScreenTriangle triangle = triangles[quad >> 2];
            double a = triangle.corners[0][slot];
            double b = triangle.corners[1][slot];
            double c = triangle.corners[2][slot];
            for (int lane = quad; lane < quad + 4; lane++) {
                if (isFlat || (a == b && a == c)) {
                    register.set(lane, triangle.provoking[slot]);
                } else {
                    register.newFloats()[lane] =
                            (float) (a + (b - a) * weights[first][lane] + (c - a) * weights[first + 1][lane]);
                }
            }
        }
    }

    /** A component of the colour in each lane. Those that the output lacks are those of opaque black. */
    private float[] component(int index) {
        if (color == null || index >= color.cells().size()) {
            return converted[index];
        }
        Instruction cell = color.cells().get(index);
        Register register = machine.register(cell);
        if (cell.kind() == ValueKind.FLOAT) {
            return register.floats();
        }
        for (int lane = 0; lane < lanes; lane++) {
            converted[index][lane] = (float) cell.kind().decode(register.get(lane));
        }
        return converted[index];
    }

    private void write() {
        float[][] rgba = {component(0), component(1), component(2), component(3)};
        float[] texels = target.color().texels();
        int width = target.color().width();
        boolean testsDepth = target.is(RenderTarget.Trait.DEPTH_TEST);
        boolean isRounded = target.is(RenderTarget.Trait.EIGHT_BITS);
        if (!testsDepth && !isRounded && monitor == null) {
            PixelLoops.store(rgba, xs, ys, machine.helpers, lanes, target.color());
            return;
        }
        for (int lane = 0; lane < lanes; lane++) {
            int pixel = ys[lane] * width + xs[lane];
            if (!machine.isLive(lane) || (testsDepth && !target.passes(pixel, depthOf(lane)))) {
                continue;
            }
            for (int i = 0; i < 4; i++) {
                texels[4 * pixel + i] = isRounded ? RenderTarget.toByte(rgba[i][lane]) / 255f : rgba[i][lane];
            }
            if (monitor != null) {
                monitor.delivered(machine, lane, checked);
            }
        }
    }

    private float depthOf(int lane) {
        return depth == null ? (float) depthAt(lane) : machine.register(depth).floats()[lane];
    }
}
