package org.glslflow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ir.Shader;
import org.glslflow.mesa.GlslIrPrinter;
import org.glslflow.pipeline.Pipeline;
import org.glslflow.rewrite.Pass;
import org.junit.jupiter.api.Test;

/** The example in docs/library.md. It is outside every package of the libraries, so it can use only what is public. */
class LibraryExampleTest {
    private static String optimize(String glsl) {
        Preprocessed source = Preprocessed.of(glsl, Language.ANY);
        Shader shader = CheckedUnit.of(source.chunks()).shader();
        Pipeline.Result result = Pipeline.run(shader, List.of(Pass.values()));
        return GlslIrPrinter.print(result.shader());
    }

    @Test
    void theManualShowsThisCodeAndItsResult() throws IOException {
        String self = Files.readString(Path.of("src/test/java/org/glslflow/LibraryExampleTest.java"));
        assertTrue(self.contains(block("java").indent(4).strip()));
        assertEquals(
                block("lisp").strip(),
                optimize(block("glsl")).replaceAll("\n+", "\n").strip());
    }

    private static String block(String language) throws IOException {
        return Files.readString(Path.of("../docs/library.md"))
                .split("```" + language + "\n")[1]
                .split("```")[0];
    }
}
