package org.glslflow.preview;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.glslflow.host.HostUniform;
import org.glslflow.host.Playback;
import org.glslflow.ir.Type;
import org.glslflow.play.Player;
import org.glslflow.play.Scene;
import org.glslflow.play.ScenePass;
import org.glslflow.runner.compile.Port;
import org.jspecify.annotations.Nullable;

/**
 * What a preview offers for a scene that has been drawn.
 *
 * @param files the URIs of the texts that it is made of
 * @param guesses by the name of each input that nobody set, what it was taken to be
 * @param roots the URIs of the passes' own files
 * @param time that of the settings
 * @param isAnimated whether time alone can change the picture
 * @param hasBuffers whether a frame depends on those before it
 */
record SceneSummary(
        List<String> passes,
        String pass,
        List<Integer> size,
        List<String> files,
        List<Control> controls,
        List<String> samplers,
        Map<String, String> guesses,
        boolean hasMesh,
        boolean hasBuffers,
        boolean isAnimated,
        List<String> roots,
        @Nullable Double time) {
    private static final Set<Playback.FrameValue> MOVING = Set.of(
            Playback.FrameValue.TIME,
            Playback.FrameValue.FRAME,
            Playback.FrameValue.DATE,
            Playback.FrameValue.PROGRESS);

    /** A scalar or vector uniform that the host leaves to the author. The bounds are empty unless the shader states them. */
    record Control(String name, String type, List<Double> value, List<Double> least, List<Double> most) {}

    static SceneSummary of(Scene scene, Player player) {
        Map<String, Control> controls = new TreeMap<>();
        boolean isAnimated = scene.hasBuffers();
        List<String> samplers = new ArrayList<>();
        for (ScenePass pass : scene.passes()) {
            Playback playback = pass.unit().plan().part().playback();
            Player.BoundInputs inputs = player.boundInputs(pass);
            for (Port uniform : inputs.uniforms()) {
                String name = uniform.name();
                double[] value = inputs.bindings().valueOf(uniform);
                if (value != null
                        && !name.startsWith("gl_")
                        && !((Type.Numeric) uniform.type()).isMatrix()
                        && !inputs.frameUniforms().containsKey(name)
                        && playback.samplerSizedBy(name) == null
                        && !playback.constants().containsKey(name)) {
                    controls.putIfAbsent(name, control(pass, uniform, value));
                }
            }
            isAnimated |= !Collections.disjoint(inputs.frameUniforms().values(), MOVING);
            samplers.addAll(inputs.bindings().textures.keySet());
        }
        return new SceneSummary(
                List.copyOf(scene.passNames()),
                scene.shown().name(),
                scene.size(),
                scene.stages().stream()
                        .flatMap(stage -> stage.pieces().stream())
                        .flatMap(piece -> piece.preprocessed().sources().keySet().stream())
                        .map(Object::toString)
                        .distinct()
                        .toList(),
                List.copyOf(controls.values()),
                samplers.stream().distinct().sorted().toList(),
                Map.copyOf(scene.guesses()),
                scene.shown().stages().size() > 1,
                scene.hasBuffers(),
                isAnimated,
                scene.passes().stream()
                        .map(pass -> pass.unit().plan().root().uri().toString())
                        .distinct()
                        .toList(),
                scene.settings().time());
    }

    private static Control control(ScenePass pass, Port uniform, double[] value) {
        HostUniform stated = pass.hostUniforms().stream()
                .filter(each -> each.name().equals(uniform.name()))
                .findFirst()
                .orElse(null);
        return new Control(
                uniform.name(),
                uniform.type().toString(),
                DoubleStream.of(value).boxed().toList(),
                stated == null ? List.of() : stated.least(),
                stated == null ? List.of() : stated.most());
    }
}
