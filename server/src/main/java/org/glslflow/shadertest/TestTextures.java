package org.glslflow.shadertest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.machine.Bindings;
import org.glslflow.runner.texture.BoundTexture;
import org.glslflow.runner.texture.Raster;
import org.glslflow.runner.texture.SamplerState;
import org.glslflow.runner.texture.Texture;
import org.jspecify.annotations.Nullable;

/** The commands that make textures and set how they are sampled, with the pictures that piglit has built in. */
final class TestTextures {
    private static final float[][] RED_GREEN_BLUE_WHITE = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}};
    private static final float[][] FAR_SLICE = {{1, 1, 0, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {0, 0, 0, 1}};
    private static final List<String> COMPARISONS =
            List.of("never", "less", "equal", "lequal", "greater", "notequal", "gequal", "always");
    private static final Map<String, SamplerState.Wrap> WRAPS = Map.of(
            "repeat", SamplerState.Wrap.REPEAT,
            "mirrored_repeat", SamplerState.Wrap.MIRROR,
            "clamp_to_edge", SamplerState.Wrap.CLAMP,
            "clamp_to_border", SamplerState.Wrap.BORDER);

    /** A texture with its parameters, as commands change them. */
    private static final class Slot {
        final List<Raster> levels;
        SamplerState.Filter magnify = SamplerState.Filter.NEAREST;
        SamplerState.Filter minify = SamplerState.Filter.NEAREST;
        SamplerState.@Nullable Filter mipmap;
        final List<SamplerState.Wrap> wraps = new ArrayList<>(Collections.nCopies(3, SamplerState.Wrap.CLAMP));
        List<Float> border = List.of(0f, 0f, 0f, 0f);
        int baseLevel;
        int maxLevel = 1000;
        float bias;
        int comparison = COMPARISONS.indexOf("greater");

        Slot(List<Raster> levels) {
            this.levels = levels;
        }
    }

    private final Map<Integer, Slot> units = new HashMap<>();
    private final Set<Integer> imageUnits = new HashSet<>();
    private int active;

    @FunctionalInterface
    private interface Painter {
        float[] at(int x, int y, int layer);
    }

    private static Raster paint(int width, int height, int layers, Painter painter) {
        Raster raster = new Raster(width, height, layers);
        for (int i = 0; i < width * height * layers; i++) {
            raster.set(
                    i % width,
                    i / width % height,
                    i / width / height,
                    painter.at(i % width, i / width % height, i / width / height));
        }
        return raster;
    }

    private Slot bind(int unit, Raster... levels) {
        active = unit;
        Slot slot = new Slot(List.of(levels));
        units.put(unit, slot);
        return slot;
    }

    /** After the word {@code texture}. */
    void create(TestLine line) {
        String kind = line.word();
        String shape = kind.equals("rgbw") && line.peek().matches("\\dD.*") ? line.word() : "";
        switch (kind + shape) {
            case "rgbw" -> {
                int unit = line.integer();
                int width = line.integer();
                int height = line.integer();
                bind(
                        unit,
                        paint(
                                width,
                                height,
                                1,
                                (x, y, layer) ->
                                        RED_GREEN_BLUE_WHITE[(x < width / 2 ? 0 : 1) + (y < height / 2 ? 0 : 2)]));
            }
            case "rgbw1D" -> bind(line.integer(), paint(4, 1, 1, (x, y, layer) -> RED_GREEN_BLUE_WHITE[x]));
            case "rgbw3D" ->
                bind(
                        line.integer(),
                        paint(2, 2, 2, (x, y, layer) -> (layer == 0 ? RED_GREEN_BLUE_WHITE : FAR_SLICE)[x + 2 * y]));
            case "rgbw1DArray" ->
                bind(
                        line.integer(),
                        paint(line.integer(), 1, line.integer(), (x, y, layer) -> RED_GREEN_BLUE_WHITE[layer % 4]));
            case "rgbw2DArray" ->
                bind(
                        line.integer(),
                        paint(
                                line.integer(),
                                line.integer(),
                                line.integer(),
                                (x, y, layer) -> RED_GREEN_BLUE_WHITE[layer % 4]));
            case "miptree" -> {
                Raster[] levels = new Raster[4];
                Arrays.setAll(levels, level -> new Raster(8 >> level, 8 >> level).fill(RED_GREEN_BLUE_WHITE[level]));
                bind(line.integer(), levels).mipmap = SamplerState.Filter.NEAREST;
            }
            case "checkerboard" -> checkerboard(line);
            case "shadow1D", "shadow2D", "shadowRect", "shadow1DArray", "shadow2DArray" -> {
                int unit = line.integer();
                int width = line.integer();
                int height = kind.contains("1D") ? 1 : line.integer();
                int layers = kind.endsWith("Array") ? line.integer() : 1;
                bind(unit, paint(width, height, layers, (x, y, layer) ->
                        new float[] {x / (width - 1f), x / (width - 1f), x / (width - 1f), 1}));
            }
            default -> throw TestEnded.unsupported("`texture " + kind + "`");
        }
    }

    private void checkerboard(TestLine line) {
        int unit = line.integer();
        line.integer();
        int width = line.integer();
        int height = line.integer();
        float[][] colors = {line.floats(4), line.floats(4)};
        for (int i = 0; i < 8; i++) {
            colors[i / 4][i % 4] = RenderTarget.toByte(colors[i / 4][i % 4]) / 255f;
        }
        Slot slot = bind(
                unit,
                paint(
                        width,
                        height,
                        1,
                        (x, y, layer) -> colors[(x / Math.max(1, width / 2) + y / Math.max(1, height / 2)) % 2]));
        Collections.fill(slot.wraps, SamplerState.Wrap.BORDER);
        slot.border = List.of(1f, 0f, 0f, 1f);
    }

    private Slot slot(int unit) {
        Slot slot = units.get(unit);
        if (slot == null) {
            throw TestEnded.failure("unit " + unit + " has no texture");
        }
        return slot;
    }

    Raster baseLevel(int unit) {
        return slot(unit).levels.get(0);
    }

    void bindImage(int unit) {
        slot(unit);
        imageUnits.add(unit);
    }

    /** After the word {@code texparameter}. */
    void setParameter(TestLine line) {
        Slot slot = slot(active);
        line.word();
        String name = line.word();
        switch (name) {
            case "mag" -> slot.magnify = filter(line.word());
            case "min" -> {
                String[] filters = line.word().split("_mipmap_", 2);
                slot.minify = filter(filters[0]);
                slot.mipmap = filters.length > 1 ? filter(filters[1]) : null;
            }
            case "base_level" -> slot.baseLevel = Math.max(0, line.integer());
            case "max_level" -> slot.maxLevel = Math.max(0, line.integer());
            case "lod_bias" -> slot.bias = line.floats(1)[0];
            case "wrap_s", "wrap_t", "wrap_r" -> {
                String mode = line.word();
                if (!WRAPS.containsKey(mode)) {
                    throw TestEnded.unsupported("the wrap mode `" + mode + "`");
                }
                slot.wraps.set("str".indexOf(name.charAt(5)), WRAPS.get(mode));
            }
            case "depth_mode" -> {
                if (!line.take("luminance")) {
                    throw TestEnded.unsupported("this depth mode");
                }
            }
            case "compare_func" -> slot.comparison = Math.max(0, COMPARISONS.indexOf(line.word()));
            case "border_color" -> {
                float[] color = line.floats(4);
                slot.border = List.of(color[0], color[1], color[2], color[3]);
            }
            default -> throw TestEnded.unsupported("`texparameter " + name + "`");
        }
    }

    private static SamplerState.Filter filter(String name) {
        return name.equals("linear") ? SamplerState.Filter.LINEAR : SamplerState.Filter.NEAREST;
    }

    /** Gives each sampler and image of a stage what is in its unit. */
    void bind(CompiledStage stage, Bindings bindings) {
        for (Port handle : stage.handles()) {
            String name = handle.name();
            double[] set = bindings.uniforms.getOrDefault(name, bindings.uniforms.get(name.replaceFirst("\\[0]$", "")));
            int unit = set != null && set.length > 0 ? (int) set[0] : Math.max(0, handle.binding());
            Slot slot = units.get(unit);
            bindings.textures.remove(name);
            bindings.images.remove(name);
            if (slot != null) {
                SamplerState state = new SamplerState(
                        slot.magnify,
                        slot.minify,
                        slot.mipmap,
                        slot.wraps,
                        slot.border,
                        slot.baseLevel,
                        slot.maxLevel,
                        slot.bias,
                        slot.comparison);
                bindings.textures.put(name, new BoundTexture(new Texture(slot.levels), state));
                if (imageUnits.contains(unit)) {
                    bindings.images.put(name, slot.levels.get(0));
                }
            }
        }
    }
}
