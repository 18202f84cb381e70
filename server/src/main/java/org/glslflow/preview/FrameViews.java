package org.glslflow.preview;

import java.net.URI;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.glslflow.play.Player;
import org.glslflow.play.RunRefusal;
import org.glslflow.play.ScenePass;
import org.glslflow.play.StageText;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.compile.StageProgram;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.machine.InvocationId;
import org.glslflow.runner.machine.OperationCounter;
import org.glslflow.runner.machine.RuntimeFault;
import org.glslflow.runner.machine.Sanitizer;
import org.glslflow.runner.texture.Raster;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Pictures that explain one pass of the frame that a player has just drawn. */
record FrameViews(Player player, ScenePass pass, Raster picture) {
    private static final float[] MARK = {1, 0, 1, 1};
    /** Of 255. A step of one is only rounding. */
    private static final int VISIBLE_DIFFERENCE = 2;

    /** The line may be one that several passes share. It is drawn for the first in which it runs, starting with this one. */
    PreviewPicture expression(List<ScenePass> passes, URI uri, Position position, String expression) {
        PreviewPicture empty = null;
        for (ScenePass each :
                Stream.concat(Stream.of(pass), passes.stream()).distinct().toList()) {
            Source source = each.sourceAt(uri, position);
            if (source != null) {
                int line =
                        ScenePass.lineNumber(source, source.inSource(position).line());
                Player.ShownValue value = player.show(each, source, line, expression);
                PreviewPicture scaled = scaled(value, each == pass ? expression : expression + " in " + each.name());
                if (scaled != null) {
                    return scaled;
                }
                empty = PreviewPicture.of(value.picture(), expression + " has no finite value in this frame");
            }
        }
        if (empty == null) {
            throw new RunRefusal(null, "`" + expression + "` is not in a fragment shader that is drawn");
        }
        return empty;
    }

    /** A value that leaves 0 to 1 is scaled to fit. Null if no pixel has a finite one. */
    private static @Nullable PreviewPicture scaled(Player.ShownValue value, String expression) {
        Raster shown = value.picture();
        float[] texels = shown.texels();
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        int components = value.components();
        for (int i = 0; i < texels.length; i++) {
            if (i % 4 < components && Float.isFinite(texels[i]) && hasRun(texels, i - i % 4)) {
                range.accept(texels[i]);
            }
        }
        if (range.getCount() == 0) {
            return null;
        }
        boolean isScaled = range.getMin() < range.getMax() && (range.getMin() < 0 || range.getMax() > 1);
        for (int pixel = 0; isScaled && pixel < texels.length; pixel += 4) {
            int end = hasRun(texels, pixel) ? pixel + (components == 2 ? 2 : 3) : pixel;
            for (int i = pixel; i < end; i++) {
                texels[i] = (float) ((texels[i] - range.getMin()) / (range.getMax() - range.getMin()));
            }
        }
        return PreviewPicture.of(
                shown,
                expression + " is from " + (float) range.getMin() + " to " + (float) range.getMax()
                        + (isScaled ? ", scaled to fit" : ""));
    }

    private static boolean hasRun(float[] texels, int pixel) {
        return texels[pixel] != 0 || texels[pixel + 1] != 0 || texels[pixel + 2] != 0 || texels[pixel + 3] != 0;
    }

    PreviewPicture nans() {
        Map<InvocationId, RuntimeFault> found = new LinkedHashMap<>();
        player.inspect(pass, null, new Sanitizer((fault, invocation) -> {
            if (fault.code() == RuntimeFault.Code.NAN && isPixel(invocation)) {
                found.putIfAbsent(invocation, fault);
            }
        }));
        if (found.isEmpty()) {
            return PreviewPicture.of(picture, "No NaN reaches a pixel of this frame");
        }
        Raster marked = dimmed();
        found.keySet().forEach(pixel -> marked.set(pixel.x(), pixel.y(), 0, MARK));
        InvocationId first = found.keySet().iterator().next();
        RuntimeFault fault = Objects.requireNonNull(found.get(first));
        Location born = locate(fault.site());
        return PreviewPicture.of(marked, count(found.size()) + " a NaN: " + fault.message())
                .pointingAt(List.of(first.x(), first.y()), born == null ? null : TextPlace.of(born));
    }

    PreviewPicture heat() {
        long[] counts = new long[picture.width() * picture.height()];
        OperationCounter counter = new OperationCounter((invocation, count) -> {
            if (isPixel(invocation)) {
                counts[invocation.y() * picture.width() + invocation.x()] += count;
            }
        });
        player.inspect(pass, null, counter);
        LongSummaryStatistics range = LongStream.of(counts).summaryStatistics();
        Raster heat = new Raster(picture.width(), picture.height());
        for (int i = 0; i < counts.length; i++) {
            // From dark red for the cheapest pixel, through yellow, to white for the dearest.
            float level =
                    0.3f + 2.7f * (counts[i] - range.getMin()) / (float) Math.max(1, range.getMax() - range.getMin());
            heat.set(i % picture.width(), i / picture.width(), 0, level, level - 1, level - 2, 1);
        }
        String caption = range.getMin() == range.getMax()
                ? String.format(Locale.ROOT, "%,d operations for each pixel", range.getMin())
                : String.format(
                        Locale.ROOT,
                        "From %,d to %,d operations for a pixel, %,.0f on average",
                        range.getMin(),
                        range.getMax(),
                        range.getAverage());
        return PreviewPicture.of(heat, caption).with(shares(counter));
    }

    private List<PreviewPicture.Share> shares(OperationCounter counter) {
        record FileLine(String uri, int line) {}
        Map<FileLine, Long> byLine = new HashMap<>();
        counter.bySite().forEach((site, count) -> {
            Location at = locate(site);
            if (at != null) {
                byLine.merge(
                        new FileLine(at.uri().toString(), at.range().start().line()), count, Long::sum);
            }
        });
        double total =
                (double) byLine.values().stream().mapToLong(count -> count).sum();
        List<PreviewPicture.Share> shares = new ArrayList<>();
        byLine.forEach(
                (line, count) -> shares.add(new PreviewPicture.Share(line.uri, line.line, count / Math.max(1, total))));
        return shares;
    }

    /** {@code half} is the same frame, drawn with 16 bits. */
    PreviewPicture phonePrecision(Raster half) {
        Raster marked = dimmed();
        int changed = 0;
        int greatest = 0;
        for (int pixel = 0; pixel < half.texels().length; pixel += 4) {
            int difference = 0;
            for (int i = pixel; i < pixel + 3; i++) {
                difference = Math.max(
                        difference,
                        Math.abs(RenderTarget.toByte(half.texels()[i]) - RenderTarget.toByte(picture.texels()[i])));
            }
            if (difference >= VISIBLE_DIFFERENCE) {
                System.arraycopy(MARK, 0, marked.texels(), pixel, MARK.length);
                changed++;
                greatest = Math.max(greatest, difference);
            }
        }
        return changed == 0
                ? PreviewPicture.of(picture, "With mediump and lowp in 16 bits, no pixel changes")
                : PreviewPicture.of(
                        marked, count(changed) + " another colour in 16 bits, by up to " + greatest + " of 255");
    }

    private static String count(int pixels) {
        return pixels == 1 ? "1 pixel has" : String.format(Locale.ROOT, "%,d pixels have", pixels);
    }

    private boolean isPixel(InvocationId invocation) {
        return invocation.stage() != StageProgram.Role.VERTEX
                && invocation.x() < picture.width()
                && invocation.y() < picture.height();
    }

    private @Nullable Location locate(CodeSite site) {
        return pass.stages().stream()
                .map(stage -> stage.locate(site))
                .filter(location -> location != null && !StageText.isHosts(location))
                .findFirst()
                .orElse(null);
    }

    private Raster dimmed() {
        Raster dimmed = new Raster(picture.width(), picture.height());
        for (int i = 0; i < dimmed.texels().length; i++) {
            dimmed.texels()[i] = RenderTarget.toByte(picture.texels()[i]) / (3 * 255f);
        }
        return dimmed;
    }
}
