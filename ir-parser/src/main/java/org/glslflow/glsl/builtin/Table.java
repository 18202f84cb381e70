package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.text.Resources;

/**
 * A text resource of rows, indexed by name. Indexing reads no further into a row than its names.
 *
 * <pre>
 * # a comment
 * [gate] attributes            applies to the rows below it
 * name name: body if gate      the body and the row's own gate are optional
 * </pre>
 */
final class Table {
    private final Map<String, List<Row>> rows = new LinkedHashMap<>();

    /** {@code heading} is the whole line that opens the row's section, and {@code text} what follows the names. */
    record Row(String heading, String text) {
        private static final String IF = " if ";

        Gate gate() {
            Gate section = Gate.parse(heading.substring(1, heading.indexOf(']')));
            int own = text.indexOf(IF);
            return own < 0 ? section : section.and(Gate.parse(text.substring(own + IF.length())));
        }

        List<String> attributes() {
            return split(heading.substring(heading.indexOf(']') + 1), ' ');
        }

        String body() {
            int own = text.indexOf(IF);
            return (own < 0 ? text : text.substring(0, own)).trim();
        }
    }

    Table(String resource) {
        String heading = "[]";
        for (String line : split(Resources.read(Table.class, resource), '\n')) {
            if (line.charAt(0) == '[') {
                heading = line;
            } else if (line.charAt(0) != '#') {
                int colon = line.indexOf(':');
                Row row = new Row(heading, colon < 0 ? "" : line.substring(colon + 1));
                for (String name : split(colon < 0 ? line : line.substring(0, colon), ' ')) {
                    add(name, row);
                }
            }
        }
    }

    private void add(String name, Row row) {
        List<Row> named = rows.get(name);
        if (named == null) {
            named = new ArrayList<>(2);
            rows.put(name, named);
        }
        named.add(row);
    }

    List<Row> rows(String name) {
        return rows.getOrDefault(name, List.of());
    }

    boolean has(String name) {
        return rows.containsKey(name);
    }

    /** In the table's order. */
    Set<String> names() {
        return Collections.unmodifiableSet(rows.keySet());
    }

    /** The parts between separators, trimmed, without the empty ones. */
    static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int found = text.indexOf(separator, start);
            int end = found < 0 ? text.length() : found;
            String part = text.substring(start, end).trim();
            if (!part.isEmpty()) {
                parts.add(part);
            }
            start = end + 1;
        }
        return parts;
    }
}
