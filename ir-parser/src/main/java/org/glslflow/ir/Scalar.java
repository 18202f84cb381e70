package org.glslflow.ir;

/** The type of one component. The {@code BITS} types are NIR's values, which have a size and no interpretation. */
public enum Scalar {
    BOOL(Family.BOOL, 1, "bool", "b"),
    INT8(Family.SIGNED, 8, "int8_t", "i8"),
    UINT8(Family.UNSIGNED, 8, "uint8_t", "u8"),
    INT16(Family.SIGNED, 16, "int16_t", "i16"),
    UINT16(Family.UNSIGNED, 16, "uint16_t", "u16"),
    INT(Family.SIGNED, 32, "int", "i"),
    UINT(Family.UNSIGNED, 32, "uint", "u"),
    INT64(Family.SIGNED, 64, "int64_t", "i64"),
    UINT64(Family.UNSIGNED, 64, "uint64_t", "u64"),
    FLOAT_E5M2(Family.FLOAT, 8, "floate5m2_t", "fe5m2"),
    FLOAT_E4M3(Family.FLOAT, 8, "floate4m3_t", "fe4m3"),
    BFLOAT16(Family.FLOAT, 16, "bfloat16_t", "bf16"),
    FLOAT16(Family.FLOAT, 16, "float16_t", "f16"),
    FLOAT(Family.FLOAT, 32, "float", ""),
    DOUBLE(Family.FLOAT, 64, "double", "d"),
    BITS1(Family.BITS, 1, "bits1", "bits1"),
    BITS8(Family.BITS, 8, "bits8", "bits8"),
    BITS16(Family.BITS, 16, "bits16", "bits16"),
    BITS32(Family.BITS, 32, "bits32", "bits32"),
    BITS64(Family.BITS, 64, "bits64", "bits64");

    public enum Family {
        BOOL,
        SIGNED,
        UNSIGNED,
        FLOAT,
        BITS
    }

    public final Family family;
    public final int bits;
    public final String spelling;
    /** What precedes {@code vec} and {@code mat}. */
    public final String prefix;

    Scalar(Family family, int bits, String spelling, String prefix) {
        this.family = family;
        this.bits = bits;
        this.spelling = spelling;
        this.prefix = prefix;
    }

    public boolean isFloat() {
        return family == Family.FLOAT;
    }

    public boolean isInteger() {
        return family == Family.SIGNED || family == Family.UNSIGNED;
    }
}
