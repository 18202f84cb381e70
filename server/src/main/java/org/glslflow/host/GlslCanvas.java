package org.glslflow.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.config.Knob;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * glslCanvas and glslViewer play whole fragment shaders, the first in WebGL 1 and the second as desktop GLSL. So each pass is
 * compiled twice, and what only WebGL rejects is a warning. The text under {@code #ifdef BUFFER_0} draws to {@code u_buffer0}.
 */
final class GlslCanvas extends Host {
    private static final List<String> UNIFORMS = List.of("u_resolution", "u_time");
    private static final Pattern BUFFER = Pattern.compile("(DOUBLE_)?BUFFER_(\\d+)");

    GlslCanvas() {
        super("glsl-canvas", "u_resolution", "u_time", "vUv");
    }

    /** The varying {@code vUv} tells of three.js, whose users like the same names for their uniforms. */
    @Override
    boolean recognizes(Evidence shader) {
        Clues clues = shader.clues();
        return shader.script() == null
                && clues.hasAny(UNIFORMS)
                && clues.hasMain()
                && clues.has("gl_FragColor")
                && !clues.has("gl_Position")
                && !clues.hasVersion()
                && !clues.has("vUv");
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    boolean limitsEs100() {
        return true;
    }

    /** The desktop's drivers differ in what they take without a {@code #version}, so it is left open. */
    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment().macros(GlslCanvas::freedomOf);
    }

    /** Each value of these has a part of its own. */
    private static Knob.Freedom freedomOf(String macro) {
        return BUFFER.matcher(macro).matches() || macro.equals("GL_ES") ? Knob.Freedom.FIXED : Knob.Freedom.OPTION;
    }

    @Override
    List<Part> parts(Evidence shader) {
        if (!shader.clues().hasMain() || shader.clues().hasVersion()) {
            return super.parts(shader);
        }
        Map<String, String> buffers = buffers(shader.clues());
        List<Channel> channels = buffers.values().stream()
                .map(name -> new Channel(
                        name, Channel.Feed.PASS, name, Channel.Filtering.LINEAR, Channel.Wrapping.CLAMP, false, false))
                .toList();
        List<Part> parts = new ArrayList<>();
        addPass(shader, List.of(), new RenderPass("", RenderPass.Output.IMAGE, channels), parts);
        buffers.forEach((macro, name) ->
                addPass(shader, List.of(macro), new RenderPass(name, RenderPass.Output.BUFFER, channels), parts));
        return parts;
    }

    private void addPass(Evidence shader, List<String> defines, RenderPass pass, List<Part> parts) {
        parts.add(part(
                shader,
                Stage.FRAGMENT,
                defines,
                environment(shader, Stage.FRAGMENT).pass(pass)));
        Environment web = environment(shader, Stage.FRAGMENT)
                .language(WebGl.ES_100, Target.OPENGL)
                .prelude(Preludes.named(id))
                .onlyAdvising("in WebGL 1");
        parts.add(part(shader, Stage.FRAGMENT, defines, web));
    }

    /** By the macro that selects it, the sampler that each buffer is read through. */
    private static Map<String, String> buffers(Clues clues) {
        Map<String, String> buffers = new TreeMap<>();
        for (String macro : clues.testedMacros()) {
            Matcher buffer = BUFFER.matcher(macro);
            if (buffer.matches()) {
                buffers.put(macro, (buffer.group(1) == null ? "u_buffer" : "u_doubleBuffer") + buffer.group(2));
            }
        }
        return buffers;
    }

    @Override
    List<HostUniform> uniforms(List<Text> read) {
        return HostUniform.declaredIn("glsl-canvas-uniforms");
    }

    @Override
    Playback playback(Part part) {
        Playback playback = new Playback()
                .supplying(Playback.FrameValue.RESOLUTION, "u_resolution")
                .supplying(Playback.FrameValue.TIME, "u_time")
                .supplying(Playback.FrameValue.TIME_STEP, "u_delta")
                .supplying(Playback.FrameValue.FRAME, "u_frame")
                .supplying(Playback.FrameValue.MOUSE, "u_mouse")
                .supplying(Playback.FrameValue.DATE, "u_date");
        for (int i = 0; i < 8; i++) {
            playback.sizeOf("u_tex" + i, "u_tex" + i + "Resolution");
        }
        return playback;
    }
}
