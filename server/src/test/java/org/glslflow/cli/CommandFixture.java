package org.glslflow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A folder of files, and the commands run on it in this process. */
abstract class CommandFixture {
    static final String WASTEFUL = """
        #version 450
        layout(location = 0) out float result;
        void main() {
            result = 0.5; // NOTE
            float level = gl_FragCoord.x;
            result *= level;
            level = 2.0;
        }
        """;
    static final String TIDY = WASTEFUL.replace("    level = 2.0;\n", "");
    static final String BROKEN = "#version 450\nvoid main() { missing(); }\n";

    @TempDir
    Path folder;

    String piped = "";

    record Run(int status, String out, String err) {}

    Terminal terminal(ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return new Terminal(
                new ByteArrayInputStream(piped.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> false);
    }

    Run run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(Stream.of(arguments).map(Object::toString).toArray(String[]::new), terminal(out, err));
        return new Run(
                status,
                out.toString(UTF_8).replace(folder + "/", ""),
                err.toString(UTF_8).replace(folder + "/", ""));
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
