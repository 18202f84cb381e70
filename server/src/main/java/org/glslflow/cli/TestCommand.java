package org.glslflow.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.shadertest.TestResult;
import org.glslflow.shadertest.TestRun;
import org.glslflow.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Run .shader_test files.", sortOptions = false)
final class TestCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Tests, or folders to search for them.")
    List<String> paths = List.of();

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    ShaderOptions options = new ShaderOptions();

    private record Ended(TestResult.Verdict verdict, String message, Checked findings) {}

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Supplier<Ide> ides = options.ides();
        List<Input> tests = find(ides.get().workspace());
        if (tests.isEmpty()) {
            throw new Refusal("no " + TestRun.SUFFIX + " file was found");
        }
        List<Ended> all = new ArrayList<>();
        boolean isComplete = new Batch<Ended>(tests, ides, terminal)
                .run(
                        (ide, input, content) -> {
                            TestResult result = TestRun.run(
                                    ide.workspace(),
                                    input.uri(),
                                    ide.text(input.uri()),
                                    running.sanitizes ? new Sanitizer() : null,
                                    running.usesHalfPrecision);
                            return new Ended(
                                    result.verdict(),
                                    result.message(),
                                    Checked.of(ide, input, result.findings(), Map.of()));
                        },
                        all::add);
        int[] counts = new int[TestResult.Verdict.values().length];
        all.forEach(test -> counts[test.verdict.ordinal()]++);
        boolean hasFindings =
                all.stream().anyMatch(test -> !test.findings.findings().isEmpty());
        if (running.format == CheckCommand.Format.json && !running.sanitizes) {
            printJson(all);
        } else {
            report(all);
            terminal.note(counts[0] + " passed, " + counts[1] + " failed, " + counts[2] + " skipped");
        }
        return !isComplete
                ? Status.UNUSABLE
                : hasFindings || counts[TestResult.Verdict.FAIL.ordinal()] > 0 ? Status.FOUND : Status.DONE;
    }

    private List<Input> find(Workspace workspace) {
        List<Input> tests = new ArrayList<>();
        for (String given : new LinkedHashSet<>(paths)) {
            Input input = Input.file(given);
            if (given.isEmpty() || !Files.isDirectory(input.path())) {
                tests.add(input);
                continue;
            }
            for (Path file : workspace.filesIn(input.path(), TestRun.SUFFIX)) {
                tests.add(new Input(
                        Path.of(given).resolve(input.path().relativize(file)).toString(), file, null));
            }
        }
        return tests;
    }

    /** The sanitiser's findings in the chosen format, and a line for each test that did not pass. */
    private void report(List<Ended> all) throws IOException {
        ReportFormat report = running.format.report(terminal);
        for (Ended test : all) {
            report.add(test.findings);
            String line = test.findings.input().name() + ": " + word(test.verdict) + ": " + test.message;
            if (test.verdict != TestResult.Verdict.PASS && running.format == CheckCommand.Format.text) {
                terminal.out().println(Terminal.harmless(line));
            } else if (test.verdict != TestResult.Verdict.PASS) {
                terminal.note(line);
            }
        }
        report.finish();
    }

    private void printJson(List<Ended> all) throws IOException {
        JsonWriter json = JsonReport.writer(terminal).beginArray();
        for (Ended test : all) {
            json.beginObject().name("path").value(test.findings.input().name());
            json.name("result").value(word(test.verdict));
            json.name("message").value(Terminal.harmless(test.message)).endObject();
        }
        json.endArray().flush();
        terminal.out().println();
    }

    private static String word(TestResult.Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }
}
