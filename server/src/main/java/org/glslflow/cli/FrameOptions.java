package org.glslflow.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.play.Frame;
import org.glslflow.play.Player;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.Scene;
import org.glslflow.play.StageText;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.text.Location;
import org.glslflow.workspace.RunSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code render} and {@code run} share: the shader, the moment and the inputs. */
final class FrameOptions {
    private static final long QUIET_NANOS = 2_000_000_000L;

    @Parameters(paramLabel = "FILE", description = "A shader, a folder of passes, or a site's JSON.")
    String file = "";

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels; 640x360 by default.")
    @Nullable
    String size;

    @Option(names = "--time", paramLabel = "SECONDS", description = "That of the last frame; 0 by default.")
    @Nullable
    Double time;

    @Option(names = "--frames", paramLabel = "N", description = "Draw so many frames, 1/60 s apart.")
    int frames = 1;

    @Option(
            names = "--uniform",
            paramLabel = "NAME=V,V...",
            description = "Set a uniform. A matrix goes column by column.")
    Map<String, String> uniforms = new LinkedHashMap<>();

    @Option(
            names = "--texture",
            paramLabel = "NAME=FILE",
            description = "Give a sampler a picture, or a shader's picture.")
    Map<String, Path> textures = new LinkedHashMap<>();

    @Option(names = "--mesh", paramLabel = "MESH", description = "quad, sphere or cube, for a vertex shader.")
    RunSettings.@Nullable Mesh mesh;

    @Option(names = "--pass", paramLabel = "NAME", description = "The pass to look at, in place of the last.")
    @Nullable
    String pass;

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    ShaderOptions options = new ShaderOptions();

    /** A player that has drawn all frames but the last. */
    record Playing(
            Ide ide,
            Input input,
            Scene scene,
            Player player,
            Frame last,
            @Nullable Sanitizer sanitizer) {}

    /** What a command does with the last frame. */
    @FunctionalInterface
    interface Finish {
        void accept(Playing playing) throws IOException;
    }

    /** Plays the frames, and then says what was guessed and what the sanitiser found. Returns the exit status. */
    int play(Terminal terminal, boolean drawsEveryFrame, Finish finish) throws IOException {
        if (frames < 1 || frames > Frame.MOST_FRAMES) {
            throw new Refusal("--frames must be from 1 to " + Frame.MOST_FRAMES);
        }
        Ide ide = options.ides().get();
        Input input = Input.file(file);
        if (!Files.isDirectory(input.path())) {
            input.features(ide);
        }
        Meter meter = new Meter(terminal);
        try {
            Scene scene = new Scene(ide.engine(), input.uri(), given(), pass).requireAllGiven(pass);
            List<Integer> pixels = scene.size();
            Double end = scene.settings().time();
            Player player = new Player(
                    scene, pixels.get(0), pixels.get(1), running.usesHalfPrecision, () -> false, meter::show);
            Sanitizer sanitizer = running.sanitizes ? new Sanitizer() : null;
            for (; meter.frame < frames - 1; meter.frame++) {
                Frame frame = Frame.inRun(meter.frame, frames, end);
                if (sanitizer != null && drawsEveryFrame) {
                    player.draw(frame, sanitizer);
                } else {
                    player.advance(frame);
                }
            }
            finish.accept(new Playing(ide, input, scene, player, Frame.inRun(frames - 1, frames, end), sanitizer));
            meter.clear();
            noteGuesses(scene, terminal);
            return sanitizer == null
                    ? Status.DONE
                    : report(Checked.of(ide, input, StageText.findings(sanitizer, scene.stages()), Map.of()), terminal);
        } catch (RunRefusal e) {
            meter.clear();
            Location at = e.location();
            String place = at == null
                    ? input.name()
                    : input.nameOf(at.uri()) + ":" + (at.range().start().line() + 1) + ":"
                            + (at.range().start().column() + 1);
            throw new Refusal(place + ": " + e.getMessage());
        }
    }

    private RunSettings given() {
        Map<String, List<Double>> numbers = new LinkedHashMap<>();
        uniforms.forEach((name, value) -> numbers.put(
                name,
                Stream.of(value.split(",", -1))
                        .map(word -> number(name, word.strip()))
                        .toList()));
        Map<String, RunSettings.TextureFile> files = new LinkedHashMap<>();
        textures.forEach((name, path) -> files.put(name, new RunSettings.TextureFile(path, null, null)));
        return new RunSettings(
                size == null ? null : pair("--size", size, "x", "640x360"),
                time,
                mesh,
                numbers,
                files,
                Map.of(),
                Map.of());
    }

    private static double number(String uniform, String word) {
        try {
            return word.equals("true") ? 1 : word.equals("false") ? 0 : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            throw new Refusal("--uniform " + uniform + ": `" + word + "` is not a number");
        }
    }

    static List<Integer> pair(String option, String text, String separator, String example) {
        if (!text.matches("\\d{1,9}" + separator + "\\d{1,9}")) {
            throw new Refusal(option + " takes two whole numbers of up to nine digits, as in " + example);
        }
        return Stream.of(text.split(separator)).map(Integer::valueOf).toList();
    }

    private static void noteGuesses(Scene scene, Terminal terminal) {
        Map<String, List<String>> byMeaning = new LinkedHashMap<>();
        scene.guesses()
                .forEach((name, meaning) -> byMeaning
                        .computeIfAbsent(meaning, first -> new ArrayList<>())
                        .add(name));
        byMeaning.forEach((meaning, names) -> terminal.note("guessed " + String.join(", ", names) + ": " + meaning));
    }

    private int report(Checked findings, Terminal terminal) throws IOException {
        ReportFormat report = running.format.report(terminal);
        report.add(findings);
        report.finish();
        return findings.findings().isEmpty() ? Status.DONE : Status.FOUND;
    }

    /** Shows how far a long render is: in place on a terminal, and else on a line now and then. */
    private final class Meter {
        private final Terminal terminal;
        private @Nullable Long next;
        private boolean isShown;
        int frame;

        Meter(Terminal terminal) {
            this.terminal = terminal;
        }

        void show(double share) {
            if (next == null) {
                next = System.nanoTime() + QUIET_NANOS;
            } else if (System.nanoTime() - next > 0) {
                String text = (int) (100 * (frame + share) / frames) + "% drawn";
                isShown = terminal.isWatched().getAsBoolean();
                terminal.err().print(isShown ? "\r" + text : text + System.lineSeparator());
                next = System.nanoTime() + (isShown ? QUIET_NANOS / 10 : QUIET_NANOS * 3);
            }
        }

        void clear() {
            terminal.err().print(isShown ? "\r\033[K" : "");
        }
    }
}
