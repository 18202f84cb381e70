package org.glslflow.shadertest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Workspace;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the files in {@code shader-tests} and in the examples, plainly and under the sanitiser. Each must pass, and the
 * sanitiser's findings must be exactly those that comments such as {@code // finds: nan} announce on their lines.
 */
class ShaderTestFilesTest {
    @TestFactory
    Stream<DynamicTest> files() {
        Workspace workspace = new Workspace(Options.NONE, new Disk());
        return Stream.of("src/test/resources/shader-tests", "../examples")
                .flatMap(folder -> workspace.filesIn(Path.of(folder), TestRun.SUFFIX).stream())
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(workspace, file)));
    }

    private static void check(Workspace workspace, Path file) throws IOException {
        Text text = Text.of(Files.readString(file));
        boolean usesHalves = text.line(0).contains("--half");
        TestResult plain = TestRun.run(workspace, file.toUri(), text, null, usesHalves);
        assertEquals(TestResult.Verdict.PASS, plain.verdict(), plain.message());
        TestResult checked = TestRun.run(workspace, file.toUri(), text, new Sanitizer(), usesHalves);
        assertEquals(TestResult.Verdict.PASS, checked.verdict(), checked.message());
        assertEquals(
                IntStream.range(0, text.lineCount())
                        .filter(line -> text.line(line).contains("// finds: "))
                        .mapToObj(line -> (line + 1) + " " + text.line(line).replaceFirst(".*// finds: ", ""))
                        .collect(Collectors.toSet()),
                checked.findings().stream()
                        .map(finding -> (finding.location().range().start().line() + 1) + " " + finding.code())
                        .collect(Collectors.toSet()));
    }
}
