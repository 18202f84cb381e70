package org.glslflow.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import org.glslflow.findings.Finding;
import org.glslflow.ide.Ide;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Refusal;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.workspace.FileContent;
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
        content.requireText();
        ide.workspace().open(uri(), null, Text.of(content.text()));
        return content;
    }

    /** For a command that has only this file, and so cannot go on without it. */
    Features features(Ide ide) {
        try {
            open(ide);
        } catch (IOException e) {
            throw new Refusal(name + ": " + Faults.describe(e));
        }
        return ide.features(uri());
    }

    /** A finding on one line, as a compiler would print it. */
    String describe(Finding finding) {
        Position start = finding.location().range().start();
        return nameOf(finding.location().uri()) + ":" + (start.line() + 1) + ":" + (start.column() + 1) + ": "
                + ReportFormat.word(finding.severity()) + ": " + finding.message();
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
