package org.glslflow.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.glslflow.preview.PreviewServer;
import picocli.CommandLine.Command;

@Command(hidden = true, description = "Serve an editor's preview on standard input and output.")
final class PreviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    PreviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        PreviewServer.serve(terminal.in(), terminal.out());
        return Status.DONE;
    }
}
