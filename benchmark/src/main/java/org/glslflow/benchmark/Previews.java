package org.glslflow.benchmark;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glslflow.play.Frame;

/** Previews and debugs each shader of a folder with no settings, and asks as the VS Code extension does. */
final class Previews {
    /** Where the body of an entry point begins, also in JSON. */
    private static final Pattern ENTRY = Pattern.compile("void\\s+main\\w*\\s*\\([^)]*\\)(?:\\s|\\\\[nrt])*\\{");

    /** As in the extension's player: a picture is reduced until it takes about so long, and by no more than so much. */
    private static final double FRAME_MS = 45;

    private static final int GREATEST_REDUCTION = 8;
    private static final int STEPS = 9;
    private static final int HOVERS = 300;

    private final Build build;
    private final Path scratch;
    private final Report report;
    private final Map<String, Samples> rows = new LinkedHashMap<>();

    Previews(Build build, Path scratch, Report report) {
        this.build = build;
        this.scratch = scratch;
        this.report = report;
    }

    void measure(Path folder) throws IOException, InterruptedException {
        List<Path> shaders;
        try (Stream<Path> files = Files.list(folder.toAbsolutePath().normalize())) {
            shaders = files.filter(file -> file.toString().matches(".*\\.(json|glsl|frag|fs)"))
                    .sorted()
                    .toList();
        }
        List<Path> playing = new ArrayList<>();
        try (Connection engine = new Connection(build.command("preview"), scratch)) {
            for (Path shader : shaders) {
                try {
                    preview(engine, shader);
                    playing.add(shader);
                } catch (Refused e) {
                    System.err.println(shader.getFileName() + ": " + e.getMessage());
                }
            }
            if (!playing.isEmpty() && report.wants("hover")) {
                hover(engine, playing);
            }
        }
        for (Path shader : report.wants("debugger") ? playing : List.<Path>of()) {
            debug(shader);
        }
        report.table(
                playing.size() + " of " + shaders.size() + " shaders play, ms", List.of("median / 90th percentile"));
        rows.forEach((name, samples) -> report.row(name, List.of(samples.medianAnd(90))));
    }

    private void add(String row, double milliseconds) {
        rows.computeIfAbsent(row, first -> new Samples()).add(milliseconds);
    }

    private void preview(Connection engine, Path shader) throws IOException {
        String text = Files.readString(shader);
        long opened = load(engine, shader, text);
        List<Integer> size = new ArrayList<>();
        ask(engine, "summary", List.of())
                .getAsJsonObject()
                .getAsJsonArray("size")
                .forEach(side -> size.add(side.getAsInt()));
        int reduction = draw(engine, 0, GREATEST_REDUCTION / 2);
        double untilPicture = engine.answeredSince(opened);

        Samples keystrokes = new Samples();
        Matcher entry = ENTRY.matcher(text);
        int cursor = entry.find() ? entry.end() : -1;
        for (int i = 0; i < 3; i++) {
            String typed = cursor < 0
                    ? text + " ".repeat(i + 1)
                    : text.substring(0, cursor) + " float typed = " + i + ".0;" + text.substring(cursor);
            long pressed = load(engine, shader, typed);
            reduction = draw(engine, 0, reduction);
            keystrokes.add(engine.answeredSince(pressed));
            ask(engine, "summary", List.of());
        }
        add("opening to a picture", untilPicture);
        add("keystroke to a picture", keystrokes.percentile(50));
        for (String click :
                report.wants("click") ? List.of("first click to values", "next click to values") : List.<String>of()) {
            int offset = click.startsWith("first") ? 0 : size.get(1) / 8;
            JsonObject answer =
                    engine.request("values", Map.of("x", size.get(0) / 2 + offset, "y", size.get(1) / 2 - offset));
            add(click, answer.has("error") ? Double.POSITIVE_INFINITY : engine.answeredSince(engine.sent()));
        }
    }

    /** Returns when it was sent. */
    private static long load(Connection engine, Path shader, String text) throws IOException {
        String uri = shader.toUri().toString();
        ask(engine, "load", Map.of("uri", uri, "unsaved", Map.of(uri, text)));
        return engine.sent();
    }

    /** Returns the reduction for the next picture. */
    private static int draw(Connection engine, int number, int reduction) throws IOException {
        ask(engine, "draw", Map.of("frame", Frame.at(number, 1 + number / 60.0), "reduction", reduction));
        double wanted = Math.ceil(reduction * Math.sqrt(engine.answeredSince(engine.sent()) / FRAME_MS));
        return (int) Math.max(1, Math.min(GREATEST_REDUCTION, wanted));
    }

    /** The worst case: the engine plays, on all cores, as it does for a shader that WebGL rejects. */
    private void hover(Connection engine, List<Path> shaders) throws IOException, InterruptedException {
        try (Typist typist = new Typist(build.command("lsp"), scratch, Scenario.inFunction("", Shaders.ocean(300)))) {
            Samples.Trial keystroke = () -> {
                Thread.sleep(10);
                return typist.keystroke("hover");
            };
            rows.put("hover after a keystroke", Samples.of(HOVERS, keystroke));
            AtomicBoolean isDone = new AtomicBoolean();
            CompletableFuture<Void> playing = CompletableFuture.runAsync(() -> play(engine, shaders, isDone));
            rows.put("the same while the engine plays", Samples.of(HOVERS, keystroke));
            isDone.set(true);
            playing.join();
        }
    }

    private static void play(Connection engine, List<Path> shaders, AtomicBoolean isDone) {
        try {
            for (int next = 0; !isDone.get(); next++) {
                Path shader = shaders.get(next % shaders.size());
                load(engine, shader, Files.readString(shader));
                for (int frame = 0, reduction = GREATEST_REDUCTION; frame < 10 && !isDone.get(); frame++) {
                    reduction = draw(engine, frame, reduction);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In a process of its own, as in the editor. A step lasts until the editor has the stack and the local variables. */
    private void debug(Path shader) throws IOException {
        try (Connection debugger = new Connection(build.command("debug"), scratch)) {
            command(debugger, "initialize", Map.of("adapterID", "glslflow"));
            // The size changes only how long the buffers take before the first pause.
            command(debugger, "launch", Map.of("program", shader.toString(), "size", List.of(64, 36)));
            command(debugger, "configurationDone", Map.of());
            Samples steps = new Samples();
            showPause(debugger);
            for (int i = 0; i < STEPS; i++) {
                command(debugger, i % 3 == 2 ? "stepBack" : "stepIn", Map.of("threadId", 1));
                long pressed = debugger.sent();
                boolean isPaused = debugger.receive().get("event").getAsString().equals("stopped");
                if (isPaused) {
                    showPause(debugger);
                }
                steps.add(debugger.answeredSince(pressed));
                if (!isPaused) {
                    break;
                }
            }
            add("debugger step", steps.percentile(50));
        } catch (Refused e) {
            System.err.println(shader.getFileName() + ": " + e.getMessage());
            add("debugger step", Double.POSITIVE_INFINITY);
        }
    }

    private static void showPause(Connection debugger) throws IOException {
        command(debugger, "stackTrace", Map.of("threadId", 1));
        JsonObject locals = command(debugger, "scopes", Map.of("frameId", 1))
                .getAsJsonObject("body")
                .getAsJsonArray("scopes")
                .get(0)
                .getAsJsonObject();
        command(debugger, "variables", Map.of("variablesReference", locals.get("variablesReference")));
    }

    private static JsonObject command(Connection debugger, String name, Map<String, Object> arguments)
            throws IOException {
        debugger.send(Map.of("seq", 1, "type", "request", "command", name, "arguments", arguments));
        JsonObject message = debugger.receive();
        while (!message.has("success")) {
            message = debugger.receive();
        }
        if (!message.get("success").getAsBoolean()) {
            throw new Refused(message.get("message"));
        }
        return message;
    }

    private static JsonElement ask(Connection engine, String method, Object params) throws IOException {
        JsonObject answer = engine.request(method, params);
        if (answer.has("error")) {
            throw new Refused(answer.getAsJsonObject("error").get("message"));
        }
        return answer.get("result");
    }

    private static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        Refused(JsonElement message) {
            super(message.getAsString());
        }
    }
}
