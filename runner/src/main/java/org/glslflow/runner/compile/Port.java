package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.Instruction;

/**
 * A scalar, vector, matrix or handle among a stage's inputs, outputs or uniforms.
 *
 * @param name as the shader spells it, such as {@code lights[2].color}
 * @param alias with the name of its block in place of the instance's, as OpenGL spells it
 * @param location -1 if none is declared, like {@code binding}
 * @param offset of its first cell in its variable or, for a uniform, of its first word in the uniforms' memory
 * @param cells of an input or an output
 */
public record Port(
        String name,
        String alias,
        Type type,
        int location,
        int component,
        int binding,
        Linkage.Interpolation interpolation,
        int offset,
        List<Instruction> cells) {
    /** The output that holds the value of {@link Instrumentation#shown}. */
    public static final String SHOWN = "(shown)";

    /** The name without any block or struct around it. */
    public String member() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** How many locations an input or an output of this type takes. */
    public static int slots(Type type) {
        if (type instanceof Type.Array array) {
            return array.length() * slots(array.element());
        } else if (type instanceof Type.Struct struct) {
            return struct.fields().stream()
                    .mapToInt(field -> slots(field.type()))
                    .sum();
        }
        return type instanceof Type.Numeric numeric
                ? numeric.columns() * (numeric.scalar().bits == 64 && numeric.rows() > 2 ? 2 : 1)
                : 1;
    }

    /** Takes a variable apart. {@code cells} is empty for a uniform, whose words start at {@code offset}. */
    static List<Port> of(
            Variable variable, Linkage linkage, Type type, WordLayout layout, int offset, List<Instruction> cells) {
        Splitter splitter = new Splitter(variable.name(), linkage, cells);
        splitter.split("", type, layout, offset, linkage);
        return splitter.ports;
    }

    private static final class Splitter {
        final List<Port> ports = new ArrayList<>();
        final String name;
        final String alias;
        final List<Instruction> cells;
        int location;
        int binding;

        Splitter(String name, Linkage linkage, List<Instruction> cells) {
            this.name = name;
            this.cells = cells;
            alias = Objects.requireNonNullElse(linkage.block(), name);
            location = linkage.location();
            binding = linkage.binding();
        }

        void split(String path, Type type, WordLayout layout, int offset, Linkage linkage) {
            if (type instanceof Type.Struct struct) {
                for (int i = 0; i < struct.fields().size(); i++) {
                    Type.Struct.Field field = struct.fields().get(i);
                    Linkage own = linkage.members().getOrDefault(field.name(), linkage);
                    location = own != linkage && own.location() >= 0 ? own.location() : location;
                    int start = offset + layout.offsets().get(i);
                    split(
                            path + "." + field.name(),
                            field.type(),
                            layout.parts().get(i),
                            start,
                            own);
                }
            } else if (type instanceof Type.Array array) {
                for (int i = 0; i < array.length(); i++) {
                    int start = offset + i * layout.stride();
                    split(path + "[" + i + "]", array.element(), layout.parts().get(0), start, linkage);
                }
            } else {
                ports.add(new Port(
                        name + path,
                        alias + path,
                        type,
                        location,
                        linkage.component(),
                        binding,
                        linkage.interpolation(),
                        offset,
                        cells.isEmpty() ? cells : cells.subList(offset, offset + layout.size())));
                location += location < 0 ? 0 : slots(type);
                binding += binding >= 0 && type instanceof Type.Handle ? 1 : 0;
            }
        }
    }
}
