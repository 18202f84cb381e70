package org.glslflow.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ide.context.ChosenContext;
import org.glslflow.play.Frame;
import org.glslflow.play.PictureFiles;
import org.glslflow.play.RunRefusal;
import org.glslflow.runner.texture.Raster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    private static final String LOOP = """
        #version 300 es
        precision mediump float;
        uniform float gain;
        out vec4 color;
        float twice(float x) { return x * 2.0; }
        void main() {
            float sum = 0.0;
            for (int i = 0; i < int(gl_FragCoord.x); i++) {
                float term = twice(float(i));
                sum += term;
            }
            if (sum > 99.0)
                sum = 0.0;
            color = vec4(sum * gain, sqrt(gl_FragCoord.y - 1.0), fract(gl_FragCoord.x * 1001.3), 1.0);
        }
        """;
    private static final String COUNTER =
            "void mainImage(out vec4 c, vec2 p) {\nc = texelFetch(iChannel0, ivec2(p), 0) + 0.2;\n}";

    @TempDir
    Path folder;

    private final Preview preview = new Preview(() -> false);

    private String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private void load(String name, String text, Map<String, List<Double>> uniforms) {
        preview.load(new SceneRequest(
                uri(name), Map.of(uri(name), text), null, List.of(4, 2), null, uniforms, null, null, null));
    }

    private PreviewPicture drawLoop(String view, int line, String expression) {
        load("a.frag", LOOP, Map.of("gain", List.of(0.125)));
        return preview.draw(new FrameRequest(Frame.at(0, 0), 1, view, null, line, 0, expression));
    }

    private int red(int frame) {
        return Base64.getDecoder()
                        .decode(preview.draw(new FrameRequest(Frame.at(frame, 0), 1, null, null, 0, 0, null))
                                .rgba())[0]
                & 255;
    }

    private List<String> labels(PixelRequest.ChosenTurn turn) {
        return preview.valuesAt(new PixelRequest(3, 1, turn)).lines().stream()
                .filter(line -> line.place().line() < 13)
                .map(line -> line.label() + " @" + line.turn() + "/" + line.turns())
                .toList();
    }

    @Test
    void eachLineShowsItsLastTurnOrTheChosenOne() {
        drawLoop(null, 0, null);
        assertEquals(
                List.of(
                        "sum = 0.0 @0/1",
                        "i = 3 @3/4",
                        "term = 4.0 @2/3",
                        "result = 4.0 @2/3",
                        "sum = 6.0 @2/3",
                        "false @0/1"),
                labels(null));
        assertEquals(
                List.of(
                        "sum = 0.0 @0/1",
                        "i = 1 @1/4",
                        "term = 2.0 @1/3",
                        "result = 2.0 @1/3",
                        "sum = 2.0 @1/3",
                        "false @0/1"),
                labels(new PixelRequest.ChosenTurn(uri("a.frag"), 8, 8, 1)));
        assertEquals(
                labels(new PixelRequest.ChosenTurn(uri("a.frag"), 8, 8, 1)),
                labels(new PixelRequest.ChosenTurn(uri("a.frag"), 9, 9, 1)));
        PixelValues values = preview.valuesAt(new PixelRequest(3, 1, null));
        assertEquals(List.of(12), values.skipped().stream().map(TextPlace::line).toList());
        assertEquals(
                List.of(List.of(0.0), List.of(2.0), List.of(6.0)),
                values.lines().get(4).plot());
    }

    @Test
    void turnsAreCountedInAShaderThatIsAllOnOneLineOfItsFile() {
        load("a.js", "const shader = \"" + LOOP.replace("\n", "\\n") + "\";", Map.of());
        assertTrue(
                labels(null).containsAll(List.of("term = 4.0 @2/3", "sum = 6.0 @2/3")),
                labels(null).toString());
    }

    @Test
    void viewsSayWhatTheyFound() {
        assertEquals(
                "sum is from 0.0 to 6.0, scaled to fit",
                drawLoop("expression", 10, "sum").caption());
        PreviewPicture nans = drawLoop("nan", 0, null);
        assertTrue(nans.caption().startsWith("4 pixels have a NaN"), nans.caption());
        assertEquals(List.of(13, 0), List.of(nans.place().line(), nans.pixel().get(1)));
        assertEquals(
                1,
                drawLoop("heat", 0, null).shares().stream()
                        .mapToDouble(PreviewPicture.Share::share)
                        .sum(),
                1e-9);
        assertEquals(
                List.of(new SceneSummary.Control("gain", "float", List.of(0.125), List.of(), List.of())),
                preview.summary().controls());
    }

    @Test
    void inputsThatNoLongerFitAreDropped() {
        load("a.frag", LOOP, Map.of("gain", List.of(0.5, 0.5), "gone", List.of(1.0)));
        assertEquals(
                List.of("gain"),
                preview.summary().controls().stream()
                        .map(SceneSummary.Control::name)
                        .toList());
        assertEquals(false, preview.summary().isAnimated());
    }

    @Test
    void phonePrecisionMarksWhatChanges() {
        String shader = "precision %s float;\nuniform float t;\nvoid main() { gl_FragColor = vec4(fract(t)); }";
        FrameRequest request = new FrameRequest(Frame.at(0, 0), 1, "precision", null, 0, 0, null);
        load("a.frag", "#version 100\n" + shader.formatted("mediump"), Map.of("t", List.of(2048.4)));
        assertEquals(
                "8 pixels have another colour in 16 bits, by up to 102 of 255",
                preview.draw(request).caption());
        load("a.frag", "#version 100\n" + shader.formatted("highp"), Map.of("t", List.of(2048.4)));
        assertEquals(
                "With mediump and lowp in 16 bits, no pixel changes",
                preview.draw(request).caption());
    }

    @Test
    void anEditDrawsTheSameFrameFromTheSameBuffers() throws IOException {
        Files.writeString(folder.resolve("Buffer A.glsl"), COUNTER);
        Files.writeString(folder.resolve("Image.glsl"), "");
        load("Image.glsl", COUNTER.replace(" + 0.2", ""), Map.of());
        assertEquals(List.of(51, 102, 102), List.of(red(0), red(1), red(1)));
        load("Image.glsl", COUNTER, Map.of());
        assertEquals(153, red(1));
        assertThrows(RunRefusal.class, () -> load("Image.glsl", COUNTER + "}", Map.of()));
        assertEquals(204, red(2));

        var state = preview.snapshot();
        assertEquals(102, red(0));
        preview.restore(state);
        assertEquals(204, red(2));
    }

    private List<Integer> reds(int frame, int reduction) {
        byte[] rgba = Base64.getDecoder()
                .decode(preview.draw(new FrameRequest(Frame.at(frame, 0), reduction, null, null, 0, 0, null))
                        .rgba());
        return IntStream.range(0, rgba.length / 4)
                .mapToObj(pixel -> rgba[4 * pixel] & 255)
                .toList();
    }

    @Test
    void aCoarsePictureHasPixelsOfTheFullOne() {
        load(
                "a.glsl",
                "void mainImage(out vec4 c, vec2 p) { c = vec4(floor(p.x) + 10.0 * floor(p.y) + 25.0 * iResolution.x) / 255.0; }",
                Map.of());
        assertEquals(List.of(100, 101, 102, 103, 110, 111, 112, 113), reds(0, 1));
        assertEquals(List.of(111, 113), reds(0, 2));
        assertEquals(List.of(111, 113), reds(0, 8));
    }

    @Test
    void aCoarsePictureKeepsWhatBuffersStoreAndLosesNoFrame() throws IOException {
        String store =
                "void mainImage(out vec4 c, vec2 p) {\nc = p.x + p.y < 1.5 ? texelFetch(iChannel0, ivec2(0), 0) + 0.2 : vec4(0);\n}";
        String read = "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(0), 0)%s; }";
        Files.writeString(folder.resolve("Buffer A.glsl"), store);
        Files.writeString(folder.resolve("Image.glsl"), "");
        load("Image.glsl", read.formatted(""), Map.of());
        assertEquals(51, red(0));
        load("Image.glsl", read.formatted(" * 2.0"), Map.of());
        assertEquals(List.of(102, 102), reds(0, 2));
        assertEquals(2, reds(1, 2).size());
        load("Image.glsl", read.formatted(""), Map.of());
        assertEquals(153, red(2));
    }

    @Test
    void linesThatShareOneOfTheDocumentHaveTheirOwnTurns() {
        String code = "void mainImage(out vec4 c, vec2 p) {\\nfloat a = 0.0, b = 0.0;"
                + "\\nfor (int i = 0; i < 2; i++)\\na += 1.0;\\nfor (int j = 0; j < 3; j++)\\nb += 5.0;\\nc = vec4(a + b); }";
        load(
                "a.json",
                "{\"renderpass\": [{\"type\": \"image\", \"inputs\": [], \"code\": \"" + code + "\"}]}",
                Map.of());
        List<String> labels = labels(new PixelRequest.ChosenTurn(uri("a.json"), 0, 5, 1));
        assertTrue(labels.containsAll(List.of("a = 2.0 @1/2", "b = 10.0 @1/3")), labels.toString());
    }

    @Test
    void aFileThatIsGoneIsSaidToBe() {
        SceneRequest request = new SceneRequest(uri("gone.frag"), null, null, null, null, null, null, null, null);
        assertEquals(
                "the shader's file cannot be opened",
                assertThrows(RunRefusal.class, () -> preview.load(request)).getMessage());
    }

    @Test
    void theChosenVariantIsDrawnInEveryPass() throws IOException {
        Files.writeString(
                folder.resolve("glslflow.json"),
                "{\"variants\": {\"dim\": {\"LEVEL\": \"0.2\"}, \"bright\": {\"LEVEL\": \"0.4\"}}}");
        Files.writeString(folder.resolve("Buffer A.glsl"), COUNTER.replace("0.2", "LEVEL"));
        Files.writeString(folder.resolve("Image.glsl"), COUNTER.replace("0.2", "LEVEL"));
        for (String variant : List.of("bright", "dim")) {
            ChosenContext context = new ChosenContext(null, null, null, variant, null, null);
            preview.load(
                    new SceneRequest(uri("Image.glsl"), null, null, List.of(1, 1), null, null, null, null, context));
            assertEquals(variant.equals("dim") ? 102 : 204, red(0));
        }
    }

    @Test
    void anExpressionIsShownFromAHeaderAndFromThePassThatRunsIt() throws IOException {
        Files.writeString(folder.resolve("half.glsl"), "float halve(float x) {\nreturn x / 2.0;\n}");
        load(
                "a.frag",
                "#version 330\n#include \"half.glsl\"\nout vec4 c;\nvoid main() { c = vec4(halve(gl_FragCoord.y - 0.5)); }",
                Map.of());
        assertEquals("x is from 0.0 to 1.0", expression("half.glsl", 1, "x"));

        Files.writeString(folder.resolve("Common.glsl"), "float same(float x) {\nreturn x;\n}");
        Files.writeString(folder.resolve("Buffer A.glsl"), COUNTER.replace("0.2", "same(0.25)"));
        Files.writeString(folder.resolve("Image.glsl"), COUNTER);
        preview.load(new SceneRequest(uri("Common.glsl"), null, null, List.of(1, 1), null, null, null, null, null));
        assertEquals("x in Buffer A is from 0.25 to 0.25", expression("Common.glsl", 1, "x"));
        assertThrows(RunRefusal.class, () -> expression("half.glsl", 1, "x"));
    }

    private String expression(String file, int line, String expression) {
        return preview.draw(new FrameRequest(Frame.at(0, 0), 1, "expression", uri(file), line, 0, expression))
                .caption();
    }

    @Test
    void aChangedPictureIsReadAgain() throws IOException {
        Path picture = folder.resolve("p.png");
        SceneRequest request = new SceneRequest(
                uri("a.glsl"),
                Map.of(uri("a.glsl"), COUNTER),
                null,
                List.of(1, 1),
                null,
                null,
                Map.of("iChannel0", picture.toString()),
                null,
                null);
        for (int level : List.of(0, 100)) {
            Files.write(picture, PictureFiles.png(new Raster(1, 1).fill(level / 255f, 0, 0, 1), true));
            Files.setLastModifiedTime(picture, FileTime.fromMillis(1000L * level));
            preview.load(request);
            assertEquals(51 + level, red(0));
        }
    }

    @Test
    void aHostsShaderBecomesWholeWebGl() {
        load(
                "a.glsl",
                "#define T iTime\nuniform vec4 iMouse;\nvoid mainImage(out vec4 c, vec2 p) { c = iMouse * T; }",
                Map.of());
        GpuScene.GpuPass pass = preview.forGpu().passes().get(0);
        assertEquals(Map.of("iTime", "TIME", "iMouse", "MOUSE"), pass.frameUniforms());

        Preprocessed whole = Preprocessed.of(pass.fragment(), Language.ANY);
        assertEquals("300 es", whole.language().version().toString());
        assertEquals(
                List.of(),
                CheckedUnit.of(whole.chunks()).items().stream()
                        .flatMap(item -> item.problems().stream())
                        .toList());
        assertTrue(pass.fragment().contains("mainImage(color, vec2(gl_FragCoord));"), pass.fragment());
    }

    @Test
    void anUntrustedWorkspaceReadsNoPictureFromOutside() throws IOException {
        Path inside = Files.createDirectory(folder.resolve("inside"));
        Path outside = Files.write(folder.resolve("secret.png"), PictureFiles.png(new Raster(1, 1), true));
        Path shader = Files.writeString(inside.resolve("a.glsl"), COUNTER);
        Map<String, String> textures = Map.of("iChannel0", outside.toString());
        preview.load(new SceneRequest(
                shader.toUri().toString(), null, null, List.of(1, 1), null, null, textures, null, null));
        assertEquals(51, red(0));
        preview.load(new SceneRequest(
                shader.toUri().toString(),
                null,
                null,
                List.of(1, 1),
                null,
                null,
                textures,
                List.of(inside.toString()),
                null));
        assertThrows(RunRefusal.class, () -> red(0));
    }
}
