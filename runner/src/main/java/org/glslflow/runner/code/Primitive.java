package org.glslflow.runner.code;

/** What an instruction does. Those that start with U take integers as unsigned. */
public enum Primitive {
    /** The immediate's bits. */
    CONSTANT(Role.SOURCE),
    /** Zero, standing for a value that was never set. */
    UNSET(Role.SOURCE),
    /** Filled in before the code runs. */
    INPUT(Role.SOURCE),
    /** Filled in by the jumps to its block. */
    PHI(Role.SOURCE),
    /** One of several results, filled in by the instruction that lists it. */
    PART(Role.SOURCE),

    COPY,
    /** A copy that marks where the author's code reads a value that may be unset. */
    READ,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    UDIVIDE,
    REMAINDER,
    UREMAINDER,
    NEGATE,
    ABS,
    SIGN,
    MIN,
    UMIN,
    MAX,
    UMAX,
    /** Clamps its first operand between the other two. */
    CLAMP,
    FLOOR,
    FRACT,
    TRUNCATE,
    ROUND,
    SQRT,
    SIN,
    COS,
    EXP2,
    LOG2,
    POW,
    ATAN2,
    FMA,
    LDEXP,
    /** The power of two by which a float's significand in [0.5, 1) is scaled. */
    EXPONENT,
    /** 0 if the second operand is less than the first, and otherwise 1. */
    STEP,
    PACK_HALF,
    UNPACK_HALF,
    IS_NAN,
    IS_INFINITE,
    AND,
    OR,
    XOR,
    NOT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    USHIFT_RIGHT,
    BIT_COUNT,
    REVERSE_BITS,
    LOWEST_BIT,
    HIGHEST_BIT,
    LESS,
    ULESS,
    LESS_EQUAL,
    ULESS_EQUAL,
    EQUAL,
    NOT_EQUAL,
    SELECT,
    CONVERT,
    UCONVERT,
    BITCAST,
    /** {@code base + index * immediate}, or -1 if the base is -1 or the index is not below the third operand. */
    OFFSET,

    // Several operations in one pass over the lanes. Each rounds as its parts would.
    /** {@code a * b + c} */
    MULTIPLY_ADD,
    /** {@code a * b - c} */
    MULTIPLY_SUBTRACT,
    /** {@code c - a * b} */
    SUBTRACT_PRODUCT,
    /** {@code a * b + c * d} */
    DOT2,
    /** {@code a * b - c * d} */
    DETERMINANT2,
    /** {@code a * b + c * d + e * f} */
    DOT3,

    /** The operand after the first that the first one numbers. */
    PICK,
    /** Reads memory that cannot change while the code runs. */
    LOAD_UNIFORM,

    /** Reads the word at its operand plus the immediate, in the {@link MemorySpace} that is its detail. */
    LOAD(Role.READER),
    /** The number of words in a buffer. */
    BUFFER_SIZE(Role.READER),
    /** A difference within a quad. Bit 0 of the immediate chooses y, and bit 1 makes it coarse. */
    DERIVATIVE(Role.READER),
    TEXTURE(Role.READER),
    IMAGE_LOAD(Role.READER),
    IMAGE_SIZE(Role.READER),
    /** Its detail is a {@link SubgroupCall}. */
    SUBGROUP(Role.READER),
    IS_HELPER(Role.READER),

    STORE(Role.EFFECT),
    /** Makes the immediate's number of words unset, from the operand on. */
    CLEAR(Role.EFFECT),
    /** Takes an address, a value and perhaps a value to compare with. */
    ATOMIC(Role.EFFECT),
    IMAGE_STORE(Role.EFFECT),
    IMAGE_ATOMIC(Role.EFFECT),
    /** Its detail is a {@link BarrierScope}. */
    BARRIER(Role.EFFECT),
    /** Makes the lanes helpers. With an immediate of 1 they also leave any loop at the end of its turn. */
    DISCARD(Role.EFFECT),
    /** Shows its operands to whoever watches. */
    PROBE(Role.EFFECT);

    /** What may be done with an instruction. */
    public enum Role {
        /** It is never executed. */
        SOURCE,
        /** Each lane's result follows from that lane's operands, so it can be shared and moved. */
        PURE,
        /** It stays where it is, unless its result is unused. */
        READER,
        EFFECT
    }

    public final Role role;

    Primitive() {
        this(Role.PURE);
    }

    Primitive(Role role) {
        this.role = role;
    }
}
