package org.glslflow.host;

/**
 * What a sampler of a pass reads.
 *
 * @param source for {@link Feed#PASS}, the pass's id, which is a URI if the pass has a file of its own; else the path or the
 *     address as it is written
 * @param isFlipped whether a picture's first row is the texture's top
 */
public record Channel(
        String sampler,
        Feed feed,
        String source,
        Filtering filtering,
        Wrapping wrapping,
        boolean isFlipped,
        boolean isSrgb) {
    /** What is behind a channel. */
    public enum Feed {
        PASS,
        PICTURE,
        CUBEMAP,
        VOLUME,
        KEYBOARD,
        /** Sound, a video or a camera. */
        MEDIA
    }

    /** How texels are mixed. */
    public enum Filtering {
        NEAREST,
        LINEAR,
        MIPMAP
    }

    /** What lies outside the texture. */
    public enum Wrapping {
        CLAMP,
        REPEAT,
        MIRROR
    }

    /** Without a precision, which ES demands of a volume. */
    String samplerType() {
        return switch (feed) {
            case CUBEMAP -> "samplerCube";
            case VOLUME -> "sampler3D";
            default -> "sampler2D";
        };
    }
}
