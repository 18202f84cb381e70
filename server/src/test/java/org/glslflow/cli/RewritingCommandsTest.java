package org.glslflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.glslflow.workspace.FileContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code fix} and {@code format} write, and what they leave alone. */
class RewritingCommandsTest extends CommandFixture {
    @ParameterizedTest
    @ValueSource(strings = {"format", "fix"})
    void onlyAShaderIsRewritten(String command) throws IOException {
        String untidy = WASTEFUL.replace("    ", "").replace(" = ", "=");
        Map<String, byte[]> files = Map.of(
                "binary file", ("PK\3\4\0" + untidy).getBytes(UTF_8),
                "NUL byte", (untidy + "\0").getBytes(UTF_8),
                "UTF-16", untidy.getBytes(StandardCharsets.UTF_16),
                "is UTF-16", untidy.getBytes(StandardCharsets.UTF_16LE),
                "does not look like GLSL", "Vertices\n2\n0.0 -1.0,0.5\n".getBytes(UTF_8));
        for (Map.Entry<String, byte[]> each : files.entrySet()) {
            Path file = Files.write(folder.resolve("a.mesh"), each.getValue());
            Run named = run(command, file);
            assertTrue(named.status() == 2 && named.err().contains(each.getKey()), named.err());
            run(command, folder);
            assertArrayEquals(each.getValue(), Files.readAllBytes(file));
        }
    }

    @Test
    void aHookTakesOnlyWhatASearchWould() throws IOException {
        write("glslflow.json", "{\"exclude\": [\"vendor/\"]}");
        Run run = run(
                "check",
                "--filter",
                write("vendor/a.frag", BROKEN),
                write("App.fs", "module App"),
                write("b.fs", BROKEN));
        assertEquals("1 error and 0 warnings in 1 file\n", run.err());
    }

    @Test
    void aPatchKeepsCarriageReturns() throws IOException {
        String patch = run("fix", "--diff", write("a.frag", WASTEFUL.replace('\n', '\r')))
                .out();
        assertTrue(patch.contains("\n+" + TIDY.replace('\n', '\r') + "\n\\ No newline"), patch);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,\uFEFF,色 🎨 …", "ISO-8859-1,,Größe", "Shift_JIS,,色の計算"})
    void fixChangesNoOtherByte(String encoding, String mark, String note) throws IOException {
        UnaryOperator<String> saved = text -> Objects.toString(mark, "")
                + text.replace("NOTE", note).replace("\n", "\r\n").stripTrailing();
        Path file = Files.write(folder.resolve("a.frag"), saved.apply(WASTEFUL).getBytes(Charset.forName(encoding)));
        assertEquals(new Run(0, "", "1 of 1 file fixed\n"), run("fix", file));
        assertArrayEquals(saved.apply(TIDY).getBytes(Charset.forName(encoding)), Files.readAllBytes(file));
    }

    /** A compiler that reads bytes takes the end of this character for a backslash, and the next line for a comment. */
    @Test
    void aTrailByteBeforeCodeStopsFix() throws IOException {
        byte[] saved = WASTEFUL.replace("NOTE", "色の表").getBytes(Charset.forName("Shift_JIS"));
        Path file = Files.write(folder.resolve("a.frag"), saved);
        assertEquals(0, run("fix", file).status());
        assertArrayEquals(saved, Files.readAllBytes(file));
    }

    @Test
    void fixSaysThatErrorsRemain() throws IOException {
        Path file = write("a.frag", WASTEFUL + "float broken(vec2 p) { return p.z; }\n");
        assertEquals(
                new Run(1, "", "a.frag: 1 error, which `glslflow check` shows\n1 of 1 file fixed\n"), run("fix", file));
        assertTrue(Files.readString(file).startsWith(TIDY));
        assertEquals(0, run("format", file).status());
    }

    @Test
    void nothingIsRewrittenUnderMalformedSettings() throws IOException {
        write("glslflow.json", "{\"exclude\": [\"vendor\"}");
        Path file = write("vendor/a.frag", WASTEFUL);
        Run run = run("fix", folder);
        assertEquals(2, run.status());
        assertTrue(run.err().contains("this is not JSON") && run.err().contains("a.frag: was left alone"), run.err());
        assertEquals(WASTEFUL, Files.readString(file));
    }

    @Test
    void diffAndCheckWriteNothing() throws IOException {
        Path file = write("a.frag", WASTEFUL);
        Run diff = run("fix", "--diff", file);
        assertEquals(0, diff.status());
        assertTrue(
                diff.out().startsWith("--- a.frag\n+++ a.frag\n@@ -4,5 +4,4 @@\n")
                        && diff.out().endsWith("-    level = 2.0;\n }\n"),
                diff.out());
        assertEquals(0, run("format", "--check", file).status());
        Path ragged = write("b.frag", WASTEFUL.replace(";", " ;"));
        assertEquals(new Run(1, "b.frag\n", "1 of 2 files would be formatted\n"), run("format", "--check", folder));
        assertEquals(WASTEFUL, Files.readString(file));
        assertTrue(run("format", "--diff", write("c.frag", "int a;\nint  b;\nint  c;\nint d;\n"))
                .out()
                .endsWith("-int  b;\n-int  c;\n+int b;\n+int c;\n int d;\n"));
        run("format", ragged);
        assertEquals(WASTEFUL, Files.readString(ragged));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void fixKeepsLinksAndPermissionsAndStaysInsideItsPaths() throws IOException {
        Path outside = Files.setPosixFilePermissions(
                write("outside.frag", WASTEFUL), PosixFilePermissions.fromString("rwxr-----"));
        write("in/real.frag", WASTEFUL);
        Path link = Files.createSymbolicLink(folder.resolve("in/link.frag"), outside);
        Files.createSymbolicLink(folder.resolve("in/twin.frag"), Path.of("real.frag"));
        Run run = run("fix", folder.resolve("in"));
        assertEquals(0, run.status());
        assertTrue(run.err().contains("link.frag: skipped"), run.err());
        assertEquals(WASTEFUL, Files.readString(outside));
        assertEquals(TIDY, Files.readString(folder.resolve("in/twin.frag")));

        run("fix", link);
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(TIDY, Files.readString(outside));
        assertEquals("rwxr-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(outside)));
    }

    @Test
    void aFileThatChangedMeanwhileIsLeftAlone() throws IOException {
        Path file = write("a.frag", WASTEFUL);
        FileContent content = FileContent.read(file);
        Files.writeString(file, BROKEN);
        assertThrows(IOException.class, () -> content.replace(file, TIDY));
        assertEquals(BROKEN, Files.readString(file));
        assertArrayEquals(new String[] {"a.frag"}, folder.toFile().list());
    }
}
