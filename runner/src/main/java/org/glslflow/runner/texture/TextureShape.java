package org.glslflow.runner.texture;

/** How a texture is addressed. */
public enum TextureShape {
    LINE("1D", 1, false),
    LINE_ARRAY("1DArray", 1, true),
    PLANE("2D", 2, false),
    PLANE_ARRAY("2DArray", 2, true),
    /** Its coordinates count texels. */
    RECTANGLE("2DRect", 2, false),
    VOLUME("3D", 3, false),
    /** Six layers, in the order +x, -x, +y, -y, +z, -z. */
    CUBE("Cube", 3, false),
    CUBE_ARRAY("CubeArray", 3, true);

    private final String suffix;

    /** The number of coordinates, without the layer. */
    public final int dimensions;

    public final boolean isArray;

    TextureShape(String suffix, int dimensions, boolean isArray) {
        this.suffix = suffix;
        this.dimensions = dimensions;
        this.isArray = isArray;
    }

    /** That of a sampler, texture or image type. A buffer is a line, and a multisample texture has one sample. */
    public static TextureShape of(String typeName) {
        String name = typeName.replace("Shadow", "").replace("MS", "");
        for (TextureShape shape : values()) {
            if (name.endsWith(shape.suffix)) {
                return shape;
            }
        }
        return name.endsWith("Buffer") ? LINE : PLANE;
    }

    public boolean isCube() {
        return this == CUBE || this == CUBE_ARRAY;
    }

    /** The number of coordinates, with the layer. */
    public int coordinates() {
        return dimensions + (isArray ? 1 : 0);
    }
}
