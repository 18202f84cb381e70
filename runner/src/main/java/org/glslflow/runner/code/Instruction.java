package org.glslflow.runner.code;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One scalar operation, and the value that it gives. Instructions are compared by identity. */
public final class Instruction {
    static final Instruction[] NONE = {};

    Primitive primitive;
    Instruction[] operands;
    private final ValueKind kind;
    private final long immediate;
    private final @Nullable Object detail;
    private final CodeSite site;
    final BasicBlock block;

    /** Its results, if it has several. */
    Instruction[] parts = NONE;

    /** The instruction of which a part is a result. */
    @Nullable
    Instruction whole;

    int uses;
    int lastUse = -1;
    int register = -1;

    Instruction(
            Primitive primitive,
            ValueKind kind,
            Instruction[] operands,
            long immediate,
            @Nullable Object detail,
            CodeSite site,
            BasicBlock block) {
        this.primitive = primitive;
        this.kind = kind;
        this.operands = operands;
        this.immediate = immediate;
        this.detail = detail;
        this.site = site;
        this.block = block;
    }

    public Primitive primitive() {
        return primitive;
    }

    public ValueKind kind() {
        return kind;
    }

    public List<Instruction> operands() {
        return Arrays.asList(operands);
    }

    public List<Instruction> parts() {
        return Arrays.asList(parts);
    }

    public long immediate() {
        return immediate;
    }

    public <T> T detail(Class<T> type) {
        return type.cast(Objects.requireNonNull(detail));
    }

    public CodeSite site() {
        return site;
    }

    /** Negative if nothing uses the value. */
    public int register() {
        return register;
    }

    public boolean isConstant() {
        return primitive == Primitive.CONSTANT;
    }

    /** Whether it is the constant with this value. */
    public boolean is(double number) {
        return isConstant() && immediate == kind.encode(number);
    }
}
