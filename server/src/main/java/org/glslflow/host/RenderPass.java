package org.glslflow.host;

import java.util.List;

/**
 * A shader that its host draws over a whole picture.
 *
 * @param id what other passes' channels call it. Buffers are drawn in the order of their ids, and then the image.
 * @param channels those that are known to be connected to something
 */
public record RenderPass(String id, Output output, List<Channel> channels) {
    /** What it draws. */
    public enum Output {
        IMAGE,
        BUFFER,
        CUBEMAP,
        SOUND
    }
}
