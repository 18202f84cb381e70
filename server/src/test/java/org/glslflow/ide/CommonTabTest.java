package org.glslflow.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.glslflow.findings.Finding;
import org.glslflow.ide.api.Features;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.Options;
import org.junit.jupiter.api.Test;

/** Shadertoy's JSON has a pass and its Common tab in one document, and each of them has conditions of its own. */
class CommonTabTest {
    private static final URI TOY = URI.create("file:///toys/toy.json");
    private static final String MAIN = "void mainImage(out vec4 color, in vec2 pixel) {\n";

    private Text text = Text.of("");

    private Features open(String common, String image) {
        text = Text.of("""
            {"Shader": {"renderpass": [
            {"type": "image", "name": "Image", "outputs": [], "inputs": [], "code": "%s"},
            {"type": "common", "name": "Common", "code": "%s"}]}}
            """.formatted(image.replace("\n", "\\n"), common.replace("\n", "\\n")));
        Ide ide = new Ide(Options.NONE, new Disk());
        ide.workspace().open(TOY, null, text);
        return ide.features(TOY);
    }

    @Test
    void optionsOfThePassThatExcludeEachOtherAreNoMistake() {
        Features features = open("float gain;\n", "#define BALL\n// #define SPIRAL\n" + MAIN + """
            #ifdef BALL
            float a = 1.0; color = vec4(a);
            #endif
            #ifdef SPIRAL
            float a = 2.0; color = vec4(a);
            color *= iGlobalTime;
            color += texture(iChannel0, vec3(1.0));
            #endif
            }""");
        assertEquals(
                List.of("`iGlobalTime` is not declared (with `SPIRAL`)"),
                features.findings(() -> {}).stream()
                        .filter(finding -> finding.code().equals("inactive-code"))
                        .map(Finding::message)
                        .toList());
    }

    @Test
    void aPassHasManyLinesOnOneOfTheDocument() {
        Features features = open("", """
            #define FIRST
            // #define SECOND
            #ifdef FIRST
            #define SIZE vec2(1.0)
            #endif
            #ifdef SECOND
            #define OPAQUE
            #define SIZE vec2(2.0)
            #endif
            """ + MAIN + """
            color = SIZE.xyxy;
            #ifdef OPAQUE
            color.a = 1;
            color.b = 1;
            #endif
            }""");
        assertEquals(
                2,
                features.findings(() -> {}).stream()
                        .filter(finding -> finding.code().equals("inactive-code"))
                        .count());
    }

    @Test
    void aFixMindsTheOptionsOfThePass() {
        Features features = open("float gain;\n", """
            #define WHOLE
            #ifdef WHOLE
            #define STEP(x) x
            #else
            #define STEP(x) (gain += x)
            #endif
            """ + MAIN + "float unused = STEP(pixel.x);\ncolor = vec4(gain);\n}");
        String fixed = text.edited(features.fixAll(EnumSet.allOf(Pass.class))).toString();
        assertTrue(fixed.contains("STEP(pixel.x)"), fixed);
    }

    @Test
    void renameReachesInactiveCodeInBoth() {
        Features features = open(
                "float gain;\n#ifdef LOUD\nfloat twice() { return gain * 2.0; }\n#endif\n",
                MAIN + "color = vec4(gain);\n#ifdef DIM\ncolor /= gain;\n#endif\n}");
        assertRenamed(features, 1, "gain");
        assertRenamed(features, 2, "gain");
    }

    @Test
    void renameFollowsALocalOfEitherIntoInactiveCode() {
        Features features = open(
                "float f() {\nfloat part = 1.0;\n#ifdef LOUD\npart *= 2.0;\n#endif\nreturn part;\n}\n",
                MAIN + "float level = f();\n#ifdef DIM\nlevel /= 2.0;\n#endif\ncolor = vec4(level);\n}");
        assertRenamed(features, 1, "level");
        assertRenamed(features, 2, "part");
    }

    private void assertRenamed(Features features, int line, String name) {
        Position first = new Position(line, text.line(line).indexOf(name));
        List<TextEdit> edits = Objects.requireNonNull(features.rename(first, "boost", () -> {}))
                .edits()
                .get(TOY);
        assertFalse(text.edited(edits).toString().contains(name), text.edited(edits)::toString);
    }
}
