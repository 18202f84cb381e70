package org.glslflow.benchmark;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated inputs. {@link #EDIT} marks where a scenario types. */
final class Shaders {
    static final String EDIT = "/*edit*/";
    static final String HEAD = """
        #version 450
        #define EXPOSURE 1.5
        layout(location = 0) in vec2 uv;
        layout(location = 0) out vec4 color;
        layout(binding = 0) uniform sampler2D atlas;
        layout(std140, binding = 1) uniform Frame { vec3 sun; float seconds; };
        struct Wave { vec2 heading; float height; };
        float budget = 1.0;
        float hash(vec2 cell) {
            return fract(sin(dot(cell, vec2(41.3, 17.7))) * 913.1);
        }
        """;

    private static final String FUNCTION = """

        // Adds one band of waves.
        vec3 band@(vec3 below, vec2 at) {
            Wave wave = Wave(normalize(vec2(1.0, @.5)), 0.@);
            vec2 cell = at * @.25;
            vec2 probe = cell;
            float crest = 0.0;
            for (int i = 1; i < 5; i++) {
                crest += wave.height * cos(dot(probe, wave.heading) - seconds) / float(i);
                probe = probe.yx * 1.9 + hash(probe);
            }
            float foam = smoothstep(0.2, 0.8, crest * budget);$
            vec3 water = textureLod(atlas, cell, 0.0).rgb;
            vec3 lit = water * max(sun.y, 0.0) * EXPOSURE;
            if (foam > 0.5) {
                lit = mix(lit, vec3(0.9, 0.95, 1.0), foam);
            } else {
                lit.gb += below.bg * 0.1;
            }
            return mix(below, lit, clamp(length(cell), 0.0, 1.0));
        }
        """;

    private Shaders() {}

    /** About this many lines of functions, each called once, with the edit in the middle one. */
    static String ocean(int lines) {
        int count = Math.max(1, lines / 22);
        return HEAD
                + repeat(
                        count, i -> FUNCTION.replace("@", Integer.toString(i)).replace("$", i == count / 2 ? EDIT : ""))
                + "void main() {\n    vec3 sea = vec3(0.0);\n"
                + repeat(count, i -> "    sea = band" + i + "(sea, uv);\n")
                + "    color = vec4(sea, 1.0);\n}\n";
    }

    /** The same shader, with the edit after the first occurrence of some text. */
    static String editedAfter(String shader, String text) {
        String bare = shader.replace(EDIT, "");
        int end = bare.indexOf(text) + text.length();
        return bare.substring(0, end) + EDIT + bare.substring(end);
    }

    static String withMacros(String shader) {
        return shader.replace("float budget", """
            #define SAT(x) clamp(x, 0.0, 1.0)
            #define LERP(a, b, t) ((a) + SAT(t) * ((b) - (a)))
            #define STEP(a, b, t) LERP(a, b, LERP(0.0, t, t))
            float budget\
            """).replace("mix(", "STEP(").replace("smoothstep(", "STEP(");
    }

    static String withWarnings(int count) {
        return ocean(22 * count).replace("vec3 water =", "float spare = crest * 2.0;\n    vec3 water =");
    }

    static String oneFunction(int lines) {
        return main("    vec2 at = uv;\n"
                + repeat(
                        lines / 3,
                        i -> "    float t" + i + " = foam;\n    if (uv.x > 0." + i + ") foam = t" + i
                                + " * hash(at);\n    at += foam;" + (i == lines / 6 ? EDIT : "") + "\n")
                + "    foam += at.x;\n");
    }

    static String nestedLoops(int depth) {
        return main(repeat(
                        depth,
                        i -> "for (int i" + i + " = 0; i" + i + " < int(seconds); i" + i + "++) { float t" + i
                                + " = foam; foam = t" + i + " * uv.y;\n")
                + "}".repeat(depth));
    }

    static String copyLoop(int elements) {
        return main("""
                float from[@], to[@];
                from[int(seconds)] = foam;
                for (int i = 0; i < @; i++) to[i] = from[i];
                foam = to[int(uv.y)];
            """.replace("@", Integer.toString(elements)));
    }

    /** Each array is two of the one before, and the last is compared whole. */
    static String doublingArrays(int count) {
        return main("    const float a0[2] = {1.0, 2.0};\n"
                + repeat(
                        count, i -> "    const float a%d%s = {a%d, a%d};\n".formatted(i + 1, "[2]".repeat(i + 2), i, i))
                + "    foam += float(a" + count + " == a" + count + ");\n");
    }

    private static String main(String body) {
        return HEAD + "void main() {\n    float foam = uv.x;\n" + body + "    color = vec4(foam);\n}\n";
    }

    static String javaScript(int shaders) {
        return repeat(
                shaders,
                i -> "export const shader" + i + " = /* glsl */ `\n"
                        + (i == shaders / 2 ? ocean(100) : ocean(100).replace(EDIT, "")) + "`;\n");
    }

    /** A log of this many bytes, made of copies of one dump. */
    static String log(String dump, int bytes) {
        int count = bytes / dump.length();
        return repeat(
                count,
                i -> "GLSL IR for shader " + i + ":\n"
                        + (i == count / 2 ? dump.replaceFirst("\\(parameters", "(parameters" + EDIT) : dump) + "\n");
    }

    private static String repeat(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}
