package org.glslflow.mesa;

import java.util.List;
import java.util.function.Function;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.MesaNumbers;
import org.glslflow.listing.Opcode;
import org.jspecify.annotations.Nullable;

/** Writes types and expressions as GLSL IR. */
final class RvaluePrinter {
    private final StringBuilder out;
    private final Function<Variable, String> names;
    private final Function<Type.Struct, String> structs;
    private final Function<Expr, @Nullable String> spelled;

    /** {@code spelled} gives the text of an index that is to stay as it was written. */
    RvaluePrinter(
            StringBuilder out,
            Function<Variable, String> names,
            Function<Type.Struct, String> structs,
            Function<Expr, @Nullable String> spelled) {
        this.out = out;
        this.names = names;
        this.structs = structs;
        this.spelled = spelled;
    }

    String type(Type type) {
        if (type instanceof Type.Array array) {
            return "(array " + type(array.element()) + " " + array.length() + ")";
        }
        return type instanceof Type.Struct struct
                ? structs.apply(struct)
                : type.toString().replace(" ", "");
    }

    void print(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            constant(literal.value());
        } else if (expression instanceof Expr.Load load) {
            place(load.place());
        } else if (expression instanceof Expr.Shuffle shuffle) {
            swizzle(shuffle.swizzle(), () -> print(shuffle.vector()));
        } else if (expression instanceof Expr.Extract extract) {
            step(extract.step(), () -> print(extract.aggregate()));
        } else if (expression instanceof Expr.Operation operation) {
            operation(operation.type(), opcode(operation), operation.operands());
        } else if (expression instanceof Expr.Builtin call) {
            operation(call.type(), opcode(call), call.operands());
        } else {
            operation(expression.type(), "unknown", expression.operands());
        }
    }

    void place(Place place) {
        Swizzle swizzle = place.swizzle();
        if (swizzle == null) {
            path(place, place.path().size());
        } else {
            swizzle(swizzle, () -> path(place, place.path().size()));
        }
    }

    /** The root of a place and its first steps. */
    void path(Place place, int steps) {
        if (steps > 0) {
            step(place.path().get(steps - 1), () -> path(place, steps - 1));
        } else if (place.root() instanceof Place.Cast cast) {
            step(new Place.Field("*", cast.type()), () -> print(cast.pointer()));
        } else {
            out.append("(var_ref ").append(names.apply((Variable) place.root())).append(") ");
        }
    }

    void swizzle(Swizzle swizzle, Runnable vector) {
        out.append("(swiz ").append(swizzle).append(' ');
        vector.run();
        out.append(')');
    }

    /** A wildcard is the whole array, which is what it means at the end of a path. */
    private void step(Place.Step step, Runnable whole) {
        if (step instanceof Place.Wildcard) {
            whole.run();
            return;
        }
        out.append(step instanceof Place.Field ? "(record_ref " : "(array_ref ");
        whole.run();
        if (step instanceof Place.Index index) {
            String text = spelled.apply(index.index());
            if (text == null) {
                print(index.index());
            } else {
                out.append(text).append(' ');
            }
        } else {
            out.append(' ').append(((Place.Field) step).name());
        }
        out.append(") ");
    }

    private void operation(Type type, String opcode, List<Expr> operands) {
        out.append("(expression ").append(type(type)).append(' ').append(opcode).append(' ');
        operands.forEach(this::print);
        out.append(") ");
    }

    private void constant(Constant constant) {
        out.append("(constant ").append(type(constant.type())).append(" (");
        if (constant instanceof Constant.Components components) {
            for (int i = 0; i < components.type().size(); i++) {
                out.append(i > 0 ? " " : "").append(MesaNumbers.write(components, i));
            }
        } else {
            List<Constant> parts = ((Constant.Aggregate) constant).parts();
            for (int i = 0; i < parts.size(); i++) {
                String field = constant.type() instanceof Type.Struct struct
                                && i < struct.fields().size()
                        ? struct.fields().get(i).name()
                        : null;
                out.append(field == null ? "" : "(" + field + " ");
                constant(parts.get(i));
                out.append(field == null ? "" : ")");
            }
        }
        out.append(")) ");
    }

    private static String opcode(Expr.Operation operation) {
        Op op = operation.op();
        Type first = operation.operands().isEmpty()
                ? Type.UNKNOWN
                : operation.operands().get(0).type();
        if ((op == Op.EQUAL || op == Op.NOT_EQUAL) && !(first instanceof Type.Numeric numeric && numeric.isScalar())) {
            return op == Op.EQUAL ? "all_equal" : "any_nequal";
        } else if (op != Op.CONSTRUCT && op != Op.REINTERPRET) {
            return mesaName(op);
        }
        if (operation.operands().size() == 1
                && first instanceof Type.Numeric from
                && operation.type() instanceof Type.Numeric to
                && from.with(to.scalar()).equals(to)) {
            return (op == Op.REINTERPRET ? "bitcast_" : "") + letter(from.scalar()) + "2" + letter(to.scalar());
        }
        if (op == Op.REINTERPRET) {
            return "bitcast_any";
        }
        return operation.type() instanceof Type.Numeric to && to.isVector() ? "vector" : "construct";
    }

    private static String letter(Scalar scalar) {
        if (scalar == Scalar.DOUBLE || scalar.bits == 1) {
            return scalar == Scalar.DOUBLE ? "d" : "b";
        }
        return (scalar.isFloat() ? "f" : scalar.family == Scalar.Family.SIGNED ? "i" : "u")
                + (scalar.bits == 32 ? "" : scalar.bits);
    }

    private static String opcode(Expr.Builtin call) {
        String name = call.function().name();
        Op op = Opcode.byComponent(name);
        if (op != null) {
            return mesaName(op);
        }
        List<Expr> operands = call.operands();
        boolean selects = call.calls(BuiltinKind.MIX)
                && operands.size() == 3
                && operands.get(2).type() instanceof Type.Numeric weight
                && weight.scalar() == Scalar.BOOL;
        if (call.calls(BuiltinKind.ATAN) || selects) {
            return operands.size() == 2 ? "atan2" : name;
        }
        return Rvalues.OPCODES
                .nameOf(opcode ->
                        opcode.op() == null && opcode.function().name().equals(name))
                .orElse(name);
    }

    private static String mesaName(Op op) {
        return Rvalues.OPCODES.nameOf(opcode -> opcode.op() == op).orElseThrow();
    }
}
