package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of the benchmark that talk to a server. */
final class Keystrokes {
    private static final List<Integer> SIZES = List.of(300, 3_000, 30_000);
    private static final List<String> SIZE_NAMES = List.of("300 lines", "3,000", "30,000");
    private static final List<String> REQUESTS = List.of(
            "hover",
            "completion",
            "diagnostic",
            "signatureHelp",
            "definition",
            "references",
            "documentHighlight",
            "rename",
            "codeAction",
            "selectionRange",
            "inlayHint",
            "semanticTokens/range",
            "rangeFormatting",
            "glslflow/context",
            "semanticTokens/full",
            "documentSymbol",
            "foldingRange",
            "documentColor",
            "documentLink",
            "formatting");
    private static final int PAUSE_MILLIS = 20;
    private static final int SETTLE_MILLIS = 3_000;

    private final List<String> server;
    private final Path scratch;

    Keystrokes(List<String> server, Path scratch) {
        this.server = server;
        this.scratch = scratch;
    }

    /** Every request right after an edit, and the peers on the two that they share. */
    void requests(Map<String, List<String>> others) throws IOException, InterruptedException {
        Map<String, List<Object>> rows = new LinkedHashMap<>();
        for (int size : SIZES) {
            Scenario scenario = Scenario.inFunction("", Shaders.ocean(size));
            measure("", server, scenario, REQUESTS, rows);
            for (Map.Entry<String, List<String>> other : others.entrySet()) {
                boolean isEmpty = other.getValue().contains(EmptyServer.class.getName());
                measure(other.getKey() + ": ", other.getValue(), scenario, REQUESTS.subList(0, isEmpty ? 1 : 2), rows);
            }
        }
        rows.forEach(new MarkdownTable("Edit to answer, ms (p50 / p95)", SIZE_NAMES)::row);
    }

    private void measure(
            String label, List<String> command, Scenario scenario, List<String> methods, Map<String, List<Object>> rows)
            throws IOException, InterruptedException {
        try (TimedClient editor = start(command, scenario, folder())) {
            for (String method : methods) {
                rows.computeIfAbsent(label + method, key -> new ArrayList<>()).add(type(editor, method));
            }
            rows.computeIfAbsent(label + "resident MiB after these", key -> new ArrayList<>())
                    .add(Samples.figure(editor.resident()));
        }
    }

    void edits(List<Scenario> scenarios) throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable("An edit to, ms (p50 / p95)", List.of("hover", "diagnostics"));
        for (Scenario scenario : scenarios) {
            try (TimedClient editor = start(server, scenario, folder())) {
                table.row(scenario.name(), List.of(type(editor, "hover"), type(editor, "diagnostic")));
            }
        }
    }

    /** Requests about a uniform that every file of a generated pack uses. */
    void project() throws IOException, InterruptedException {
        Map<String, String> files = Projects.pack();
        Map.Entry<String, String> program = files.entrySet().iterator().next();
        Scenario scenario = new Scenario("", Map.ofEntries(program), List.of(" shade += #.0 * worldTime;"));
        MarkdownTable table =
                new MarkdownTable("In a pack of " + files.size() + " files", List.of("edit to answer, ms (p50 / p95)"));
        try (TimedClient editor = start(server, scenario, Projects.write(files, scratch))) {
            for (String method : List.of(
                    "hover",
                    "completion",
                    "diagnostic",
                    "definition",
                    "documentHighlight",
                    "codeAction",
                    "references",
                    "rename")) {
                table.row(method, List.of(type(editor, method)));
            }
            table.row("resident MiB after these", List.of(Samples.figure(editor.resident())));
        }
    }

    /** A header that every shader of a large workspace includes. */
    void workspace(Scenario withHeader) throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable(
                "Shaders in the workspace",
                List.of("launch to hover, ms", "edit to the header, to diagnostics, ms (p50 / p95)"));
        for (int count : List.of(1, 10_000)) {
            Path folder = folder();
            for (int i = 1; i < count; i++) {
                Files.writeString(
                        Files.createDirectories(folder.resolve("set" + i / 100)).resolve(i + ".frag"),
                        "#version 450\n#include \"head.glsl\"\nvoid main() { color = vec4(hash(uv)); }\n");
            }
            Samples first = new Samples(5, () -> firstHover(server, withHeader, folder));
            try (TimedClient editor = start(server, withHeader, folder)) {
                table.row(Samples.figure(count).replace(".0", ""), List.of(first.median(), type(editor, "diagnostic")));
            }
        }
    }

    void memory() throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable(
                "Resident MiB after this many edits", List.of("25,000", "50,000", "75,000", "100,000"));
        for (int size : SIZES.subList(1, 3)) {
            try (TimedClient editor = start(server, Scenario.inFunction("", Shaders.ocean(size)), folder())) {
                List<String> cells = new ArrayList<>();
                for (int i = 1; i <= 100_000; i++) {
                    editor.keystroke(REQUESTS.get(i % 3));
                    if (i % 25_000 == 0) {
                        cells.add(Samples.figure(editor.resident()));
                    }
                }
                table.row(Samples.figure(size) + " lines", cells);
            }
        }
    }

    void launches(Map<String, List<String>> others) throws IOException, InterruptedException {
        Map<String, List<String>> servers = new LinkedHashMap<>(Map.of("glslflow", server));
        servers.putAll(others);
        MarkdownTable table = new MarkdownTable("Launch to first hover, ms", SIZE_NAMES);
        for (Map.Entry<String, List<String>> each : servers.entrySet()) {
            List<String> cells = new ArrayList<>();
            for (int size : SIZES) {
                Scenario scenario = Scenario.inFunction("", Shaders.ocean(size));
                cells.add(new Samples(7, () -> firstHover(each.getValue(), scenario, folder())).median());
            }
            table.row(each.getKey(), cells);
        }
    }

    private static double firstHover(List<String> command, Scenario scenario, Path folder) throws IOException {
        try (TimedClient editor = open(command, scenario, folder)) {
            return editor.firstHover();
        }
    }

    private static Samples type(TimedClient editor, String method) throws IOException, InterruptedException {
        return new Samples(90, () -> {
            Thread.sleep(PAUSE_MILLIS);
            return editor.keystroke(method);
        });
    }

    private static TimedClient start(List<String> command, Scenario scenario, Path folder)
            throws IOException, InterruptedException {
        TimedClient editor = open(command, scenario, folder);
        editor.firstHover();
        Thread.sleep(SETTLE_MILLIS);
        return editor;
    }

    private static TimedClient open(List<String> command, Scenario scenario, Path folder) throws IOException {
        for (Map.Entry<String, String> file : scenario.files().entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace(Shaders.EDIT, ""));
        }
        return new TimedClient(command, folder, scenario);
    }

    private Path folder() throws IOException {
        return Files.createTempDirectory(scratch, "workspace");
    }
}
