package org.glslflow.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandsTest {
    private static final String GRADIENT = """
            void mainImage(out vec4 color, in vec2 at) {
                vec2 uv = at / iResolution.xy;
                float sum = 0.0;
                for (int i = 0; i < 3; i++)
                    sum += uv.x; // once for each turn
                color = vec4(uv, sum + iTime, 1.0);
                color.gb *= 2.0;
            }
            """;

    @TempDir
    Path folder;

    private String out = "";
    private String err = "";

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** An {@code @} stands for the folder. */
    private int run(String line) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream noted = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                new PrintStream(printed, true, StandardCharsets.UTF_8),
                new PrintStream(noted, true, StandardCharsets.UTF_8),
                () -> false);
        int status = Main.run(
                Stream.of(line.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray(String[]::new),
                terminal);
        out = printed.toString(StandardCharsets.UTF_8).replace(folder + File.separator, "");
        err = noted.toString(StandardCharsets.UTF_8).replace(folder + File.separator, "");
        return status;
    }

    /** Renders, and gives the red, green and blue of a pixel. */
    private float[] pixel(String arguments, int x, int y) throws IOException {
        assertEquals(0, run("render -o @out.pfm --size 4x4 " + arguments), err);
        byte[] bytes = Files.readAllBytes(folder.resolve("out.pfm"));
        float[] rgb = new float[3];
        ByteBuffer.wrap(bytes, bytes.length - 12 * (16 - 4 * y - x), 12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(rgb);
        return rgb;
    }

    private void assertPixel(String arguments, int x, int y, float... expected) throws IOException {
        assertArrayEquals(expected, pixel(arguments, x, y), 1e-5f);
    }

    private void assertRefused(String line, String message) {
        assertEquals(2, run(line), err);
        assertTrue(err.contains(message), err);
    }

    @Test
    void aPictureIsDrawnFromTheBottomLeft() throws IOException {
        write("a.glsl", "vec2 mainSound(float time) { return vec2(time); }\n" + GRADIENT);
        assertPixel("@a.glsl --time 2", 0, 3, 0.125f, 1.75f, 4.75f);
        assertEquals("", err);
    }

    @Test
    void aPngThatIsWrittenReadsBackUpright() throws IOException {
        write("a.glsl", GRADIENT);
        write(
                "b.glsl",
                "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); c.b = iChannelResolution[0].x; }");
        assertEquals(0, run("render @a.glsl -o @a.png --size 4x4"));
        assertPixel("@b.glsl --texture iChannel0=@a.png", 3, 0, 223 / 255f, 64 / 255f, 4);
    }

    @Test
    void runPrintsEachAssignment() throws IOException {
        write("a.glsl", GRADIENT);
        assertEquals(0, run("run @a.glsl --size 4x4 --pixel 1,0"));
        assertTrue(out.contains("// sum = 1.125 (last of 3)") && out.contains("// color.gb = vec2(0.25, 2.25)"), out);
        assertEquals(0, run("run @a.glsl --size 4x4 --pixel 1,0 --format json"));
        JsonObject json = JsonParser.parseString(out).getAsJsonObject();
        assertEquals("[0.375,0.25,2.25,1.0]", json.get("color").toString());
        assertEquals(11, json.getAsJsonArray("steps").size());
        assertEquals(
                "{\"path\":\"a.glsl\",\"line\":2,\"name\":\"uv\",\"value\":[0.375,0.125]}",
                json.getAsJsonArray("steps").get(0).toString());
    }

    @Test
    void anExpressionIsShownAsItIsAfterItsLine() throws IOException {
        write("a.glsl", GRADIENT);
        assertPixel("@a.glsl --show 3:sum+1.0", 1, 0, 1, 1, 1);
        assertPixel("@a.glsl --show 5:vec2(i,sum)", 1, 0, 2, 1.125f, 0);
        assertPixel("@a.glsl --show 8:color", 1, 0, 0.375f, 0.25f, 2.25f);
        assertRefused("render @a.glsl -o @o.png --show 2:sum", "a.glsl:2:");
    }

    @Test
    void buffersKeepWhatTheyDrewAndAreReadInOrder() throws IOException {
        write("Common.glsl", "#define AT(channel) texelFetch(channel, ivec2(p), 0)");
        write("BufferA.glsl", "void mainImage(out vec4 c, vec2 p) { c = AT(iChannel0) + 1.0; c.y = AT(iChannel1).x; }");
        write("BufferB.glsl", "void mainImage(out vec4 c, vec2 p) { c = 10.0 * AT(iChannel0); }");
        write("Image.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(AT(iChannel0).xy, AT(iChannel1).x, 1); }");
        assertPixel("@ --frames 3", 0, 0, 3, 20, 30);
        assertTrue(err.contains("guessed iChannel0: BufferA"), err);
        assertPixel("@ --frames 2 --pass BufferB", 0, 0, 20, 100, 20);
    }

    @Test
    void jsonNamesItsChannelsAndItsLines() throws IOException {
        write("toy.json", """
                {"Shader": {"renderpass": [
                  {"type": "image", "inputs": [{"channel": 2, "ctype": "buffer", "id": 257}], "outputs": [{"id": 37}],
                   "code": "void mainImage(out vec4 c, vec2 p) {\\n c = texture(iChannel2, p) + texture(iChannel0, p);\\n}"},
                  {"type": "buffer", "inputs": [], "outputs": [{"id": 257}],
                   "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(iFrame, iTime, iTimeDelta, 0); }"}]}}
                """);
        assertPixel("@toy.json --frames 4 --time 2", 0, 0, 3, 2, 1 / 60f);
        assertEquals(0, run("run @toy.json --pixel 0,0"));
        assertTrue(out.lines().anyMatch(line -> line.startsWith("   2   c =") && line.contains("// c = ")), out);
    }

    @Test
    void eachHostSuppliesItsInputs() throws IOException {
        write("self.glsl", """
                #iChannel0 "self"
                #iUniform float gain = 2.0 in { 0.0, 5.0 }
                void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy) + gain; }
                """);
        assertPixel("@self.glsl --frames 3", 0, 0, 6, 6, 6);
        write("passes.fs", """
                /*{ "INPUTS": [{"NAME": "level", "TYPE": "float", "DEFAULT": 3}],
                    "PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true, "WIDTH": "floor($WIDTH/2.0)"}, {}] }*/
                void main() {
                    vec4 before = IMG_THIS_PIXEL(sum);
                    gl_FragColor = PASSINDEX == 0 ? vec4(before.x + level, RENDERSIZE.x, 0, 1) : vec4(before.xy, isf_FragNormCoord.x, 1);
                }
                """);
        assertPixel("@passes.fs --frames 2", 1, 0, 6, 2, 0.375f);
        write("wipe.glsl", """
                uniform vec2 shift; // = vec2(0.5, 2.0)
                vec4 transition(vec2 uv) { return vec4(uv.x + shift.y, progress, getToColor(uv).a, 1.0); }
                """);
        assertPixel("@wipe.glsl --time 0.25", 1, 0, 2.375f, 0.25f, 1);
        write("canvas.frag", """
                uniform vec2 u_resolution;
                uniform float u_time;
                uniform sampler2D u_buffer0;
                void main() {
                #ifdef BUFFER_0
                    gl_FragColor = vec4(u_time);
                #else
                    gl_FragColor = vec4(texture2D(u_buffer0, vec2(0.5)).x, u_resolution, 1.0);
                #endif
                }
                """);
        assertPixel("@canvas.frag --time 7", 0, 0, 7, 4, 4);
    }

    @Test
    void aMacroMayStandForTheFunctionThatTheHostCalls() throws IOException {
        write("golf.glsl", """
                float twice(float x) { return 2. * x; }
                #define mainImage(o, u) \\
                    vec2 p = u; o.rgb += vec3(p, twice(iTime))
                """);
        assertPixel("@golf.glsl --time 3", 1, 0, 1.5f, 0.5f, 6);
        write("wrong.glsl", "\n#define mainImage(o, u) o.r = unknown");
        assertRefused("render @wrong.glsl -o @o.png", "wrong.glsl:2:9: `unknown` is not declared");
    }

    @Test
    void aLightThatNobodySetIsNotDividedByZero() throws IOException {
        write("lit.frag", """
                #version 330
                struct Light { vec3 diffuse; float constant, linear; };
                uniform Light light;
                out vec4 c;
                void main() { c = vec4(light.diffuse / (light.constant + light.linear * gl_FragCoord.x), 1); }
                """);
        assertPixel("@lit.frag", 0, 0, 1, 1, 1);
    }

    @Test
    void aPairIsDrawnOnAMeshWithGuessesThatSettingsReplace() throws IOException {
        write("ball.vert", """
                #version 330
                in vec3 aPosition, aNormal;
                uniform mat4 uModel, uView, uProjection;
                out vec3 facing;
                void main() { facing = mat3(uModel) * aNormal; gl_Position = uProjection * uView * uModel * vec4(aPosition, 1); }
                """);
        write(
                "ball.frag",
                "#version 330\nin vec3 facing; uniform float k; out vec4 c; void main() { c = vec4(k, facing.z > 0.5, gl_FrontFacing, 1); }");
        assertPixel("@ball.frag", 1, 2, 0, 1, 1);
        assertTrue(err.contains("guessed the mesh: a sphere") && err.contains("guessed k: 0"), err);
        assertPixel("@ball.vert", 0, 0, 0, 0, 0);
        write("glslflow.json", "{\"run\": {\"ball.*\": {\"mesh\": \"quad\", \"uniforms\": {\"k\": 5}}}}");
        assertPixel("@ball.frag", 0, 0, 5, 1, 1);
        assertPixel("@ball.frag --uniform k=6", 0, 0, 6, 1, 1);
    }

    @Test
    void theSanitiserReportsAsCheckDoes() throws IOException {
        write("a.glsl", "void mainImage(out vec4 c, vec2 p) {\n    c = vec4(normalize(p - 2.5), 0, 1);\n}");
        assertEquals(1, run("render @a.glsl -o @o.png --size 4x4 --sanitize"));
        assertTrue(out.startsWith("a.glsl:2:14: error: `normalize`") && out.contains("pixel 2,2 [nan]"), out);
        assertEquals(0, run("render @a.glsl -o @o.png --size 2x2 --sanitize --format json"));
        assertEquals("[]", out.strip());
    }

    @Test
    void testsPassFailOrSkip() throws IOException {
        String test =
                "[require]\nGLSL >= 1.10\n[fragment shader]\nvoid main() { gl_FragColor = vec4(1); }\n[test]\ndraw rect -1 -1 2 2\n";
        write("a.shader_test", test + "probe rgb 1 1 1 1 1");
        write("b.shader_test", test + "enable GL_BLEND");
        assertEquals(0, run("test @"));
        assertEquals("1 passed, 0 failed, 1 skipped", err.strip());
        write("c.shader_test", test + "probe rgb 1 1 1 1 0");
        write("d.shader_test", test + "porbe rgb 1 1 1 1 1");
        assertEquals(1, run("test @"));
        assertTrue(
                out.contains("c.shader_test: fail: line 7: pixel 1,1 is (1.000, 1.000, 1.000)")
                        && out.contains("no command `porbe`"),
                out);
    }

    @Test
    void badInputIsRefusedWithItsLineOrItsLimit() throws IOException {
        write("a.glsl", "void mainImage(out vec4 c, vec2 p) {\n    c = texture(iChannel0, p);\n}");
        write("junk.png", "not a picture");
        assertRefused("render @a.glsl -o @o.png --size 99999x99999", "past the limit");
        assertRefused(
                "render @a.glsl -o @o.png --texture iChannel0=@junk.png",
                "a.glsl:2:17: cannot read the picture junk.png");
        assertRefused("render @a.glsl -o @o.png --texture iChannel0=@none.png", "no such file");
        assertRefused("render @a.glsl -o @o.png --uniform nothing=1", "no uniform `nothing`");
        assertRefused("run @a.glsl --size 4x4 --pixel 4,0", "outside the picture");
        write(
                "b.glsl",
                "void mainImage(out vec4 c, vec2 p) {\n    float big[100000000];\n    c = vec4(big[int(p.x)]);\n}");
        assertRefused("render @b.glsl -o @o.png", "b.glsl:2:11: `big` takes the shader past the limit");
        write("c.glsl", "void mainImage(out vec4 c, vec2 p) {\n    c = vec4(missing);\n}");
        assertRefused("render @c.glsl -o @o.png", "c.glsl:2:14: ");
        write("d.geom", "#version 150\nlayout(points) in; layout(points, max_vertices = 1) out; void main() {}");
        assertRefused("render @d.geom -o @o.png", "only fragment, vertex and compute shaders");
        assertFalse(Files.exists(folder.resolve("o.png")));
    }

    @Test
    void anEndlessLoopIsNamed() throws IOException {
        write(
                "a.glsl",
                "void mainImage(out vec4 c, vec2 p) {\n    for (int i = 0; i < 9; i++)\n        while (p.x > 0.0) c += texelFetch(iChannel0, ivec2(p), 0);\n}");
        assertRefused("render @a.glsl -o @o.png --size 16x16", "a.glsl:3:9: this loop has not ended");
    }
}
