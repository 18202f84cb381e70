package org.glslflow.listing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;

class LogTest {
    private static final String MIXED = """
        starting up (quietly)
        Mesa: info: GLSL source for vertex shader 1:
        Mesa: info: #version 330
        void main
        (
        ) {}
        Mesa: info: GLSL IR for shader 1:
        (structure (S) (S@0x10) (1) (
        \t((float)(x))
        )
        (
        (declare (shader_out ) vec4 gl_Position)
        )
        Mesa: info:\s

        : GLSL IR for linked vertex program 2:
        (
        (declare (shader_out ) vec4 gl_Position)
        nir_opt_dce
        shader: MESA_SHADER_VERTEX
        impl main {
        }
        shader: MESA_SHADER_FRAGMENT
        impl main {
        }
        ((declare (out) float depth))
        """;

    @Test
    void findsEachShaderAmongOtherText() {
        assertEquals(
                List.of(
                        "0 OTHER",
                        "1 SOURCE GLSL source for vertex shader 1",
                        "6 GLSL_IR GLSL IR for shader 1",
                        "13 OTHER",
                        "15 GLSL_IR GLSL IR for linked vertex program 2",
                        "18 NIR nir_opt_dce",
                        "22 NIR NIR",
                        "25 GLSL_IR GLSL IR",
                        "26 OTHER"),
                describe(Log.of(Text.of(MIXED))));
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() {
        String shaders = MIXED.substring(MIXED.indexOf("Mesa"));
        assertEquals(
                describe(Log.of(Text.of(shaders))),
                describe(Log.of(Text.of("\uFEFF" + shaders.replace("\n", "\r\n")))));
    }

    @Test
    void anEditKeepsEverySectionButItsOwn() {
        Log before = Log.of(Text.of(MIXED));
        Log after = before.edited(before.text().edited(new TextEdit(Range.of(21, 0, 21, 0), "block b0:\n")));
        for (int i = 0; i < before.sections().size(); i++) {
            if (i == before.indexAt(21)) {
                assertNotSame(before.sections().get(i), after.sections().get(i));
            } else {
                assertSame(before.sections().get(i), after.sections().get(i));
            }
        }
    }

    @Test
    void randomEditsSplitAsFromScratch() {
        Random random = new Random(1);
        List<String> lines = MIXED.lines().toList();
        Log log = Log.of(Text.of(MIXED.repeat(2)));
        for (int i = 0; i < 3000; i++) {
            int line = random.nextInt(log.text().lineCount());
            String inserted = random.nextInt(5) == 0 ? "\n" : lines.get(random.nextInt(lines.size())) + "\n";
            log = log.edited(log.text().edited(new TextEdit(Range.of(line, 0, line + random.nextInt(3), 0), inserted)));
            assertEquals(describe(Log.of(log.text())), describe(log), log.text()::toString);
            log = i % 40 == 0 ? Log.of(Text.of(MIXED.repeat(2))) : log;
        }
    }

    private static List<String> describe(Log log) {
        return IntStream.range(0, log.sections().size())
                .mapToObj(i -> {
                    Section section = log.sections().get(i);
                    return log.firstLine(i) + " " + section.kind()
                            + (section.kind() == Section.Kind.OTHER ? "" : " " + section.title());
                })
                .toList();
    }
}
