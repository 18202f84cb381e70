package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** three.js puts its matrices and attributes before the shaders of a material. */
final class ThreeJs extends Host {
    private static final String MATRIX = "modelViewMatrix";

    ThreeJs() {
        super("three", MATRIX, "THREE", "ShaderMaterial", "three");
    }

    @Override
    boolean recognizes(Evidence shader) {
        Clues script = shader.script();
        return (shader.clues().has(MATRIX) || (script != null && isUsedBy(script))) && !isRaw(shader.clues());
    }

    private static boolean isUsedBy(Clues script) {
        return script.hasAny(List.of(MATRIX, "THREE", "ShaderMaterial"))
                || script.linesWith("three").stream()
                        .anyMatch(line -> line.contains("'three") || line.contains("\"three"));
    }

    /** Whether it declares what three.js would otherwise put before it, as a RawShaderMaterial does. */
    private static boolean isRaw(Clues shader) {
        return shader.hasVersion() || shader.linesWith(MATRIX).stream().anyMatch(line -> line.startsWith("uniform"));
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        Environment environment = super.environment(shader, stage);
        return stage == Stage.VERTEX ? environment.prelude(Preludes.named("three-vertex")) : environment;
    }
}
