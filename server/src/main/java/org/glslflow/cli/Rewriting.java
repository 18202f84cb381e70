package org.glslflow.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Refusal;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.FileContent;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Workspace;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code fix} and {@code format} share: finding the files, and writing, showing or just noting each change. */
final class Rewriting {
    @Option(names = "--diff", description = "Print the changes as a patch, and write nothing.")
    boolean showsDiff;

    @Option(names = "--check", description = "Write nothing, and exit with 1 if a file would change.")
    boolean checks;

    @Mixin
    ShaderOptions options = new ShaderOptions();

    @Mixin
    Inputs inputs = new Inputs();

    private int changed;
    private boolean hasErrors;

    /** The edits of a document, and how many errors were found on the way. No edit cures one. */
    record Outcome(List<TextEdit> edits, int errors) {}

    private record Change(Input input, FileContent before, String after, int errors) {}

    /** {@code rewrite} gives the edits of a document with this text; {@code participle} says what they did to it. */
    int run(Terminal terminal, String participle, BiFunction<Features, Text, Outcome> rewrite)
            throws IOException, InterruptedException {
        Supplier<Ide> ides = options.ides();
        Inputs.Found found = inputs.find(ides.get(), terminal);
        found.noteMistakenSettings(ides.get(), terminal, file -> true);
        List<Input> files = writable(found.files(), terminal);
        boolean isDry = showsDiff || checks;
        boolean isComplete = new Batch<Change>(files, ides, terminal)
                .run(
                        (ide, input, content) -> {
                            if (ide.workspace().settings(input.uri()).isMalformed()) {
                                // They may well exclude this file, or ask for another style.
                                throw new Refusal("was left alone, since its settings cannot be read");
                            }
                            requireShader(ide, input, content);
                            Text text = ide.text(input.uri());
                            Outcome outcome = rewrite.apply(ide.features(input.uri()), text);
                            String after = text.edited(outcome.edits).toString();
                            if (!isDry && input.piped() == null && !after.equals(content.text())) {
                                content.replace(input.path(), after);
                            }
                            return new Change(input, content, after, outcome.errors);
                        },
                        change -> show(change, terminal));
        if (!inputs.paths.equals(List.of("-"))) {
            terminal.note(changed + " of " + Terminal.count(files.size(), "file") + (isDry ? " would be " : " ")
                    + participle);
        }
        if (!isComplete || !found.isComplete()) {
            return Status.UNUSABLE;
        }
        return hasErrors || (checks && changed > 0) ? Status.FOUND : Status.DONE;
    }

    private static void requireShader(Ide ide, Input input, FileContent content) throws IOException {
        content.requireEditable();
        if (input.piped() == null
                && ide.workspace().kind(input.uri()) == FileKind.GLSL
                && !FileKind.passesForGlsl(FileKind.name(input.uri()), content.text())) {
            throw new Refusal("does not look like GLSL, so it was left alone");
        }
    }

    /** Each file once, however many links lead to it, and none that lies outside the paths. */
    private List<Input> writable(List<Input> files, Terminal terminal) {
        Predicate<Path> isInside = inputs.scope();
        Set<Path> seen = new HashSet<>();
        List<Input> writable = new ArrayList<>();
        for (Input file : files) {
            if (file.piped() == null && !isInside.test(file.path())) {
                terminal.complain(file.name() + ": skipped, as it links to a file outside the given paths");
            } else if (file.piped() != null || seen.add(Workspace.followLinks(file.path()))) {
                writable.add(file);
            }
        }
        return writable;
    }

    private void show(Change change, Terminal terminal) {
        boolean differs = !change.after.equals(change.before.text());
        changed += differs ? 1 : 0;
        if (showsDiff && differs) {
            UnifiedDiff.print(change.input.name(), change.before, change.after, terminal);
        } else if (checks && differs) {
            terminal.out().println(Terminal.harmless(change.input.name()));
        } else if (!showsDiff && !checks && change.input.piped() != null) {
            terminal.out().writeBytes(change.before.encode(change.after));
        }
        if (change.errors > 0) {
            hasErrors = true;
            terminal.note(change.input.name() + ": " + Terminal.count(change.errors, "error")
                    + ", which `glslflow check` shows");
        }
    }
}
