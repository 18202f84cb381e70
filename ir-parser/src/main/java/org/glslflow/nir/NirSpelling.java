package org.glslflow.nir;

import java.util.HexFormat;
import java.util.StringJoiner;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.MesaNumbers;
import org.jspecify.annotations.Nullable;

/** Writes instructions in the syntax and layout of a line that is there already. */
final class NirSpelling {
    private final boolean isOld;
    private final String indentation;
    /** Where operations start, or 0 if they are not aligned. */
    private final int column;

    /** {@code model} is a value whose line is imitated. */
    NirSpelling(DumpTokens tokens, NirValue model) {
        isOld = !model.name.startsWith("%");
        indentation = tokens.indentation(model.token);
        column = isOld ? 0 : tokens.column(model.token + 2);
    }

    String value(int number) {
        return (isOld ? "ssa_" : "%") + number;
    }

    /** The line that defines a pointer. */
    String pointer(String name, String operation) {
        String head = indentation + (isOld ? "vec1 32" : "32");
        return head + " ".repeat(Math.max(1, column - head.length() - name.length() - 3)) + name + " = " + operation;
    }

    String comment(String text) {
        return isOld ? " /* " + text + " */" : "  // " + text;
    }

    String copy(String target, String source) {
        String start = isOld
                ? indentation + "intrinsic "
                : indentation + " ".repeat(Math.max(0, column - indentation.length())) + "@";
        return start + "copy_deref (" + target + ", " + source + ") (dst_access=0, src_access=0)";
    }

    /** Null for half floats, whose bits the IR does not keep. */
    static @Nullable String constant(Constant.Components constant) {
        Scalar scalar = constant.type().scalar();
        if (scalar.isFloat() && scalar.bits < Float.SIZE) {
            return null;
        }
        StringJoiner bits = new StringJoiner(", ");
        StringJoiner readable = new StringJoiner(", ");
        for (int i = 0; i < constant.type().size(); i++) {
            long raw =
                    scalar == Scalar.FLOAT ? Float.floatToRawIntBits((float) constant.asDouble(i)) : constant.bits(i);
            int spare = Long.SIZE - scalar.bits;
            bits.add(
                    scalar.bits == 1
                            ? Boolean.toString(raw != 0)
                            : "0x" + HexFormat.of().toHexDigits(raw << spare >>> spare, scalar.bits / 4));
            readable.add(MesaNumbers.write(constant, i));
        }
        String reading = scalar.bits == 1 ? "" : (constant.type().isScalar() ? " = " : ") = (") + readable;
        return "load_const (" + bits + reading + ")";
    }
}
