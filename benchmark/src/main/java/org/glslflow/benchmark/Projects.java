package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated projects of many files, by name. */
final class Projects {
    private static final int OPTIONS = 300;
    private static final int HEADERS = 120;
    private static final int PROGRAMS = 30;
    private static final int WORLDS = 4;

    private Projects() {}

    /** Like a Minecraft pack: 240 small entry files over 30 programs, 120 shared headers and 300 options. */
    static Map<String, String> pack() {
        Map<String, String> files = new LinkedHashMap<>();
        for (int program = 0; program < PROGRAMS; program++) {
            files.put("program" + program + ".glsl", program(program));
            for (int world = 0; world < WORLDS; world++) {
                String entry = "#version 330\n#define %s\n#define WORLD " + world + "\n#include \"program" + program
                        + ".glsl\"\n";
                files.put("world" + world + "_" + program + ".vert", entry.formatted("VERTEX_SHADER"));
                files.put("world" + world + "_" + program + ".frag", entry.formatted("FRAGMENT_SHADER"));
            }
        }
        files.put(
                "options.glsl",
                "uniform float worldTime;\n" + each(OPTIONS, i -> "#define OPTION%d %d\n".formatted(i, i % 3)));
        for (int header = 0; header < HEADERS; header++) {
            files.put("effect" + header + ".glsl", effect(header));
        }
        return files;
    }

    private static String program(int number) {
        IntUnaryOperator header = i -> (number * 7 + i * 3) % HEADERS;
        return """
            #include "options.glsl"
            #ifdef VERTEX_SHADER
            out vec2 uv;
            void main() {
                uv = vec2(gl_VertexID) * worldTime;
                gl_Position = vec4(uv, 0.0, 1.0);
            }
            #endif
            #ifdef FRAGMENT_SHADER
            in vec2 uv;
            out vec4 color;
            %svoid main() {
                float shade = uv.x;%s
            %s    color = vec4(shade);
            }
            #endif
            """.formatted(
                        each(30, i -> underOption(header.applyAsInt(i), "#include \"effect%d.glsl\"\n")),
                        number == 0 ? Shaders.EDIT : "",
                        each(30, i -> underOption(header.applyAsInt(i), "    shade += effect%d_0(uv * shade);\n")));
    }

    private static String underOption(int header, String line) {
        return "#if OPTION" + header + " > 0\n" + line.formatted(header) + "#endif\n";
    }

    private static String effect(int number) {
        return each(6, i -> """
            float effect%d_%d(vec2 p) {
                float sum = 0.0;
                for (int i = 0; i < 4; i++) {
                    p = p.yx * 1.7 + sin(p + worldTime);
            #if OPTION%d == 2
                    sum += length(p) / float(i + 1);
            #else
                    sum += p.x * p.y;
            #endif
                }
            #if WORLD == 1
                sum *= 0.5;
            #endif
                return sum;
            }
            """.formatted(number, i, HEADERS + (number + i) % (OPTIONS - HEADERS)));
    }

    /** One shader that includes many small headers. */
    static Map<String, String> manyHeaders(int count) {
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            files.put("step" + i + ".glsl", "float step%d(float x) {\n    return x * %d.0 + 1.0;\n}\n".formatted(i, i));
        }
        files.put(
                "main.frag",
                "#version 330\n%sout float result;\nvoid main() {\n    result = 0.0;\n%s}\n"
                        .formatted(
                                each(count, i -> "#include \"step" + i + ".glsl\"\n"),
                                each(count, i -> "    result += step" + i + "(result);\n")));
        return files;
    }

    static Path write(Map<String, String> files, Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "project");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace(Shaders.EDIT, ""));
        }
        return folder;
    }

    private static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }
}
