package org.glslflow.play;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.draw.RenderTarget;
import org.glslflow.runner.texture.Raster;

/** Reads and writes pictures. In memory they are upright: the first row is the bottom one. */
public final class PictureFiles {
    private static final Pattern PFM_HEADER =
            Pattern.compile("P([Ff])\\s+(\\d{1,9})\\s+(\\d{1,9})\\s+(-?)[\\d.eE+]+\\s");

    private PictureFiles() {}

    static boolean isPicture(Path file) {
        return !file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(glsl|frag|fs|fsh)");
    }

    /** PNG, JPEG, GIF, BMP, TIFF or PFM. */
    static Raster read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
            byte[] start = new byte[64];
            Matcher header = PFM_HEADER.matcher(
                    new String(start, 0, Math.max(0, stream.read(start)), StandardCharsets.ISO_8859_1));
            stream.seek(header.lookingAt() ? header.end() : 0);
            return header.lookingAt() ? readFloats(header, stream) : decode(stream);
        } catch (CannotRun e) {
            throw new IOException(e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            // Decoders throw what they like at damaged data.
            throw new IOException("it is damaged, or is not a PNG, JPEG, GIF, BMP, TIFF or PFM picture", e);
        }
    }

    private static Raster readFloats(Matcher header, ImageInputStream stream) throws IOException {
        Raster picture = new Raster(Integer.parseInt(header.group(2)), Integer.parseInt(header.group(3)));
        int channels = header.group(1).equals("F") ? 3 : 1;
        stream.setByteOrder(header.group(4).isEmpty() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        float[] row = new float[picture.width() * channels];
        for (int y = 0; y < picture.height(); y++) {
            stream.readFully(row, 0, row.length);
            for (int x = 0; x < picture.width(); x++) {
                int at = x * channels;
                picture.set(x, y, 0, row[at], row[at + 1 % channels], row[at + 2 % channels], 1);
            }
        }
        return picture;
    }

    /** Takes the samples as they are stored, as a GPU does. */
    private static Raster decode(ImageInputStream stream) throws IOException {
        ImageReader reader = ImageIO.getImageReaders(stream).next();
        reader.setInput(stream, true, true);
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.contains("Truncated") || warning.contains("remature end")) {
                throw new IllegalStateException(warning);
            }
        });
        Raster picture = new Raster(reader.getWidth(0), reader.getHeight(0));
        BufferedImage image = reader.read(0);
        ColorModel model = image.getColorModel();
        boolean isGrey = model.getNumColorComponents() == 1;
        float[] samples = new float[5];
        Object pixel = null;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                pixel = image.getRaster().getDataElements(x, picture.height() - 1 - y, pixel);
                model.getNormalizedComponents(pixel, samples, 0);
                float alpha = model.hasAlpha() ? samples[model.getNumColorComponents()] : 1;
                picture.set(x, y, 0, samples[0], samples[isGrey ? 0 : 1], samples[isGrey ? 0 : 2], alpha);
            }
        }
        reader.dispose();
        return picture;
    }

    /** Red, green and blue as they are. */
    public static byte[] pfm(Raster picture) {
        byte[] header =
                ("PF\n" + picture.width() + " " + picture.height() + "\n-1.0\n").getBytes(StandardCharsets.US_ASCII);
        float[] texels = picture.texels();
        ByteBuffer bytes = ByteBuffer.allocate(header.length + texels.length * 3)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header);
        FloatBuffer floats = bytes.asFloatBuffer();
        float[] row = new float[picture.width() * 3];
        for (int y = 0; y < picture.height(); y++) {
            withoutAlpha(texels, picture.indexOf(0, y, 0), row);
            floats.put(row);
        }
        return bytes.array();
    }

    private static void withoutAlpha(float[] texels, int start, float[] row) {
        for (int from = start, to = 0; to < row.length; from += 4, to += 3) {
            row[to] = texels[from];
            row[to + 1] = texels[from + 1];
            row[to + 2] = texels[from + 2];
        }
    }

    /** Clamped, with 8 bits for each channel. ImageIO would take longer to start than a small shader takes to draw. */
    public static byte[] png(Raster picture, boolean isOpaque) throws IOException {
        int channels = isOpaque ? 3 : 4;
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(rows)) {
            byte[] row = new byte[1 + picture.width() * channels];
            for (int y = picture.height() - 1; y >= 0; y--) {
                filteredRow(picture.texels(), picture.indexOf(0, y, 0), channels, row);
                deflated.write(row);
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("\u0089PNG\r\n\u001a\n".getBytes(StandardCharsets.ISO_8859_1));
        ByteBuffer header = ByteBuffer.allocate(13).putInt(picture.width()).putInt(picture.height());
        chunk(file, "IHDR", header.put((byte) 8).put((byte) (isOpaque ? 2 : 6)).array());
        chunk(file, "IDAT", rows.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    /** PNG's filter 1: each byte less that of the pixel before. */
    private static void filteredRow(float[] texels, int start, int channels, byte[] row) {
        row[0] = 1;
        for (int channel = 0; channel < channels; channel++) {
            int before = 0;
            for (int to = 1 + channel, from = start + channel; to < row.length; to += channels, from += 4) {
                int value = RenderTarget.toByte(texels[from]);
                row[to] = (byte) (value - before);
                before = value;
            }
        }
    }

    private static void chunk(ByteArrayOutputStream file, String name, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(name.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
