package org.glslflow.workspace;

import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** Changes {@code glslflow.json} and leaves its comments and layout as they are. */
public final class SettingsEdits {
    private SettingsEdits() {}

    /**
     * Null if the file is too far from right to be edited.
     *
     * @param text null if there is no file yet
     */
    public static @Nullable TextEdit switchOff(String code, @Nullable Text text) {
        String entry = "\"" + code + "\": \"off\"";
        String rules = "\"rules\": { " + entry + " }";
        if (text == null || text.toString().isBlank()) {
            return new TextEdit(Range.of(0, 0, 0, 0), "{\n  " + rules + "\n}\n");
        }
        Json root = Json.parse(text.toString(), mistake -> {});
        Json levels = root == null ? null : member(root, "rules");
        if (levels == null) {
            return root == null ? null : prepend(root, rules, text);
        }
        Json level = member(levels, code);
        return level == null ? prepend(levels, entry, text) : new TextEdit(level.range(), "\"off\"");
    }

    private static @Nullable Json member(Json object, String name) {
        return object.children().stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static @Nullable TextEdit prepend(Json object, String member, Text text) {
        if (object.shape() != Json.Shape.OBJECT) {
            return null;
        } else if (object.children().isEmpty()) {
            return new TextEdit(Range.at(object.range().end()), member);
        }
        Position first = object.children().get(0).nameRange().start();
        boolean startsLine = first.line() > object.range().start().line();
        return new TextEdit(
                Range.at(first), member + "," + (startsLine ? text.lineEnd() + text.indentation(first.line()) : " "));
    }
}
