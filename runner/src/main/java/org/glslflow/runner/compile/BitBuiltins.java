package org.glslflow.runner.compile;

import java.util.EnumSet;
import java.util.Set;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** The built-ins that work on the bits of numbers. */
final class BitBuiltins {
    private static final Set<BuiltinKind> PACKING =
            EnumSet.range(BuiltinKind.PACK_UNORM_2X16, BuiltinKind.UNPACK_DOUBLE_2X32);

    private final CodeBuilder code;

    BitBuiltins(CodeBuilder code) {
        this.code = code;
    }

    /** Whether a function gives its operand's bits another form, so that none may be lost to a low precision. */
    static boolean repacks(BuiltinKind kind) {
        return kind == BuiltinKind.BIT_CAST || PACKING.contains(kind);
    }

    /** Null if this is no such function. */
    Instruction @Nullable [] apply(BuiltinKind kind, CallOperands in) {
        Instruction[] a = in.get(0);
        return switch (kind) {
            case BIT_CAST -> in.each(i -> code.pure(Primitive.BITCAST, TightLayouts.kindOf(in.result()), 0, a[i]));
            case BIT_COUNT -> in.each(i -> code.op(Primitive.BIT_COUNT, a[i]));
            case BITFIELD_REVERSE -> in.each(i -> code.op(Primitive.REVERSE_BITS, a[i]));
            case FIND_LSB -> in.each(i -> code.op(Primitive.LOWEST_BIT, a[i]));
            case FIND_MSB -> in.each(i -> code.op(Primitive.HIGHEST_BIT, in.isUnsigned(0) ? a[i] : withoutSign(a[i])));
            case BITFIELD_EXTRACT -> in.each(i -> extract(a[i], in.at(1, i), in.at(2, i), in.isUnsigned(0)));
            case BITFIELD_INSERT -> in.each(i -> insert(a[i], in.at(1, i), in.at(2, i), in.at(3, i)));
            case PACK_UNORM_2X16, PACK_UNORM_4X8 -> pack(in.each(i -> toFixed(a[i], 32 / a.length, false)));
            case PACK_SNORM_2X16, PACK_SNORM_4X8 -> pack(in.each(i -> toFixed(a[i], 32 / a.length, true)));
            case PACK_HALF_2X16 -> pack(in.each(i -> code.pure(Primitive.PACK_HALF, ValueKind.INT, 0, a[i])));
            case UNPACK_UNORM_2X16 -> fromFixed(a[0], 16, false);
            case UNPACK_UNORM_4X8 -> fromFixed(a[0], 8, false);
            case UNPACK_SNORM_2X16 -> fromFixed(a[0], 16, true);
            case UNPACK_SNORM_4X8 -> fromFixed(a[0], 8, true);
            case UNPACK_HALF_2X16 ->
                CallOperands.cells(
                        2, i -> code.pure(Primitive.UNPACK_HALF, ValueKind.FLOAT, 0, field(a[0], i, 16, true)));
            case PACK_DOUBLE_2X32 -> {
                Instruction high = code.op(Primitive.SHIFT_LEFT, widen(a[1], true), code.bits(ValueKind.LONG, 32));
                Instruction bits = code.op(Primitive.OR, widen(a[0], true), high);
                yield new Instruction[] {code.pure(Primitive.BITCAST, ValueKind.DOUBLE, 0, bits)};
            }
            case UNPACK_DOUBLE_2X32 ->
                CallOperands.cells(2, i -> word(code.pure(Primitive.BITCAST, ValueKind.LONG, 0, a[0]), i));
            default -> null;
        };
    }

    /** A function with {@code out} parameters, whose values are put into {@code in}. Null if this is no such function. */
    Instruction @Nullable [] applyWithOutputs(BuiltinKind kind, CallOperands in) {
        Instruction[] a = in.get(0);
        Instruction[] b = in.get(Math.min(1, in.count() - 1));
        switch (kind) {
            case MODF -> {
                in.values().set(1, in.each(i -> code.op(Primitive.TRUNCATE, a[i])));
                return in.each(i -> code.op(Primitive.SUBTRACT, a[i], in.at(1, i)));
            }
            case FREXP -> {
                in.values().set(1, in.each(i -> code.pure(Primitive.EXPONENT, ValueKind.INT, 0, a[i])));
                return in.each(
                        i -> code.pure(Primitive.LDEXP, a[i].kind(), 0, a[i], code.op(Primitive.NEGATE, in.at(1, i))));
            }
            case UADD_CARRY -> {
                Instruction[] sum = in.each(i -> code.op(Primitive.ADD, a[i], b[i]));
                in.values().set(2, in.each(i -> isBelow(sum[i], a[i])));
                return sum;
            }
            case USUB_BORROW -> {
                in.values().set(2, in.each(i -> isBelow(a[i], b[i])));
                return in.each(i -> code.op(Primitive.SUBTRACT, a[i], b[i]));
            }
            case UMUL_EXTENDED, IMUL_EXTENDED -> {
                boolean isUnsigned = kind == BuiltinKind.UMUL_EXTENDED;
                Instruction[] product =
                        in.each(i -> code.op(Primitive.MULTIPLY, widen(a[i], isUnsigned), widen(b[i], isUnsigned)));
                in.values().set(2, in.each(i -> word(product[i], 1)));
                in.values().set(3, in.each(i -> word(product[i], 0)));
                return new Instruction[0];
            }
            default -> {
                return null;
            }
        }
    }

    private Instruction isBelow(Instruction a, Instruction b) {
        return code.pure(Primitive.CONVERT, ValueKind.INT, 0, code.test(Primitive.ULESS, a, b));
    }

    private Instruction widen(Instruction word, boolean isUnsigned) {
        return code.pure(isUnsigned ? Primitive.UCONVERT : Primitive.CONVERT, ValueKind.LONG, 0, word);
    }

    private Instruction word(Instruction wide, int which) {
        Instruction shifted = code.op(Primitive.USHIFT_RIGHT, wide, code.bits(ValueKind.LONG, 32L * which));
        return code.pure(Primitive.CONVERT, ValueKind.INT, 0, shifted);
    }

    private Instruction withoutSign(Instruction value) {
        Instruction top = code.bits(value.kind(), 32L * value.kind().words() - 1);
        return code.op(Primitive.XOR, value, code.op(Primitive.SHIFT_RIGHT, value, top));
    }

    private Instruction extract(Instruction value, Instruction offset, Instruction bits, boolean isUnsigned) {
        Instruction spare = code.op(Primitive.SUBTRACT, code.integer(32), bits);
        Instruction raised = code.op(Primitive.SHIFT_LEFT, value, code.op(Primitive.SUBTRACT, spare, offset));
        return unlessEmpty(bits, code.op(isUnsigned ? Primitive.USHIFT_RIGHT : Primitive.SHIFT_RIGHT, raised, spare));
    }

    private Instruction unlessEmpty(Instruction bits, Instruction value) {
        return code.op(Primitive.SELECT, code.test(Primitive.EQUAL, bits, code.integer(0)), code.integer(0), value);
    }

    private Instruction insert(Instruction base, Instruction inserted, Instruction offset, Instruction bits) {
        Instruction mask =
                code.op(Primitive.SHIFT_LEFT, extract(code.integer(-1), code.integer(0), bits, true), offset);
        Instruction changes = code.op(Primitive.XOR, base, code.op(Primitive.SHIFT_LEFT, inserted, offset));
        return code.op(Primitive.XOR, base, code.op(Primitive.AND, changes, mask));
    }

    private Instruction field(Instruction word, int index, int bits, boolean isUnsigned) {
        return extract(word, code.integer(index * bits), code.integer(bits), isUnsigned);
    }

    private Instruction[] pack(Instruction[] fields) {
        int bits = 32 / fields.length;
        Instruction[] placed = CallOperands.cells(
                fields.length,
                i -> code.op(Primitive.SHIFT_LEFT, field(fields[i], 0, bits, true), code.integer(i * bits)));
        return new Instruction[] {OperatorCompiler.reduce(code, Primitive.OR, placed)};
    }

    private Instruction largest(int bits, boolean isSigned) {
        return number((1 << (isSigned ? bits - 1 : bits)) - 1);
    }

    private Instruction toFixed(Instruction value, int bits, boolean isSigned) {
        Instruction clamped = code.op(Primitive.CLAMP, value, number(isSigned ? -1 : 0), number(1));
        Instruction scaled = code.op(Primitive.MULTIPLY, clamped, largest(bits, isSigned));
        return code.pure(Primitive.CONVERT, ValueKind.INT, 0, code.op(Primitive.ROUND, scaled));
    }

    private Instruction[] fromFixed(Instruction word, int bits, boolean isSigned) {
        return CallOperands.cells(32 / bits, i -> {
            Instruction whole = code.pure(Primitive.CONVERT, ValueKind.FLOAT, 0, field(word, i, bits, !isSigned));
            return code.op(Primitive.MAX, code.op(Primitive.DIVIDE, whole, largest(bits, isSigned)), number(-1));
        });
    }

    private Instruction number(double value) {
        return code.number(ValueKind.FLOAT, value);
    }
}
