package org.glslflow.glsl.builtin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a core built-in function or variable is for, in Markdown, and where Khronos documents it. */
public record Description(String text, String url) {
    private static final Table TABLE = new Table("descriptions.txt");

    public static @Nullable Description of(String name) {
        List<Table.Row> rows = TABLE.rows(name);
        for (int length = name.length(); rows.isEmpty() && length > 0; length--) {
            rows = TABLE.rows(name.substring(0, length) + "*");
        }
        if (rows.isEmpty()) {
            return null;
        }
        Table.Row row = rows.get(0);
        String place = row.attributes().get(0);
        String url = switch (place) {
            case "OWN" -> page(name);
            case "FIRST" ->
                page(TABLE.names().stream()
                        .filter(other -> TABLE.rows(other).contains(row))
                        .findFirst()
                        .orElseThrow());
            default -> place;
        };
        return new Description(row.text().trim(), url);
    }

    private static String page(String name) {
        return "https://registry.khronos.org/OpenGL-Refpages/gl4/html/" + name + ".xhtml";
    }
}
