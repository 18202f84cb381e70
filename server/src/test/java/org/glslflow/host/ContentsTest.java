package org.glslflow.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ContentsTest {
    private static final String MAIN = "void main() {}\n";
    private final Map<String, String> files = new HashMap<>();

    private Contents contents(String name, Text text, @Nullable Contents previous) {
        Contents.Request request =
                new Contents.Request(name.endsWith(".js") || name.endsWith(".html"), null, null, null);
        return Contents.of(
                URI.create("file:///work%20dir/" + name),
                text,
                request,
                new Neighbours(
                        uri -> files.containsKey(uri.getPath()) ? Text.of(files.get(uri.getPath())) : null,
                        folder -> List.of()),
                previous);
    }

    private List<Part> parts(String name, String text) {
        return contents(name, Text.of(text), null).parts();
    }

    private String stages(String name, String text) {
        return parts(name, text).stream()
                .map(part -> part.stage() == null ? "?" : part.stage().suffix)
                .collect(Collectors.joining(" "));
    }

    private List<String> shaders(String name, String text) {
        return parts(name, text).stream()
                .map(part -> part.source().text().toString().strip().replace(Source.HOLE, '@'))
                .toList();
    }

    private static List<String> describe(Contents contents) {
        return contents.parts().stream()
                .map(part -> part.host() + " " + part.stage() + part.defines() + part.source() + preludes(part))
                .toList();
    }

    private static String preludes(Part part) {
        return part.environment().preludes().stream()
                .map(prelude -> prelude.text().toString())
                .collect(Collectors.joining());
    }

    @Test
    void theStageComesFromPragmaSuffixContentOrName() {
        assertEquals("comp", stages("a.frag", "#pragma shader_stage(compute)\n"));
        assertEquals("tesc", stages("a.tcs", ""));
        assertEquals("frag", stages("a.frag.glsl", ""));
        assertEquals("geom", stages("a.glsl", "void main() { gl_Position = p; EmitVertex(); }"));
        assertEquals("frag", stages("fragment_shader.glsl", MAIN));
        assertEquals("vert", stages("blurVS.glsl", MAIN));
    }

    @Test
    void doubtGivesNoStage() {
        assertEquals("?", stages("vertex.glsl", "struct Vertex { vec3 p; };"));
        assertEquals("?", stages("vertex_blur.glsl", MAIN));
        assertEquals("?", stages("a.glsl", "void main() { gl_Position = gl_FragCoord; }"));
        assertEquals("?", stages("a.glsl", "// gl_Position\n#if HAVE_VERTEX_COLOR\n#endif\n" + MAIN));
    }

    @Test
    void aFileWithSeveralStagesIsOnePartForEach() {
        String switched = "#if defined(VERTEX)\n#elif defined(FRAGMENT)\n#endif\n";
        assertEquals("vert frag", stages("a.glsl", switched));
        assertEquals(List.of("FRAGMENT"), parts("a.frag", switched).get(0).defines());
        assertEquals("vert comp", stages("a.glsl", "#[vertex]\n#[compute]\n"));
        assertEquals("vert frag", stages("a.slang", "#version 450\n#include \"stages.inc\"\n"));
    }

    @Test
    void hostsAreRecognized() {
        Map.of(
                        "void mainImage(out vec4 c, vec2 p) {}",
                        "shadertoy",
                        "void mainImage(out vec4 c, vec2 p) { c = iCurrentCursor; }",
                        "ghostty",
                        "void mainImage(out vec4 c, vec2 p) {}\n" + MAIN,
                        "none",
                        "vec4 mainImage(vec2 p) { return getToColor(p); }\nvec4 transition(vec2 p) { return mainImage(p); }",
                        "gl-transitions",
                        "#version 150\n#moj_import <fog.glsl>",
                        "minecraft",
                        "#if MC_VERSION > 11700",
                        "iris",
                        "vec4 p = modelViewMatrix * q;",
                        "three",
                        "uniform mat4 modelViewMatrix;",
                        "none",
                        "const int INPUTS = 2;",
                        "none")
                .forEach((text, host) ->
                        assertEquals(host, parts("a.glsl", text).get(0).host().id, text));
    }

    @Test
    void isfInputsReachBothStages() {
        String header = "/*{\n"
                + "\"INPUTS\": [{\"NAME\": \"level\", \"TYPE\": \"long\"}], \"PASSES\": [{\"TARGET\":"
                + " \"last\"}]}*/\n";
        files.put("/work dir/a.fs", header);
        for (Part part : List.of(
                parts("a.fs", header).get(0),
                parts("a.vs", "isf_vertShaderInit();").get(0))) {
            assertTrue(preludes(part).contains("uniform int level;"));
            assertTrue(preludes(part).contains("uniform sampler2D last;"));
        }
        assertFalse(preludes(parts("a.fs", header.replace("}]}", "")).get(0)).contains("level"));
    }

    @Test
    void eachMpvPassHasItsOwnBindings() {
        String text =
                "// licence\n//!HOOK MAIN\n//!BIND HOOKED\na\n//!TEXTURE LUT\n00ff\n//!HOOK LUMA\n//!BIND EDGES\nb\n";
        Contents first = contents("a.glsl", Text.of(text), null);
        List<Part> passes = first.parts();
        assertEquals(
                List.of(1, 6),
                passes.stream().map(pass -> pass.source().firstLine()).toList());
        assertTrue(preludes(passes.get(0)).contains("MAIN_texOff"));
        assertFalse(preludes(passes.get(1)).contains("HOOKED_pos"));
        Part kept = contents("a.glsl", Text.of(text.replace("\na\n", "\na\na\n")), first)
                .parts()
                .get(1);
        assertSame(passes.get(1).source().text(), kept.source().text());
        assertEquals(passes.get(1).environment().preludes(), kept.environment().preludes());
    }

    @Test
    void glslifyImportsTakeTheirModulesPrototypes() {
        files.put("/node_modules/noise/2d.glsl", "float snoise(vec2 v) {\n}\n#pragma glslify: export(snoise)\n");
        Part part = parts("a.frag", "#pragma glslify: grain = require('noise/2d')\n")
                .get(0);
        assertTrue(preludes(part).contains("float grain(vec2 v);"));
        assertEquals(Environment.Completeness.ASSEMBLED, part.environment().completeness());
    }

    @Test
    void anEmbeddedShadersNameTellsItsStage() {
        assertEquals("frag", stages("a.js", "m = { fragmentShader: /* glsl */ `" + MAIN + "` }"));
    }

    @Test
    void aPageHasShadersInScriptElements() {
        String page = """
            <!-- <script type="x-shader/x-vertex">old</script> -->
            <SCRIPT id=a type="x-shader/x-vertex">void main() {}</SCRIPT>
            <script>const b = glsl`two`;</script>
            """;
        assertEquals(List.of("void main() {}", "two"), shaders("a.html", page));
        assertEquals("vert ?", stages("a.html", page));
    }

    @Test
    void editsGiveWhatAFreshReadingGives() {
        List<String> pieces = List.of(
                MAIN,
                "gl_Position ",
                "discard;\n",
                "mainImage ",
                "#ifdef VERTEX_SHADER\n",
                "//!HOOK MAIN\n",
                "//",
                "\r\n",
                "");
        Random random = new Random(1);
        Text text = Text.of("");
        Contents contents = contents("a.glsl", text, null);
        for (int i = 0; i < 500; i++) {
            Position start = new Position(random.nextInt(text.lineCount()), random.nextInt(2) * 99);
            Range range = new Range(start, new Position(start.line() + random.nextInt(2), start.column()));
            text = text.edited(new TextEdit(range, pieces.get(random.nextInt(pieces.size()))));
            contents = contents("a.glsl", text, contents);
            assertEquals(describe(contents("a.glsl", text, null)), describe(contents));
        }
    }
}
