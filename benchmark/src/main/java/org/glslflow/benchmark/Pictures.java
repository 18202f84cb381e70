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
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.glslflow.text.Resources;
import org.jspecify.annotations.Nullable;

/**
 * Draws Shadertoy shaders here and on Mesa. They are drawn at random among those with one pass and no channels. One counts only
 * if Mesa's two renderers agree on it, since noise from {@code fract(sin(x))} and undefined results differ everywhere.
 */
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

    void compare(Path folder, Report report) throws IOException, InterruptedException {
        List<Path> files = new ArrayList<>(Scratch.filesIn(folder, Pattern.compile("\\.json$")));
        Collections.shuffle(files, new Random(0));
        List<Boolean> agreements = new ArrayList<>();
        Samples ratios = new Samples();
        int timed = 0;
        for (int i = 0; i < files.size() && agreements.size() < COMPARED; i++) {
            Path file = files.get(i);
            String code = onlyPass(file);
            int[] expected =
                    code == null ? null : mesa.picture("llvmpipe", TEST.formatted(WIDTH, HEIGHT, code), WIDTH, HEIGHT);
            if (code == null
                    || expected == null
                    || !agree(expected, mesa.picture("softpipe", TEST.formatted(WIDTH, HEIGHT, code), WIDTH, HEIGHT))) {
                continue;
            }
            boolean agrees = agree(expected, ownPicture(file));
            agreements.add(agrees);
            if (!agrees) {
                System.err.println(file + ": another picture");
            }
            double theirs = timed < TIMED ? mesaSeconds(code, 1600, 900) - mesaSeconds(code, 16, 16) : 0;
            if (theirs >= LEAST_SECONDS) {
                ratios.add((ownSeconds(file, 1600, 900) - ownSeconds(file, 16, 16)) / theirs);
                timed++;
            }
        }
        report.table("Against Mesa", List.of("Result"));
        report.row("Pictures that agree with llvmpipe's", List.of(Figure.share(agreements, agrees -> agrees)));
        report.row(
                "CPU time against llvmpipe's for " + timed + " of them: median / best / worst",
                List.of(ratios.median().and(ratios.percentile(0)).and(ratios.percentile(100))));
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
