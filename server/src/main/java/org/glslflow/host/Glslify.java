package org.glslflow.host;

import java.net.URI;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The bundler glslify. Declares the functions that {@code #pragma glslify: name = require(module)} brings in, by copying their prototypes
 * under the new name. Whatever else a module exports, or a module that is not found, leaves its name unknown.
 */
final class Glslify extends Host {
    private static final String PRAGMA = "glslify";
    private static final Pattern REQUIRE = Pattern.compile(":\\s*(\\w+)\\s*=\\s*require\\(\\s*['\"]?([\\w@./-]+)");
    private static final Pattern EXPORT = Pattern.compile("#pragma\\s+glslify:\\s*export\\(\\s*(\\w+)");

    Glslify() {
        super("glslify", PRAGMA);
    }

    @Override
    Environment environment(Evidence shader, @Nullable Stage stage) {
        return new Environment();
    }

    @Override
    boolean expectsNameInPragma(List<String> before) {
        return before.equals(List.of(PRAGMA, ":", "export", "("));
    }

    /** It runs before any other host. */
    static Environment addImports(Evidence shader, Environment environment) {
        return shader.clues().has(PRAGMA)
                ? environment
                        .prelude(shader.preludes().generated("imports", declarations(shader)))
                        .completeness(Environment.Completeness.ASSEMBLED)
                : environment;
    }

    private static String declarations(Evidence shader) {
        StringBuilder text = new StringBuilder();
        for (String pragma : shader.clues().linesWith(PRAGMA)) {
            Matcher require = REQUIRE.matcher(pragma);
            Text module = require.find() && !shader.uri().isOpaque()
                    ? find(shader.uri(), require.group(2), shader.neighbours())
                    : null;
            if (module != null) {
                text.append(prototypes(module.toString(), require.group(1), require.group(2)));
            }
        }
        return text.toString();
    }

    private static String prototypes(String module, String name, String path) {
        Matcher export = EXPORT.matcher(module);
        if (!export.find()) {
            return "";
        }
        Pattern header = Pattern.compile("(?m)^(\\w[\\w ]{0,40}) " + export.group(1) + "\\s*(\\([^(){}#]*\\))\\s*\\{");
        return header.matcher(module)
                .results()
                .map(found -> "// From `" + path + "`.\n" + found.group(1) + " " + name + found.group(2) + ";\n")
                .collect(Collectors.joining());
    }

    /** As Node does: beside the file, or in the nearest {@code node_modules} above it. */
    private static @Nullable Text find(URI from, String module, Neighbours files) {
        if (module.startsWith(".")) {
            return read(from, module, files);
        }
        String up = "";
        for (long depth = from.getPath().chars().filter(c -> c == '/').count(); depth > 0; depth--, up += "../") {
            Text found = read(from, up + "node_modules/" + module, files);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable Text read(URI from, String path, Neighbours files) {
        Text found = files.text(Neighbours.resolve(from, path.endsWith(".glsl") ? path : path + ".glsl"));
        return found != null ? found : files.text(Neighbours.resolve(from, path + "/index.glsl"));
    }
}
