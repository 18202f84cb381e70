package org.glslflow.benchmark;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.glslflow.text.Resources;
import org.jspecify.annotations.Nullable;

/** Renders Shadertoy shaders here and on Mesa. They are taken at random among those with one pass and no channels. */
final class Pictures {
    private static final int COMPARED = 100;
    private static final int TIMED = 12;
    private static final int WIDTH = 64;
    private static final int HEIGHT = 36;
    private static final int TOLERANCE = 3;
    private static final double LEAST_SHARE = 0.98;
    /** Below this, the time is mostly that of filling and writing the picture. */
    private static final double LEAST_SECONDS = 0.25;

    private static final String TEST = Resources.read(Pictures.class, "image-pass.txt");

    private final Build build;
    private final ShaderRunner mesa;
    private final Path picture;

    Pictures(Build build, ShaderRunner mesa, Path scratch) {
        this.build = build;
        this.mesa = mesa;
        picture = scratch.resolve("picture.png");
    }

    /** A shader counts only if Mesa's two renderers agree on it, since noise and undefined results differ everywhere. */
    void compare(Path folder, Report report) throws IOException, InterruptedException {
        List<Boolean> agreements = new ArrayList<>();
        for (Iterator<Path> files = shuffled(folder); files.hasNext() && agreements.size() < COMPARED; ) {
            Path file = files.next();
            String code = onlyPass(file);
            int[] expected = code == null ? null : mesaPicture("llvmpipe", code);
            if (code != null && expected != null && agree(expected, mesaPicture("softpipe", code))) {
                boolean agrees = agree(expected, ownPicture(file));
                agreements.add(agrees);
                if (!agrees) {
                    System.err.println(file + ": another picture");
                }
            }
        }
        report.table("Pictures", List.of("Agree with llvmpipe's"));
        report.row(WIDTH + "x" + HEIGHT, List.of(Figure.share(agreements, agrees -> agrees)));
    }

    /** Each time is that of a large picture less that of a tiny one, in a fresh process, so it includes the JIT's work. */
    void time(Path folder, Report report) throws IOException, InterruptedException {
        report.table("CPU seconds at 1600x900", List.of("glslflow", "llvmpipe", "Ratio"));
        Samples ratios = new Samples();
        int timed = 0;
        for (Iterator<Path> files = shuffled(folder); files.hasNext() && timed < TIMED; ) {
            Path file = files.next();
            String code = onlyPass(file);
            double theirs = code == null ? 0 : mesaSeconds(code, 1600, 900) - mesaSeconds(code, 16, 16);
            if (theirs >= LEAST_SECONDS) {
                double own = ownSeconds(file, 1600, 900) - ownSeconds(file, 16, 16);
                report.row(
                        file.toFile().getName(), List.of(Figure.of(own), Figure.of(theirs), Figure.of(own / theirs)));
                ratios.add(own / theirs);
                timed++;
            }
        }
        report.table("Ratio", List.of("Median", "Best", "Worst"));
        report.row(
                "Of " + timed,
                IntStream.of(50, 0, 100)
                        .mapToObj(percent -> Figure.of(ratios.percentile(percent)))
                        .toList());
    }

    private static Iterator<Path> shuffled(Path folder) throws IOException {
        List<Path> files = new ArrayList<>(Scratch.filesIn(folder, Pattern.compile("\\.json$")));
        Collections.shuffle(files, new Random(0));
        return files.iterator();
    }

    private int @Nullable [] mesaPicture(String driver, String code) throws IOException {
        return mesa.picture(driver, TEST.formatted(WIDTH, HEIGHT, code), WIDTH, HEIGHT);
    }

    private static @Nullable String onlyPass(Path file) throws IOException {
        JsonElement json = JsonParser.parseString(Files.readString(file));
        JsonObject shader = json.isJsonObject() ? json.getAsJsonObject() : new JsonObject();
        JsonArray passes =
                (shader.has("Shader") ? shader.getAsJsonObject("Shader") : shader).getAsJsonArray("renderpass");
        if (passes == null || passes.size() != 1) {
            return null;
        }
        JsonObject pass = passes.get(0).getAsJsonObject();
        return pass.getAsJsonArray("inputs").isEmpty() ? pass.get("code").getAsString() : null;
    }

    private static boolean agree(int[] one, int @Nullable [] other) {
        return other != null
                && IntStream.range(0, WIDTH * HEIGHT)
                                .filter(pixel -> IntStream.range(3 * pixel, 3 * pixel + 3)
                                        .allMatch(i -> Math.abs(one[i] - other[i]) <= TOLERANCE))
                                .count()
                        >= LEAST_SHARE * WIDTH * HEIGHT;
    }

    private int @Nullable [] ownPicture(Path file) throws IOException, InterruptedException {
        if (Double.isNaN(ownSeconds(file, WIDTH, HEIGHT))) {
            return null;
        }
        BufferedImage image = ImageIO.read(picture.toFile());
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> image.getRGB(i % WIDTH, HEIGHT - 1 - i / WIDTH))
                .flatMap(rgb -> IntStream.of(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255))
                .toArray();
    }

    private double ownSeconds(Path file, int width, int height) throws IOException, InterruptedException {
        String render = "render --time 2.5 --size " + width + "x" + height + " -o";
        return Usage.of(build.command(render, picture, file)).cpuSeconds().value();
    }

    private double mesaSeconds(String code, int width, int height) throws IOException, InterruptedException {
        return Usage.of(mesa.command("llvmpipe", TEST.formatted(width, height, code) + ShaderRunner.probe(0, 0)))
                .cpuSeconds()
                .value();
    }
}
