package org.glslflow.cli;

import java.util.concurrent.Callable;
import org.glslflow.debug.DebugAdapter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Serve the Debug Adapter Protocol on standard input and output.")
final class DebugCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    ShaderOptions options = new ShaderOptions();

    DebugCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        DebugAdapter.serve(options.ides().get().engine(), terminal.in(), terminal.out());
        return Status.DONE;
    }
}
