package org.glslflow.cli;

import org.glslflow.ide.Ide;
import org.glslflow.launch.ClassArchive;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.system();
        // Standard output carries the protocol or a report, and nothing that a library prints.
        System.setOut(System.err);
        Ide.newThread(() -> System.exit(run(arguments, terminal))).start();
        ClassArchive.requestIfMissing();
    }

    static int run(String[] arguments, Terminal terminal) {
        try {
            // An editor waits for this one, so it does not load the argument parser.
            return LspCommand.isPlain(arguments)
                    ? new LspCommand(terminal).call()
                    : RootCommand.run(arguments, terminal);
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            terminal.complain(Faults.describe(e));
            return Status.UNUSABLE;
        } finally {
            terminal.out().flush();
        }
    }
}
