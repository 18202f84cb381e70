package org.glslflow.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OptCommandTest extends CommandFixture {
    private static final Pattern FILE = Pattern.compile("(?s)`([\\w.]+)`:\n\n```[\\w-]+\n(.*?)```");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```console\n\\$ glslflow opt (\\S+)([^\n]*)\n(.*?)```");

    private Run opt(Path file, String options) {
        return run(Stream.concat(
                        Stream.of("opt", file), Stream.of(options.split(" ")).filter(word -> !word.isEmpty()))
                .toArray());
    }

    @Test
    void theManualsExamplesHold() throws IOException {
        String page = Files.readString(Path.of("../docs/dumps.md"));
        for (MatchResult file : FILE.matcher(page).results().toList()) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
        assertEquals(3, examples.size());
        for (MatchResult example : examples) {
            Run run = opt(folder.resolve(example.group(1)), example.group(2));
            assertEquals(example.group(3), run.out());
            assertEquals(Status.DONE, run.status());
        }
    }

    @Test
    void statisticsAndErrorsGoToStandardError() throws IOException {
        Path cut = Files.writeString(
                folder.resolve("cut.nir"), "impl main {\n32 %0 = load_const (0x1)\n32 %1 = ineg %0\n");
        Run run = opt(cut, "--passes constant-propagation");
        assertEquals(
                new Run(
                        Status.FOUND,
                        "impl main {\n32 %0 = load_const (0x1)\n32 %1 = load_const (0xffffffff = -1)\n",
                        "constant-propagation: 1 rewrite\n" + cut.getFileName()
                                + ":3:1: error: the dump ends inside function `main`\n"),
                run);
    }

    @Test
    void whatCannotBeRunIsRefused() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.log"), "nothing to see\n");
        assertTrue(opt(notes, "--passes inline").err().contains("there is no pass `inline`"));
        assertEquals(
                new Run(Status.UNUSABLE, "", "glslflow: " + notes.getFileName() + " holds no shader\n"),
                opt(notes, ""));
        assertEquals(Status.UNUSABLE, opt(folder.resolve("missing.ir"), "").status());
    }
}
