package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The parts of the benchmark that time whole processes. */
final class Commands {
    private final String launcher;
    private final Path scratch;

    Commands(String launcher, Path scratch) {
        this.launcher = launcher;
        this.scratch = scratch;
    }

    /** Each command on one file, beside a validator if one is given. */
    void single(List<String> validator) throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable("One process, ms", List.of("300 lines", "3,000", "30,000"));
        List<Path> files = List.of(
                write("300.frag", Shaders.ocean(300)),
                write("3000.frag", Shaders.ocean(3_000)),
                write("30000.frag", Shaders.ocean(30_000)));
        for (String command : List.of("check", "fix --rules all --diff", "format --check", "explain", "opt")) {
            table.row("`" + command + "`", times(glslflow(command), files));
        }
        if (!validator.isEmpty()) {
            table.row("validator", times(validator, files));
        }
    }

    /** Inputs that grow in one direction. Time beyond start-up should grow as they do. */
    void growth(String dump) throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable("Growth, ms", List.of("a quarter", "half", "whole"));
        Map<String, IntFunction<String>> shapes = new LinkedHashMap<>();
        shapes.put("a 7,500-line function.frag", quarters -> Shaders.oneFunction(1_875 * quarters));
        shapes.put("120 nested loops.frag", quarters -> Shaders.nestedLoops(30 * quarters));
        shapes.put("10 MB of GLSL.frag", quarters -> Shaders.ocean(77_000 * quarters));
        shapes.put("10 MB of Mesa's IR.log", quarters -> Shaders.log(dump, 2_500_000 * quarters));
        for (Map.Entry<String, IntFunction<String>> shape : shapes.entrySet()) {
            List<Path> files = new ArrayList<>();
            for (int quarters : List.of(1, 2, 4)) {
                files.add(write(quarters + shape.getKey(), shape.getValue().apply(quarters)));
            }
            for (String command : shape.getKey().contains("MB") ? List.of("check") : List.of("check", "opt")) {
                table.row(
                        "`" + command + "` on " + shape.getKey().replaceFirst("\\.\\w+$", ""),
                        times(glslflow(command), files));
            }
        }
    }

    void project() throws IOException, InterruptedException {
        MarkdownTable table = new MarkdownTable("A folder, ms", List.of("the pack", "500 headers", "2,000 headers"));
        List<Path> folders = List.of(
                Projects.write(Projects.pack(), scratch),
                Projects.write(Projects.manyHeaders(500), scratch),
                Projects.write(Projects.manyHeaders(2_000), scratch));
        table.row("`check`", times(glslflow("check"), folders));
    }

    private List<String> glslflow(String command) {
        return Stream.concat(Stream.of(launcher), Stream.of(command.split(" "))).toList();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(scratch.resolve(name), text.replace(Shaders.EDIT, ""));
    }

    private static List<String> times(List<String> command, List<Path> files) throws IOException, InterruptedException {
        List<String> cells = new ArrayList<>();
        for (Path file : files) {
            cells.add(new Samples(
                            3,
                            () -> time(Stream.concat(command.stream(), Stream.of(file.toString()))
                                    .toList()))
                    .median());
        }
        return cells;
    }

    private static double time(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status > 1) {
            throw new IOException(command + " ended with " + status);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
