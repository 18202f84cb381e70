package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The parts of the benchmark that time whole processes. */
final class Commands {
    private static final String FIX = "fix --rules all --diff";
    private static final List<String> ON_FOLDERS = List.of("check", FIX, "format --check");

    private final Build build;
    private final Path scratch;
    private final Report report;

    Commands(Build build, Path scratch, Report report) {
        this.report = report;
        this.build = build;
        this.scratch = scratch;
    }

    /** Each command on one file, beside a validator if one is given. */
    void single(List<String> validator) throws IOException, InterruptedException {
        report.table("One process, ms", List.of("300 lines", "3,000", "30,000"));
        List<Path> files = List.of(
                write("300.frag", Shaders.ocean(300)),
                write("3000.frag", Shaders.ocean(3_000)),
                write("30000.frag", Shaders.ocean(30_000)));
        for (String command : Stream.concat(ON_FOLDERS.stream(), Stream.of("explain", "opt"))
                .filter(report::wants)
                .toList()) {
            report.row("`" + command + "`", times(build.command(command), files));
        }
        if (!validator.isEmpty()) {
            report.row("validator", times(validator, files));
        }
    }

    /** Inputs that grow in one direction. Time beyond start-up should grow as they do. */
    void growth(String dump) throws IOException, InterruptedException {
        report.table("Growth, ms / peak MiB", List.of("a quarter", "half", "whole"));
        grow("check", "a 7,500-line function", quarters -> shader(Shaders.oneFunction(1_875 * quarters)));
        grow("check", "120 nested loops", quarters -> shader(Shaders.nestedLoops(30 * quarters)));
        grow(
                FIX,
                "a loop that copies ten million elements",
                quarters -> shader(Shaders.copyLoop(2_500_000 * quarters)));
        grow("check", "constant arrays that double 32 times", quarters -> shader(Shaders.doublingArrays(8 * quarters)));
        grow("check", "one shader with 2,000 headers", quarters -> Projects.manyHeaders(500 * quarters));
        grow("check", "11 MB of GLSL", quarters -> shader(Shaders.ocean(85_000 * quarters)));
        grow("check", "10 MB of Mesa's IR", quarters -> Map.of("mesa.log", Shaders.log(dump, 2_500_000 * quarters)));
    }

    private void grow(String command, String name, IntFunction<Map<String, String>> ofQuarters)
            throws IOException, InterruptedException {
        if (!report.wants(name)) {
            return;
        }
        List<Figure> cells = new ArrayList<>();
        for (int quarters : List.of(1, 2, 4)) {
            Map<String, String> files = ofQuarters.apply(quarters);
            Path folder = Projects.write(files, scratch);
            Usage usage = run(
                    build.command(command),
                    files.size() > 1
                            ? folder
                            : folder.resolve(files.keySet().iterator().next()));
            cells.add(usage.millis().and(usage.peakMib().value()));
        }
        report.row("`" + command + "` on " + name, cells);
    }

    /** Each command that takes a folder, on the user's and on a generated pack. */
    void folders(List<Path> given) throws IOException, InterruptedException {
        List<Path> folders = new ArrayList<>(given);
        folders.add(Projects.write(Projects.pack(), scratch));
        report.table(
                "A folder, CPU seconds / peak MiB",
                Stream.concat(given.stream().map(folder -> folder.toFile().getName()), Stream.of("the generated pack"))
                        .toList());
        for (String command : ON_FOLDERS.stream().filter(report::wants).toList()) {
            List<Figure> cells = new ArrayList<>();
            for (Path folder : folders) {
                Usage usage = run(build.command(command), folder);
                cells.add(usage.cpuSeconds().and(usage.peakMib().value()));
            }
            report.row("`" + command + "`", cells);
        }
    }

    private static Map<String, String> shader(String text) {
        return Map.of("grown.frag", text);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(scratch.resolve(name), text.replace(Shaders.EDIT, ""));
    }

    private static List<Figure> times(List<String> command, List<Path> files) throws IOException, InterruptedException {
        List<Figure> cells = new ArrayList<>();
        for (Path file : files) {
            cells.add(Samples.of(3, () -> run(command, file).millis().value()).median());
        }
        return cells;
    }

    private static Usage run(List<String> command, Path input) throws IOException, InterruptedException {
        return Usage.of(
                Stream.concat(command.stream(), Stream.of(input.toString())).toList());
    }
}
