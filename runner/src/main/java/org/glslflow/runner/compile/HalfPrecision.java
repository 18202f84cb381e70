package org.glslflow.runner.compile;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;

/** Works out which operations are {@code mediump} or {@code lowp}, when those are to have 16 bits. */
final class HalfPrecision {
    private final CodeBuilder code;
    private final boolean isOn;
    private final IdentityHashMap<Expr, Precision> known = new IdentityHashMap<>();
    private final IdentityHashMap<Place.Root, Precision> temporaries = new IdentityHashMap<>();

    HalfPrecision(CodeBuilder code, boolean isOn) {
        this.code = code;
        this.isOn = isOn;
    }

    boolean isHalf(Expr expression) {
        return isOn && isHalf(of(expression));
    }

    private static boolean isHalf(Precision precision) {
        return precision == Precision.LOW || precision == Precision.MEDIUM;
    }

    /** A temporary has the precision of what is stored in it. */
    void noteStored(Place target, Expr value) {
        if (isOn && target.storage() == Storage.TEMPORARY) {
            temporaries.merge(target.root(), of(value), HalfPrecision::higher);
        }
    }

    private static Precision higher(Precision one, Precision other) {
        return one.compareTo(other) < 0 ? other : one;
    }

    /** That of the most precise operand. A literal and a bool have none. */
    private Precision of(Expr expression) {
        Precision precision = known.get(expression);
        if (precision != null) {
            return precision;
        }
        precision = Precision.NONE;
        if (expression instanceof Expr.Load load) {
            precision =
                    temporaries.getOrDefault(load.place().root(), load.place().precision());
        } else if (expression instanceof Expr.Builtin call && hasOwnPrecision(call)) {
            boolean isSample = call.function().kind() == BuiltinKind.TEXTURE
                    && TightLayouts.kindOf(call.type()).isFloat();
            precision = isSample ? of(call.operands().get(0)) : Precision.HIGH;
        } else {
            for (Expr operand : expression.operands()) {
                precision = TightLayouts.kindOf(operand.type()) == ValueKind.BOOL
                        ? precision
                        : higher(precision, of(operand));
            }
        }
        known.put(expression, precision);
        return precision;
    }

    private static boolean hasOwnPrecision(Expr.Builtin call) {
        BuiltinKind kind = call.function().kind();
        return kind == BuiltinKind.TEXTURE || kind == BuiltinKind.IMAGE_SIZE || BitBuiltins.repacks(kind);
    }

    /** A value as a place holds it. */
    Instruction[] fit(Instruction[] value, Type type, Place place) {
        return narrow(value, type, isOn && isHalf(place.precision()));
    }

    /** Cuts a value down to 16 bits if it is to be half, and in any case to the size of a narrow type. */
    Instruction[] narrow(Instruction[] value, Type type, boolean isHalf) {
        Type element = type;
        while (element instanceof Type.Array array) {
            element = array.element();
        }
        if (!(element instanceof Type.Numeric numeric)) {
            return value;
        }
        Scalar scalar = numeric.scalar();
        int bits = isHalf && scalar.bits == 32 ? 16 : scalar.bits;
        if (bits == 1 || bits >= 32) {
            return value;
        }
        Instruction spare = code.integer(32 - bits);
        Primitive back = scalar.family == Scalar.Family.SIGNED ? Primitive.SHIFT_RIGHT : Primitive.USHIFT_RIGHT;
        Instruction[] narrowed = new Instruction[value.length];
        Arrays.setAll(
                narrowed,
                i -> scalar.isFloat()
                        ? code.toHalf(value[i])
                        : code.op(back, code.op(Primitive.SHIFT_LEFT, value[i], spare), spare));
        return narrowed;
    }
}
