package org.glslflow.shadertest;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** A test cut into its sections, with what its {@code [require]} section says. */
final class TestFile {
    private static final Pattern VERSION = Pattern.compile("GLSL( ES)?\\s*>?=+\\s*(\\d)\\.(\\d\\d?).*");
    private static final Pattern SIZE = Pattern.compile("(?:SIZE|fbsize)\\s+(\\d{1,9})\\s+(\\d{1,9})");

    /** The side of {@code shader_runner}'s window. */
    private static final int DEFAULT_SIZE = 250;

    /** {@code firstLine} is the one after its heading. */
    record Section(String name, int firstLine, List<String> lines) {}

    final List<Section> sections = new ArrayList<>();

    @Nullable
    Version version;

    int width = DEFAULT_SIZE;
    int height = DEFAULT_SIZE;

    TestFile(Text text) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < text.lineCount(); i++) {
            String line = text.line(i);
            if (line.startsWith("[") && !line.startsWith("[[") && line.contains("]")) {
                lines = new ArrayList<>();
                sections.add(new Section(line.substring(1, line.indexOf(']')), i + 1, lines));
            } else {
                lines.add(line);
            }
        }
        named("require").forEach(section -> section.lines.forEach(line -> require(line.strip())));
    }

    List<Section> named(String name) {
        return sections.stream().filter(section -> section.name.equals(name)).toList();
    }

    private void require(String line) {
        Matcher glsl = VERSION.matcher(line);
        Matcher size = SIZE.matcher(line);
        if (glsl.matches()) {
            int number = Integer.parseInt(glsl.group(2) + (glsl.group(3) + "0").substring(0, 2));
            version = Version.of(number, glsl.group(1) != null && number > 100 ? "es" : "");
        } else if (size.matches()) {
            width = Integer.parseInt(size.group(1));
            height = Integer.parseInt(size.group(2));
        }
    }
}
