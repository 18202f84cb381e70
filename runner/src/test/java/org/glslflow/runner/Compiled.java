package org.glslflow.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.origin.Severity;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Instrumentation;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.Device;
import org.glslflow.runner.draw.DrawCall;
import org.glslflow.runner.draw.PixelArea;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.draw.TriangleMesh;
import org.glslflow.runner.glsl.LinkedStage;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.machine.Monitor;
import org.glslflow.runner.texture.Raster;
import org.jspecify.annotations.Nullable;

/** Compiles GLSL for the tests. */
final class Compiled {
    private Compiled() {}

    static CheckedUnit checked(String source, Stage stage) {
        CheckedUnit unit = CheckedUnit.of(Preprocessed.of("#version 460\n" + source, Language.ANY.withStage(stage))
                .chunks());
        unit.items()
                .forEach(item -> assertEquals(
                        List.of(),
                        item.problems().stream()
                                .filter(problem -> problem.kind().severity() == Severity.ERROR)
                                .toList(),
                        source));
        return unit;
    }

    static CompiledStage stage(String source, StageProgram.Role role, @Nullable Monitor monitor) {
        StageProgram program =
                new LinkedStage(List.of(checked(source, Stage.valueOf(role.name()))), role, List.of()).program();
        return CompiledStage.of(program, new Instrumentation(Monitor.purposeOf(monitor), false, null));
    }

    /** Draws a fragment shader over a square. */
    static Raster draw(String source, int side, @Nullable Monitor monitor) {
        return draw(new Device(monitor), stage(source, StageProgram.Role.FRAGMENT, monitor), side);
    }

    static Raster draw(Device device, CompiledStage stage, int side) {
        Raster picture = new Raster(side, side);
        TriangleMesh cover = new TriangleMesh(
                new float[] {-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1}, new int[] {0, 1, 2}, port -> new float[4]);
        device.draw(new DrawCall(
                null, stage, cover, new Bindings(), new RenderTarget(picture, Set.of()), PixelArea.of(picture)));
        return picture;
    }
}
