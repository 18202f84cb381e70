package org.glslflow.glsl.check;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** Questions about types that do not depend on the language. */
final class Shapes {
    private Shapes() {}

    static boolean isUnknown(Type type) {
        return type.equals(Type.UNKNOWN);
    }

    /** Whether a value of this type may in truth have any of several. */
    static boolean isVague(Type type) {
        return innermost(type) instanceof Type.Handle handle
                && (isUnknown(handle) || handle.arguments().contains(Type.Handle.OPEN));
    }

    static boolean isVoid(Type type) {
        return type.equals(Type.VOID);
    }

    static boolean isUnsized(Type type) {
        return type instanceof Type.Array array && array.length() == Type.Array.UNSIZED;
    }

    static boolean hasUnsizedDimension(Type type) {
        return type instanceof Type.Array array && (isUnsized(array) || hasUnsizedDimension(array.element()));
    }

    static boolean isInteger(Type type) {
        return type instanceof Type.Numeric numeric
                && numeric.isScalar()
                && numeric.scalar().isInteger();
    }

    /** The type without any of its dimensions. */
    static Type innermost(Type type) {
        return type instanceof Type.Array array ? innermost(array.element()) : type;
    }

    /** Whether two types may be the same, given what is not known of them. */
    static boolean agree(Type first, Type second) {
        if (first instanceof Type.Array a && second instanceof Type.Array b) {
            return (a.length() == b.length() || a.length() < 0 || b.length() < 0) && agree(a.element(), b.element());
        }
        if (first instanceof Type.Handle a
                && second instanceof Type.Handle b
                && !a.arguments().isEmpty()
                && !b.arguments().isEmpty()) {
            return Cooperatives.agree(a, b);
        }
        return first.equals(second) || isUnknown(first) || isUnknown(second);
    }

    /** Whether the type, or an element or a field at any depth, passes a test. */
    static boolean contains(Type type, Predicate<Type> test) {
        return (type instanceof Type.Array || type instanceof Type.Struct)
                ? contains(type, test, new HashSet<>())
                : test.test(type);
    }

    private static boolean contains(Type type, Predicate<Type> test, Set<Type.Struct> seen) {
        if (test.test(type)) {
            return true;
        }
        if (type instanceof Type.Struct struct && seen.add(struct)) {
            for (Type.Struct.Field field : struct.fields()) {
                if (contains(field.type(), test, seen)) {
                    return true;
                }
            }
        }
        return type instanceof Type.Array array && contains(array.element(), test, seen);
    }

    /** Whether the type has a component, at any depth, that passes a test. */
    static boolean holds(Type type, Predicate<Scalar> test) {
        return contains(type, part -> part instanceof Type.Numeric numeric && test.test(numeric.scalar()));
    }

    /** What kind of built-in handle it is, or an array of; null for any other type. */
    static BuiltinType.@Nullable Kind handleKind(Type type) {
        BuiltinType builtin = innermost(type) instanceof Type.Handle handle ? BuiltinTypes.of(handle) : null;
        return builtin == null ? null : builtin.kind();
    }
}
