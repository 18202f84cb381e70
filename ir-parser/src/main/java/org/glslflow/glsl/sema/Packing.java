package org.glslflow.glsl.sema;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The sizes and alignments that the std140, std430 and scalar layouts give to types. */
public final class Packing {
    private static final int VEC4 = 16;

    /** In bytes. {@code stride} is that of an array's elements or a matrix's vectors, or 0. An unsized array has size 0. */
    public record Extent(long size, long alignment, long stride) {}

    private final boolean isStd140;
    private final boolean isScalar;
    private final Map<List<Object>, @Nullable Extent> structs = new HashMap<>();

    /** {@code layout} is the qualifier's name. */
    public Packing(String layout) {
        isStd140 = layout.equals("std140");
        isScalar = layout.equals("scalar");
    }

    /** Null if some part of the type is not known. */
    public @Nullable Extent extent(Type type, boolean isRowMajor) {
        if (type instanceof Type.Numeric matrix && matrix.isMatrix()) {
            Extent vector = vector(matrix.scalar(), isRowMajor ? matrix.columns() : matrix.rows());
            return array(vector, isRowMajor ? matrix.rows() : matrix.columns());
        } else if (type instanceof Type.Numeric vector) {
            return vector(vector.scalar(), vector.rows());
        } else if (type instanceof Type.Array array) {
            Extent element = extent(array.element(), isRowMajor);
            return element == null || array.length() < 0 ? null : array(element, array.length());
        } else if (type instanceof Type.Struct struct) {
            List<Object> key = List.of(struct, isRowMajor);
            if (!structs.containsKey(key)) {
                structs.put(key, struct(struct, isRowMajor));
            }
            return structs.get(key);
        }
        // The only handles that a block can hold are buffer references and bindless textures.
        return type.equals(Type.UNKNOWN) ? null : new Extent(8, 8, 0);
    }

    private Extent vector(Scalar scalar, int count) {
        long bytes = scalar == Scalar.BOOL ? 4 : scalar.bits / 8;
        return new Extent(bytes * count, isScalar ? bytes : bytes * (count == 3 ? 4 : count), 0);
    }

    private Extent array(Extent element, int length) {
        long alignment = aggregated(element.alignment);
        long stride = roundUp(element.size, alignment);
        boolean isTight = isScalar && length > 0;
        return new Extent(isTight ? stride * (length - 1) + element.size : stride * length, alignment, stride);
    }

    private @Nullable Extent struct(Type.Struct struct, boolean isRowMajor) {
        long size = 0;
        long alignment = 1;
        for (Type.Struct.Field field : struct.fields()) {
            Extent extent = extent(field.type(), isRowMajor);
            if (extent == null) {
                return null;
            }
            size = roundUp(size, extent.alignment) + extent.size;
            alignment = aggregated(Math.max(alignment, extent.alignment));
        }
        return new Extent(isScalar ? size : roundUp(size, alignment), alignment, 0);
    }

    private long aggregated(long alignment) {
        return isStd140 ? roundUp(alignment, VEC4) : alignment;
    }

    public static long roundUp(long value, long multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
