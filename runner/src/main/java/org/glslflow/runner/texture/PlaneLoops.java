package org.glslflow.runner.texture;

/** The commonest lookup, a float colour from a flat texture, for a range of lanes at once. It is as {@link Sampler} has it. */
final class PlaneLoops {
    private PlaneLoops() {}

    /** Adds {@code weight} times a linear sample to each lane of the four colour arrays. The border is not handled. */
    static void addLinear(
            Raster raster,
            SamplerState.Wrap[] wraps,
            float[] u,
            float[] v,
            float weight,
            float[][] color,
            int from,
            int to) {
        float[] texels = raster.texels();
        int width = raster.width();
        int height = raster.height();
        float[] red = color[0];
        float[] green = color[1];
        float[] blue = color[2];
        float[] alpha = color[3];
        for (int lane = from; lane < to; lane++) {
            float s = u[lane] * width - 0.5f;
            float t = v[lane] * height - 0.5f;
            int x = Sampler.floor(s);
            int y = Sampler.floor(t);
            float right = Sampler.fraction(s - x);
            float upper = Sampler.fraction(t - y) * weight;
            int left = Sampler.wrap(x, width, wraps[0]) * 4;
            int next = Sampler.wrap(x + 1, width, wraps[0]) * 4;
            int below = Sampler.wrap(y, height, wraps[1]) * width * 4;
            int above = Sampler.wrap(y + 1, height, wraps[1]) * width * 4;
            // A texel with no weight is not read, since it may be a NaN.
            next = right > 0 ? next : left;
            above = upper > 0 ? above : below;
            float a = (1 - right) * (weight - upper);
            float b = right * (weight - upper);
            float c = (1 - right) * upper;
            float d = right * upper;
            int i = below + left;
            int j = below + next;
            int k = above + left;
            int l = above + next;
            red[lane] += a * texels[i] + b * texels[j] + c * texels[k] + d * texels[l];
            green[lane] += a * texels[i + 1] + b * texels[j + 1] + c * texels[k + 1] + d * texels[l + 1];
            blue[lane] += a * texels[i + 2] + b * texels[j + 2] + c * texels[k + 2] + d * texels[l + 2];
            alpha[lane] += a * texels[i + 3] + b * texels[j + 3] + c * texels[k + 3] + d * texels[l + 3];
        }
    }

    static void nearest(
            Raster raster, SamplerState.Wrap[] wraps, float[] u, float[] v, float[][] color, int from, int to) {
        int width = raster.width();
        int height = raster.height();
        float[] texels = raster.texels();
        for (int lane = from; lane < to; lane++) {
            int x = Sampler.wrap(Sampler.floor(u[lane] * width), width, wraps[0]);
            int index = (Sampler.wrap(Sampler.floor(v[lane] * height), height, wraps[1]) * width + x) * 4;
            color[0][lane] = texels[index];
            color[1][lane] = texels[index + 1];
            color[2][lane] = texels[index + 2];
            color[3][lane] = texels[index + 3];
        }
    }

    static void fetch(Raster raster, int[] x, int[] y, float[][] color, int from, int to) {
        float[] texels = raster.texels();
        for (int lane = from; lane < to; lane++) {
            int index = raster.indexOf(x[lane], y[lane], 0);
            for (int i = 0; i < 4; i++) {
                color[i][lane] = index < 0 ? 0 : texels[index + i];
            }
        }
    }
}
