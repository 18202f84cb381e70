package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.text.Position;
import org.glslflow.text.Text;

/** Times every request in folders of the user's, at places that are drawn with a fixed seed. */
final class RealProjects {
    private static final int PLACES = 12;
    private static final int EDITS = 5;
    private static final int SETTLE_MILLIS = 3_000;
    private static final Pattern SHADER = Pattern.compile("\\.(glsl|slang|vert|frag|comp|[fv]sh?)$");
    /** A local's declaration, and the first long name in its value, which is seldom another local. */
    private static final Pattern USE =
            Pattern.compile("^\\s+(?:float|vec[234]) \\w+ = .*?\\b([A-Za-z_]\\w{7,}).*;\\s*$");

    private static final List<String> REQUESTS = Stream.concat(
                    Keystrokes.REQUESTS.stream().filter(method -> !method.equals("diagnostic")),
                    Stream.of(
                            "prepareCallHierarchy",
                            "workspace/symbol",
                            "glslflow/trace",
                            "glslflow/ssa",
                            "glslflow/optimized",
                            "glslflow/graph"))
            .toList();

    private record Use(Path file, Text text, Position at) {}

    private final List<String> server;
    private final Report report;

    RealProjects(List<String> server, Report report) {
        this.server = server;
        this.report = report;
    }

    void requests(List<Path> folders) throws IOException, InterruptedException {
        if (folders.isEmpty()) {
            return;
        }
        Map<String, List<Figure>> rows = new LinkedHashMap<>();
        for (Path folder : folders) {
            measure(folder)
                    .forEach((name, figure) ->
                            rows.computeIfAbsent(name, key -> new ArrayList<>()).add(figure));
        }
        report.table(
                "In a project, ms (median / worst)",
                folders.stream().map(folder -> folder.toFile().getName()).toList());
        rows.forEach(report::row);
    }

    private Map<String, Figure> measure(Path folder) throws IOException, InterruptedException {
        List<Use> uses = draw(folder);
        Map<String, Samples> times = new LinkedHashMap<>();
        Map<String, Figure> figures = new LinkedHashMap<>();
        try (Editor editor = new Editor(server, folder)) {
            Thread.sleep(SETTLE_MILLIS);
            for (Use use : uses) {
                editor.open(use.file, use.text.toString());
                time("open, to diagnostics", editor, "diagnostic", use, times);
                for (int i = 0; i < EDITS; i++) {
                    type(editor, use);
                    time("edit, to diagnostics", editor, "diagnostic", use, times);
                }
                for (String method : REQUESTS.stream().filter(report::wants).toList()) {
                    type(editor, use);
                    time(method, editor, method, use, times);
                }
                editor.closeDocument(use.file);
            }
            times.forEach((name, samples) -> figures.put(name, samples.medianAnd(100)));
            figures.put(
                    "the worst of all",
                    Figure.of(times.values().stream()
                            .mapToDouble(samples -> samples.percentile(100))
                            .max()
                            .orElseThrow()));
            figures.put(
                    "peak resident MiB", Figure.of(Usage.peakMib(editor.server().process())));
        }
        return figures;
    }

    /** Adds a space after the statement. */
    private static void type(Editor editor, Use use) throws IOException {
        Position end = new Position(use.at.line(), use.text.line(use.at.line()).length());
        editor.replace(use.file, end, 0, " ", () -> "");
    }

    /** From the message before. A refusal, as of renaming a built-in, is an answer too. */
    private static void time(String row, Editor editor, String method, Use use, Map<String, Samples> times)
            throws IOException {
        long sent = editor.server().sent();
        editor.ask(method, use.file, use.at);
        times.computeIfAbsent(row, key -> new Samples()).add(editor.server().answeredSince(sent));
    }

    private static List<Use> draw(Path folder) throws IOException {
        List<Use> uses = new ArrayList<>();
        for (Path file : Scratch.filesIn(folder, SHADER)) {
            Text text = Text.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            for (int row = 0; row < text.lineCount(); row++) {
                Matcher use = USE.matcher(text.line(row));
                if (use.find()) {
                    uses.add(new Use(file, text, new Position(row, use.start(1))));
                }
            }
        }
        if (uses.isEmpty()) {
            throw new IOException(folder + " has no shader that declares a local");
        }
        Collections.shuffle(uses, new Random(0));
        return uses.subList(0, Math.min(PLACES, uses.size()));
    }
}
