package org.glslflow.host;

import java.util.List;
import org.glslflow.glsl.builtin.Stage;
import org.jspecify.annotations.Nullable;

/** Any other program: it may add anything to a shader that is not complete. It has the habits of many small engines. */
final class UnknownHost extends Host {
    UnknownHost() {
        super("none");
    }

    @Override
    List<String> sectionMarkers() {
        return List.of("#shader ", "#type ");
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }
}
