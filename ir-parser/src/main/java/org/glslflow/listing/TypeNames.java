package org.glslflow.listing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;

/** The types of one shader by the names that Mesa prints. A struct that is only named has no fields. */
public final class TypeNames {
    private static final Map<String, Type> NUMERIC = numericTypes();
    private static final Pattern HANDLE = Pattern.compile(
            "[iu]?(64)?(sampler|image|texture|subpassInput)([123]D|Cube|Buffer|External|Shadow|MS|$).*|atomic_uint");

    private final Map<String, Type> others = new HashMap<>();

    private static Map<String, Type> numericTypes() {
        Map<String, Type> types = new HashMap<>(Map.of("void", Type.VOID, "?", Type.UNKNOWN));
        for (Scalar scalar : Scalar.values()) {
            for (int rows : new int[] {1, 2, 3, 4, 5, 8, 16}) {
                Type vector = Type.Numeric.vector(scalar, rows);
                types.put(vector.toString(), vector);
                for (int columns = 2; columns <= 4 && rows >= 2 && rows <= 4 && scalar.isFloat(); columns++) {
                    Type matrix = new Type.Numeric(scalar, columns, rows);
                    types.put(matrix.toString(), matrix);
                    types.put(scalar.prefix + "mat" + columns + "x" + rows, matrix);
                }
            }
        }
        return Map.copyOf(types);
    }

    public Type named(String name) {
        Type type = NUMERIC.get(name);
        return type != null ? type : others.computeIfAbsent(name, TypeNames::withoutParts);
    }

    public void define(String name, List<Type.Struct.Field> fields) {
        others.putIfAbsent(name, new Type.Struct(withoutAddress(name), fields));
    }

    /** An array type, whose length may be empty or not a number. */
    public static Type array(Type element, String length) {
        try {
            return new Type.Array(
                    element,
                    length.isEmpty()
                            ? Type.Array.UNSIZED
                            : Math.max(Type.Array.UNKNOWN_LENGTH, Integer.parseInt(length)));
        } catch (NumberFormatException e) {
            return new Type.Array(element, Type.Array.UNKNOWN_LENGTH);
        }
    }

    /** A name without the {@code @} and number that Mesa adds to tell it from others. */
    public static String withoutAddress(String name) {
        int at = name.lastIndexOf('@');
        return at > 0 && at + 1 < name.length() && Character.isDigit(name.charAt(at + 1))
                ? name.substring(0, at)
                : name;
    }

    private static Type withoutParts(String name) {
        return HANDLE.matcher(name).matches()
                ? new Type.Handle(name)
                : new Type.Struct(withoutAddress(name), List.of());
    }
}
