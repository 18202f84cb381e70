package org.glslflow.benchmark;

import java.util.List;
import java.util.stream.Collectors;

/** A Markdown table, printed as its rows are measured. */
final class MarkdownTable {
    MarkdownTable(String title, List<String> columns) {
        System.out.println();
        row(title, columns);
        System.out.println("|---".repeat(columns.size() + 1) + "|");
    }

    void row(String name, List<?> cells) {
        System.out.println(
                "| " + name + cells.stream().map(cell -> " | " + cell).collect(Collectors.joining()) + " |");
    }
}
