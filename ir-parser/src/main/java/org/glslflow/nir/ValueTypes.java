package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Opcode;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Gives each SSA value the type that makes the fewest reinterpretations, so that loads, moves and stores are plain copies.
 *
 * <p>A backward pass notes how each value is first used. A forward pass then takes the type that an instruction itself
 * gives, or that of what it passes on, or else the one that was wanted.
 */
final class ValueTypes {
    private final DumpTokens tokens;
    private final NirValues values;
    private final AluLowering arithmetic;
    private final Map<NirValue, Type> pointees = new HashMap<>();

    private ValueTypes(DumpTokens tokens, NirValues values, AluLowering arithmetic) {
        this.tokens = tokens;
        this.values = values;
        this.arithmetic = arithmetic;
    }

    /** Makes the variable of each value that an instruction defines, derefs apart. */
    static void assign(
            List<InstructionContext> instructions,
            DumpTokens tokens,
            NirValues values,
            AluLowering arithmetic,
            NirVariables declarations,
            Consumer<Problem> report) {
        ValueTypes types = new ValueTypes(tokens, values, arithmetic);
        for (InstructionContext instruction : instructions) {
            int pointee = Derefs.pointee(instruction.action);
            NirValue value = types.defined(instruction);
            if (pointee >= 0 && value != null) {
                types.pointees.put(value, declarations.pointeeType(pointee));
            }
        }
        for (int i = instructions.size() - 1; i >= 0; i--) {
            types.noteUses(instructions.get(i));
        }
        for (InstructionContext instruction : instructions) {
            NirValue value = types.defined(instruction);
            try {
                if (value != null && value.variable == null && !types.pointees.containsKey(value)) {
                    value.variable = new Variable(
                            value.name,
                            Type.Numeric.vector(types.scalar(instruction.action, value), value.size),
                            Storage.TEMPORARY);
                }
            } catch (Malformed e) {
                report.accept(e.problem());
            }
        }
    }

    private @Nullable NirValue defined(InstructionContext instruction) {
        return instruction.name == null ? null : values.find(instruction.name.getTokenIndex());
    }

    private void noteUses(InstructionContext instruction) {
        NirValue result = defined(instruction);
        Scalar.Family passed = result == null ? Scalar.Family.BITS : result.wanted;
        if (instruction.action instanceof PhiContext phi) {
            phi.sources.forEach(source -> want(source, passed));
        } else if (instruction.action instanceof DerefElementContext element && element.index != null) {
            want(element.index, Scalar.Family.SIGNED);
        } else if (instruction.action instanceof IntrinsicContext intrinsic && !intrinsic.sources.isEmpty()) {
            String name = tokens.text(intrinsic.name.getTokenIndex());
            if (name.equals("store_deref") && intrinsic.sources.size() == 2) {
                want(intrinsic.sources.get(1), pointeeFamily(intrinsic.sources.get(0)));
            } else if (name.startsWith("store_")) {
                want(intrinsic.sources.get(0), named(Intrinsics.attribute(intrinsic, "src_type", tokens)));
            }
        } else if (instruction.action instanceof ArithmeticContext alu) {
            Opcode opcode = AluLowering.opcode(tokens.text(alu.name.getTokenIndex()));
            for (int i = 0; opcode != null && i < alu.sources.size(); i++) {
                want(alu.sources.get(i), Objects.requireNonNullElse(AluLowering.family(opcode, i + 1), passed));
            }
        }
    }

    private void want(SourceContext source, Scalar.Family family) {
        NirValue value = values.find(source);
        if (value != null && family != Scalar.Family.BITS) {
            value.wanted = family;
        }
    }

    private Scalar scalar(OperationContext operation, NirValue value) {
        Scalar.Family family = Scalar.Family.BITS;
        if (operation instanceof ConstantContext constant) {
            long[] bits = arithmetic.bits(constant, value);
            value.constant = bits[0];
            return AluLowering.scalarOf(bits, value);
        } else if (operation instanceof PhiContext phi) {
            family = passedOn(phi.sources);
        } else if (operation instanceof IntrinsicContext intrinsic) {
            boolean loads =
                    tokens.text(intrinsic.name.getTokenIndex()).equals("load_deref") && !intrinsic.sources.isEmpty();
            family = loads
                    ? pointeeFamily(intrinsic.sources.get(0))
                    : named(Intrinsics.attribute(intrinsic, "dest_type", tokens));
        } else if (operation instanceof ArithmeticContext alu) {
            Opcode opcode = AluLowering.opcode(tokens.text(alu.name.getTokenIndex()));
            if (opcode != null) {
                int first = Math.min(opcode.op() == Op.SELECT ? 1 : 0, alu.sources.size());
                family = Objects.requireNonNullElseGet(
                        AluLowering.family(opcode, 0), () -> passedOn(alu.sources.subList(first, alu.sources.size())));
            } else if (alu.result != null) {
                family = named(tokens.text(alu.result.getTokenIndex()).substring(1));
            }
        }
        return NirValues.scalar(family == Scalar.Family.BITS ? value.wanted : family, value.bits);
    }

    /** Any constant will do for any type, so the other sources decide first. */
    private Scalar.Family passedOn(List<SourceContext> sources) {
        Scalar.Family family = Scalar.Family.BITS;
        for (SourceContext source : sources) {
            NirValue value = values.find(source);
            if (value != null && value.variable != null && (value.constant == null || sources.size() == 1)) {
                family = family == Scalar.Family.BITS ? ((Type.Numeric) value.variable.type()).scalar().family : family;
            }
        }
        return family;
    }

    private Scalar.Family pointeeFamily(SourceContext deref) {
        return pointees.get(values.find(deref)) instanceof Type.Numeric type
                ? type.scalar().family
                : Scalar.Family.BITS;
    }

    private static Scalar.Family named(String type) {
        if (type.startsWith("float")) {
            return Scalar.Family.FLOAT;
        } else if (type.startsWith("int")) {
            return Scalar.Family.SIGNED;
        }
        return type.startsWith("uint") ? Scalar.Family.UNSIGNED : Scalar.Family.BITS;
    }
}
