package org.glslflow.glsl.builtin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Type;
import org.jspecify.annotations.Nullable;

/** The built-in structs, such as {@code gl_DepthRangeParameters}, and blocks, such as {@code gl_PerVertex}. */
public final class BuiltinStructs {
    private static final Catalog<BuiltinStruct> STRUCTS =
            new Catalog<>("structs.txt", (name, row) -> List.of(read(name, row)));

    private BuiltinStructs() {}

    public static @Nullable BuiltinStruct named(String name) {
        return STRUCTS.first(name);
    }

    private static BuiltinStruct read(String name, Table.Row row) {
        List<Type.Struct.Field> fields = new ArrayList<>();
        Map<String, Gate> members = new HashMap<>();
        for (String declaration : Table.split(row.body(), ';')) {
            int brace = declaration.indexOf('{');
            Gate gate = brace < 0 ? Gate.OPEN : Gate.parse(declaration.substring(brace + 1, declaration.length() - 1));
            List<String> words = Table.split(brace < 0 ? declaration : declaration.substring(0, brace), ' ');
            Type type = BuiltinVariables.type(words.get(0));
            for (String member : Table.split(words.get(1), ',')) {
                fields.add(new Type.Struct.Field(member, type, BuiltinVariables.precision(words)));
                members.put(member, gate);
            }
        }
        return new BuiltinStruct(new Type.Struct(name, fields), Map.copyOf(members), row.gate());
    }
}
