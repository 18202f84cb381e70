package org.glslflow.ir;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Which built-in a call runs, for code that gives one a meaning. A function has the constant that spells its name,
 * underscores and case apart. Failing that, it has the family that its row of the table names with {@code is=}.
 */
public enum BuiltinKind {
    RADIANS,
    DEGREES,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    SINH,
    COSH,
    TANH,
    ASINH,
    ACOSH,
    ATANH,
    POW,
    EXP,
    LOG,
    EXP2,
    LOG2,
    SQRT,
    INVERSE_SQRT,
    ABS,
    SIGN,
    FLOOR,
    CEIL,
    TRUNC,
    ROUND,
    ROUND_EVEN,
    FRACT,
    MOD,
    MODF,
    MIN,
    MAX,
    CLAMP,
    MIX,
    STEP,
    SMOOTHSTEP,
    FMA,
    FREXP,
    LDEXP,
    IS_NAN,
    IS_INF,

    LENGTH,
    DISTANCE,
    DOT,
    CROSS,
    NORMALIZE,
    FACE_FORWARD,
    REFLECT,
    REFRACT,
    MATRIX_COMP_MULT,
    OUTER_PRODUCT,
    TRANSPOSE,
    DETERMINANT,
    INVERSE,

    LESS_THAN,
    LESS_THAN_EQUAL,
    GREATER_THAN,
    GREATER_THAN_EQUAL,
    EQUAL,
    NOT_EQUAL,
    ANY,
    ALL,
    NOT,

    /** {@code floatBitsToInt} and its like, for 32 and 64 bits. */
    BIT_CAST,
    BIT_COUNT,
    FIND_LSB,
    FIND_MSB,
    BITFIELD_REVERSE,
    BITFIELD_EXTRACT,
    BITFIELD_INSERT,
    UADD_CARRY,
    USUB_BORROW,
    UMUL_EXTENDED,
    IMUL_EXTENDED,
    PACK_UNORM_2X16,
    PACK_UNORM_4X8,
    PACK_SNORM_2X16,
    PACK_SNORM_4X8,
    PACK_HALF_2X16,
    PACK_DOUBLE_2X32,
    UNPACK_UNORM_2X16,
    UNPACK_UNORM_4X8,
    UNPACK_SNORM_2X16,
    UNPACK_SNORM_4X8,
    UNPACK_HALF_2X16,
    UNPACK_DOUBLE_2X32,

    DFDX,
    DFDX_FINE,
    DFDX_COARSE,
    DFDY,
    DFDY_FINE,
    DFDY_COARSE,
    FWIDTH,
    FWIDTH_FINE,
    FWIDTH_COARSE,

    /** Every function that samples a texture or asks about one. */
    TEXTURE,
    SUBPASS_LOAD,
    IMAGE_SIZE,
    IMAGE_SAMPLES,
    IMAGE_LOAD,
    IMAGE_STORE,
    IMAGE_ATOMIC_LOAD,
    IMAGE_ATOMIC_STORE,
    /** The atomic functions that both read and write an image. */
    IMAGE_ATOMIC,

    ATOMIC_LOAD,
    ATOMIC_STORE,
    /** The atomic functions that both read and write a variable. */
    ATOMIC,
    /** Every function of an {@code atomic_uint}. */
    ATOMIC_COUNTER,

    ANY_INVOCATION,
    ALL_INVOCATIONS,
    ALL_INVOCATIONS_EQUAL,
    INTERPOLATE_AT_CENTROID,
    INTERPOLATE_AT_SAMPLE,
    INTERPOLATE_AT_OFFSET,
    HELPER_INVOCATION_EXT,
    NONUNIFORM_EXT,
    DEBUG_PRINTF_EXT,
    FTRANSFORM,
    /** {@code noise1} to {@code noise4}. */
    NOISE,

    EMIT_VERTEX,
    END_PRIMITIVE,
    BARRIER,
    CONTROL_BARRIER,
    MEMORY_BARRIER,
    /** The start or the end of a fragment shader's critical section. */
    INTERLOCK,
    /** The subgroup operations, barriers apart. */
    SUBGROUP,
    DEMOTE,
    /** {@code length()} of a buffer's run-time array, whose load is the operand. */
    ARRAY_LENGTH,
    COOP_MAT_MUL_ADD,

    /** Mesa's {@code clamp(x, 0.0, 1.0)}, which its readers spell out. */
    SATURATE,
    /** Mesa's {@code 1.0 / x}, likewise. */
    RECIPROCAL,

    /** One of which only its row of the table says anything. */
    OTHER;

    private static final Map<String, BuiltinKind> BY_NAME = new HashMap<>();

    static {
        for (BuiltinKind kind : values()) {
            BY_NAME.put(kind.name().replace("_", ""), kind);
        }
    }

    static BuiltinKind named(String function, BuiltinKind family) {
        return BY_NAME.getOrDefault(function.toUpperCase(Locale.ROOT), family);
    }
}
