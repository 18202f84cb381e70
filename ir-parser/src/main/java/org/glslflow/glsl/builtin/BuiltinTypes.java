package org.glslflow.glsl.builtin;

import java.util.List;
import java.util.function.Predicate;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The types that have keywords. A type's shape is read from its name. */
public final class BuiltinTypes {
    private static final Catalog<BuiltinType> TYPES =
            new Catalog<>("types.txt", (name, row) -> List.of(read(name, row)));

    private BuiltinTypes() {}

    /** In whichever language has it: the caller tests the gate. */
    public static @Nullable BuiltinType named(String name) {
        return TYPES.first(name);
    }

    /** What is known of a scalar, a vector, a matrix or a handle. */
    public static @Nullable BuiltinType of(Type type) {
        return type instanceof Type.Numeric || type instanceof Type.Handle ? named(type.toString()) : null;
    }

    public static List<String> names(Language language) {
        return TYPES.names(language);
    }

    public static List<String> names(Language language, Predicate<String> isWanted) {
        return TYPES.names(language, isWanted);
    }

    private static BuiltinType read(String name, Table.Row row) {
        List<String> attributes = row.attributes();
        if (attributes.get(0).equals("NUMERIC")) {
            Type type = numeric(name, Scalar.valueOf(attributes.get(1)));
            return new BuiltinType(name, type, BuiltinType.Kind.NUMERIC, null, row.gate());
        }
        Type type = new Type.Handle(row.body().isEmpty() ? name : row.body());
        if (!attributes.get(0).equals("TEXTURED")) {
            BuiltinType.Kind kind = BuiltinType.Kind.valueOf(attributes.get(0));
            return new BuiltinType(name, kind == BuiltinType.Kind.VOID ? Type.VOID : type, kind, null, row.gate());
        }
        BuiltinType.Kind kind = name.contains("ampler")
                ? BuiltinType.Kind.SAMPLER
                : name.contains("texture")
                        ? BuiltinType.Kind.TEXTURE
                        : name.contains("image") ? BuiltinType.Kind.IMAGE : BuiltinType.Kind.SUBPASS_INPUT;
        BuiltinType.Texture texture = new BuiltinType.Texture(
                sampled(name), dimension(name), name.contains("Array"), name.contains("MS"), name.contains("Shadow"));
        return new BuiltinType(name, type, kind, texture, row.gate());
    }

    private static Type numeric(String name, Scalar scalar) {
        int last = name.charAt(name.length() - 1) - '0';
        int matrix = name.indexOf("mat");
        if (matrix >= 0) {
            return new Type.Numeric(scalar, name.charAt(matrix + 3) - '0', last);
        }
        return Type.Numeric.vector(scalar, name.contains("vec") ? last : 1);
    }

    private static Scalar sampled(String name) {
        for (Scalar scalar : List.of(Scalar.FLOAT16, Scalar.INT64, Scalar.UINT64, Scalar.UINT, Scalar.INT)) {
            if (name.startsWith(scalar.prefix) && !name.startsWith("image")) {
                return scalar;
            }
        }
        return Scalar.FLOAT;
    }

    private static BuiltinType.Dimension dimension(String name) {
        if (name.contains("1D")) {
            return BuiltinType.Dimension.D1;
        }
        if (name.contains("3D")) {
            return BuiltinType.Dimension.D3;
        }
        if (name.contains("Cube")) {
            return BuiltinType.Dimension.CUBE;
        }
        if (name.contains("Rect")) {
            return BuiltinType.Dimension.RECT;
        }
        return name.contains("Buffer") ? BuiltinType.Dimension.BUFFER : BuiltinType.Dimension.D2;
    }
}
