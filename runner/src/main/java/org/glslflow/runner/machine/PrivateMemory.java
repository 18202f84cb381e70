package org.glslflow.runner.machine;

import java.util.function.Consumer;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** The arrays of each invocation, as a register for each word. Lanes that agree on an index move their values together. */
final class PrivateMemory {
    private final int width;

    /** Null for a word that is zero in every lane. A word always holds values of one kind. */
    private final @Nullable Register[] words;

    private final Consumer<Register> onCreation;

    PrivateMemory(int size, int width, Consumer<Register> onCreation) {
        this.width = width;
        this.onCreation = onCreation;
        words = new Register[size];
    }

    /** The word that a lane accesses, or -1. */
    int address(BoundInstruction op, int lane) {
        long address = op.a.get(lane) + op.source.immediate();
        return op.a.get(lane) < 0 || address >= words.length ? -1 : (int) address;
    }

    void load(BoundInstruction op, int from, int to) {
        if (op.a.isUniform) {
            Register word = existing(address(op, 0));
            if (word == null) {
                op.out.setAll(0);
            } else {
                op.out.copy(word, from, to);
            }
            return;
        }
        for (int lane = from; lane < to; lane++) {
            Register word = existing(address(op, lane));
            op.out.set(lane, word == null ? 0 : word.get(lane));
        }
    }

    private @Nullable Register existing(int address) {
        return address < 0 ? null : words[address];
    }

    private Register created(int address, ValueKind kind) {
        Register word = words[address];
        if (word == null) {
            word = new Register(kind, width);
            words[address] = word;
            onCreation.accept(word);
        }
        return word;
    }

    void store(BoundInstruction op, Machine machine) {
        long[] active = machine.active;
        if (!op.a.isUniform) {
            for (int lane = LaneMask.next(active, 0); lane >= 0; lane = LaneMask.next(active, lane + 1)) {
                int address = address(op, lane);
                if (address >= 0) {
                    created(address, op.b.kind).update(lane, op.b.get(lane));
                }
            }
        } else if (address(op, 0) >= 0 && machine.isAlone()) {
            created(address(op, 0), op.b.kind).copy(op.b, machine.from, machine.to);
        } else if (address(op, 0) >= 0) {
            created(address(op, 0), op.b.kind).merge(op.b, active);
        }
    }

    /** The lanes that are not active are outside the variable's scope, so they lose nothing. */
    void clear(BoundInstruction op) {
        for (long address = op.a.bits; address < op.a.bits + op.source.immediate(); address++) {
            Register word = words[(int) address];
            if (word != null) {
                word.setAll(0);
            }
        }
    }
}
