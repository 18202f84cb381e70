package org.glslflow.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Text;

/** A GL Transition blends two pictures in its function {@code transition}. */
final class GlTransitions extends Host {
    /** A uniform whose default is in a comment, before or after the semicolon, that starts with an equals sign. */
    private static final Pattern WITH_DEFAULT =
            Pattern.compile("uniform\\s+(\\w+)\\s+([\\w, ]++);?[ \\t]*/[/*]\\s*=([^;*/\\n]*)");

    GlTransitions() {
        super("gl-transitions", "getFromColor", "getToColor");
    }

    @Override
    boolean recognizes(Evidence shader) {
        return super.recognizes(shader) && !shader.clues().hasMain();
    }

    @Override
    Stage usualStage(Evidence shader) {
        return Stage.FRAGMENT;
    }

    @Override
    Set<String> entryPoints() {
        return Set.of("transition");
    }

    @Override
    Playback playback(Part part) {
        return new Playback()
                .calling("uv")
                .library(id + "-library")
                .supplying(Playback.FrameValue.PROGRESS, "progress")
                .supplying(Playback.FrameValue.ASPECT_RATIO, "ratio");
    }

    @Override
    List<HostUniform> uniforms(List<Text> read) {
        List<HostUniform> uniforms = new ArrayList<>();
        for (Text text : read) {
            for (Matcher found = WITH_DEFAULT.matcher(text.toString()); found.find(); ) {
                List<Double> initial =
                        HostUniform.numbers(found.group(3).replace("true", "1").replace("false", "0"));
                for (String name : found.group(2).strip().split("\\s*,\\s*")) {
                    uniforms.add(new HostUniform(name, found.group(1), "", initial, List.of(), List.of()));
                }
            }
        }
        return uniforms;
    }
}
