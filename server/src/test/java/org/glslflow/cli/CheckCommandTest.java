package org.glslflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.ide.Ide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The reports of {@code check}. */
class CheckCommandTest extends CommandFixture {
    @Test
    void checkShowsAnExcerpt() throws IOException {
        Run run = run("check", write("a.frag", WASTEFUL.replace("    level = 2", "\t/* 色 */ level = 2")));
        assertEquals(0, run.status());
        assertTrue(run.out().startsWith("a.frag:7:10: warning: "), run.out());
        assertTrue(
                run.out().contains("[dead-assignment]\n     7 |     /* 色 */ level = 2.0;\n       |              ^"),
                run.out());
        assertEquals("0 errors and 1 warning in 1 file\n", run.err());
    }

    @Test
    void theStatusSaysWhatWasFound() throws IOException {
        assertEquals(
                1,
                run("check", "--fail-on", "warning", write("a.frag", WASTEFUL)).status());
        assertEquals(1, run("check", write("b.frag", BROKEN)).status());
        Run run = run("check", folder.resolve("absent.frag"), folder.resolve("b.frag"));
        assertEquals(2, run.status());
        assertTrue(run.err().startsWith("glslflow: absent.frag: no such file or folder")
                && run.out().contains("b.frag:2:15: error"));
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
                        .out()
                        .lines()
                        .map(line -> line.split("[=,]")[1])
                        .toList());
    }

    @Test
    void jsonNamesTheRootOfAnIncludedFinding() throws IOException {
        write("inc/lib.glsl", "float broken(vec2 p) { return p.z; }\n");
        Path root = write("a.frag", "#version 450\n#if LIB == 2\n#include <lib.glsl>\n#endif\nvoid main() {}\n");
        assertEquals(
                "[]\n",
                run("check", "--format", "json", "-DLIB=2", "-U", "LIB", root).out());
        JsonObject finding = JsonParser.parseString(
                        run("check", "--format", "json", "-ULIB", "-D", "LIB=2", "-I" + folder.resolve("inc"), root)
                                .out())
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
        JsonObject log = JsonParser.parseString(run("check", "--format", "sarif", write("my shader.frag", WASTEFUL))
                        .out())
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
                .out()
                .contains("{{"));
    }

    @Test
    void servicesGetPathsFromTheTopOfTheRepository() throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        Path shader = write("game/my shader.frag", TIDY);
        assertEquals("game/my shader.frag", new RepositoryPaths(folder.resolve("game")).path(shader.toUri()));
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
        assertEquals(
                "0 errors and 11 warnings in 21 files\n", run("check", folder).err());
    }

    @Test
    void aFileHasOneNameInAReport() throws IOException {
        write("all.glsl", "#include \"part.glsl\"\n");
        write("part.glsl", "float broken() { return vec2(1.0); }\n");
        assertEquals(
                "1 error and 0 warnings in 2 files\n",
                run("check", folder + "/.").err());
        assertFalse(run("check", "--format", "json", folder + "/.").out().contains("\"part.glsl\""));
    }

    @Test
    void aTrailByteInAHeaderIsNoContinuation() throws IOException {
        Files.write(folder.resolve("gain.glsl"), "// 色の表\nvoid gain() {}\n".getBytes(Charset.forName("Shift_JIS")));
        Path file = write(
                "a.frag", "#version 450\n#include \"gain.glsl\"\n// Goes on \\\nhere.\nvoid main() { gain(); }\n");
        assertEquals("[]\n", run("check", "--format", "json", file).out());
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
