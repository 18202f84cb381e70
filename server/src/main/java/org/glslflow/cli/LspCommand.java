package org.glslflow.cli;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.glslflow.launch.WarmUp;
import org.glslflow.lsp.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Serve the Language Server Protocol on standard input and output.")
final class LspCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--stdio", description = "Ignored; there is no other transport.")
    boolean isStdio;

    @Option(names = "--clientProcessId", hidden = true)
    long clientProcess;

    LspCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static boolean isPlain(String[] arguments) {
        List<String> given = Arrays.asList(arguments);
        return given.equals(List.of("lsp")) || given.equals(List.of("lsp", "--stdio"));
    }

    @Override
    public Integer call() {
        return Server.serve(WarmUp.inPausesOf(terminal.in()), terminal.out());
    }
}
