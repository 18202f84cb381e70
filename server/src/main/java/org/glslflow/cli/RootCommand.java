package org.glslflow.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import org.glslflow.ide.Ide;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The list of commands, and what they share: help, the version and usage errors. */
@Command(
        name = "glslflow",
        description = "Finds out what the variables of a shader hold.",
        synopsisSubcommandLabel = "COMMAND")
final class RootCommand {
    private static final List<String> COMMANDS = List.of(
            "check",
            "fix",
            "format",
            "explain",
            "opt",
            "render",
            "run",
            "test",
            "debug",
            "preview",
            "lsp",
            "completion");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean wantsHelp;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean wantsVersion;

    private static Callable<Integer> command(String name, Terminal terminal) {
        return switch (name) {
            case "check" -> new CheckCommand(terminal);
            case "fix" -> new FixCommand(terminal);
            case "format" -> new FormatCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "opt" -> new OptCommand(terminal);
            case "render" -> new RenderCommand(terminal);
            case "run" -> new RunCommand(terminal);
            case "test" -> new TestCommand(terminal);
            case "debug" -> new DebugCommand(terminal);
            case "preview" -> new PreviewCommand(terminal);
            case "lsp" -> new LspCommand(terminal);
            case "completion" -> new CompletionCommand(terminal, () -> parser(COMMANDS, terminal));
            default -> throw new IllegalArgumentException(name);
        };
    }

    static int run(String[] arguments, Terminal terminal) {
        // Reading a command's options takes time, so only the one that is named is read.
        boolean isNamed = arguments.length > 0 && COMMANDS.contains(arguments[0]);
        return parser(isNamed ? List.of(arguments[0]) : COMMANDS, terminal).execute(arguments);
    }

    private static CommandLine parser(List<String> names, Terminal terminal) {
        // Each converter that picocli offers costs a class load.
        System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
        CommandLine parser = new CommandLine(new RootCommand());
        parser.getCommandSpec().version("glslflow " + Ide.version());
        for (String name : names) {
            parser.addSubcommand(name, command(name, terminal));
        }
        return parser.setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((e, arguments) -> misuse(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    terminal.complain(Faults.describe(e));
                    return Status.UNUSABLE;
                });
    }

    private static int misuse(ParameterException e, Terminal terminal) {
        terminal.complain(String.valueOf(e.getMessage()));
        CommandLine command = e.getCommandLine();
        if (command.getParent() == null) {
            command.usage(command.getErr());
        } else {
            terminal.note("Try `" + command.getCommandSpec().qualifiedName() + " --help`.");
        }
        return Status.UNUSABLE;
    }
}
