package org.glslflow.host;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.embed.EmbeddedShaders;
import org.glslflow.origin.Severity;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Shaders in the JSON of Shadertoy's API or of its export. It has the Common tab and every channel, so nothing is in doubt. */
final class ShadertoyJson extends Shadertoy {
    static final String SUFFIX = "json";

    private static final String PASSES = "renderpass";
    private static final String CODE = "code";

    ShadertoyJson() {
        super("shadertoy-json");
    }

    static boolean holdsShaders(Text text) {
        return text.toString().contains('"' + PASSES + '"');
    }

    @Override
    boolean recognizes(Evidence shader) {
        return FileNames.suffix(shader.path()).equals(SUFFIX);
    }

    @Override
    @Nullable
    Notice notice(Evidence file) {
        return holdsShaders(file.text()) && parse(file.text()) == null
                ? new Notice(
                        "syntax",
                        Severity.ERROR,
                        "this is not valid JSON, so its shaders are not checked",
                        Range.of(0, 0, 0, 1))
                : null;
    }

    private static @Nullable JsonElement parse(Text text) {
        try {
            return JsonParser.parseString(text.toString());
        } catch (JsonParseException e) {
            return null;
        }
    }

    @Override
    List<Part> parts(Evidence file) {
        if (!recognizes(file)) {
            return super.parts(file);
        }
        JsonElement document = holdsShaders(file.text()) ? parse(file.text()) : null;
        if (document == null) {
            return List.of();
        }
        List<JsonObject> shaders = new ArrayList<>();
        IdentityHashMap<JsonObject, Source> codes = new IdentityHashMap<>();
        collect(
                document,
                EmbeddedShaders.jsonStrings(file.uri(), file.text(), CODE).iterator(),
                shaders,
                codes);
        List<Part> parts = new ArrayList<>();
        for (JsonObject shader : shaders) {
            List<JsonObject> passes = JsonValues.objects(shader.get(PASSES)).stream()
                    .filter(codes::containsKey)
                    .toList();
            List<Source> common = passes.stream()
                    .filter(ShadertoyJson::isCommon)
                    .map(codes::get)
                    .toList();
            for (JsonObject pass : passes) {
                if (!isCommon(pass)) {
                    parts.add(part(file, pass, Objects.requireNonNull(codes.get(pass)), common));
                }
            }
        }
        return parts;
    }

    /** Finds the shaders at any depth, and pairs each string of code with its source, which come in the same order. */
    private static void collect(
            JsonElement element,
            Iterator<Source> sources,
            List<JsonObject> shaders,
            IdentityHashMap<JsonObject, Source> codes) {
        if (element instanceof JsonObject object) {
            if (object.has(PASSES)) {
                shaders.add(object);
            }
            object.asMap().forEach((key, value) -> {
                boolean isString =
                        value.isJsonPrimitive() && value.getAsJsonPrimitive().isString();
                if (key.equals(CODE) && isString && sources.hasNext()) {
                    codes.put(object, sources.next());
                }
                collect(value, sources, shaders, codes);
            });
        } else if (element.isJsonArray()) {
            element.getAsJsonArray().forEach(each -> collect(each, sources, shaders, codes));
        }
    }

    private static boolean isCommon(JsonObject pass) {
        return JsonValues.string(pass, "type").equals("common");
    }

    private Part part(Evidence file, JsonObject pass, Source code, List<Source> common) {
        List<Channel> channels = JsonValues.objects(pass.get("inputs")).stream()
                .map(ShadertoyJson::channel)
                .toList();
        String id = JsonValues.objects(pass.get("outputs")).stream()
                .map(output -> JsonValues.string(output, "id"))
                .findFirst()
                .orElse("");
        RenderPass.Output output = switch (JsonValues.string(pass, "type")) {
            case "buffer" -> RenderPass.Output.BUFFER;
            case "cubemap" -> RenderPass.Output.CUBEMAP;
            case "sound" -> RenderPass.Output.SOUND;
            default -> RenderPass.Output.IMAGE;
        };
        Environment environment =
                site().prelude(channels(file, 4, channels)).leading(common).pass(new RenderPass(id, output, channels));
        return new Part(code, JsonValues.string(pass, "name"), -1, Stage.FRAGMENT, List.of(), this, environment);
    }

    /** The export calls the API's {@code ctype} and {@code src} by other names. */
    private static Channel channel(JsonObject input) {
        Channel.Feed feed = switch (JsonValues.string(input, input.has("ctype") ? "ctype" : "type")) {
            case "buffer" -> Channel.Feed.PASS;
            case "texture" -> Channel.Feed.PICTURE;
            case "cubemap" -> Channel.Feed.CUBEMAP;
            case "volume" -> Channel.Feed.VOLUME;
            case "keyboard" -> Channel.Feed.KEYBOARD;
            default -> Channel.Feed.MEDIA;
        };
        JsonObject sampler = input.get("sampler") instanceof JsonObject stated ? stated : new JsonObject();
        Channel.Filtering filtering = switch (JsonValues.string(sampler, "filter")) {
            case "nearest" -> Channel.Filtering.NEAREST;
            case "mipmap" -> Channel.Filtering.MIPMAP;
            default -> Channel.Filtering.LINEAR;
        };
        return new Channel(
                "iChannel" + JsonValues.string(input, "channel"),
                feed,
                JsonValues.string(input, feed == Channel.Feed.PASS ? "id" : input.has("src") ? "src" : "filepath"),
                filtering,
                JsonValues.string(sampler, "wrap").equals("repeat") ? Channel.Wrapping.REPEAT : Channel.Wrapping.CLAMP,
                JsonValues.string(sampler, "vflip").equals("true"),
                JsonValues.string(sampler, "srgb").equals("true"));
    }

    @Override
    Playback playback(Part part) {
        return sitePlayback().withAllChannels();
    }
}
