package org.glslflow.host;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.Words;
import org.jspecify.annotations.Nullable;

/** The JSON in the comment that opens an ISF shader. Its inputs, pass targets and imported images become uniforms. */
final class IsfHeader {
    private static final Map<String, String> TYPES = Map.of(
            "bool",
            "bool",
            "event",
            "bool",
            "long",
            "int",
            "float",
            "float",
            "point2D",
            "vec2",
            "color",
            "vec4",
            "image",
            "sampler2D",
            "audio",
            "sampler2D",
            "audioFFT",
            "sampler2D");

    /** How far down the JSON may begin. */
    private static final int FIRST_LINES = 8;

    private IsfHeader() {}

    static boolean opens(Text text) {
        String top = text.slice(new Range(new Position(0, 0), new Position(FIRST_LINES, 0)));
        int comment = top.indexOf("/*");
        return comment >= 0 && top.substring(comment + 2).stripLeading().startsWith("{");
    }

    /** Nothing while the header is missing or half typed: its names are then merely unknown. */
    static String declarations(Text text) {
        if (!opens(text)) {
            return "";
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
                    ? declarations(header)
                    : "";
        } catch (JsonParseException e) {
            return "";
        }
    }

    private static String declarations(JsonObject header) {
        StringBuilder text = new StringBuilder();
        for (JsonObject input : objects(header.get("INPUTS"))) {
            declare(text, TYPES.get(string(input, "TYPE")), string(input, "NAME"), describe(input));
        }
        for (JsonObject pass : objects(header.get("PASSES"))) {
            declare(text, "sampler2D", string(pass, "TARGET"), "What the pass with this target drew.");
        }
        if (header.get("IMPORTED") instanceof JsonObject imported) {
            imported.keySet().forEach(name -> declare(text, "sampler2D", name, "An imported image."));
        }
        return text.toString();
    }

    private static String describe(JsonObject input) {
        String label = string(input, "LABEL");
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

    private static List<JsonObject> objects(@Nullable JsonElement list) {
        if (list == null || !list.isJsonArray()) {
            return List.of();
        }
        return list.getAsJsonArray().asList().stream()
                .filter(JsonElement::isJsonObject)
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static String string(JsonObject object, String key) {
        JsonElement value = object.get(key);
        return value != null && value.isJsonPrimitive() ? value.getAsString() : "";
    }
}
