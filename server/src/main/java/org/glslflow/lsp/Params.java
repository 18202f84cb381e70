package org.glslflow.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message's parameters, read by dotted paths such as {@code textDocument.uri}. */
final class Params {
    private final Gson gson;
    private final @Nullable Object json;

    Params(Gson gson, @Nullable Object json) {
        this.gson = gson;
        this.json = json;
    }

    <T> T get(String path, Class<T> type) {
        T value = optional(path, type);
        if (value == null) {
            throw new JsonParseException("`" + path + "` is missing");
        }
        return value;
    }

    <T> @Nullable T optional(String path, Class<T> type) {
        return gson.fromJson(find(path), type);
    }

    <T> T whole(Class<T> type) {
        if (json instanceof JsonObject object) {
            return gson.fromJson(object, type);
        }
        throw new JsonParseException("the parameters must be an object");
    }

    /** Empty if it is missing. */
    <T> List<T> list(String path, Class<T[]> type) {
        T[] elements = optional(path, type);
        return elements == null ? List.of() : Arrays.asList(elements);
    }

    /** The first element of an array. */
    Params first(String path) {
        return new Params(
                gson, list(path, JsonElement[].class).stream().findFirst().orElse(null));
    }

    boolean has(String path) {
        return find(path) != null;
    }

    boolean isTrue(String path) {
        return Boolean.TRUE.equals(optional(path, Boolean.class));
    }

    private @Nullable JsonElement find(String path) {
        Object found = json;
        for (String key : path.split("\\.")) {
            found = found instanceof JsonObject object ? object.get(key) : null;
        }
        return found instanceof JsonElement element && !element.isJsonNull() ? element : null;
    }
}
