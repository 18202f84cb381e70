package org.glslflow.preview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glslflow.host.Channel;
import org.glslflow.host.Playback;
import org.glslflow.play.FrameState;
import org.glslflow.play.Player;
import org.glslflow.play.Scene;
import org.glslflow.play.ScenePass;
import org.glslflow.play.StageText;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.TriangleMesh;
import org.glslflow.runner.texture.BoundTexture;
import org.glslflow.runner.texture.SamplerState;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/**
 * A scene for WebGL 2, with the inputs that the engine gives it. Passes are drawn in order, at the scene's size. One that is
 * read draws to floats that start at zero, and a sampler reads a pass's newest picture.
 *
 * @param shown the id of the pass whose picture is wanted
 */
record GpuScene(List<GpuPass> passes, String shown) {
    /**
     * One draw of indexed triangles.
     *
     * @param frameUniforms those that change from frame to frame, each with the name of the {@link Playback.FrameValue} whose
     *     first numbers it takes
     * @param attributes four numbers for each vertex, or four for all
     * @param testsDepth whether nearer triangles win
     */
    record GpuPass(
            String id,
            String vertex,
            String fragment,
            Map<String, List<Double>> uniforms,
            Map<String, String> frameUniforms,
            Map<String, GpuSampler> samplers,
            Map<String, List<Float>> attributes,
            List<Integer> triangles,
            boolean testsDepth) {}

    /**
     * It reads a pass or else a picture. The filter and the wrap are the names that {@link SamplerState} has.
     *
     * @param isKeyboard whether the picture is that of the keys, whose texels are 1 at the indices that the frame lists
     */
    record GpuSampler(
            @Nullable String pass,
            FrameState.@Nullable Buffer picture,
            boolean isKeyboard,
            String filter,
            boolean hasMipmap,
            String wrap) {}

    /** Null if it computes, draws a shader in rounds, or samples more than flat pictures. */
    static @Nullable GpuScene of(Scene scene, Player player) {
        List<GpuPass> passes = new ArrayList<>();
        for (ScenePass pass : scene.passes()) {
            Player.BoundInputs inputs = player.boundInputs(pass);
            if (pass.stages().get(0).program().role() == StageProgram.Role.COMPUTE
                    || !pass.unit().plan().part().playback().rounds().isEmpty()
                    || inputs.stages().stream()
                            .flatMap(stage -> stage.handles().stream())
                            .anyMatch(handle -> !handle.type().toString().equals("sampler2D"))) {
                return null;
            }
            passes.add(passOf(pass, inputs));
        }
        return new GpuScene(passes, scene.shown().id());
    }

    private static GpuPass passOf(ScenePass pass, Player.BoundInputs inputs) {
        Map<String, List<Double>> uniforms = new HashMap<>();
        for (Port uniform : inputs.uniforms()) {
            double[] value = inputs.bindings().valueOf(uniform);
            uniforms.put(
                    uniform.name(),
                    value == null ? List.of() : DoubleStream.of(value).boxed().toList());
        }
        Map<String, GpuSampler> samplers = new HashMap<>();
        inputs.bindings().textures.forEach((name, bound) -> samplers.put(name, samplerOf(pass, name, bound)));
        StageText fragment = pass.stages().get(0);
        TriangleMesh mesh = inputs.mesh();
        Map<String, List<Float>> attributes = new HashMap<>();
        Map<String, String> frameUniforms = new HashMap<>();
        inputs.frameUniforms().forEach((name, value) -> frameUniforms.put(name, value.name()));
        List<Port> varyings = inputs.stages().get(0).inputs().stream()
                .filter(input -> !input.name().startsWith("gl_"))
                .toList();
        boolean hasVertexStage = pass.stages().size() > 1;
        if (hasVertexStage) {
            inputs.stages()
                    .get(1)
                    .inputs()
                    .forEach(input ->
                            attributes.put(input.name(), boxed(mesh.attributes().apply(input))));
        } else {
            attributes.put(WebGlSource.POSITION, boxed(mesh.positions()));
            varyings.forEach(input -> attributes.put(
                    WebGlSource.attributeFor(input), boxed(mesh.attributes().apply(input))));
        }
        return new GpuPass(
                pass.id(),
                hasVertexStage
                        ? WebGlSource.of(pass.stages().get(1), List.of(), true)
                        : WebGlSource.vertexShaderFor(fragment, varyings),
                WebGlSource.of(fragment, pass.unit().plan().part().playback().entryInputs(), hasVertexStage),
                uniforms,
                frameUniforms,
                samplers,
                attributes,
                IntStream.of(mesh.triangles()).boxed().toList(),
                inputs.shape() != RunSettings.Mesh.QUAD);
    }

    private static GpuSampler samplerOf(ScenePass pass, String name, BoundTexture bound) {
        Channel channel = pass.channels().stream()
                .filter(each -> each.sampler().equals(name))
                .findFirst()
                .orElse(null);
        String source = channel != null && channel.feed() == Channel.Feed.PASS ? channel.source() : null;
        return new GpuSampler(
                source,
                source == null ? FrameState.Buffer.of(bound.texture().levels().get(0)) : null,
                channel != null && channel.feed() == Channel.Feed.KEYBOARD,
                bound.state().magnify().name(),
                bound.state().mipmap() != null,
                bound.state().wraps().get(0).name());
    }

    private static List<Float> boxed(float[] numbers) {
        return IntStream.range(0, numbers.length).mapToObj(i -> numbers[i]).toList();
    }
}
