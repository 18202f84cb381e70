package org.glslflow.runner.machine;

import java.util.List;
import java.util.function.Function;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ScalarMath;

/** An instruction with one machine's registers. Those of {@code a}, {@code b} and {@code c} that it lacks repeat the last. */
final class BoundInstruction {
    final Instruction source;
    final Primitive primitive;
    final Register out;
    final Register[] in;
    final Register[] parts;
    final Register a;
    final Register b;
    final Register c;

    /** Whether it is one scalar operation when its first three operands are uniform. */
    final boolean isScalar;

    BoundInstruction(Instruction source, Function<Instruction, Register> registers) {
        this.source = source;
        primitive = source.primitive();
        out = registers.apply(source);
        in = bind(source.operands(), registers);
        parts = bind(source.parts(), registers);
        a = in.length > 0 ? in[0] : out;
        b = in.length > 1 ? in[1] : a;
        c = in.length > 2 ? in[2] : b;
        isScalar = primitive.role == Primitive.Role.PURE
                && in.length <= 3
                && primitive != Primitive.PICK
                && primitive != Primitive.LOAD_UNIFORM;
    }

    private static Register[] bind(List<Instruction> values, Function<Instruction, Register> registers) {
        Register[] bound = new Register[values.size()];
        for (int i = 0; i < bound.length; i++) {
            bound[i] = registers.apply(values.get(i));
        }
        return bound;
    }

    /** Roughly how many plain instructions it is worth. */
    int steps() {
        return switch (primitive) {
            case TEXTURE -> 128;
            case ATOMIC, IMAGE_LOAD, IMAGE_STORE, IMAGE_ATOMIC, SUBGROUP -> 32;
            default -> primitive.role == Primitive.Role.PURE ? 1 : 4;
        };
    }

    long apply(long first, long second, long third) {
        return ScalarMath.apply(primitive, a.kind, out.kind, first, second, third, source.immediate());
    }
}
