package org.glslflow.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.findings.Finding;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Optimized;
import org.glslflow.ide.api.Refusal;
import org.glslflow.rewrite.Pass;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run passes on GLSL or on every shader in a dump, and print the result.", sortOptions = false)
final class OptCommand implements Callable<Integer> {
    enum Form {
        ir,
        ssa
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A shader, or a dump of Mesa's.")
    String file = "";

    @Option(
            names = "--passes",
            split = ",",
            paramLabel = "LIST",
            description =
                    "The passes to run in turn until none finds anything: all (the default), none, or their names.")
    List<String> names = List.of("all");

    @Option(
            names = "--emit",
            paramLabel = "FORM",
            description = "ir (the default) for GLSL IR, or NIR if that was read; ssa for a listing with phis.")
    Form form = Form.ir;

    @Mixin
    ShaderOptions options = new ShaderOptions();

    OptCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Pass> passes =
                names.stream().flatMap(OptCommand::passes).distinct().toList();
        Input input = Input.file(file);
        Features features = input.features(options.ides().get());
        Optimized optimized = features.optimized(passes, form == Form.ssa);
        if (optimized == null) {
            throw new Refusal(input.name() + " holds no shader");
        }
        optimized.text().lines().map(Terminal::harmless).forEach(terminal.out()::println);
        passes.forEach(pass -> terminal.note(
                pass.title + ": " + Terminal.count(optimized.statistics().getOrDefault(pass, 0), "rewrite")));
        List<Finding> errors = Checked.errorsOf(features);
        errors.forEach(error -> terminal.note(input.describe(error)));
        return errors.isEmpty() ? Status.DONE : Status.FOUND;
    }

    private static Stream<Pass> passes(String name) {
        if (name.equals("all") || name.equals("none")) {
            return Stream.of(Pass.values()).filter(pass -> name.equals("all"));
        }
        Pass pass = Pass.named(name);
        if (pass == null) {
            throw new Refusal("there is no pass `" + name + "`; choose from all, none, "
                    + Stream.of(Pass.values()).map(each -> each.title).collect(Collectors.joining(", ")));
        }
        return Stream.of(pass);
    }
}
