package org.glslflow.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the parts that are asked for, and prints a Markdown table for each. */
@Command(name = "benchmark/run", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    private enum Part {
        requests,
        edits,
        workspace,
        pack,
        projects,
        folders,
        preview,
        launches,
        memory,
        commands,
        growth,
        phases
    }

    @Option(names = "--checkout", hidden = true)
    Path checkout = Path.of(".");

    @Option(names = "--peer", paramLabel = "COMMAND", description = "Another language server to time. May be repeated.")
    List<String> peers = new ArrayList<>();

    @Option(
            names = "--validator",
            paramLabel = "COMMAND",
            description = "A program that checks one file, to time beside check.")
    String validator = "";

    @Option(names = "--file", paramLabel = "PATH", description = "A shader of your own to type in. May be repeated.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--project", paramLabel = "FOLDER", description = "A project of your own to time. May be repeated.")
    List<Path> projects = new ArrayList<>();

    @Option(
            names = "--shaders",
            paramLabel = "FOLDER",
            description = "Shaders of your own to preview, one in each file.")
    @Nullable
    Path shaders;

    @Option(
            names = "--before",
            paramLabel = "LAUNCHER",
            description =
                    "Another build of glslflow. It runs each part first, and each figure is shown as a ratio too.")
    String before = "";

    @Option(
            names = "--rows",
            paramLabel = "REGEX",
            description = "Only the requests, edits, commands and inputs that match.")
    Pattern rows = Pattern.compile("");

    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. The default is all.")
    List<Part> parts = List.of(Part.values());

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, RunnerException {
        try (Scratch scratch = Scratch.create()) {
            run(scratch.folder());
        }
        return 0;
    }

    private void run(Path scratch) throws IOException, InterruptedException, RunnerException {
        Build build = Build.in(checkout);
        Map<String, List<String>> others = new LinkedHashMap<>(Map.of("empty LSP4J server", emptyServer(scratch)));
        peers.stream()
                .map(Benchmark::words)
                .forEach(peer -> others.put(Path.of(peer.get(0)).toFile().getName(), peer));
        Path sample = Files.writeString(scratch.resolve("sample.frag"), Shaders.ocean(100));
        String dump = Build.output(new ProcessBuilder(build.command("opt --passes none", sample)));
        Report report = new Report(rows.asPredicate());
        for (Part part : parts) {
            if (!before.isEmpty() && part != Part.phases) {
                report.printTo(line -> {});
                run(part, new Build(Path.of(before)), Map.of(), dump, scratch, report);
                report.printTo(System.out::println);
            }
            run(part, build, others, dump, scratch, report);
        }
    }

    private void run(Part part, Build build, Map<String, List<String>> others, String dump, Path scratch, Report report)
            throws IOException, InterruptedException, RunnerException {
        List<String> server = build.command("lsp");
        Keystrokes keystrokes = new Keystrokes(server, scratch, report);
        Commands commands = new Commands(build, scratch, report);
        List<Path> folders = projects.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .toList();
        switch (part) {
            case requests -> keystrokes.requests(others);
            case edits -> keystrokes.edits(scenarios(dump));
            case workspace -> keystrokes.workspace(Scenario.inHeader(300));
            case pack -> keystrokes.pack();
            case projects -> new RealProjects(server, report).requests(folders);
            case folders -> commands.folders(folders);
            case preview ->
                new Previews(build, scratch, report)
                        .measure(shaders != null ? shaders : checkout.resolve("examples/lanterns"));
            case launches -> keystrokes.launches(others);
            case memory -> keystrokes.memory();
            case commands -> commands.single(words(validator));
            case growth -> commands.growth(dump);
            case phases ->
                new Runner(new OptionsBuilder().include(Phases.class.getName()).build()).run();
        }
    }

    private List<Scenario> scenarios(String dump) throws IOException {
        List<Scenario> scenarios = new ArrayList<>(Scenario.wide(3_000, dump));
        for (Path file : files) {
            scenarios.add(Scenario.in(file));
        }
        return scenarios;
    }

    /** Under the server's own flags, and like it with an archive of its classes, which one run records. */
    private List<String> emptyServer(Path scratch) throws IOException, InterruptedException {
        Path lib = checkout.resolve("target/launcher/lib").toAbsolutePath();
        // The shaded jar comes first, so that LSP4J is loaded as the server loads it: unsigned.
        String classPath = lib.resolve("glslflow.jar") + File.pathSeparator + System.getProperty("java.class.path");
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + lib.resolve("common.flags"),
                "@" + lib.resolve("lsp.flags"),
                "-cp",
                classPath);
        Function<String, List<String>> with = flag -> Stream.concat(
                        java.stream(), Stream.of(flag + scratch.resolve("empty.jsa"), EmptyServer.class.getName()))
                .toList();
        try (Typist typist = new Typist(
                with.apply("-XX:ArchiveClassesAtExit="), scratch, Scenario.inFunction("", Shaders.ocean(300)))) {
            typist.keystroke("hover");
            typist.server().quit();
        }
        return with.apply("-XX:SharedArchiveFile=");
    }

    private static List<String> words(String command) {
        return command.isBlank() ? List.of() : List.of(command.strip().split(" +"));
    }
}
