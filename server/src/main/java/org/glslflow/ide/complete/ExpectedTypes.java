package org.glslflow.ide.complete;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The types that would fit at a cursor, as far as the tokens before it tell. */
final class ExpectedTypes {
    private static final Set<String> SAME_TYPE = Set.of("=", "+=", "-=", "==", "!=", "+", "-", "<", ">", "<=", ">=");
    private static final Set<String> LOGICAL = Set.of("&&", "||", "^^", "!");

    private ExpectedTypes() {}

    static Set<Type> at(Cursor cursor) {
        return before(cursor, cursor.surroundings().size());
    }

    /** For an expression that starts at an index of the surroundings. */
    static Set<Type> before(Cursor cursor, int index) {
        PrecedingTokens text = cursor.surroundings();
        String previous = text.text(index - 1);
        Set<Type> types = new HashSet<>();
        if (SAME_TYPE.contains(previous)) {
            types.add(previous.equals("=") ? assigned(cursor, index - 2) : cursor.typeEndingAt(index - 2));
        } else if (previous.equals("return")) {
            Declared.Header header =
                    cursor.item() == null ? null : cursor.item().declared().header();
            types.add(header == null ? null : header.function().returnType());
        } else if (LOGICAL.contains(previous)
                || (previous.equals("(") && Set.of("if", "while").contains(text.text(index - 2)))) {
            types.add(Type.BOOL);
        } else if (previous.equals("[")) {
            types.addAll(List.of(Type.INT, Type.UINT));
        } else if (previous.equals("(") || previous.equals(",")) {
            OpenCall call = OpenCall.at(cursor);
            types.addAll(call == null ? List.of() : call.argumentTypes());
        }
        types.remove(null);
        return types;
    }

    /** The type of the target or the declared name that ends at {@code index}. */
    private static @Nullable Type assigned(Cursor cursor, int index) {
        String before = cursor.surroundings().text(index - 1);
        BuiltinType builtin = BuiltinTypes.named(before);
        if (builtin != null) {
            return builtin.type();
        }
        return cursor.lookup(before) instanceof StructSymbol struct ? struct.type() : cursor.typeEndingAt(index);
    }
}
