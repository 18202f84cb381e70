package org.glslflow.runner.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.compile.Linkage;
import org.glslflow.runner.compile.Port;
import org.glslflow.runner.compile.TightLayouts;
import org.jspecify.annotations.Nullable;

/** Joins each scalar that the fragment stage reads to the vertex stage's output, by location or else by name. */
final class Varyings {
    /** A vertex is the bits of its position, and then those of each varying. */
    static final int POSITION = 4;

    private static final Map<String, String> FIXED_FUNCTION =
            Map.of("gl_Color", "gl_FrontColor", "gl_SecondaryColor", "gl_FrontSecondaryColor");

    /** @param source null if the vertex stage does not write it */
    record Varying(Port port, int component, @Nullable Instruction source) {
        Instruction input() {
            return port.cells().get(component);
        }

        boolean isFlat() {
            return port.interpolation() == Linkage.Interpolation.FLAT || input().kind() != ValueKind.FLOAT;
        }

        /** The fixed-function colours are clamped at each vertex. */
        boolean isClamped() {
            return FIXED_FUNCTION.containsKey(port.name());
        }
    }

    final List<Varying> all = new ArrayList<>();

    Varyings(@Nullable CompiledStage vertex, CompiledStage fragment) {
        Map<String, Instruction> outputs = new HashMap<>();
        for (Port port : vertex == null ? List.<Port>of() : vertex.outputs()) {
            for (int i = 0; i < port.cells().size(); i++) {
                for (String key : keys(port, i)) {
                    outputs.putIfAbsent(key, port.cells().get(i));
                }
            }
        }
        for (Port port : fragment.inputs()) {
            for (int i = 0; i < port.cells().size() && !FragmentBatch.supplies(port); i++) {
                Instruction input = port.cells().get(i);
                if (input.register() >= 0) {
                    Instruction source = keys(port, i).stream()
                            .map(outputs::get)
                            .filter(output -> output != null && output.kind() == input.kind())
                            .findFirst()
                            .orElse(null);
                    all.add(new Varying(port, i, source));
                }
            }
        }
    }

    /** What a scalar is known by, the most telling first. */
    private static List<String> keys(Port port, int cell) {
        List<String> keys = new ArrayList<>();
        if (port.location() >= 0 && port.type() instanceof Type.Numeric type) {
            int words = TightLayouts.kindOf(type).words();
            int slots = type.rows() * words > 4 ? 2 : 1;
            int first = (port.location() + cell / type.rows() * slots) * 4 + port.component();
            keys.add("@" + (first + cell % type.rows() * words));
        }
        keys.add(FIXED_FUNCTION.getOrDefault(port.alias(), port.alias()) + "#" + cell);
        return keys;
    }
}
