package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.origin.Severity;
import org.glslflow.text.Range;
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
        String message = "this is Godot's shading language, not GLSL, so it is not checked";
        Range first = Range.of(0, 0, 0, shader.text().line(0).length());
        return recognizes(shader)
                ? new Notice(
                        "other-language",
                        Severity.INFO,
                        message,
                        shader.source().inDocument(first))
                : null;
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
