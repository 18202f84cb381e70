package org.glslflow.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type without qualifiers. {@code toString} gives its GLSL spelling. */
public sealed interface Type {
    Numeric BOOL = Numeric.vector(Scalar.BOOL, 1);
    Numeric INT = Numeric.vector(Scalar.INT, 1);
    Numeric UINT = Numeric.vector(Scalar.UINT, 1);
    Numeric FLOAT = Numeric.vector(Scalar.FLOAT, 1);
    Type VOID = new Handle("void");
    /** Of whatever is not understood. It fits everywhere, so that one mistake gives one error. */
    Type UNKNOWN = new Handle("?");

    /** How many elements, columns or components an index can select. It is not positive if that is not known. */
    static int lengthOf(Type type) {
        if (type instanceof Numeric numeric) {
            return numeric.size() / numeric.element().size();
        }
        return type instanceof Array array ? array.length() : 0;
    }

    /** What indexing gives, or {@link #UNKNOWN} if the type cannot be indexed. */
    static Type elementOf(Type type) {
        if (type instanceof Array array) {
            return array.element();
        }
        return type instanceof Numeric numeric ? numeric.element() : UNKNOWN;
    }

    /** A scalar (1 by 1), a vector (one column) or a matrix. */
    record Numeric(Scalar scalar, int columns, int rows) implements Type {
        public static Numeric vector(Scalar scalar, int size) {
            return new Numeric(scalar, 1, size);
        }

        public boolean isScalar() {
            return columns == 1 && rows == 1;
        }

        public boolean isVector() {
            return columns == 1 && rows > 1;
        }

        public boolean isMatrix() {
            return columns > 1;
        }

        public int size() {
            return columns * rows;
        }

        /** What indexing gives: a matrix's column or a vector's component. */
        public Numeric element() {
            return vector(scalar, isMatrix() ? rows : 1);
        }

        public Numeric with(Scalar other) {
            return new Numeric(other, columns, rows);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Numeric that
                    && scalar == that.scalar
                    && columns == that.columns
                    && rows == that.rows;
        }

        @Override
        public int hashCode() {
            return (scalar.ordinal() * 31 + columns) * 31 + rows;
        }

        @Override
        public String toString() {
            if (isMatrix()) {
                return scalar.prefix + "mat" + columns + (columns == rows ? "" : "x" + rows);
            }
            return rows == 1 ? scalar.spelling : scalar.prefix + "vec" + rows;
        }
    }

    /** An array; {@code length} is positive, {@link #UNSIZED}, or negative if it is not known. */
    record Array(Type element, int length) implements Type {
        public static final int UNSIZED = 0;
        /** Sized by something opaque. */
        public static final int UNKNOWN_LENGTH = -1;
        /** Sized by a specialisation constant. */
        public static final int SPECIALIZED_LENGTH = -2;

        @Override
        public String toString() {
            StringBuilder sizes = new StringBuilder();
            Type type = this;
            for (; type instanceof Array array; type = array.element) {
                sizes.append('[').append(array.length > 0 ? array.length : "").append(']');
            }
            return type + sizes.toString();
        }
    }

    /** A struct or an interface block. Each declaration is a type of its own. */
    final class Struct implements Type {
        public record Field(String name, Type type, Precision precision) {}

        private final String name;
        private final List<Field> fields;
        private final Map<String, Integer> indices = new HashMap<>();

        /** {@code fields} is empty when a dump names a struct without defining it. */
        public Struct(String name, List<Field> fields) {
            this.name = name;
            this.fields = List.copyOf(fields);
            for (int i = 0; i < fields.size(); i++) {
                indices.putIfAbsent(fields.get(i).name, i);
            }
        }

        public String name() {
            return name;
        }

        public List<Field> fields() {
            return fields;
        }

        public @Nullable Field field(String fieldName) {
            int index = indexOf(fieldName);
            return index < 0 ? null : fields.get(index);
        }

        /** The place of a field among {@link #fields}, or -1. */
        public int indexOf(String fieldName) {
            return indices.getOrDefault(fieldName, -1);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        /** By name, so that maps keyed by signatures are in the same order in every run. */
        @Override
        public int hashCode() {
            return name.hashCode();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /**
     * A type whose values have no parts that we track: samplers, buffer references, cooperative matrices.
     *
     * @param arguments what stands in its angle brackets, if it has any, with {@link #OPEN} for what is not known
     */
    record Handle(String name, List<String> arguments) implements Type {
        public static final String OPEN = "?";

        public Handle(String name) {
            this(name, List.of());
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Handle that && name.equals(that.name) && arguments.equals(that.arguments);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }

        @Override
        public String toString() {
            return arguments.isEmpty() ? name : name + "<" + String.join(", ", arguments) + ">";
        }
    }
}
