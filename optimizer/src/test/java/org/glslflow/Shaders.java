package org.glslflow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ir.Shader;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Log;
import org.glslflow.listing.Section;
import org.glslflow.mesa.GlslIrReader;
import org.glslflow.nir.NirReader;
import org.glslflow.origin.Problem;
import org.glslflow.text.Text;

/** IR for tests, read from text that must be free of errors. */
public final class Shaders {
    private Shaders() {}

    public static Shader glsl(String source) {
        CheckedUnit unit = CheckedUnit.of(
                Preprocessed.of("#version 450\n" + source, Language.ANY).chunks());
        assertEquals(
                List.of(),
                unit.items().stream()
                        .flatMap(item -> item.problems().stream())
                        .map(Problem::text)
                        .toList(),
                source);
        return unit.shader();
    }

    public static Shader dump(String text) {
        Section section = Log.of(Text.of(text)).sections().stream()
                .filter(Section::isShader)
                .findFirst()
                .orElseThrow();
        Listing listing = text.startsWith("(") ? GlslIrReader.read(section) : NirReader.read(section);
        assertNull(listing.error(), text);
        return listing.shader();
    }
}
