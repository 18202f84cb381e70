package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Godot's own shaders, which start with {@code shader_type}, are another language. Its GLSL files hold their stages under
 * markers such as {@code #[compute]}.
 */
final class Godot extends Host {
    private static final String OPENING = "shader_type";

    Godot() {
        super("godot", OPENING);
    }

    @Override
    boolean recognizes(Evidence shader) {
        return FileNames.suffix(shader.path()).startsWith("gdshader")
                || shader.clues().linesWith(OPENING).stream()
                        .anyMatch(line -> line.matches("\uFEFF?shader_type\\s+\\w+\\s*;.*"));
    }

    @Override
    @Nullable
    Notice notice(Evidence shader) {
        return recognizes(shader) ? Notice.ofOtherLanguage(shader, "Godot's shading language") : null;
    }

    @Override
    List<String> sectionMarkers() {
        return List.of("#[");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }
}
