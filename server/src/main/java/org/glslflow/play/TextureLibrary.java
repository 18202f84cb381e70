package org.glslflow.play;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.host.Channel;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.texture.Raster;
import org.glslflow.runner.texture.SamplerState;
import org.glslflow.runner.texture.Texture;
import org.glslflow.runner.texture.TextureShape;
import org.glslflow.workspace.Workspace;

/** Makes the textures that channels ask for, and keeps them. */
final class TextureLibrary {
    private static final int TEST_SIDE = 128;

    private final Workspace workspace;
    private final Map<List<Object>, Texture> known = new HashMap<>();
    private Map<List<Object>, Texture> inherited = Map.of();

    TextureLibrary(Workspace workspace) {
        this.workspace = workspace;
    }

    /** What is not asked for again is dropped along with this library. */
    void inherit(TextureLibrary earlier) {
        inherited = earlier.known.isEmpty() ? earlier.inherited : earlier.known;
    }

    static SamplerState state(Channel channel) {
        SamplerState.Wrap wrap = switch (channel.wrapping()) {
            case CLAMP -> SamplerState.Wrap.CLAMP;
            case REPEAT -> SamplerState.Wrap.REPEAT;
            case MIRROR -> SamplerState.Wrap.MIRROR;
        };
        boolean isNearest = channel.filtering() == Channel.Filtering.NEAREST;
        return SamplerState.of(
                isNearest ? SamplerState.Filter.NEAREST : SamplerState.Filter.LINEAR,
                channel.filtering() == Channel.Filtering.MIPMAP,
                wrap);
    }

    static Texture withLevels(Raster base, Channel channel, TextureShape shape) {
        return channel.filtering() == Channel.Filtering.MIPMAP
                ? Texture.mipmapped(base, shape == TextureShape.VOLUME)
                : Texture.of(base);
    }

    /** Three rows of 256 keys: those that are down, those just pressed and those toggled. */
    static Texture keyboard(Set<Integer> keys) {
        Raster rows = new Raster(256, 3).fill(0, 0, 0, 1);
        keys.forEach(key -> rows.set(key & 255, Math.floorMod(key >> 8, 3), 0, 1, 0, 0, 1));
        return Texture.of(rows);
    }

    /** Squares of graded colour, in which direction, scale and filtering all show. Each {@code variant} has other colours. */
    Texture testPicture(Channel channel, String type, int variant) {
        return known.computeIfAbsent(List.of(channel.filtering(), type, variant % 3), key -> {
            TextureShape shape = TextureShape.of(type);
            int side = shape == TextureShape.VOLUME ? 16 : TEST_SIDE;
            Raster picture = new Raster(
                    side,
                    shape.dimensions == 1 ? 1 : side,
                    shape.isCube() ? 6 : shape == TextureShape.VOLUME ? side : 1);
            float[] texels = picture.texels();
            for (int i = 0; i < texels.length / 4; i++) {
                int x = i % side;
                int y = i / side % picture.height();
                int layer = i / side / picture.height();
                float shade = (x * 8 / side + y * 8 / side) % 2 == 0 ? 1 : 0.6f;
                float[] color = {(x + 0.5f) / side, (y + 0.5f) / side, 1 - (layer + 0.5f) / picture.depth()};
                for (int c = 0; c < 4; c++) {
                    float value = c == 3 ? 1 : (0.2f + 0.8f * color[(c + variant) % 3]) * shade;
                    texels[4 * i + c] = isInteger(type) ? Float.intBitsToFloat(RenderTarget.toByte(value)) : value;
                }
            }
            return isInteger(type) ? Texture.of(picture) : withLevels(picture, channel, shape);
        });
    }

    private static boolean isInteger(String type) {
        return type.matches("(i|u)(sampler|texture|image|subpass).*");
    }

    /**
     * The picture in a file. A cube's other faces are {@code NAME_1} to {@code NAME_5} beside it, or else the same picture.
     *
     * @throws IOException if one is missing or damaged, or may not be read
     */
    Texture picture(Channel channel, Path file, String type) throws IOException {
        TextureShape shape = TextureShape.of(type);
        List<Object> key =
                new ArrayList<>(List.of(channel.filtering(), channel.isFlipped(), channel.isSrgb(), file, type));
        for (int side = 0; side < (shape.isCube() ? 6 : 1); side++) {
            File face = requireReadable(faceOf(file, side)).toFile();
            key.add(List.of(face.lastModified(), face.length()));
        }
        Texture texture = known.getOrDefault(key, inherited.get(key));
        if (texture == null) {
            Raster picture = read(channel, file);
            if (shape.isCube()) {
                picture = cube(channel, file, picture);
            }
            for (int i = 0; isInteger(type) && i < picture.texels().length; i++) {
                picture.texels()[i] = Float.intBitsToFloat(RenderTarget.toByte(picture.texels()[i]));
            }
            texture = isInteger(type) ? Texture.of(picture) : withLevels(picture, channel, shape);
        }
        known.put(key, texture);
        return texture;
    }

    private static Raster cube(Channel channel, Path file, Raster first) throws IOException {
        Raster cube = new Raster(first.width(), first.height(), 6);
        for (int side = 0; side < 6; side++) {
            Path own = faceOf(file, side);
            Raster face = side > 0 && Files.exists(own) ? read(channel, own) : first;
            if (face.width() != first.width() || face.height() != first.height()) {
                throw new IOException("the faces of the cube differ in size");
            }
            System.arraycopy(face.texels(), 0, cube.texels(), cube.indexOf(0, 0, side), face.texels().length);
        }
        return cube;
    }

    private static Path faceOf(Path file, int side) {
        return side == 0
                ? file
                : file.resolveSibling(
                        String.valueOf(file.getFileName()).replaceFirst("(\\.\\w+)?$", "_" + side + "$1"));
    }

    private Path requireReadable(Path file) throws IOException {
        if (!workspace.mayInclude(file)) {
            throw new IOException("it is outside this workspace, which is not trusted");
        }
        return file;
    }

    private static Raster read(Channel channel, Path file) throws IOException {
        Raster upright = PictureFiles.read(file);
        float[] texels = upright.texels();
        for (int i = 0; channel.isSrgb() && i < texels.length; i++) {
            float value = texels[i];
            texels[i] = i % 4 == 3
                    ? value
                    : value <= 0.04045f ? value / 12.92f : (float) Math.pow((value + 0.055) / 1.055, 2.4);
        }
        return channel.isFlipped() ? upright : upright.flipped();
    }
}
