package org.glslflow.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Includes, variants and settings as an editor sees them change. */
class ProjectTest {
    private static final Position TOP = new Position(0, 0);
    private static final String BRANCHES = """
        #version 450
        layout(location = 0) out float result;
        void main() {
            result = 1.0;
        #if defined(FOG) && QUALITY > 1
            vec2 density = vec2(result);
            result += density.z;
        #endif
        }
        """;

    @TempDir
    Path root;

    private TestClient client;

    private URI write(String name, String text) throws IOException {
        return Files.writeString(root.resolve(name), text).toUri();
    }

    private URI open(URI uri) throws IOException {
        if (client == null) {
            client = new TestClient(root, TestClient.CAPABLE);
            client.request("workspace/symbol", Map.of("query", "?"));
        }
        client.open(uri, client.text(uri).toString());
        return uri;
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    private JsonElement ask(String method, URI uri, Position position, Object... more) {
        return client.request(method, TestClient.at(uri, position, more));
    }

    /** The errors and warnings, each as its line and its message. */
    private List<String> findings(URI uri) {
        return ask("textDocument/diagnostic", uri, TOP).getAsJsonObject().getAsJsonArray("items").asList().stream()
                .filter(item -> Probe.number(item, "severity") <= 2)
                .map(item -> (client.range(item, "range").start().line() + 1) + ": " + Probe.text(item, "message"))
                .toList();
    }

    private void assertOne(URI uri, int line, String part) {
        List<String> found = findings(uri);
        assertTrue(
                found.size() == 1
                        && found.get(0).startsWith(line + ": ")
                        && found.get(0).contains(part),
                found::toString);
    }

    private JsonObject context(URI uri) {
        return ask("glslflow/context", uri, TOP).getAsJsonObject();
    }

    private List<Range> inactive(URI uri) {
        return context(uri).getAsJsonArray("inactive").asList().stream()
                .map(range -> {
                    JsonObject holder = new JsonObject();
                    holder.add("range", range);
                    return client.range(holder, "range");
                })
                .toList();
    }

    @Test
    void anUnsavedHeaderUpdatesItsIncluder() throws IOException {
        URI header = write("h.glsl", "float gain() { return 1.0; }\n");
        URI shader = open(write(
                "a.frag",
                "#version 450\n#include \"h.glsl\"\nlayout(location = 0) out float r;\nvoid main() { r = gain(); }\n"));
        assertEquals(List.of(), findings(shader));
        client.edit(open(header), new TextEdit(Range.of(0, 6, 0, 10), "level"));
        assertOne(shader, 4, "gain");
    }

    @Test
    void aHeaderIsReadInTheIncluderThatTheAuthorPicks() throws IOException {
        URI first = write("a.frag", "#version 450\nuniform vec3 tint;\n#include \"h.glsl\"\nvoid main() { blue(); }\n");
        URI second =
                write("b.frag", "#version 450\nuniform vec2 tint;\n#include \"h.glsl\"\nvoid main() { blue(); }\n");
        URI header = open(write("h.glsl", "float blue() { return tint.z; }\n"));
        assertEquals(first.toString(), Probe.text(context(header), "includer"));
        assertEquals(List.of(), findings(header));
        client.tell("glslflow/setContext", TestClient.at(header, TOP, "key", "includer", "value", second.toString()));
        assertOne(header, 1, "z");
    }

    @Test
    void aWarningInAHeaderMustHoldForEveryIncluder() throws IOException {
        write("a.frag", "#version 450\n#define LOG(v)\n#include \"h.glsl\"\nvoid main() { f(1.0); }\n");
        write(
                "b.frag",
                "#version 450\nout float o;\n#define LOG(v) o = v\n#include \"h.glsl\"\nvoid main() { f(1.0); }\n");
        assertOne(
                open(write(
                        "h.glsl",
                        "void f(float x) {\n  float logged = x * 2.0;\n  float spare = x * 3.0;\n  LOG(logged);\n}\n")),
                3,
                "spare");
    }

    @Test
    void anErrorNamesItsVariantAndSwitchingMovesTheDimming() throws IOException {
        write("glslflow.json", "{\"variants\": {\"low\": {}, \"high\": {\"FOG\": 1, \"QUALITY\": 2}}}");
        URI shader = open(write("a.frag", BRANCHES));
        assertOne(shader, 7, "high");
        assertEquals(List.of(Range.of(5, 0, 6, 24)), inactive(shader));
        client.tell("glslflow/setContext", TestClient.at(shader, TOP, "key", "variant", "value", "high"));
        assertEquals(List.of(), inactive(shader));
    }

    @Test
    void anInactiveBranchHasHoverAndCanBeEnabled() throws IOException {
        URI shader = open(write("a.frag", BRANCHES));
        Position use = new Position(6, 16);
        assertTrue(ask("textDocument/hover", shader, use).toString().contains("vec2 density"));
        assertOne(shader, 7, "(with `QUALITY=2` and `FOG`)");
        JsonArray actions = ask("textDocument/codeAction", shader, use, "range", Wire.of(Range.at(use)))
                .getAsJsonArray();
        assertEquals("Enable this branch", Probe.text(actions.get(0), "title"));
        client.request(
                "workspace/executeCommand", actions.get(0).getAsJsonObject().get("command"));
        assertEquals("FOG=1 QUALITY=2", Probe.text(context(shader), "variant"));
        assertEquals(List.of("7: `vec2` has no component `z`"), findings(shader));

        actions = ask("textDocument/codeAction", shader, TOP, "range", Wire.of(Range.at(TOP)))
                .getAsJsonArray();
        assertEquals("Reset the enabled branches", Probe.text(actions.get(0), "title"));
        client.request(
                "workspace/executeCommand", actions.get(0).getAsJsonObject().get("command"));
        assertOne(shader, 7, "(with `QUALITY=2` and `FOG`)");
    }

    @Test
    void aClientCanAskWhichOfSeveralShadersIsAtAPosition() throws IOException {
        String material = "use({fragmentShader: `void main() { gl_FragColor = vec4(1.0); }`});\n";
        URI two = open(write("two.js", material + material));
        assertEquals(
                "fragmentShader",
                ask("glslflow/shaderName", two, new Position(0, 30)).getAsString());
        assertEquals(
                "fragmentShader 2",
                ask("glslflow/shaderName", two, new Position(1, 30)).getAsString());
        assertTrue(ask("glslflow/shaderName", two, TOP).isJsonNull());
        assertTrue(ask("glslflow/shaderName", open(write("one.js", material)), new Position(0, 30))
                .isJsonNull());
    }

    @Test
    void aClientCanAskWhetherAPositionIsInAShader() throws IOException {
        URI script = open(write("a.js", "const a = glsl`\nfloat x;\n`, b = `float`;\n"));
        assertTrue(ask("glslflow/inShader", script, new Position(1, 8)).getAsBoolean());
        assertEquals(
                "false", ask("glslflow/inShader", script, new Position(2, 10)).toString());
        assertEquals(
                "false", ask("glslflow/inShader", script, new Position(0, 3)).toString());
    }

    @Test
    void theInsideOfAHoleIsNotInTheShader() throws IOException {
        URI script = open(write("a.js", "const a = glsl`\nfloat x = ${n} + ${};\n`;\n"));
        StringBuilder marks = new StringBuilder();
        for (int column = 9; column <= 20; column++) {
            marks.append(
                    ask("glslflow/inShader", script, new Position(1, column)).getAsBoolean() ? 's' : '-');
        }
        assertEquals("ss---ssss--s", marks.toString());
    }

    @Test
    void settingsReloadAndReportTheirOwnMistakes() throws IOException {
        URI settings = write("glslflow.json", "{}");
        URI shader = open(write("a.frag", "#version 450\nvoid main() { float spare = gl_FragCoord.x; }\n"));
        assertOne(shader, 2, "spare");
        write("glslflow.json", "{\"rules\": {\"unused-variable\": \"off\"},\n\"target\": 1}");
        client.tell(
                "workspace/didChangeWatchedFiles",
                Map.of("changes", List.of(Map.of("uri", settings.toString(), "type", 2))));
        assertEquals(List.of(), findings(shader));
        assertOne(open(settings), 2, "opengl, vulkan");
    }

    @Test
    void aNamesakeOfAMissingFileCausesNoErrors() throws IOException {
        Files.createDirectory(root.resolve("other"));
        write("other/common.glsl", "#define SCALE 2.0\nfloat gain() { return SCALE; }\n");
        String start = "#version 450\n#include \"common.glsl\"\nvoid main() { ";
        URI stranger = open(write("a.frag", start + "supplied(); }\n"));
        assertEquals(List.of(), findings(stranger));
        assertOne(open(write("b.frag", start + "supplied(gain()); }\n")), 3, "supplied");
        assertOne(open(write("c.frag", start + "supplied(SCALE); }\n")), 3, "supplied");
        assertEquals(List.of(), findings(stranger));
    }

    @Test
    void aCycleAndAMissingFileAreNamed() throws IOException {
        write("loop.glsl", "#include \"loop.glsl\"\n");
        assertOne(
                open(write("a.frag", "#version 450\n#include \"loop.glsl\"\nvoid main() {}\n")), 2, "includes itself");
        assertOne(
                open(write("b.frag", "#version 450\n#include \"gone.glsl\"\nvoid main() { supplied(); }\n")),
                2,
                "cannot find `gone.glsl`");
    }
}
