package org.glslflow.debug;

import com.google.gson.Gson;
import com.google.gson.JsonSyntaxException;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.engine.Choices;
import org.glslflow.ide.context.ChosenContext;
import org.glslflow.play.Frame;
import org.glslflow.play.FrameState;
import org.glslflow.play.RunRefusal;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;

/** What a launch request asks for. A value of the wrong kind is refused by its name. */
record LaunchArguments(Map<String, Object> values) {
    URI program() {
        String program = text("program");
        if (program == null) {
            throw new RunRefusal(null, "`program` must name a shader");
        }
        return uriOf(program);
    }

    static URI uriOf(String path) {
        return Path.of(path).toAbsolutePath().normalize().toUri();
    }

    @Nullable
    String pass() {
        return text("pass");
    }

    @Nullable
    List<Integer> pixel() {
        return integers("pixel", 2, 2);
    }

    /** Coordinates that are left out are 0. */
    List<Integer> invocation() {
        List<Integer> given = Objects.requireNonNullElse(integers("invocation", 1, 3), List.of(0));
        return List.of(given.get(0), given.size() > 1 ? given.get(1) : 0, given.size() > 2 ? given.get(2) : 0);
    }

    int frames() {
        List<Integer> frames = Objects.requireNonNullElse(integers("frames", 1, 1), List.of(1));
        if (frames.get(0) < 1 || frames.get(0) > Frame.MOST_FRAMES) {
            throw new RunRefusal(null, "`frames` must be from 1 to " + Frame.MOST_FRAMES);
        }
        return frames.get(0);
    }

    /** Null leaves it to whether there are breakpoints. */
    @Nullable
    Boolean stopsOnEntry() {
        return values.get("stopOnEntry") instanceof Boolean stops ? stops : null;
    }

    RunSettings inputs() {
        Map<String, List<Double>> uniforms = new LinkedHashMap<>();
        entries("uniforms").forEach((name, value) -> uniforms.put(name, numbers(name, value)));
        Map<String, RunSettings.TextureFile> textures = new LinkedHashMap<>();
        entries("textures")
                .forEach((name, file) ->
                        textures.put(name, new RunSettings.TextureFile(Path.of(file.toString()), null, null)));
        Object time = values.get("time");
        return new RunSettings(
                integers("size", 2, 2),
                time == null ? null : numbers("time", time).get(0),
                RunSettings.Mesh.named(text("mesh")),
                uniforms,
                textures,
                Map.of(),
                Map.of());
    }

    /** A preview's frame, in place of the frames that lead up to it. */
    @Nullable
    FrameState snapshot() {
        return object("snapshot", FrameState.class);
    }

    Choices choices() {
        return Objects.requireNonNullElse(object("context", ChosenContext.class), ChosenContext.NONE)
                .choices();
    }

    private <T> @Nullable T object(String key, Class<T> type) {
        Gson gson = new Gson();
        try {
            return gson.fromJson(gson.toJsonTree(values.get(key)), type);
        } catch (JsonSyntaxException e) {
            throw new RunRefusal(null, "`" + key + "` is not an object of the right shape");
        }
    }

    /** By path, the texts that the editor has not saved. */
    Map<String, Object> unsaved() {
        return entries("unsaved");
    }

    private Map<String, Object> entries(String key) {
        Map<String, Object> entries = new LinkedHashMap<>();
        if (values.get(key) instanceof Map<?, ?> given) {
            given.forEach((name, value) -> entries.put(String.valueOf(name), value));
        }
        return entries;
    }

    private @Nullable String text(String key) {
        return values.get(key) instanceof String text ? text : null;
    }

    private @Nullable List<Integer> integers(String key, int fewest, int most) {
        Object value = values.get(key);
        List<Double> numbers = value == null ? null : numbers(key, value);
        if (numbers != null
                && (numbers.size() < fewest
                        || numbers.size() > most
                        || numbers.stream().anyMatch(number -> number != number.intValue()))) {
            throw new RunRefusal(
                    null,
                    "`" + key + "` takes " + (most == 1 ? "a whole number" : "an array of " + most + " whole numbers"));
        }
        return numbers == null ? null : numbers.stream().map(Double::intValue).toList();
    }

    private static List<Double> numbers(String key, Object value) {
        List<?> items = value instanceof List<?> list ? list : List.of(value);
        if (items.isEmpty() || !items.stream().allMatch(Number.class::isInstance)) {
            throw new RunRefusal(null, "`" + key + "` takes numbers");
        }
        return items.stream().map(item -> ((Number) item).doubleValue()).toList();
    }
}
