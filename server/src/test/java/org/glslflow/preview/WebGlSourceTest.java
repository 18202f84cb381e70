package org.glslflow.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.play.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is made for WebGL is GLSL ES 3.00 too, so the engine can check and run it. */
class WebGlSourceTest {
    @TempDir
    Path folder;

    private Preview open(String name, String text) throws IOException {
        Preview preview = new Preview(() -> false);
        String uri = Files.writeString(folder.resolve(name), text).toUri().toString();
        preview.load(new SceneRequest(
                uri,
                null,
                null,
                List.of(1, 1),
                null,
                Map.of("gain", List.of(0.5), "light.level", List.of(0.25)),
                null,
                null,
                null));
        return preview;
    }

    private static String outcome(Preview preview) {
        preview.draw(new FrameRequest(Frame.at(0, 0), 1, null, null, 0, 0, null));
        return preview.valuesAt(new PixelRequest(0, 0, null)).outcome();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        for (int i = 0; i < 3; i++) n++;                | false | 3
        for (float x = 1.0; x > 0.0; x -= 0.25) n++;    | false | 4
        for (int i = 3; i != 0; --i) { n++; }           | false | 3
        for (int i = 0; i < int(gain * 4.0); i++) n++;  | true  | 2
        for (int i = 0; i < 3; i++) { n++; i--; }       | true  | 100000
        for (int i = 0; i < 3; i--) n++;                | true  | 100000
        for (int i = 0; i < 3; i += 0) n++;             | true  | 100000
        for (uint i = 3u; i >= 0u; i--) n++;            | true  | 100000
        for (float x = 0.0; x != 1.0; x += 0.3) n++;    | true  | 100000
        for (;;) n++;                                   | true  | 100000
        while (n < 0 ^^ gain > 0.0) n++;                | true  | 100000
        do n++; while ((gain) > 0.0);                   | true  | 100001
        do { while (n < 5) n++; } while (n < 0);        | true  | 5
        do do n++; while (n < 2); while (n < 4);        | true  | 4
        if (gain > 0.0) for (; n < 2;) n++; else n = 9; | true  | 2
        """)
    void everyLoopEnds(String loop, boolean isGuarded, int turns) throws IOException {
        String shader =
                "#version 300 es\nprecision highp float;\nuniform float gain;\nout vec4 c;\nvoid main() { int n = 0; %s c = vec4(n); }";
        String guarded =
                open("a.frag", shader.formatted(loop)).forGpu().passes().get(0).fragment();
        assertEquals(isGuarded, guarded.contains("glslflow_probe"), guarded);
        Preview again = open("b.frag", guarded);
        again.draw(new FrameRequest(Frame.at(0, 0), 1, null, null, 0, 0, null));
        String caption = again.draw(new FrameRequest(Frame.at(0, 0), 1, "expression", null, lineOf(guarded), 0, "n"))
                .caption();
        assertEquals("n is from " + (float) turns + " to " + (float) turns, caption);
    }

    private static int lineOf(String shader) {
        return (int) shader.lines().takeWhile(line -> !line.contains("int n")).count();
    }

    @Test
    void layoutsAndBlocksAreSpelledWithoutThem() throws IOException {
        Files.writeString(folder.resolve("a.vert"), """
            #version 450
            layout(location = 0) in vec3 position;
            layout(location = 1) out float level;
            layout(location = 0) out float other;
            out Corner { float near; } corner;
            void main() { level = 2.0; other = 3.0; corner.near = 4.0; gl_Position = vec4(position, 1.0); }
            """);
        Preview original = open("a.frag", """
            #version 450
            layout(location = 0) in float level;
            layout(location = 1) in float other;
            in Corner { float near; } given;
            layout(std140, binding = 0) uniform Scene { layout(offset = 0) float gain; vec2 a, b; };
            layout(binding = 1) uniform Light { float level; } light;
            layout(location = 0) out vec4 color;
            void main() { color = vec4(level, other, given.near, gain + light.level); }
            """);
        GpuScene.GpuPass pass = original.forGpu().passes().get(0);
        assertTrue(
                pass.uniforms().keySet().containsAll(Set.of("gain", "light.level")),
                pass.uniforms().toString());
        Files.writeString(folder.resolve("b.vert"), pass.vertex());
        assertEquals("The colour is vec4(3.0, 2.0, 4.0, 0.75)", outcome(original));
        assertEquals(outcome(original), outcome(open("b.frag", pass.fragment())));
    }
}
