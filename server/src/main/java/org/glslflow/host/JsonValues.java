package org.glslflow.host;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads hosts' JSON, in which whatever is missing or of another shape counts as empty. */
final class JsonValues {
    private JsonValues() {}

    static List<JsonObject> objects(@Nullable JsonElement list) {
        if (list == null || !list.isJsonArray()) {
            return List.of();
        }
        return list.getAsJsonArray().asList().stream()
                .filter(JsonElement::isJsonObject)
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    /** The text of a string, a number or a boolean. */
    static String string(JsonObject object, String key) {
        JsonElement value = object.get(key);
        return value != null && value.isJsonPrimitive() ? value.getAsString() : "";
    }
}
