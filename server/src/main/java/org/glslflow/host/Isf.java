package org.glslflow.host;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/** An Interactive Shader Format file opens with JSON in a comment. Its inputs, pass targets and images become uniforms. */
final class Isf extends Host {
    private static final String VERTEX_SETUP = "isf_vertShaderInit";

    /** How far down the JSON may begin. */
    private static final int FIRST_LINES = 8;

    Isf() {
        super("isf", "ISFVSN", "INPUTS", "isf_FragNormCoord", VERTEX_SETUP, "IMG_NORM_PIXEL", "IMG_THIS_PIXEL");
    }

    @Override
    boolean recognizes(Evidence shader) {
        Clues clues = shader.clues();
        return super.recognizes(shader) && (opens(shader.text()) || (!clues.has("INPUTS") && !clues.hasVersion()));
    }

    @Override
    Stage usualStage(Evidence shader) {
        return shader.clues().has(VERTEX_SETUP) ? Stage.VERTEX : Stage.FRAGMENT;
    }

    /** A vertex shader has its inputs described by the fragment shader of the same name. */
    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        String name = shader.uri().toString();
        Text fragment =
                name.endsWith(".vs") ? shader.neighbours().text(URI.create(name.replaceFirst("vs$", "fs"))) : null;
        return super.environment(shader, stage)
                .prelude(shader.preludes()
                        .generated("inputs", declarations(header(fragment != null ? fragment : shader.text()))));
    }

    private static @Nullable String typeOf(String input) {
        return switch (input) {
            case "bool", "event" -> "bool";
            case "long" -> "int";
            case "float" -> "float";
            case "point2D" -> "vec2";
            case "color" -> "vec4";
            case "image", "audio", "audioFFT" -> "sampler2D";
            default -> null;
        };
    }

    private static boolean opens(Text text) {
        String top = text.slice(new Range(new Position(0, 0), new Position(FIRST_LINES, 0)));
        int comment = top.indexOf("/*");
        return comment >= 0 && top.substring(comment + 2).stripLeading().startsWith("{");
    }

    /** Empty while it is missing or half typed: its names are then merely unknown. */
    private static JsonObject header(Text text) {
        if (!opens(text)) {
            return new JsonObject();
        }
        StringBuilder comment = new StringBuilder();
        for (int i = 0; i < text.lineCount(); i++) {
            comment.append(text.lineWithEnd(i));
            if (text.lineWithEnd(i).contains("*/")) {
                break;
            }
        }
        int start = comment.indexOf("/*") + 2;
        int end = comment.indexOf("*/", start);
        try {
            return end >= 0 && JsonParser.parseString(comment.substring(start, end)) instanceof JsonObject header
                    ? header
                    : new JsonObject();
        } catch (JsonParseException e) {
            return new JsonObject();
        }
    }

    private static String declarations(JsonObject header) {
        StringBuilder text = new StringBuilder();
        for (JsonObject input : JsonValues.objects(header.get("INPUTS"))) {
            declare(text, typeOf(JsonValues.string(input, "TYPE")), JsonValues.string(input, "NAME"), describe(input));
        }
        for (JsonObject pass : JsonValues.objects(header.get("PASSES"))) {
            declare(text, "sampler2D", JsonValues.string(pass, "TARGET"), "What the pass with this target drew.");
        }
        if (header.get("IMPORTED") instanceof JsonObject imported) {
            imported.keySet().forEach(name -> declare(text, "sampler2D", name, "An imported image."));
        }
        return text.toString();
    }

    private static String describe(JsonObject input) {
        String label = JsonValues.string(input, "LABEL");
        StringBuilder text = new StringBuilder(label.isEmpty() ? "An input." : label + ".");
        for (String key : List.of("MIN", "MAX", "DEFAULT")) {
            if (input.has(key)) {
                text.append(' ').append(key).append(' ').append(input.get(key)).append('.');
            }
        }
        return text.toString().replace('\n', ' ').replace('\r', ' ');
    }

    private static void declare(StringBuilder text, @Nullable String type, String name, String description) {
        if (type != null && !name.isEmpty() && Words.end(name, 0) == name.length()) {
            text.append("// ")
                    .append(description)
                    .append("\nuniform ")
                    .append(type)
                    .append(' ')
                    .append(name)
                    .append(";\n");
        }
    }

    @Override
    List<HostUniform> uniforms(List<Text> read) {
        List<HostUniform> uniforms = new ArrayList<>();
        for (Text text : read) {
            for (JsonObject input : JsonValues.objects(header(text).get("INPUTS"))) {
                String type = typeOf(JsonValues.string(input, "TYPE"));
                if (type != null && !type.startsWith("sampler")) {
                    List<Double> initial = numbers(input, "DEFAULT");
                    uniforms.add(new HostUniform(
                            JsonValues.string(input, "NAME"),
                            type,
                            JsonValues.string(input, "LABEL"),
                            initial.isEmpty() ? List.of(0.0) : initial,
                            numbers(input, "MIN"),
                            numbers(input, "MAX")));
                }
            }
        }
        return uniforms;
    }

    private static List<Double> numbers(JsonObject object, String key) {
        return HostUniform.numbers(
                String.valueOf(object.get(key)).replace("true", "1").replace("false", "0"));
    }

    @Override
    Playback playback(Part part) {
        Playback playback = new Playback()
                .library("isf-library")
                .library(part.stage() == Stage.VERTEX ? "isf-vertex-library" : "isf-fragment-library")
                .supplying(Playback.FrameValue.RESOLUTION, "RENDERSIZE")
                .supplying(Playback.FrameValue.TIME, "TIME")
                .supplying(Playback.FrameValue.TIME_STEP, "TIMEDELTA")
                .supplying(Playback.FrameValue.FRAME, "FRAMEINDEX")
                .supplying(Playback.FrameValue.DATE, "DATE")
                .supplying(Playback.FrameValue.ROUND, "PASSINDEX");
        JsonObject header = header(part.source().text());
        for (JsonObject pass : JsonValues.objects(header.get("PASSES"))) {
            String target = JsonValues.string(pass, "TARGET");
            // The first version of the format lists the persistent buffers apart.
            boolean isPersistent = isOn(pass, "PERSISTENT")
                    || String.valueOf(header.get("PERSISTENT_BUFFERS")).contains('"' + target + '"');
            playback.drawing(new Playback.Round(
                    target, side(pass, "WIDTH"), side(pass, "HEIGHT"), isPersistent, isOn(pass, "FLOAT")));
            playback.connecting(channel(target, Channel.Feed.PASS, target));
        }
        if (header.get("IMPORTED") instanceof JsonObject imported) {
            imported.asMap().forEach((name, picture) -> {
                if (picture instanceof JsonObject described) {
                    playback.connecting(channel(name, Channel.Feed.PICTURE, JsonValues.string(described, "PATH")));
                }
            });
        }
        return playback;
    }

    private static boolean isOn(JsonObject object, String key) {
        return numbers(object, key).stream().anyMatch(number -> number > 0);
    }

    private static Playback.Side side(JsonObject pass, String key) {
        return SizeFormula.parse(pass.has(key) ? JsonValues.string(pass, key) : "$" + key);
    }

    private static Channel channel(String sampler, Channel.Feed feed, String source) {
        return new Channel(sampler, feed, source, Channel.Filtering.LINEAR, Channel.Wrapping.CLAMP, true, false);
    }
}
