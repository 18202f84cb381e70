package org.glslflow.host;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.glslflow.text.Text;

/** The {@code package.json} of the JavaScript package that a shader is in. */
final class Manifest {
    private final String text;
    private final Map<Pattern, Boolean> answers = new HashMap<>();

    private Manifest(Text text) {
        this.text = text.toString();
    }

    /** An empty one if there is none. */
    static Manifest above(Evidence shader) {
        URI file = shader.neighbours().above(shader.uri(), "package.json");
        Manifest found = shader.neighbours().read(file, Manifest.class, Manifest::new);
        return found != null ? found : new Manifest(Text.of(""));
    }

    /** Whether it is such a package, or depends on one. The pattern matches a name with its quotes. */
    boolean names(Pattern quotedName) {
        return answers.computeIfAbsent(quotedName, key -> key.matcher(text).find());
    }
}
