package org.glslflow.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Refusal;
import org.glslflow.origin.Severity;
import org.glslflow.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Report findings in files and folders.", sortOptions = false)
final class CheckCommand implements Callable<Integer> {
    enum Format {
        text,
        json,
        sarif,
        github;

        ReportFormat report(Terminal terminal) throws IOException {
            return switch (this) {
                case text -> new TextReport(terminal);
                case json -> new JsonReport(terminal);
                case sarif ->
                    new SarifReport(terminal, new RepositoryPaths(Path.of("").toAbsolutePath()));
                case github ->
                    new GithubReport(terminal, new RepositoryPaths(Path.of("").toAbsolutePath()));
            };
        }
    }

    enum Threshold {
        error,
        warning
    }

    private final Terminal terminal;

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}.")
    Format format = Format.text;

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            description = "Exit with 1 on an error (the default), or also on a warning.")
    Threshold threshold = Threshold.error;

    @Option(names = "--watch", description = "Check again whenever a file changes.")
    boolean watches;

    @Mixin
    ShaderOptions options = new ShaderOptions();

    @Mixin
    Inputs inputs = new Inputs();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!watches) {
            return check(file -> {});
        }
        if (inputs.paths.contains("-")) {
            throw new Refusal("--watch needs files, not standard input");
        }
        try (Watch watch = new Watch()) {
            while (true) {
                watch.addTrees(inputs.paths);
                check(watch::addFile);
                terminal.note("Watching for changes.");
                watch.await();
            }
        }
    }

    private int check(Consumer<URI> onRead) throws IOException, InterruptedException {
        Supplier<Ide> ides = options.ides();
        Inputs.Found found = inputs.find(ides.get(), terminal);
        Set<Path> paths = found.files().stream().map(Input::path).collect(Collectors.toSet());
        found.noteMistakenSettings(ides.get(), terminal, file -> !paths.contains(file));
        ReportFormat report = format.report(terminal);
        Map<Path, String> names = new HashMap<>();
        found.files().forEach(input -> names.putIfAbsent(Workspace.followLinks(input.path()), input.name()));
        int[] counts = new int[Severity.values().length];
        Set<Object> seen = new HashSet<>();
        boolean isComplete = new Batch<Checked>(found.files(), ides, terminal)
                .run(
                        (ide, input, content) -> {
                            if (watches) {
                                ide.features(input.uri()).dependencies().forEach(onRead);
                            }
                            return Checked.by(ide, input, names);
                        },
                        all -> {
                            Checked checked = format == Format.json ? all : all.without(seen);
                            checked.findings()
                                    .forEach(
                                            finding -> counts[finding.severity().ordinal()]++);
                            report.add(checked);
                        });
        report.finish();
        int errors = counts[Severity.ERROR.ordinal()];
        int warnings = counts[Severity.WARNING.ordinal()];
        if (found.files().isEmpty() && found.isComplete() && !inputs.filters) {
            terminal.note("No shaders were found.");
        } else if (format == Format.text) {
            terminal.note(Terminal.count(errors, "error") + " and " + Terminal.count(warnings, "warning") + " in "
                    + Terminal.count(found.files().size(), "file"));
        }
        if (!isComplete || !found.isComplete()) {
            return Status.UNUSABLE;
        }
        return errors > 0 || (threshold == Threshold.warning && warnings > 0) ? Status.FOUND : Status.DONE;
    }
}
