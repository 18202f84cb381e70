package org.glslflow.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Markdown tables, printed as their rows are measured. A row that was measured before is shown with its ratios. */
final class Report {
    private final Predicate<String> wanted;
    private final Map<List<String>, List<Figure>> measured = new HashMap<>();
    private Consumer<String> output = System.out::println;
    private String title = "";

    Report(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    void printTo(Consumer<String> lines) {
        output = lines;
    }

    /** Whether a row of this name is to be measured. */
    boolean wants(String row) {
        return wanted.test(row);
    }

    void table(String name, List<String> columns) {
        title = name;
        output.accept("");
        print(name, columns);
        output.accept("|---".repeat(columns.size() + 1) + "|");
    }

    void row(String name, List<Figure> cells) {
        List<Figure> before = measured.put(List.of(title, name), cells);
        print(
                name,
                IntStream.range(0, cells.size())
                        .mapToObj(i ->
                                before == null ? cells.get(i) : cells.get(i).against(before.get(i)))
                        .map(Figure::text)
                        .toList());
    }

    private void print(String name, List<String> cells) {
        output.accept("| " + name + " | " + String.join(" | ", cells) + " |");
    }
}
