package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** Godot's GLSL files hold their stages under markers such as {@code #[compute]}. */
final class Godot extends Host {
    Godot() {
        super("godot");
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
