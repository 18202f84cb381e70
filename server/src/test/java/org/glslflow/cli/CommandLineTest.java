package org.glslflow.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Usage, options and settings that the commands share. */
class CommandLineTest extends CommandFixture {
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
        assertEquals(2, run.status());
        assertTrue(
                run.err().startsWith("glslflow: ")
                        && !run.err().contains("Exception")
                        && !run.err().contains("internal"),
                run.err());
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
        assertFalse(run.out().isEmpty());
        assertTrue(
                (run.out() + run.err()).chars().noneMatch(c -> c != '\n' && Terminal.isHarmful((char) c)), run.out());
        assertFalse(run.out().contains("\n::error::"));
    }

    @Test
    void theVersionOnTheCommandLineOverridesTheFile() throws IOException {
        Path old = write(
                "old.vert", "#version 150 compatibility\nvoid main() { gl_Position = gl_Vertex * float(1.0lf); }\n");

        assertEquals(1, run("check", old).status());
        assertEquals(0, run("check", "--glsl-version", "460", old).status());
        assertTrue(run("check", "--glsl-version", "300es", old).out().contains("GLSL 300 es does not have"));
        assertEquals(2, run("check", "--glsl-version", "470", old).status());
    }

    @Test
    void standardInputStandsForAFile() {
        piped = WASTEFUL;
        assertTrue(run("check", "--stage", "frag", "-").out().startsWith("<stdin>:7:5: warning"));
        assertEquals(
                1, run("check", "--stdin-name", folder.resolve("a.vert"), "-").status());
        assertEquals(new Run(0, TIDY, ""), run("fix", "-"));
    }

    @Test
    void theSettingsApplyToDumps() throws IOException {
        Path dump = write("a.ir", "((function main (signature void (parameters) ((declare () vec4 spare)))))\n");
        assertTrue(run("check", dump).out().contains("warning: `spare`"));
        write("glslflow.json", "{\"rules\": {\"unused-variable\": \"error\"}}");
        assertTrue(run("check", dump).out().contains("error: `spare`"));
        assertEquals(1, run("fix", "--check", dump).status());
        write("glslflow.json", "{\"rules\": {\"unused-variable\": \"off\"}}");
        assertEquals("", run("check", dump).out());
        assertEquals(0, run("fix", "--check", dump).status());
    }

    @Test
    void aMistakeInTheSettingsIsToldOnce() throws IOException {
        write(
                "glslflow.json",
                "{\"rules\": {\"dead-asignment\": \"off\", \"unknown-extension\": \"info\", \"syntax\": \"error\"}}");
        Path file = write("sub/a.frag", TIDY);
        String mistake = "glslflow.json:1:12: warning: there is no rule `dead-asignment`";
        assertEquals(
                mistake + "\n0 errors and 0 warnings in 2 files\n",
                run("check", file, write("b.frag", TIDY)).err());
        assertTrue(run("fix", folder).err().startsWith(mistake));
        Run whole = run("check", folder);
        assertTrue(whole.out().startsWith(mistake), whole.out());
        assertEquals("0 errors and 1 warning in 3 files\n", whole.err());
    }

    @Test
    void explainPrintsALineOrAHover() throws IOException {
        Path file = write("a.frag", WASTEFUL);
        assertTrue(run("explain", file).out().contains("     8 | }\n"));
        String line = run("explain", file + ":6").out();
        assertTrue(
                line.startsWith("     6 |     result *= level;\n")
                        && line.contains("^^^^^ ")
                        && line.contains("gl_FragCoord.x"),
                line);
        String hover = run("explain", file + ":6:16").out();
        assertTrue(hover.contains("float level\n\nCopy of `gl_FragCoord.x`, assigned at line 5\n"), hover);
    }

    @Test
    void describesItself() {
        assertTrue(run("--version").out().startsWith("glslflow "));
        assertTrue(run("check", "--help").out().contains("--fail-on"));
        assertTrue(run("completion").out().contains("--fail-on"));
    }
}
