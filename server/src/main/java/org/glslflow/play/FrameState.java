package org.glslflow.play;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.glslflow.runner.texture.Raster;

/**
 * All that another player needs to draw the very same frame, in a form that JSON can carry.
 *
 * @param buffers by the ids of their passes, as they were before the frame
 */
public record FrameState(Frame frame, Map<String, Buffer> buffers) {
    /** {@code texels} is base64 of little-endian RGBA floats, the bottom row first. */
    public record Buffer(int width, int height, String texels) {
        public static Buffer of(Raster raster) {
            ByteBuffer bytes =
                    ByteBuffer.allocate(raster.texels().length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(raster.texels());
            return new Buffer(
                    raster.width(), raster.height(), Base64.getEncoder().encodeToString(bytes.array()));
        }

        Raster raster() {
            ByteBuffer bytes =
                    ByteBuffer.wrap(Base64.getDecoder().decode(texels)).order(ByteOrder.LITTLE_ENDIAN);
            if (bytes.remaining() != 4L * Float.BYTES * width * height) {
                throw new RunRefusal(
                        null, "a buffer of " + width + " by " + height + " has " + bytes.remaining() + " bytes");
            }
            Raster raster = new Raster(width, height);
            bytes.asFloatBuffer().get(raster.texels());
            return raster;
        }
    }

    public static FrameState of(Frame frame, Map<String, Raster> rasters) {
        Map<String, Buffer> buffers = new HashMap<>();
        rasters.forEach((id, raster) -> buffers.put(id, Buffer.of(raster)));
        return new FrameState(frame, buffers);
    }

    public Map<String, Raster> rasters() {
        Map<String, Raster> rasters = new HashMap<>();
        buffers.forEach((id, buffer) -> rasters.put(id, buffer.raster()));
        return rasters;
    }
}
