package org.glslflow.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import org.glslflow.ide.Ide;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A file to work on.
 *
 * @param name as the user spelled it, or the folder that holds it
 * @param piped what standard input held, if it stands in for the file
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Input(String name, Path path, byte @Nullable [] piped) {
    static Input file(String name) {
        return new Input(name, Path.of(name).toAbsolutePath().normalize(), null);
    }

    URI uri() {
        return path.toUri();
    }

    /** Reads it, and has {@code ide} see exactly that text. */
    FileContent open(Ide ide) throws IOException {
        FileContent content = piped != null ? new FileContent(piped) : FileContent.read(path);
        ide.workspace().open(uri(), null, Text.of(content.text()));
        return content;
    }

    /** How to name another file in a report on this one: by a relative path if this has one. */
    String nameOf(URI other) {
        if (other.equals(uri())) {
            return name;
        }
        if (!"file".equals(other.getScheme())) {
            return other.toString();
        }
        Path file = Path.of(other);
        Path here = Path.of("").toAbsolutePath();
        return (Path.of(name).isAbsolute() || !Objects.equals(file.getRoot(), here.getRoot())
                        ? file
                        : here.relativize(file))
                .toString();
    }
}
