package org.glslflow.ide.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Settings;
import org.glslflow.workspace.SettingsReader;
import org.glslflow.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatSettingsTest {
    @TempDir
    Path folder;

    @Test
    void theEditorIndentsUnlessTheSettingsDo() throws IOException {
        assertEquals("void f() {\n  a;\n}\n", format("{}", "a.glsl", "void f(){\na;}"));
        assertEquals(
                "void f()\n{\n\ta;\n}\n",
                format("{\"format\": {\"indent\": \"tab\", \"braces\": \"next-line\"}}", "a.glsl", "void f(){\na;}"));
    }

    @Test
    void onlyWholeShadersInAScriptAreFormatted() throws IOException {
        assertEquals(
                "f(glsl`\nfloat x = ${glsl`a+1`};\n`,glsl`b+2`)",
                format("{}", "a.js", "f(glsl`\n float x=${glsl`a+1`};\n`,glsl`b+2`)"));
    }

    @Test
    void mistakesAreNamed() {
        Text settings = Text.of("{\"format\": {\"indent\": 0, \"colour\": 1}}");
        assertEquals(
                List.of("expected a whole number from 1 to 16, or `tab`", "there is no format setting `colour`"),
                SettingsReader.read(settings, folder).mistakes().stream()
                        .map(Settings.Mistake::message)
                        .toList());
    }

    private String format(String settings, String name, String code) throws IOException {
        Files.writeString(folder.resolve(Settings.FILE_NAME), settings);
        Engine engine = new Engine(new Workspace(Options.NONE, new Disk()));
        GlslDocument document =
                engine.document(Files.writeString(folder.resolve(name), code).toUri());
        Text text = document.text();
        return text.edited(Formatter.edits(document, new Range(new Position(0, 0), text.end()), "  "))
                .toString();
    }
}
