package org.glslflow.ide.decorate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.junit.jupiter.api.Test;

class SwatchScanTest {
    private static final List<String> LINES = List.of(
            "vec3 sky() {\n",
            "vec3 normal() {\n",
            "return vec3(1, 0, 0);\n",
            "tint =\n",
            "vec3(0.5);\n",
            "x;\n",
            "/*\n",
            "*/\n",
            "");

    @Test
    void anEditedTextHasTheSwatchesOfAFreshOne() {
        Random random = new Random(1);
        Text text = Text.of("vec3 sky() {\nreturn vec3(1, 0, 0);\n}\n".repeat(100));
        assertEquals(100, swatches(text).size());
        for (int i = 0; i < 300; i++) {
            int line = random.nextInt(text.lineCount());
            text = text.edited(new TextEdit(
                    Range.of(line, 0, line + random.nextInt(2), 0), LINES.get(random.nextInt(LINES.size()))));
            assertEquals(swatches(Text.of(text.toString())), swatches(text));
        }
    }

    private static List<Range> swatches(Text text) {
        List<Range> ranges = new ArrayList<>();
        SwatchScan.of(text).forEach((swatch, line) -> ranges.add(swatch.range().shifted(line)));
        return ranges;
    }
}
