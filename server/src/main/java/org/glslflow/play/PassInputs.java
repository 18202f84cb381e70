package org.glslflow.play;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.glslflow.host.Channel;
import org.glslflow.host.Playback;
import org.glslflow.ir.Type;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.texture.BoundTexture;
import org.glslflow.runner.texture.Raster;
import org.glslflow.runner.texture.Texture;
import org.glslflow.runner.texture.TextureShape;
import org.glslflow.workspace.RunSettings;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/** Gives a pass's uniforms and samplers their values for one draw: those that are set, else the host's, else a guess. */
final class PassInputs {
    /** The size of a buffer that nothing fills, in words. */
    private static final int BLANK_BUFFER = 1 << 16;

    private final Scene scene;
    private final ScenePass pass;
    private final TextureLibrary library;
    private final Frame frame;
    private final Map<String, Raster> buffers;
    private final Map<String, List<Double>> stated = new HashMap<>();
    /** The uniforms that have been given a value of the frame. */
    final Map<String, Playback.FrameValue> frameUniforms = new HashMap<>();

    final int width;
    final int height;

    /** {@code buffers} has the newest picture of each pass, by its id. The size is that of the whole scene. */
    PassInputs(
            Scene scene,
            ScenePass pass,
            TextureLibrary library,
            Frame frame,
            Map<String, Raster> buffers,
            int width,
            int height) {
        this.scene = scene;
        this.pass = pass;
        this.library = library;
        this.frame = frame;
        this.buffers = Map.copyOf(buffers);
        stated.putAll(pass.playback.constants());
        pass.hostUniforms().stream()
                .filter(uniform -> !uniform.initial().isEmpty())
                .forEach(uniform -> stated.put(uniform.name(), uniform.initial()));
        this.width = pass.round == null ? width : side(pass.round.width(), width, height);
        this.height = pass.round == null ? height : side(pass.round.height(), width, height);
    }

    /** Those of the same frame in a picture whose sides are so many times shorter. */
    PassInputs reducedBy(int reduction) {
        return new PassInputs(
                scene, pass, library, frame.reducedBy(reduction), buffers, width / reduction, height / reduction);
    }

    private int side(Playback.Side side, int sceneWidth, int sceneHeight) {
        double pixels = side.of(
                sceneWidth,
                sceneHeight,
                name -> pass.settings
                        .uniforms()
                        .getOrDefault(name, stated.getOrDefault(name, List.of(0.0)))
                        .get(0));
        if (Double.isNaN(pixels)) {
            throw new RunRefusal(null, "the size of the pass `" + pass.name() + "` is not understood");
        }
        return (int) Math.max(1, pixels);
    }

    /** A shader with a projection gets a solid to look at. */
    RunSettings.Mesh mesh(@Nullable CompiledStage vertex) {
        if (vertex == null || pass.settings.mesh() != null) {
            return vertex == null ? RunSettings.Mesh.QUAD : Objects.requireNonNull(pass.settings.mesh());
        }
        boolean isSolid = vertex.uniforms().stream().anyMatch(UsualNames::isProjection)
                && vertex.inputs().stream().anyMatch(input -> attribute(input, true) == RunSettings.MeshPart.NORMAL);
        scene.guesses().put("the mesh", isSolid ? "a sphere" : "a quad");
        return isSolid ? RunSettings.Mesh.SPHERE : RunSettings.Mesh.QUAD;
    }

    RunSettings.MeshPart attribute(Port input, boolean isVertexInput) {
        RunSettings.MeshPart part = pass.settings.attributes().get(input.name());
        if (part == null) {
            part = UsualNames.attribute(input, isVertexInput);
            if (!input.name().startsWith("gl_") && !pass.playback.entryInputs().contains(input.name())) {
                guess(
                        input,
                        part == RunSettings.MeshPart.ZERO
                                ? "0"
                                : "the mesh's " + part.name().toLowerCase(Locale.ROOT));
            }
        }
        return part;
    }

    private void guess(Port port, String meaning) {
        scene.guesses().putIfAbsent(port.name().replaceAll("\\[\\d+]", "[]"), meaning);
    }

    Bindings bind(List<CompiledStage> stages, RunSettings.Mesh mesh) {
        Bindings bindings = new Bindings();
        UsualNames usual = new UsualNames(mesh, (double) width / height);
        if (stages.stream()
                .flatMap(stage -> stage.uniforms().stream())
                .anyMatch(uniform -> uniform.name().startsWith("gl_"))) {
            usual.setFixedFunction(bindings);
        }
        stated.forEach((name, numbers) -> bindings.uniforms.put(name, Frame.numbers(numbers)));
        pass.settings.uniforms().forEach((name, numbers) -> bindings.uniforms.put(name, Frame.numbers(numbers)));
        for (CompiledStage stage : stages) {
            bindings.addDefaults(stage.program());
            for (int i = 0; i < stage.handles().size(); i++) {
                bindHandle(stage.handles().get(i), i, bindings);
            }
            for (int binding : stage.buffers()) {
                bindings.buffers.computeIfAbsent(binding, blank -> new int[BLANK_BUFFER]);
                scene.guesses().putIfAbsent("buffer " + binding, "zeros");
            }
        }
        for (CompiledStage stage : stages) {
            stage.uniforms().forEach(uniform -> bindUniform(uniform, usual, bindings));
        }
        return bindings;
    }

    private void bindUniform(Port uniform, UsualNames usual, Bindings bindings) {
        String name = uniform.name();
        int size = ((Type.Numeric) uniform.type()).size();
        double[] set = bindings.valueOf(uniform);
        if (set != null && set.length == 1 && ((Type.Numeric) uniform.type()).isVector()) {
            bindings.uniforms.put(
                    name, DoubleStream.generate(() -> set[0]).limit(size).toArray());
        } else if (set != null && set.length != size && pass.settings.uniforms().containsKey(name)) {
            throw new RunRefusal(
                    pass.last.find(name),
                    "`" + name + "` is a `" + uniform.type() + "`, and has been given " + set.length + " numbers");
        }
        if (set != null || name.startsWith("gl_")) {
            return;
        }
        Playback.FrameValue value = pass.playback.frameValue(name);
        String sampler = pass.playback.samplerSizedBy(name);
        if (value != null) {
            bindings.uniforms.put(name, valueOf(name, value));
        } else if (sampler != null) {
            BoundTexture bound = bindings.textures.containsKey(sampler)
                    ? bindings.textures.get(sampler)
                    : connected(sampler, "sampler2D");
            Raster base = bound == null ? null : bound.texture().levels().get(0);
            bindings.uniforms.put(
                    name, base == null ? new double[0] : new double[] {base.width(), base.height(), base.depth()});
        } else {
            UsualNames.Guess guess = usual.uniform(uniform, guessed -> valueOf(name, guessed));
            bindings.uniforms.put(name, Arrays.copyOf(guess.numbers(), size));
            guess(uniform, guess.meaning());
        }
    }

    private double[] valueOf(String uniform, Playback.FrameValue value) {
        frameUniforms.put(uniform, value);
        return frame.value(value, width, height, pass.roundNumber);
    }

    private void bindHandle(Port handle, int number, Bindings bindings) {
        String type = handle.type().toString();
        if (type.equals("sampler") || type.equals("samplerShadow")) {
            return;
        }
        BoundTexture bound = connected(handle.name(), type);
        if (type.contains("image")) {
            Raster image = bound == null
                    ? new Raster(width, height)
                    : bound.texture().levels().get(0).flipped().flipped();
            bindings.images.putIfAbsent(handle.name(), image);
            return;
        }
        if (bound == null && !pass.playback.knowsAllChannels()) {
            Channel channel = new Channel(
                    handle.name(),
                    Channel.Feed.PICTURE,
                    "",
                    Channel.Filtering.MIPMAP,
                    Channel.Wrapping.REPEAT,
                    true,
                    false);
            bound = new BoundTexture(library.testPicture(channel, type, number), TextureLibrary.state(channel));
            guess(handle, "a test picture");
        }
        if (bound != null) {
            bindings.textures.put(handle.name(), bound);
        }
    }

    /** Null if the sampler has no channel. */
    private @Nullable BoundTexture connected(String sampler, String type) {
        Channel channel = pass.channels.get(sampler);
        if (channel == null) {
            return null;
        }
        Texture texture = switch (channel.feed()) {
            case PASS -> {
                Raster drawn = buffers.get(channel.source());
                yield TextureLibrary.withLevels(
                        drawn == null ? new Raster(width, height) : drawn, channel, TextureShape.PLANE);
            }
            case PICTURE, CUBEMAP -> picture(channel, type);
            case KEYBOARD -> TextureLibrary.keyboard(frame.keys());
            case VOLUME, MEDIA -> {
                scene.guesses().putIfAbsent(sampler, "a test picture");
                yield library.testPicture(channel, type, 0);
            }
        };
        return new BoundTexture(texture, TextureLibrary.state(channel));
    }

    private Texture picture(Channel channel, String type) {
        String source = channel.source();
        Path shader = Workspace.path(pass.unit.plan().root().uri());
        String reason;
        try {
            Path file = source.startsWith("file:/")
                    ? Path.of(URI.create(source))
                    : beside(shader == null ? Path.of("x") : shader, source);
            source = String.valueOf(file.getFileName());
            return library.picture(channel, file, type);
        } catch (IOException | IllegalArgumentException e) {
            reason = String.valueOf(e.getMessage());
        }
        throw new RunRefusal(
                pass.last.find(channel.sampler()),
                "cannot read the picture " + source + " for `" + channel.sampler() + "`: " + reason);
    }

    /** Nothing is fetched: what a web address or a site's path names is looked for beside the shader, by its file's name. */
    private static Path beside(Path shader, String source) {
        boolean isRemote = source.contains("://") || source.startsWith("//") || source.startsWith("\\\\");
        Path named = shader.resolveSibling(
                source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1));
        return !isRemote && Files.exists(shader.resolveSibling(source))
                ? shader.resolveSibling(source).normalize()
                : named;
    }
}
