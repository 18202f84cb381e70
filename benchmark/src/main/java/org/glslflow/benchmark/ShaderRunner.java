package org.glslflow.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** piglit's {@code shader_runner}, on Mesa's software renderers, with one thread and no window. */
final class ShaderRunner {
    private static final Pattern OBSERVED = Pattern.compile("Observed: (\\S+) (\\S+) (\\S+)");

    private final Path program;
    private final Path test;

    ShaderRunner(Path piglit, Path scratch) {
        program = piglit.resolve("bin/shader_runner");
        test = scratch.resolve("mesa.shader_test");
    }

    List<String> command(String driver, String text) throws IOException {
        return List.of(
                "env",
                "PIGLIT_PLATFORM=surfaceless_egl",
                "LIBGL_ALWAYS_SOFTWARE=1",
                "GALLIUM_DRIVER=" + driver,
                "LP_NUM_THREADS=0",
                "MESA_SHADER_CACHE_DISABLE=true",
                "timeout",
                "20",
                program.toString(),
                Files.writeString(test, text).toString(),
                "-auto",
                "-fbo");
    }

    /** The red, green and blue bytes that a test leaves, from the bottom row up; null if it cannot be run. */
    int @Nullable [] picture(String driver, String text, int width, int height) throws IOException {
        String probes = IntStream.range(0, width * height)
                .mapToObj(i -> probe(i % width, i / width))
                .collect(Collectors.joining());
        String output = Build.output(new ProcessBuilder(command(driver, text + probes)));
        int[] bytes = OBSERVED.matcher(output)
                .results()
                .flatMap(pixel -> Stream.of(pixel.group(1), pixel.group(2), pixel.group(3)))
                .mapToInt(channel -> Math.round(Float.parseFloat(channel) * 255))
                .toArray();
        return bytes.length == 3 * width * height ? bytes : null;
    }

    /** The program prints only the pixels whose probe fails, so this asks for a colour that none has. */
    static String probe(int x, int y) {
        return "probe rgb " + x + " " + y + " -1 -1 -1\n";
    }
}
