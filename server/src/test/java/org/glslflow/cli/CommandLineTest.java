package org.glslflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.ide.Ide;
import org.glslflow.workspace.FileContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String WASTEFUL = """
        #version 450
        layout(location = 0) out float result;
        void main() {
            result = 0.5; // NOTE
            float level = gl_FragCoord.x;
            result *= level;
            level = 2.0;
        }
        """;
    private static final String TIDY = WASTEFUL.replace("    level = 2.0;\n", "");
    private static final String BROKEN = "#version 450\nvoid main() { missing(); }\n";

    @TempDir
    Path folder;

    private String piped = "";

    private record Run(int status, String out, String err) {}

    private Terminal terminal(ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return new Terminal(
                new ByteArrayInputStream(piped.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> false);
    }

    private Run run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Stream.of(arguments).map(Object::toString).toArray(String[]::new), terminal(out, err));
        return new Run(
                status,
                out.toString(UTF_8).replace(folder + "/", ""),
                err.toString(UTF_8).replace(folder + "/", ""));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void checkShowsAnExcerpt() throws IOException {
        Run run = run("check", write("a.frag", WASTEFUL.replace("    level = 2", "\t/* 色 */ level = 2")));
        assertEquals(0, run.status);
        assertTrue(run.out.startsWith("a.frag:7:10: warning: "), run.out);
        assertTrue(
                run.out.contains("[dead-assignment]\n     7 |     /* 色 */ level = 2.0;\n       |              ^"),
                run.out);
        assertEquals("0 errors and 1 warning in 1 file\n", run.err);
    }

    @Test
    void theStatusSaysWhatWasFound() throws IOException {
        assertEquals(1, run("check", "--fail-on", "warning", write("a.frag", WASTEFUL)).status);
        assertEquals(1, run("check", write("b.frag", BROKEN)).status);
        Run run = run("check", folder.resolve("absent.frag"), folder.resolve("b.frag"));
        assertEquals(2, run.status);
        assertTrue(run.err.startsWith("glslflow: absent.frag: no such file or folder")
                && run.out.contains("b.frag:2:15: error"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "chek",
                "check",
                "check --format xml a",
                "check --stage pixel a",
                "fix --rules none a",
                "explain absent:3",
                "check --watch -"
            })
    void wrongUsageIsExplained(String line) {
        Run run = run((Object[]) (line.isEmpty() ? new String[0] : line.split(" ")));
        assertEquals(2, run.status);
        assertTrue(
                run.err.startsWith("glslflow: ") && !run.err.contains("Exception") && !run.err.contains("internal"),
                run.err);
    }

    @Test
    void aFolderIsReportedInOrder() throws IOException {
        List<String> names =
                IntStream.range(10, 40).mapToObj(i -> "sub/" + i + ".frag").toList();
        for (String name : names) {
            write(name, BROKEN);
        }
        write("notes.txt", BROKEN);
        assertEquals(
                names,
                run("check", "--format", "github", folder)
                        .out
                        .lines()
                        .map(line -> line.split("[=,]")[1])
                        .toList());
    }

    @Test
    void jsonNamesTheRootOfAnIncludedFinding() throws IOException {
        write("inc/lib.glsl", "float broken(vec2 p) { return p.z; }\n");
        Path root = write("a.frag", "#version 450\n#if LIB == 2\n#include <lib.glsl>\n#endif\nvoid main() {}\n");
        assertEquals("[]\n", run("check", "--format", "json", "-DLIB=2", "-U", "LIB", root).out);
        JsonObject finding = JsonParser.parseString(
                        run("check", "--format", "json", "-ULIB", "-D", "LIB=2", "-I" + folder.resolve("inc"), root)
                                .out)
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();
        finding.keySet().removeAll(Set.of("code", "message"));
        assertEquals(
                JsonParser.parseString(
                        "{path: 'inc/lib.glsl', root: 'a.frag', line: 1, column: 33, endLine: 1, endColumn: 34,"
                                + " severity: error}"),
                finding);
    }

    @Test
    void sarifHasResultsAndTheirRules() throws IOException {
        JsonObject log = JsonParser.parseString(
                        run("check", "--format", "sarif", write("my shader.frag", WASTEFUL)).out)
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject();
        assertTrue(log.get("results")
                .toString()
                .contains("my%20shader.frag\"},\"region\":{\"startLine\":7,\"startColumn\":5"));
        assertTrue(
                log.get("tool")
                        .toString()
                        .contains(
                                "{\"id\":\"dead-assignment\",\"shortDescription\":{\"text\":\"A write none of whose components can be read.\"}"));
        assertTrue(run("check", "--format", "sarif", write("b.frag", "#version 450\n#error {0}\nvoid main() {}"))
                .out
                .contains("{{"));
    }

    @Test
    void servicesGetPathsFromTheTopOfTheRepository() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        Path shader = write("game/my shader.frag", TIDY);
        assertEquals("game/my shader.frag", new RepositoryPaths(folder.resolve("game")).path(shader.toUri()));
    }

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
            assertTrue(named.status == 2 && named.err.contains(each.getKey()), named.err);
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
        assertEquals("1 error and 0 warnings in 1 file\n", run.err);
    }

    @Test
    void headersThatShareAnIncluderEachGetTheirOwnFindings() throws IOException {
        StringBuilder shader = new StringBuilder("#version 450\n");
        for (int i = 0; i < 20; i++) {
            String comment = i % 2 == 0 ? "" : "// glslflow-ignore-file unused-variable\n";
            write("h" + i + ".glsl", comment + "void f" + i + "() { float spare = 1.0; }\n");
            shader.append("#include \"h" + i + ".glsl\"\n");
        }
        write("main.frag", shader + "void main() { float own = 1.0; }\n");
        assertEquals("0 errors and 11 warnings in 21 files\n", run("check", folder).err);
    }

    @Test
    void aFileHasOneNameInAReport() throws IOException {
        write("all.glsl", "#include \"part.glsl\"\n");
        write("part.glsl", "float broken() { return vec2(1.0); }\n");
        assertEquals("1 error and 0 warnings in 2 files\n", run("check", folder + "/.").err);
        assertFalse(run("check", "--format", "json", folder + "/.").out.contains("\"part.glsl\""));
    }

    @Test
    void aPatchKeepsCarriageReturns() throws IOException {
        String patch = run("fix", "--diff", write("a.frag", WASTEFUL.replace('\n', '\r'))).out;
        assertTrue(patch.contains("\n+" + TIDY.replace('\n', '\r') + "\n\\ No newline"), patch);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "check --format json",
                "check --format sarif",
                "check --format github",
                "fix --diff",
                "explain"
            })
    @DisabledOnOs(OS.WINDOWS)
    void aShaderCannotDriveTheTerminal(String command) throws IOException {
        Path file = write(
                "a\033[2J\n::error::.frag",
                WASTEFUL.replace("NOTE", "\033]0;title\007\u009B") + "#error \033[31m\u202E\u009B\n");
        Run run = run(
                Stream.concat(Stream.of(command.split(" ")), Stream.of(file)).toArray());
        assertFalse(run.out.isEmpty());
        assertTrue((run.out + run.err).chars().noneMatch(c -> c != '\n' && Terminal.isHarmful((char) c)), run.out);
        assertFalse(run.out.contains("\n::error::"));
    }

    @Test
    void theVersionOnTheCommandLineOverridesTheFile() throws IOException {
        Path old = write(
                "old.vert", "#version 150 compatibility\nvoid main() { gl_Position = gl_Vertex * float(1.0lf); }\n");

        assertEquals(1, run("check", old).status);
        assertEquals(0, run("check", "--glsl-version", "460", old).status);
        assertTrue(run("check", "--glsl-version", "300es", old).out.contains("GLSL 300 es does not have"));
        assertEquals(2, run("check", "--glsl-version", "470", old).status);
    }

    @Test
    void standardInputStandsForAFile() {
        piped = WASTEFUL;
        assertTrue(run("check", "--stage", "frag", "-").out.startsWith("<stdin>:7:5: warning"));
        assertEquals(1, run("check", "--stdin-name", folder.resolve("a.vert"), "-").status);
        assertEquals(new Run(0, TIDY, ""), run("fix", "-"));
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
        assertEquals(0, run("fix", file).status);
        assertArrayEquals(saved, Files.readAllBytes(file));
    }

    @Test
    void aTrailByteInAHeaderIsNoContinuation() throws IOException {
        Files.write(folder.resolve("gain.glsl"), "// 色の表\nvoid gain() {}\n".getBytes(Charset.forName("Shift_JIS")));
        Path file = write(
                "a.frag", "#version 450\n#include \"gain.glsl\"\n// Goes on \\\nhere.\nvoid main() { gain(); }\n");
        assertEquals("[]\n", run("check", "--format", "json", file).out);
    }

    @Test
    void fixSaysThatErrorsRemain() throws IOException {
        Path file = write("a.frag", WASTEFUL + "float broken(vec2 p) { return p.z; }\n");
        assertEquals(
                new Run(1, "", "a.frag: 1 error, which `glslflow check` shows\n1 of 1 file fixed\n"), run("fix", file));
        assertTrue(Files.readString(file).startsWith(TIDY));
        assertEquals(0, run("format", file).status);
    }

    @Test
    void theSettingsApplyToDumps() throws IOException {
        Path dump = write("a.ir", "((function main (signature void (parameters) ((declare () vec4 spare)))))\n");
        assertTrue(run("check", dump).out.contains("warning: `spare`"));
        write("glslflow.json", "{\"rules\": {\"unused-variable\": \"error\"}}");
        assertTrue(run("check", dump).out.contains("error: `spare`"));
        assertEquals(1, run("fix", "--check", dump).status);
        write("glslflow.json", "{\"rules\": {\"unused-variable\": \"off\"}}");
        assertEquals("", run("check", dump).out);
        assertEquals(0, run("fix", "--check", dump).status);
    }

    @Test
    void nothingIsRewrittenUnderMalformedSettings() throws IOException {
        write("glslflow.json", "{\"exclude\": [\"vendor\"}");
        Path file = write("vendor/a.frag", WASTEFUL);
        Run run = run("fix", folder);
        assertEquals(2, run.status);
        assertTrue(run.err.contains("this is not JSON") && run.err.contains("a.frag: was left alone"), run.err);
        assertEquals(WASTEFUL, Files.readString(file));
    }

    @Test
    void aMistakeInTheSettingsIsToldOnce() throws IOException {
        write(
                "glslflow.json",
                "{\"rules\": {\"dead-asignment\": \"off\", \"unknown-extension\": \"info\", \"syntax\": \"error\"}}");
        Path file = write("sub/a.frag", TIDY);
        String mistake = "glslflow.json:1:12: warning: there is no rule `dead-asignment`";
        assertEquals(mistake + "\n0 errors and 0 warnings in 2 files\n", run("check", file, write("b.frag", TIDY)).err);
        assertTrue(run("fix", folder).err.startsWith(mistake));
        Run whole = run("check", folder);
        assertTrue(whole.out.startsWith(mistake), whole.out);
        assertEquals("0 errors and 1 warning in 3 files\n", whole.err);
    }

    @Test
    void diffAndCheckWriteNothing() throws IOException {
        Path file = write("a.frag", WASTEFUL);
        Run diff = run("fix", "--diff", file);
        assertEquals(0, diff.status);
        assertTrue(
                diff.out.startsWith("--- a.frag\n+++ a.frag\n@@ -4,5 +4,4 @@\n")
                        && diff.out.endsWith("-    level = 2.0;\n }\n"),
                diff.out);
        assertEquals(0, run("format", "--check", file).status);
        Path ragged = write("b.frag", WASTEFUL.replace(";", " ;"));
        assertEquals(new Run(1, "b.frag\n", "1 of 2 files would be formatted\n"), run("format", "--check", folder));
        assertEquals(WASTEFUL, Files.readString(file));
        assertTrue(run("format", "--diff", write("c.frag", "int a;\nint  b;\nint  c;\nint d;\n"))
                .out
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
        assertEquals(0, run.status);
        assertTrue(run.err.contains("link.frag: skipped"), run.err);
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

    @Test
    void explainPrintsALineOrAHover() throws IOException {
        Path file = write("a.frag", WASTEFUL);
        assertTrue(run("explain", file).out.contains("     8 | }\n"));
        String line = run("explain", file + ":6").out;
        assertTrue(
                line.startsWith("     6 |     result *= level;\n")
                        && line.contains("^^^^^ ")
                        && line.contains("gl_FragCoord.x"),
                line);
        String hover = run("explain", file + ":6:16").out;
        assertTrue(hover.contains("float level\n\nCopy of `gl_FragCoord.x`, assigned at line 5\n"), hover);
    }

    @Test
    void describesItself() {
        assertTrue(run("--version").out.startsWith("glslflow "));
        assertTrue(run("check", "--help").out.contains("--fail-on"));
        assertTrue(run("completion").out.contains("--fail-on"));
    }

    @Test
    @Timeout(60)
    void watchChecksAgainWhenAnIncludeChanges() throws Exception {
        write("lib/lib.inc", "");
        String[] arguments = {
            "check",
            "--watch",
            write("src/a.frag", "#version 450\n#include \"../lib/lib.inc\"\nvoid main() {}\n")
                    .toString()
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Thread watcher = Ide.newThread(() -> Main.run(arguments, terminal(new ByteArrayOutputStream(), err)));
        watcher.start();
        awaitText(err, "0 errors and 0 warnings in 1 file\nWatching");
        write("lib/lib.inc", "float broken = missing;");
        awaitText(err, "1 error and");
        watcher.interrupt();
        watcher.join();
    }

    private static void awaitText(ByteArrayOutputStream stream, String text) throws InterruptedException {
        while (!stream.toString(UTF_8).contains(text)) {
            Thread.sleep(10);
        }
    }
}
