package org.glslflow.cli;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.glslflow.ide.api.Refusal;
import org.glslflow.rewrite.Pass;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Apply rewrites in place until nothing changes.", sortOptions = false)
final class FixCommand implements Callable<Integer> {
    private static final List<String> REWRITES =
            Stream.of(Pass.values()).map(pass -> pass.title).toList();

    private final Terminal terminal;

    @Option(
            names = "--rules",
            split = ",",
            paramLabel = "LIST",
            description = "The rewrites to apply, or all. By default, only dead code is removed.")
    List<String> rules = List.of("dead-assignment", "unused-variable");

    @Mixin
    Rewriting rewriting = new Rewriting();

    FixCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (String rule : rules) {
            if (!rule.equals("all") && !REWRITES.contains(rule)) {
                throw new Refusal(
                        "there is no rewrite `" + rule + "`; choose from all, " + String.join(", ", REWRITES));
            }
        }
        Set<String> chosen = Set.copyOf(rules.contains("all") ? REWRITES : rules);
        return rewriting.run(terminal, "fixed", (features, text) -> features.fixAll(chosen));
    }
}
