package org.glslflow.cli;

import picocli.CommandLine.Option;

/** The options of every command that runs shaders. */
final class RunOptions {
    @Option(
            names = "--sanitize",
            description = "Report NaNs, reads of unset values, indices out of range, races and divergent barriers.")
    boolean sanitizes;

    @Option(names = "--half", description = "Compute mediump and lowp in 16 bits, as phones do.")
    boolean usesHalfPrecision;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text or json; for the sanitiser's findings also sarif or github.")
    CheckCommand.Format format = CheckCommand.Format.text;
}
