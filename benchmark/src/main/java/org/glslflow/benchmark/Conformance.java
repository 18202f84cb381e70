package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares glslflow with a test suite, a compiler and a renderer. Each disagreement goes to standard error. */
@Command(name = "benchmark/conformance", mixinStandardHelpOptions = true)
public final class Conformance {
    @Option(names = "--checkout", hidden = true)
    Path checkout = Path.of(".");

    private final Report report = new Report(row -> true);

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Conformance()).execute(arguments));
    }

    @Command(description = "Checks piglit's compiler tests.")
    void piglit(@Parameters(paramLabel = "PIGLIT") Path piglit) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            new CompilerTests(Build.in(checkout), scratch.folder()).compare(piglit, report);
        }
    }

    @Command(description = "Checks the shaders that glslang compiles, whole and with one random change each.")
    void mutants(
            @Option(names = "--target", defaultValue = "opengl", description = "opengl or vulkan") String target,
            @Parameters(paramLabel = "FOLDER", arity = "1..*") List<Path> projects)
            throws IOException, InterruptedException {
        report.table("Project", Mutants.COLUMNS);
        for (Path project : projects) {
            try (Scratch scratch = Scratch.create()) {
                report.row(
                        project.toFile().getName(),
                        new Mutants(Build.in(checkout), target, scratch.folder()).compare(project));
            }
        }
    }

    @Command(description = "Draws shaders from a folder of .json files here and on Mesa's llvmpipe.")
    void pictures(
            @Option(names = "--time", description = "Compare CPU times instead of pictures.") boolean isTimed,
            @Parameters(paramLabel = "PIGLIT") Path piglit,
            @Parameters(paramLabel = "FOLDER") Path shaders)
            throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            Pictures pictures =
                    new Pictures(Build.in(checkout), new ShaderRunner(piglit, scratch.folder()), scratch.folder());
            if (isTimed) {
                pictures.time(shaders, report);
            } else {
                pictures.compare(shaders, report);
            }
        }
    }
}
