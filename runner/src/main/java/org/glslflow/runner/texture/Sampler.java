package org.glslflow.runner.texture;

import java.util.Arrays;
import org.glslflow.runner.code.FloatMath;

/** Reads one texture as the OpenGL specification says. It keeps the state of one lookup, so each thread needs its own. */
public final class Sampler {
    private final Raster[] levels;
    private final SamplerState state;
    private final SamplerState.Wrap[] wraps;
    private final float[] border = new float[4];
    private final float[] color = new float[4];
    private final float[] face = new float[3];

    private TextureShape shape = TextureShape.VOLUME;
    private boolean isShadow;
    private boolean isInteger;
    private float reference;
    private final int[] offset = new int[3];

    public Sampler(Texture texture, SamplerState state) {
        int last = Math.min(state.maxLevel(), texture.levels().size() - 1);
        levels = texture.levels()
                .subList(Math.min(state.baseLevel(), last), last + 1)
                .toArray(new Raster[0]);
        this.state = state;
        for (int i = 0; i < 4; i++) {
            border[i] = state.border().get(i);
        }
        wraps = state.wraps().toArray(new SamplerState.Wrap[0]);
    }

    /** Sets how the next lookups are made. */
    public void prepare(TextureCall call) {
        shape = call.shape();
        isShadow = call.isShadow();
        isInteger = call.isInteger();
        Arrays.fill(offset, 0);
    }

    /** Depths lie between 0 and 1, and so is the reference made to. */
    public void compareWith(float value) {
        reference = FloatMath.min(FloatMath.max(value, 0), 1);
    }

    public void offset(int axis, int texels) {
        offset[axis] = texels;
    }

    /** Whether the level of detail makes any difference. */
    public boolean needsLevel() {
        return state.magnify() != state.minify() || (state.mipmap() != null && levels.length > 1);
    }

    public int levelCount() {
        return state.mipmap() == null ? 1 : levels.length;
    }

    /** The extent along an axis, in which the layers come after the dimensions; 0 if there is no such level. */
    public int size(int level, int axis) {
        if (level < 0 || level >= levels.length) {
            return 0;
        }
        Raster raster = levels[level];
        int layers = shape.isCube() ? Math.max(1, raster.depth() / 6) : raster.depth();
        return axis == 0 ? raster.width() : axis == 1 && shape.dimensions > 1 ? raster.height() : layers;
    }

    /** The texel at whole coordinates, or zeros outside. The result is overwritten by the next lookup. */
    public float[] fetch(int x, int y, int z, int level) {
        Arrays.fill(color, 0);
        if (level >= 0 && level < levels.length) {
            Raster raster = levels[level];
            int index = shape.dimensions == 1
                    ? raster.indexOf(x + offset[0], 0, y)
                    : raster.indexOf(x + offset[0], y + offset[1], z + offset[2]);
            if (index >= 0) {
                System.arraycopy(raster.texels(), index, color, 0, 4);
            }
        }
        return color;
    }

    /** The level of detail for the changes of the coordinates {@code p} from one pixel to the next. */
    public float level(float[] p, float[] dx, float[] dy) {
        return 0.5f * FloatMath.log2(Math.max(squaredTexels(p, dx), squaredTexels(p, dy)));
    }

    private float squaredTexels(float[] p, float[] change) {
        Raster base = levels[0];
        if (shape.isCube()) {
            int major = majorAxis(p[0], p[1], p[2]);
            float sum = 0;
            for (int axis = 0; axis < 3; axis++) {
                float moved = (change[axis] - p[axis] * change[major] / p[major]) / p[major] * 0.5f * base.width();
                sum += moved * moved;
            }
            return sum;
        }
        boolean isScaled = shape != TextureShape.RECTANGLE;
        float u = change[0] * (isScaled ? base.width() : 1);
        float v = shape.dimensions > 1 ? change[1] * (isScaled ? base.height() : 1) : 0;
        float w = shape.dimensions > 2 ? change[2] * base.depth() : 0;
        return u * u + v * v + w * w;
    }

    /** The level that a level of detail picks, and that level of detail with the sampler's bias. */
    public float[] queryLevel(float detail) {
        color[1] = detail + state.bias();
        float clamped = FloatMath.min(FloatMath.max(color[1], 0), levelCount() - 1);
        color[0] = state.mipmap() == SamplerState.Filter.NEAREST ? nearestLevel(clamped) : clamped;
        return color;
    }

    private static int nearestLevel(float detail) {
        return (int) Math.ceil(detail + 0.5f) - 1;
    }

    /** The filtered colour at the coordinates {@code p}. The result is overwritten by the next lookup. */
    public float[] sample(float[] p, float detail) {
        Arrays.fill(color, 0);
        float biased = detail + state.bias();
        if (!(biased > 0)) {
            add(levels[0], p, state.magnify(), 1);
            return color;
        }
        float level = Math.min(biased, levelCount() - 1);
        if (state.mipmap() != SamplerState.Filter.LINEAR || isInteger) {
            add(levels[nearestLevel(level)], p, state.minify(), 1);
            return color;
        }
        int lower = (int) level;
        add(levels[lower], p, state.minify(), 1 - (level - lower));
        if (level > lower) {
            add(levels[lower + 1], p, state.minify(), level - lower);
        }
        return color;
    }

    /** Whether the methods for ranges of lanes can make a call's lookups. */
    public boolean takesRanges(TextureCall call) {
        boolean isPlain = call.shape() == TextureShape.PLANE && !call.isShadow() && !call.hasOffset();
        boolean isFiltered = call.form() == TextureCall.Form.SAMPLE
                && !call.isInteger()
                && !state.wraps().contains(SamplerState.Wrap.BORDER)
                && (state.mipmap() == null
                        || (state.mipmap() == state.minify() && state.minify() == SamplerState.Filter.LINEAR))
                && state.minify() == state.magnify();
        return isPlain && (isFiltered || call.form() == TextureCall.Form.FETCH);
    }

    /** Samples for a range of lanes that have one level of detail, into an array for each component. */
    public void sample(float[] u, float[] v, float detail, float[][] into, int from, int to) {
        if (state.magnify() == SamplerState.Filter.NEAREST) {
            PlaneLoops.nearest(levels[0], wraps, u, v, into, from, to);
            return;
        }
        float level = detail + state.bias() > 0 ? Math.min(detail + state.bias(), levelCount() - 1) : 0;
        int lower = (int) level;
        for (float[] component : into) {
            Arrays.fill(component, from, to, 0);
        }
        PlaneLoops.addLinear(levels[lower], wraps, u, v, 1 - (level - lower), into, from, to);
        if (level > lower) {
            PlaneLoops.addLinear(levels[lower + 1], wraps, u, v, level - lower, into, from, to);
        }
    }

    /** Likewise fetches from the base level. */
    public void fetch(int[] x, int[] y, float[][] into, int from, int to) {
        PlaneLoops.fetch(levels[0], x, y, into, from, to);
    }

    /** A linear sample of the base level as a volume. */
    float[] linear(float u, float v, float w) {
        return sample(new float[] {u, v, w}, 0);
    }

    /** One component of each of the four texels that a linear sample would blend. */
    public float[] gather(float[] p, int component) {
        Raster raster = levels[0];
        int layer = locate(raster, p);
        int x = floor(face[0] - 0.5f) + offset[0];
        int y = floor(face[1] - 0.5f) + offset[1];
        for (int corner = 0; corner < 4; corner++) {
            int index = index(raster, x + (corner == 1 || corner == 2 ? 1 : 0), y + (corner < 2 ? 1 : 0), layer);
            float value = index < 0 ? border[component] : raster.texels()[index + component];
            color[corner] = isShadow ? compare(value) : value;
        }
        return color;
    }

    private void add(Raster raster, float[] p, SamplerState.Filter filter, float weight) {
        int layer = locate(raster, p);
        boolean isVolume = shape == TextureShape.VOLUME;
        if (filter == SamplerState.Filter.NEAREST || isInteger) {
            int z = isVolume ? wrap(floor(face[2]) + offset[2], raster.depth(), wraps[2]) : layer;
            add(raster, index(raster, floor(face[0]) + offset[0], floor(face[1]) + offset[1], z), weight);
        } else if (isVolume) {
            int z = floor(face[2] - 0.5f);
            float above = face[2] - 0.5f - z;
            addBilinear(raster, wrap(z + offset[2], raster.depth(), wraps[2]), weight * (1 - above));
            addBilinear(raster, wrap(z + offset[2] + 1, raster.depth(), wraps[2]), weight * above);
        } else {
            addBilinear(raster, layer, weight);
        }
    }

    private void addBilinear(Raster raster, int z, float weight) {
        int x = floor(face[0] - 0.5f);
        int y = floor(face[1] - 0.5f);
        float right = fraction(face[0] - 0.5f - x);
        float upper = fraction(face[1] - 0.5f - y) * weight;
        float lower = weight - upper;
        x += offset[0];
        y += offset[1];
        add(raster, index(raster, x, y, z), (1 - right) * lower);
        add(raster, index(raster, x + 1, y, z), right * lower);
        add(raster, index(raster, x, y + 1, z), (1 - right) * upper);
        add(raster, index(raster, x + 1, y + 1, z), right * upper);
    }

    /** Coordinates that are huge or not numbers still give a texel. */
    static float fraction(float value) {
        return value >= 0 && value <= 1 ? value : 0;
    }

    private void add(Raster raster, int found, float weight) {
        float[] texels = found < 0 ? border : raster.texels();
        int index = Math.max(found, 0);
        if (isShadow) {
            color[0] += weight * compare(texels[index]);
        } else if (isInteger) {
            System.arraycopy(texels, index, color, 0, 4);
        } else if (weight > 0) {
            color[0] += weight * texels[index];
            color[1] += weight * texels[index + 1];
            color[2] += weight * texels[index + 2];
            color[3] += weight * texels[index + 3];
        }
    }

    private float compare(float texel) {
        return state.comparison() >> (reference < texel ? 0 : reference == texel ? 1 : 2) & 1;
    }

    /** Puts the position in texels into {@link #face}, and returns the layer. */
    private int locate(Raster raster, float[] p) {
        if (shape.isCube()) {
            int side = project(p[0], p[1], p[2], raster);
            int cube = shape.isArray ? layer(p[3], Math.max(1, raster.depth() / 6)) : 0;
            return (cube * 6 + side) % raster.depth();
        }
        boolean isScaled = shape != TextureShape.RECTANGLE;
        face[0] = isScaled ? p[0] * raster.width() : p[0];
        face[1] = shape.dimensions == 1 ? 0.5f : isScaled ? p[1] * raster.height() : p[1];
        face[2] = p[2] * raster.depth();
        return shape.isArray ? layer(p[shape.dimensions], raster.depth()) : 0;
    }

    private static int layer(float coordinate, int count) {
        return Math.max(0, Math.min(count - 1, floor(coordinate + 0.5f)));
    }

    private static int majorAxis(float x, float y, float z) {
        return Math.abs(z) >= Math.max(Math.abs(x), Math.abs(y)) ? 2 : Math.abs(y) >= Math.abs(x) ? 1 : 0;
    }

    /** Puts where a direction meets the cube into {@link #face}, and returns the side. */
    private int project(float x, float y, float z, Raster raster) {
        int axis = majorAxis(x, y, z);
        float major = axis == 0 ? x : axis == 1 ? y : z;
        float across = axis == 0 ? -z / major : axis == 1 ? x / Math.abs(major) : x / major;
        float up = axis == 1 ? z / major : -y / Math.abs(major);
        face[0] = (across + 1) * 0.5f * raster.width();
        face[1] = (up + 1) * 0.5f * raster.height();
        return axis * 2 + (major < 0 ? 1 : 0);
    }

    private int index(Raster raster, int x, int y, int z) {
        boolean isCube = shape.isCube();
        return raster.indexOf(
                wrap(x, raster.width(), isCube ? SamplerState.Wrap.CLAMP : wraps[0]),
                wrap(y, raster.height(), isCube ? SamplerState.Wrap.CLAMP : wraps[1]),
                z);
    }

    static int wrap(int texel, int size, SamplerState.Wrap wrap) {
        if (texel >= 0 && texel < size) {
            return texel;
        } else if (wrap == SamplerState.Wrap.REPEAT) {
            return (size & (size - 1)) == 0 ? texel & (size - 1) : Math.floorMod(texel, size);
        } else if (wrap == SamplerState.Wrap.MIRROR) {
            int folded = Math.floorMod(texel, 2 * size);
            return folded < size ? folded : 2 * size - 1 - folded;
        }
        return wrap == SamplerState.Wrap.BORDER ? -1 : texel < 0 ? 0 : size - 1;
    }

    static int floor(float value) {
        return (int) Math.floor(value);
    }
}
