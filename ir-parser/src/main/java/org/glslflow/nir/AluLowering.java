package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Opcode;
import org.glslflow.listing.Opcodes;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Lowers constants and ALU instructions. */
final class AluLowering {
    private static final Opcodes OPCODES = new Opcodes("nir-alu.txt");

    private final DumpTokens tokens;
    private final NirValues values;

    AluLowering(DumpTokens tokens, NirValues values) {
        this.tokens = tokens;
        this.values = values;
    }

    /** Looks a name up without its flags ({@code fadd!}, {@code iadd.nsw}), and then without its size. */
    static @Nullable Opcode opcode(String spelled) {
        int end = 0;
        while (end < spelled.length() && spelled.charAt(end) != '.' && spelled.charAt(end) != '!') {
            end++;
        }
        Opcode opcode = OPCODES.find(spelled.substring(0, end));
        while (opcode == null && end > 0 && Character.isDigit(spelled.charAt(end - 1))) {
            end--;
        }
        return opcode != null ? opcode : OPCODES.find(spelled.substring(0, end));
    }

    /** The family of an opcode's result (0) or of an operand (from 1), or null if any will do. */
    static Scalar.@Nullable Family family(Opcode opcode, int position) {
        return switch (opcode.types().charAt(Math.min(position, opcode.types().length() - 1))) {
            case 'f' -> Scalar.Family.FLOAT;
            case 'i' -> Scalar.Family.SIGNED;
            case 'u' -> Scalar.Family.UNSIGNED;
            case 'b' -> Scalar.Family.BOOL;
            default -> null;
        };
    }

    /** The value of an instruction as a {@code type}. */
    Expr lower(ArithmeticContext instruction, Opcode opcode, Type.Numeric type, Origin origin) {
        Type.Numeric computed = type.with(scalar(family(opcode, 0), type.scalar().bits, type.scalar()));
        List<Expr> operands = new ArrayList<>(instruction.sources.size());
        for (SourceContext source : instruction.sources) {
            operands.add(operand(source, family(opcode, operands.size() + 1), type.scalar()));
        }
        boolean saturates = tokens.text(instruction.name.getTokenIndex()).contains(".sat");
        Origin inner = computed.equals(type) && !saturates ? origin : Origin.NONE;
        boolean isMove = opcode.op() == Op.CONSTRUCT
                && operands.size() == 1
                && operands.get(0).type().equals(computed);
        Expr value = isMove ? operands.get(0) : onBools(opcode, computed).apply(operands, computed, inner);
        if (saturates) {
            value = Objects.requireNonNull(opcode("fsat"))
                    .apply(List.of(value), computed, computed.equals(type) ? origin : Origin.NONE);
        }
        return NirValues.as(type.scalar(), value, origin);
    }

    private Expr operand(SourceContext source, Scalar.@Nullable Family family, Scalar otherwise) {
        Expr value = values.read(source);
        int bits = ((Type.Numeric) value.type()).scalar().bits;
        value = NirValues.as(scalar(family, bits, otherwise), value, Origin.NONE);
        if (family == null && (source.absolute != null || source.negated != null)) {
            return new Expr.Unknown(List.of(value), value.type(), Origin.NONE);
        }
        if (source.absolute != null) {
            value = Objects.requireNonNull(opcode("fabs")).apply(List.of(value), value.type(), Origin.NONE);
        }
        return source.negated == null ? value : Opcode.of(Op.NEGATE).apply(List.of(value), value.type(), Origin.NONE);
    }

    /** The type in which an opcode computes: a bool has no size there. */
    private static Scalar scalar(Scalar.@Nullable Family family, int bits, Scalar otherwise) {
        if (family == null) {
            return otherwise;
        }
        return family == Scalar.Family.BOOL ? Scalar.BOOL : NirValues.scalar(family, bits);
    }

    /** NIR's logic is bitwise arithmetic on one bit. */
    private static Opcode onBools(Opcode opcode, Type.Numeric type) {
        Op op = opcode.op();
        if (op == null || type.scalar() != Scalar.BOOL) {
            return opcode;
        }
        return switch (op) {
            case BIT_AND -> Opcode.of(Op.AND);
            case BIT_OR -> Opcode.of(Op.OR);
            case BIT_XOR, ADD, SUBTRACT -> Opcode.of(Op.XOR);
            case COMPLEMENT -> Opcode.of(Op.NOT);
            default -> opcode;
        };
    }

    /** The bits of a constant. They come first, and the other readings of them are ignored. */
    long[] bits(ConstantContext constant, NirValue value) {
        int token = constant.values.getTokenIndex();
        String text = tokens.text(token);
        long[] bits = new long[value.size];
        try {
            for (int i = 0, start = 1; i < bits.length; i++) {
                while (start < text.length() && text.charAt(start) == ' ') {
                    start++;
                }
                int end = start;
                while (end < text.length() && Character.isLetterOrDigit(text.charAt(end))) {
                    end++;
                }
                bits[i] = MesaNumbers.integer(text.substring(start, end));
                start = text.indexOf(',', end) + 1;
            }
        } catch (NumberFormatException e) {
            throw new Malformed(DumpMessage.BAD_CONSTANT.at(tokens.span(token), value.bits + "x" + value.size));
        }
        return bits;
    }

    /** The type in which a constant keeps every bit: NaNs and half floats stay uninterpreted. */
    static Scalar scalarOf(long[] bits, NirValue value) {
        Scalar scalar = NirValues.scalar(value.wanted, value.bits);
        boolean isExact = !scalar.isFloat()
                || (value.bits >= 32 && Arrays.stream(bits).noneMatch(each -> Double.isNaN(real(each, scalar))));
        return isExact ? scalar : NirValues.scalar(Scalar.Family.BITS, value.bits);
    }

    static Expr literal(long[] bits, Type.Numeric type, Origin origin) {
        long[] held = bits.clone();
        if (type.scalar().isFloat()) {
            Arrays.setAll(held, i -> Double.doubleToLongBits(real(bits[i], type.scalar())));
        }
        return new Expr.Literal(new Constant.Components(type, held), Expr.Provenance.LITERAL, origin);
    }

    private static double real(long bits, Scalar scalar) {
        return scalar == Scalar.DOUBLE ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }
}
