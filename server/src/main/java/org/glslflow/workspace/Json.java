package org.glslflow.workspace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows where it is written. Comments and trailing commas are allowed, as in an editor's own settings.
 *
 * @param text a scalar's text
 * @param key for a member of an object, its name
 */
record Json(Shape shape, String text, Range range, @Nullable Json key, List<Json> children) {
    enum Shape {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    /** Reads a document. If it is malformed, says why and gives null. */
    static @Nullable Json parse(String text, Consumer<Settings.Mistake> mistakes) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build();
        try (JsonParser parser = factory.createParser(text.replace('\uFEFF', ' '))) {
            Json value = parser.nextToken() == null ? null : read(parser, null);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "Unexpected text after the end");
            }
            return value;
        } catch (JsonProcessingException e) {
            Position at = e.getLocation() == null ? new Position(0, 0) : position(e.getLocation());
            mistakes.accept(new Settings.Mistake(
                    Range.at(at),
                    "this is not JSON: "
                            + e.getOriginalMessage()
                                    .replaceFirst("(?s) \\((?:start marker|for \\w+ starting) at .*", "")));
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Json read(JsonParser parser, @Nullable Json key) throws IOException {
        JsonToken token = parser.currentToken();
        Position start = position(parser.currentTokenLocation());
        String text = parser.getText();
        List<Json> children = new ArrayList<>();
        while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
            Json name = token == JsonToken.START_OBJECT ? read(parser, null) : null;
            if (name != null) {
                parser.nextToken();
            }
            children.add(read(parser, name));
        }
        Shape shape = switch (token) {
            case START_OBJECT -> Shape.OBJECT;
            case START_ARRAY -> Shape.ARRAY;
            case FIELD_NAME, VALUE_STRING -> Shape.STRING;
            case VALUE_TRUE, VALUE_FALSE -> Shape.BOOLEAN;
            case VALUE_NULL -> Shape.NULL;
            default -> Shape.NUMBER;
        };
        Position end = new Position(start.line(), start.column() + text.length() + (shape == Shape.STRING ? 2 : 0));
        return new Json(shape, text, new Range(start, end), key, children);
    }

    private static Position position(JsonLocation location) {
        return new Position(location.getLineNr() - 1, Math.max(0, location.getColumnNr() - 1));
    }

    /** A member's name. */
    String name() {
        return key == null ? "" : key.text;
    }

    /** Where a member's name is written. */
    Range nameRange() {
        return key == null ? range : key.range;
    }
}
