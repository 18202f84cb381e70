package org.glslflow.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.glslflow.text.Text;
import org.junit.jupiter.api.Test;

/** What hosts say of their passes, channels and uniforms. */
class RenderPassTest {
    private static final String JSON = """
        {"Shader": {"info": {"name": "code"}, "renderpass": [
          {"type": "image", "name": "Image", "outputs": [{"id": 37}], "code": "void mainImage() {\\n}", "inputs": [
            {"channel": 1, "ctype": "buffer", "id": 257, "src": "/a.png", "sampler": {"filter": "nearest", "wrap": "clamp"}},
            {"channel": 2, "type": "volume", "filepath": "/b.bin", "sampler": {"filter": "mipmap", "wrap": "repeat", "vflip": "true"}}]},
          {"type": "buffer", "name": "Buffer A", "outputs": [{"id": 257}], "inputs": [], "code": "float a;"},
          {"type": "common", "name": "Common", "code": "float shared;"}]}}
        """;

    private static Contents contents(String name, String text) {
        return Contents.of(
                URI.create("file:///toys/" + name),
                Text.of(text),
                new Contents.Request(false, null, null, null),
                new Neighbours(file -> null, folder -> List.of()),
                null);
    }

    private static RenderPass pass(Part part) {
        return Objects.requireNonNull(part.environment().pass());
    }

    private static List<String> channels(Part part) {
        return pass(part).channels().stream()
                .map(each -> "%s %s %s %s %s%s"
                        .formatted(
                                each.sampler(),
                                each.feed(),
                                each.source(),
                                each.filtering(),
                                each.wrapping(),
                                each.isFlipped() ? " flipped" : ""))
                .toList();
    }

    @Test
    void jsonGivesEachPassItsCommonTabAndChannels() {
        List<Part> parts = contents("toy.json", JSON).parts();
        assertEquals(
                List.of("Image", "Buffer A"), parts.stream().map(Part::name).toList());
        assertEquals("void mainImage() {\n}", parts.get(0).source().text().toString());
        assertEquals(
                "float shared;",
                parts.get(1).environment().leading().get(0).text().toString());
        assertEquals(new RenderPass("257", RenderPass.Output.BUFFER, List.of()), pass(parts.get(1)));
        assertEquals(
                List.of("iChannel1 PASS 257 NEAREST CLAMP", "iChannel2 VOLUME /b.bin MIPMAP REPEAT flipped"),
                channels(parts.get(0)));
        String preludes = parts.get(0).environment().preludes().stream()
                .map(prelude -> prelude.text().toString())
                .collect(Collectors.joining());
        assertTrue(preludes.contains("sampler3D iChannel2;"));
    }

    @Test
    void otherJsonHasNoShadersAndBrokenJsonSaysSo() {
        assertEquals(
                List.of(),
                contents("data.json", "{\"code\": \"void main() {}\"}").parts());
        Contents cut = contents("toy.json", JSON.substring(0, 200));
        assertEquals(List.of(), cut.parts());
        assertEquals("syntax", cut.notices().get(0).code());
    }

    @Test
    void theExtensionsDirectivesAreData() {
        Part part = contents("toy.glsl", """
                #iChannel0 'self'
                #iChannel1 "file://my pass.glsl"
                #iChannel1::MagFilter "Nearest"
                #iChannel2::WrapMode "Mirror"
                #iChannel2 'file://duck.png'
                /* #iChannel3 "self" */
                #iUniform vec2 shift = vec2(1.0, -2.0) in { vec2(-4.0, -4.0), vec2(4.0, 4.0) } step 0.5
                #iUniform float gain = .5 in { 0, 5 }
                """).parts().get(0);
        assertEquals(
                List.of(
                        "iChannel0 PASS file:///toys/toy.glsl LINEAR REPEAT flipped",
                        "iChannel1 PASS file:///toys/my%20pass.glsl NEAREST REPEAT flipped",
                        "iChannel2 PICTURE duck.png LINEAR MIRROR flipped"),
                channels(part));
        assertEquals(
                List.of("From (-4.0, -4.0) to (4.0, 4.0). Starts at (1.0, -2.0).", "From 0.0 to 5.0. Starts at 0.5."),
                part.uniforms(List.of(part.source())).stream()
                        .map(HostUniform::summary)
                        .toList());
    }

    @Test
    void aCanvasHasAPassForEachBuffer() {
        String text = "uniform float u_time;\nvoid main() {\n#if defined(BUFFER_0)\n#endif\ngl_FragColor = x; }";
        List<Part> passes = contents("a.frag", text).parts().stream()
                .filter(part -> part.environment().pass() != null)
                .toList();
        assertEquals(
                List.of("", "u_buffer0"),
                passes.stream().map(part -> pass(part).id()).toList());
        assertEquals(List.of("BUFFER_0"), passes.get(1).defines());
        assertEquals(List.of("u_buffer0 PASS u_buffer0 LINEAR CLAMP"), channels(passes.get(0)));
    }
}
