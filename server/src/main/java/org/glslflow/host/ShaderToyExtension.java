package org.glslflow.host;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Conventions;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The VS Code extension shader-toy plays Shadertoy's shaders through three.js, and adds includes and directives for channels,
 * uniforms and the keyboard. A shader may have its own {@code main}.
 */
final class ShaderToyExtension extends Shadertoy {
    private static final int CHANNELS = 10;
    private static final String UNIFORM = "iUniform";
    private static final String KEYBOARD = "iKeyboard";
    private static final Map<String, Conventions.Action> DIRECTIVES = actions();

    /** {@code #iChannel0 "path"} or {@code #iChannel0::Option "value"} */
    private static final Pattern CHANNEL = Pattern.compile("iChannel\\d\\s*(?:::\\s*(\\w+))?\\s*[\"']([^\"']*)");

    /** {@code #iUniform float gain = 1.0 in { 0.0, 5.0 }} */
    private static final Pattern DECLARATION = Pattern.compile(
            "iUniform\\s+(\\w+)\\s+(\\w+)\\s*(?:=\\s*([^(\\s]+(?:\\s*\\([^)]*\\))?))?\\s*(?:in\\s*\\{((?:[^(,]|\\([^)]*\\))*+),([^}]*)})?");

    ShaderToyExtension() {
        super("shader-toy", "iGlobalTime", "iMouseButton");
    }

    private static Map<String, Conventions.Action> actions() {
        Map<String, Conventions.Action> actions = new HashMap<>(Map.of(UNIFORM, Conventions.Action.DECLARE_UNIFORM));
        for (String name : List.of(KEYBOARD, "iFirstPersonControls", "iVertex", "StrictCompatibility")) {
            actions.put(name, Conventions.Action.REMOVE);
        }
        for (int i = 0; i < CHANNELS; i++) {
            actions.put("iChannel" + i, Conventions.Action.REMOVE);
        }
        return Map.copyOf(actions);
    }

    @Override
    Map<String, Conventions.Action> directives() {
        return DIRECTIVES;
    }

    /** The site has neither includes nor these uniforms. */
    @Override
    boolean recognizes(Evidence shader) {
        Clues clues = shader.clues();
        return DIRECTIVES.keySet().stream()
                        .anyMatch(name -> !clues.directives(name).isEmpty())
                || ((clues.hasAny(signs) || hasIncludes(shader)) && isPass(shader) && !isForAnotherPlayer(shader));
    }

    private static boolean hasIncludes(Evidence shader) {
        return !shader.clues().directives("include").isEmpty();
    }

    /** It drops the {@code #version} line. */
    @Override
    Version compiledVersion(Version written) {
        return ES_300;
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        List<Channel> channels = new ArrayList<>();
        for (int i = 0; i < CHANNELS; i++) {
            Map<String, String> options = new HashMap<>();
            for (String line : shader.clues().directiveLines("iChannel" + i)) {
                Matcher option = CHANNEL.matcher(line);
                if (option.find()) {
                    options.put(Objects.requireNonNullElse(option.group(1), ""), option.group(2));
                }
            }
            if (options.containsKey("")) {
                channels.add(channel("iChannel" + i, shader.uri(), options));
            }
        }
        Environment environment = file(shader, CHANNELS, channels)
                .prelude(Preludes.named("three-fragment-es100"))
                .prelude(Preludes.named(id))
                .pass(ShadertoyFolder.pass(shader, channels));
        // An included file may be the one that asks for the keyboard.
        return hasIncludes(shader) || !shader.clues().directives(KEYBOARD).isEmpty()
                ? environment.prelude(Preludes.named("shader-toy-keyboard"))
                : environment;
    }

    private static Channel channel(String sampler, URI own, Map<String, String> options) {
        String path = options.getOrDefault("", "").replaceFirst("^file://", "");
        Channel.Feed feed = switch (FileNames.suffix(path)) {
            case "glsl", "frag", "fs" -> Channel.Feed.PASS;
            case "mp3", "wav", "ogg", "flac" -> Channel.Feed.MEDIA;
            default -> path.equals("self") ? Channel.Feed.PASS : Channel.Feed.PICTURE;
        };
        if (feed == Channel.Feed.PASS) {
            path = (path.equals("self") || own.isOpaque() ? own : Neighbours.resolve(own, path)).toString();
        }
        String minified = options.getOrDefault("MinFilter", "");
        Channel.Filtering filtering = minified.contains("MipMap")
                ? Channel.Filtering.MIPMAP
                : options.getOrDefault("MagFilter", minified).equals("Nearest")
                        ? Channel.Filtering.NEAREST
                        : Channel.Filtering.LINEAR;
        Channel.Wrapping wrapping = switch (options.getOrDefault("WrapMode", "")) {
            case "Clamp" -> Channel.Wrapping.CLAMP;
            case "Mirror" -> Channel.Wrapping.MIRROR;
            default -> Channel.Wrapping.REPEAT;
        };
        boolean isCube = options.getOrDefault("Type", "").equals("CubeMap");
        return new Channel(sampler, isCube ? Channel.Feed.CUBEMAP : feed, path, filtering, wrapping, !isCube, false);
    }

    @Override
    List<HostUniform> uniforms(List<Text> read) {
        List<HostUniform> uniforms = new ArrayList<>();
        for (Text text : read) {
            for (String line : Clues.directiveLines(text, UNIFORM)) {
                Matcher found = DECLARATION.matcher(line);
                if (found.find()) {
                    String type = found.group(1).equals("color3") ? "vec3" : found.group(1);
                    uniforms.add(new HostUniform(
                            found.group(2), type, "", numbers(found, 3), numbers(found, 4), numbers(found, 5)));
                }
            }
        }
        return uniforms;
    }

    private static List<Double> numbers(Matcher declaration, int group) {
        return HostUniform.numbers(Objects.requireNonNullElse(declaration.group(group), ""));
    }

    @Override
    Playback playback(Part part) {
        return super.playback(part)
                .supplying("iMouseButton", 0)
                .connecting(new Channel(
                        KEYBOARD,
                        Channel.Feed.KEYBOARD,
                        "",
                        Channel.Filtering.NEAREST,
                        Channel.Wrapping.CLAMP,
                        false,
                        false));
    }
}
