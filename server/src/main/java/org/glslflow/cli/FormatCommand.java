package org.glslflow.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Format in place.", sortOptions = false)
final class FormatCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    Rewriting rewriting = new Rewriting();

    FormatCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return rewriting.run(
                terminal,
                "formatted",
                (features, text) -> new Rewriting.Outcome(features.format(text.range(), null), 0));
    }
}
