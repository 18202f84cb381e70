package org.glslflow.listing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Op;
import org.glslflow.text.Resources;
import org.jspecify.annotations.Nullable;

/** A table of Mesa's operations, read from a resource whose head explains its columns. */
public final class Opcodes {
    private record Row(String meaning, String types, List<String> attributes) {
        Opcode named(String name) {
            Op op = Character.isUpperCase(meaning.charAt(0)) && Character.isUpperCase(meaning.charAt(1))
                    ? Op.valueOf(meaning)
                    : null;
            return new Opcode(op, intrinsic(op != null || meaning.equals("-") ? name : meaning, attributes), types);
        }
    }

    private record Family(String prefix, String suffix, Row row) {}

    private final Map<String, Opcode> byName = new LinkedHashMap<>();
    private final List<Family> families = new ArrayList<>();

    public Opcodes(String resource) {
        Resources.read(Opcodes.class, resource)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(this::add);
    }

    private void add(String line) {
        List<String> columns = List.of(line.split(" +", -1));
        Row row = new Row(columns.get(1), columns.get(2), columns.subList(3, columns.size()));
        for (String name : columns.get(0).split(",", -1)) {
            int star = name.indexOf('*');
            if (star < 0 || name.length() == 1) {
                byName.put(name, row.named(name));
            } else {
                families.add(new Family(name.substring(0, star), name.substring(star + 1), row));
            }
        }
    }

    public @Nullable Opcode find(String name) {
        Opcode opcode = byName.get(name);
        for (int i = 0; opcode == null && i < families.size(); i++) {
            Family family = families.get(i);
            opcode = name.startsWith(family.prefix) && name.endsWith(family.suffix) ? family.row.named(name) : null;
        }
        return opcode;
    }

    /** Mesa's name for the first operation that passes a test. */
    public Optional<String> nameOf(Predicate<Opcode> test) {
        return byName.entrySet().stream()
                .filter(entry -> test.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** An operation with a GLSL name is that built-in, with the effects that it has in Mesa. */
    static Callee.Intrinsic intrinsic(String name, List<String> attributes) {
        Callee.Intrinsic stated = Callee.Intrinsic.of(name, attributes);
        Callee.Intrinsic builtin = BuiltinFunctions.intrinsic(name);
        return builtin == null ? stated : builtin.with(stated.effects());
    }

    /** An intrinsic that no table has, which may therefore do anything. */
    public static Callee.Intrinsic unknown(String name) {
        return Callee.Intrinsic.of(name, List.of())
                .with(EnumSet.complementOf(EnumSet.of(Effect.UNIFORM_RESULT, Effect.VARYING_RESULT)));
    }
}
