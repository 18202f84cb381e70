package org.glslflow.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.host.Api;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path root;

    private final Workspace workspace = new Workspace(Options.NONE, new Disk());

    private URI write(String name, String text) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toUri();
    }

    private void openInEditor(Path folder, boolean trusted) {
        workspace.setRoots(List.of(folder), trusted);
        workspace.setIndex(workspace.index().searchAgain(List.of(folder), share -> {}));
    }

    @Test
    void includesResolveBesideThenByFolderThenByTheNearestMatch() throws IOException {
        write("glslflow.json", "{\"include\": [\"lib\"]}");
        URI shader = write("my game/water/a.frag", "");
        URI beside = write("my game/water/one.glsl", "");
        write("lib/one.glsl", "");
        URI configured = write("lib/two.glsl", "");
        write("my game/two.glsl", "");
        URI near = write("my game/include/fog.glsl", "");
        write("other/include/fog.glsl", "");
        write("x/tie.glsl", "");
        write("y/tie.glsl", "");
        openInEditor(root, true);
        assertEquals(beside, workspace.includes().resolve(shader, "one.glsl"));
        assertEquals(configured, workspace.includes().resolve(shader, "two.glsl"));
        assertEquals(near, workspace.includes().resolve(shader, "minecraft:fog.glsl"));
        assertEquals(near, workspace.includes().resolve(shader, "/include/fog.glsl"));
        assertEquals(near, workspace.includes().resolve(shader, "..\\include\\fog.glsl"));
        assertNull(workspace.includes().resolve(shader, "tie.glsl"));
        assertNull(workspace.includes().resolve(shader, "../include"));
    }

    @Test
    void aSearchTakesNoFileOfAnotherLanguageOrProject() throws IOException {
        URI shader = write("game/shaders/a.frag", "");
        write("game/config.h", "namespace game { int lives; }");
        write("game/src/light.h", "class Light {};");
        URI shared = write("game/src/shared.h", "#ifdef __cplusplus\nusing vec3 = glm::vec3;\n#endif");
        write("game/lib/noise.glsl", "");
        openInEditor(root.resolve("game"), true);
        workspace.open(write("elsewhere/fog.glsl", ""), "glsl", Text.of(""));
        assertNull(workspace.includes().resolve(shader, "config.h"));
        assertNull(workspace.includes().resolve(shader, "light.h"));
        assertEquals(shared, workspace.includes().resolve(shader, "shared.h"));
        assertNull(workspace.includes().resolve(shader, "fog.glsl"));
        assertNull(workspace.includes().resolve(write("download/b.frag", ""), "noise.glsl"));
    }

    @Test
    void theIncludersOfAHeaderFollowUnsavedBuffersAndTheDisk() throws IOException {
        URI header = write("h.glsl", "");
        write("middle.glsl", "#include_optional \"h.glsl\"\n");
        write("c.frag", "/*\n#include \"h.glsl\"\n*/ void main() {}");
        URI far = write("a.frag", "#include \"middle.glsl\"\nvoid main() {}");
        URI direct = write("b.frag", "\nvoid main() {}");
        openInEditor(root, true);
        assertEquals(List.of(far), workspace.includes().rootsOf(header));

        workspace.open(direct, "glsl", workspace.text(direct));
        workspace.change(direct, Text.of("#include <h.glsl>\nvoid main() {}"));
        assertEquals(List.of(direct, far), workspace.includes().rootsOf(header));

        workspace.close(direct);
        Files.delete(Path.of(far));
        workspace.changedOnDisk(far);
        assertEquals(List.of(), workspace.includes().rootsOf(header));
    }

    @Test
    void anUntrustedWorkspaceIncludesNothingFromOutside() throws IOException {
        URI secret = write("secret.glsl", "");
        URI shader = write("project/a.frag", "");
        write("project/inside.glsl", "");
        Files.createSymbolicLink(root.resolve("project/link.glsl"), Path.of(secret));
        openInEditor(root.resolve("project"), false);
        assertNotNull(workspace.includes().resolve(shader, "inside.glsl"));
        assertNull(workspace.includes().resolve(shader, "../secret.glsl"));
        assertNull(workspace.includes().resolve(shader, Path.of(secret).toString()));
        assertNull(workspace.includes().resolve(shader, "link.glsl"));
    }

    @Test
    void aSearchFindsOnlyShadersThatAreNotIgnored() throws IOException {
        write(".gitignore", "build/\n*.gen.frag\n!keep.gen.frag\n");
        write("glslflow.json", "{\"exclude\": [\"vendor\"]}");
        for (String name : List.of(
                "A.FRAG",
                "build/a.frag",
                "x.gen.frag",
                "keep.gen.frag",
                "vendor/a.frag",
                "node_modules/a.frag",
                "sky.essl",
                "notes.txt",
                "a.log")) {
            write(name, "void main() {}");
        }
        write("plate.mesh", "MeshVersionFormatted 1\nVertices\n2\n");
        write("model.task", "PK\3\4\0 void main() {}");
        write("Makefile.frag", "# include the rest\nall: a.o\n");
        write("Patient.fsh", "Profile: Patient\n* name 1..*\n");
        write("glsl.h", "vec3 up();");
        write("cpp.h", "namespace n { glm::vec3 up(); }");
        write("Program.cs", "using System;");
        write("mesa.ir", "(\n(declare () int a)\n)");
        write("other.ir", "define void @main()");
        write("plain.js", "let a = `b`;");
        write("tagged.ts", "let a = frag`b`;");
        write("versioned.js", "let a = `\n#version 300 es\nvoid main() {}`;");
        write("announced.js", "// language=GLSL\nexport const a = `b`;");
        write("announced-number.js", "// language=GLSL\nconst a = 1\nconst c = `d`;");
        write("shader.js", "let a = /* glsl */ `b`;");
        assertEquals(
                List.of(
                        "A.FRAG",
                        "announced.js",
                        "glsl.h",
                        "glslflow.json",
                        "keep.gen.frag",
                        "mesa.ir",
                        "shader.js",
                        "sky.essl",
                        "tagged.ts",
                        "versioned.js"),
                new ShaderFinder(workspace)
                        .shadersIn(root).stream()
                                .map(file -> root.relativize(file).toString())
                                .toList());
    }

    @Test
    void aMistakeInTheSettingsIsPlacedAndSparesTheRest() throws IOException {
        write("glslflow.json", """
            {
              // Comments are allowed.
              "target": "metal",
              "defines": {"A": 2, "1x": 1},
              "stages": {"*.glsl": "vert", "post/**": "frag"},
              "colour": true,
            }\
            """);
        Settings settings = workspace.settings(write("post/a.glsl", ""));
        assertEquals(
                List.of(
                        new Settings.Mistake(Range.of(3, 22, 3, 26), "this is not a macro's name"),
                        new Settings.Mistake(Range.of(2, 12, 2, 19), "expected one of opengl, vulkan, webgl1, webgl2"),
                        new Settings.Mistake(Range.of(5, 2, 5, 10), "there is no setting `colour`")),
                settings.mistakes());
        assertEquals(Map.of("A", "2"), settings.defines());
        assertEquals(Stage.FRAGMENT, settings.stageOf(root.resolve("post/a.glsl")));
        assertEquals(Stage.VERTEX, settings.stageOf(root.resolve("deep/a.glsl")));
    }

    @Test
    void malformedSettingsSayWhere() {
        List<Settings.Mistake> mistakes =
                SettingsReader.read(Text.of("{\n\"include\": [}"), root).mistakes();
        assertEquals(1, mistakes.get(0).range().start().line());
        assertTrue(mistakes.get(0).message().startsWith("this is not JSON"));
    }

    @Test
    void unsavedSettingsApplyAtOnce() throws IOException {
        URI settings = write("glslflow.json", "{}");
        URI shader = write("a.frag", "");
        assertNull(workspace.settings(shader).target());
        workspace.open(settings, "json", Text.of("{}"));
        workspace.change(settings, Text.of("{\"target\": \"vulkan\"}"));
        assertEquals(Api.named("vulkan"), workspace.settings(shader).target());
    }
}
