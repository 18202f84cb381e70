package org.glslflow.cli;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glslflow.ide.api.Refusal;
import org.glslflow.rewrite.Pass;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Apply rewrites in place until nothing changes.", sortOptions = false)
final class FixCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Option(
            names = "--rules",
            split = ",",
            paramLabel = "LIST",
            description = "The rewrites to apply, or all. By default, only dead code is removed.")
    List<String> rules = Pass.DEAD_CODE.stream().map(pass -> pass.title).toList();

    @Mixin
    Rewriting rewriting = new Rewriting();

    FixCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Set<Pass> passes = rules.stream().flatMap(FixCommand::passes).collect(Collectors.toSet());
        return rewriting.run(terminal, "fixed", (features, text) -> {
            int errors = Checked.errorsOf(features).size();
            return new Rewriting.Outcome(features.fixAll(passes), errors);
        });
    }

    private static Stream<Pass> passes(String name) {
        Pass pass = Pass.named(name);
        if (pass == null && !name.equals("all")) {
            throw new Refusal("there is no rewrite `" + name + "`; choose from all, "
                    + Stream.of(Pass.values()).map(each -> each.title).collect(Collectors.joining(", ")));
        }
        return pass == null ? Stream.of(Pass.values()) : Stream.of(pass);
    }
}
