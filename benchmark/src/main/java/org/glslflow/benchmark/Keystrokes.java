package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The parts of the benchmark that talk to a server. */
final class Keystrokes {
    private static final List<Integer> SIZES = List.of(300, 3_000, 30_000);
    private static final List<String> SIZE_NAMES = List.of("300 lines", "3,000", "30,000");
    static final List<String> REQUESTS = List.of(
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
    private final Report report;

    Keystrokes(List<String> server, Path scratch, Report report) {
        this.report = report;
        this.server = server;
        this.scratch = scratch;
    }

    /** Every request right after an edit, and the peers on the two that they share. */
    void requests(Map<String, List<String>> others) throws IOException, InterruptedException {
        Map<String, List<Figure>> rows = new LinkedHashMap<>();
        for (int size : SIZES) {
            Scenario scenario = Scenario.inFunction("", Shaders.ocean(size));
            measure("", server, scenario, REQUESTS, rows);
            for (Map.Entry<String, List<String>> other : others.entrySet()) {
                boolean isEmpty = other.getValue().contains(EmptyServer.class.getName());
                measure(other.getKey() + ": ", other.getValue(), scenario, REQUESTS.subList(0, isEmpty ? 1 : 2), rows);
            }
        }
        report.table("Edit to answer, ms (p50 / p95)", SIZE_NAMES);
        rows.forEach(report::row);
    }

    private void measure(
            String label, List<String> command, Scenario scenario, List<String> methods, Map<String, List<Figure>> rows)
            throws IOException, InterruptedException {
        try (Typist typist = start(command, scenario, folder())) {
            for (String method : methods.stream().filter(report::wants).toList()) {
                rows.computeIfAbsent(label + method, key -> new ArrayList<>()).add(type(typist, method));
            }
            rows.computeIfAbsent(label + "resident MiB after these", key -> new ArrayList<>())
                    .add(typist.resident());
        }
    }

    void edits(List<Scenario> scenarios) throws IOException, InterruptedException {
        report.table("An edit to, ms (p50 / p95)", List.of("hover", "diagnostics"));
        for (Scenario scenario :
                scenarios.stream().filter(each -> report.wants(each.name())).toList()) {
            try (Typist typist = start(server, scenario, folder())) {
                report.row(scenario.name(), List.of(type(typist, "hover"), type(typist, "diagnostic")));
            }
        }
    }

    /** Requests about a uniform that every file of a generated pack uses. */
    void pack() throws IOException, InterruptedException {
        Map<String, String> files = Projects.pack();
        Map.Entry<String, String> program = files.entrySet().iterator().next();
        Scenario scenario = new Scenario("", Map.ofEntries(program), List.of(" shade += #.0 * worldTime;"));
        report.table("In a pack of " + files.size() + " files", List.of("edit to answer, ms (p50 / p95)"));
        try (Typist typist = start(server, scenario, Projects.write(files, scratch))) {
            for (String method : List.of(
                    "hover",
                    "completion",
                    "diagnostic",
                    "definition",
                    "documentHighlight",
                    "codeAction",
                    "references",
                    "rename")) {
                report.row(method, List.of(type(typist, method)));
            }
            report.row("resident MiB after these", List.of(typist.resident()));
        }
    }

    /** A header that every shader of a large workspace includes. */
    void workspace(Scenario withHeader) throws IOException, InterruptedException {
        report.table(
                "Shaders in the workspace",
                List.of("launch to hover, ms", "edit to the header, to diagnostics, ms (p50 / p95)"));
        for (int count : List.of(1, 10_000)) {
            Path folder = folder();
            for (int i = 1; i < count; i++) {
                Files.writeString(
                        Files.createDirectories(folder.resolve("set" + i / 100)).resolve(i + ".frag"),
                        "#version 450\n#include \"head.glsl\"\nvoid main() { color = vec4(hash(uv)); }\n");
            }
            Samples first = Samples.of(5, () -> firstHover(server, withHeader, folder));
            try (Typist typist = start(server, withHeader, folder)) {
                report.row(
                        String.format(Locale.ROOT, "%,d", count), List.of(first.median(), type(typist, "diagnostic")));
            }
        }
    }

    void memory() throws IOException, InterruptedException {
        report.table("Resident MiB after this many edits", List.of("25,000", "50,000", "75,000", "100,000"));
        for (int size : SIZES.subList(1, 3)) {
            try (Typist typist = start(server, Scenario.inFunction("", Shaders.ocean(size)), folder())) {
                List<Figure> cells = new ArrayList<>();
                for (int i = 1; i <= 100_000; i++) {
                    typist.keystroke(REQUESTS.get(i % 3));
                    if (i % 25_000 == 0) {
                        cells.add(typist.resident());
                    }
                }
                report.row(String.format(Locale.ROOT, "%,d lines", size), cells);
            }
        }
    }

    void launches(Map<String, List<String>> others) throws IOException, InterruptedException {
        Map<String, List<String>> servers = new LinkedHashMap<>(Map.of("glslflow", server));
        servers.putAll(others);
        report.table("Launch to first hover, ms", SIZE_NAMES);
        for (Map.Entry<String, List<String>> each : servers.entrySet()) {
            List<Figure> cells = new ArrayList<>();
            for (int size : SIZES) {
                Scenario scenario = Scenario.inFunction("", Shaders.ocean(size));
                cells.add(Samples.of(7, () -> firstHover(each.getValue(), scenario, folder()))
                        .median());
            }
            report.row(each.getKey(), cells);
        }
    }

    private static double firstHover(List<String> command, Scenario scenario, Path folder) throws IOException {
        try (Typist typist = open(command, scenario, folder)) {
            return typist.firstHover();
        }
    }

    private static Figure type(Typist typist, String method) throws IOException, InterruptedException {
        return Samples.of(90, () -> {
                    Thread.sleep(PAUSE_MILLIS);
                    return typist.keystroke(method);
                })
                .medianAnd(95);
    }

    private static Typist start(List<String> command, Scenario scenario, Path folder)
            throws IOException, InterruptedException {
        Typist typist = open(command, scenario, folder);
        typist.firstHover();
        Thread.sleep(SETTLE_MILLIS);
        return typist;
    }

    private static Typist open(List<String> command, Scenario scenario, Path folder) throws IOException {
        for (Map.Entry<String, String> file : scenario.files().entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace(Shaders.EDIT, ""));
        }
        return new Typist(command, folder, scenario);
    }

    private Path folder() throws IOException {
        return Files.createTempDirectory(scratch, "workspace");
    }
}
