package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;

/** Compiles an expression to one instruction for each cell of its value. */
final class ExpressionCompiler {
    private static final String HELPER_INVOCATION = "gl_HelperInvocation";

    final HalfPrecision precisions;
    final BuiltinCompiler builtins;
    private final Compilation compilation;
    private final CodeBuilder code;

    ExpressionCompiler(Compilation compilation) {
        this.compilation = compilation;
        code = compilation.code;
        precisions = new HalfPrecision(code, compilation.instrumentation.usesHalfPrecision());
        builtins = new BuiltinCompiler(compilation, this::locate);
    }

    Reference locate(Place place) {
        return new Reference(compilation, place, index -> value(index)[0]);
    }

    Instruction[] value(Expr expression) {
        Instruction[] value = evaluate(expression);
        if (compilation.instrumentation.isProbed().test(expression)) {
            code.fixed(Primitive.PROBE, ValueKind.INT, 0, expression, value);
        }
        return value;
    }

    private Instruction[] evaluate(Expr expression) {
        code.spend(1);
        if (expression.type().equals(Type.UNKNOWN)) {
            compilation.at(expression.origin(), "");
            throw code.refuse("this expression is not understood, so it cannot be run");
        } else if (expression instanceof Expr.Literal literal) {
            List<Instruction> cells = new ArrayList<>();
            flatten(literal.value(), cells);
            return cells.toArray(new Instruction[0]);
        } else if (expression instanceof Expr.Load load) {
            return load(load);
        } else if (expression instanceof Expr.Shuffle shuffle) {
            Instruction[] vector = value(shuffle.vector());
            Instruction[] chosen = new Instruction[shuffle.swizzle().size()];
            Arrays.setAll(chosen, i -> vector[shuffle.swizzle().get(i)]);
            return chosen;
        } else if (expression instanceof Expr.Extract extract) {
            return extract(extract);
        } else if (expression instanceof Expr.Operation operation && isBranch(operation)) {
            return branch(operation);
        } else if (expression instanceof Expr.Unknown && expression.type().equals(Type.VOID)) {
            // What is left of a call of a void function inside another expression.
            return new Instruction[0];
        } else if (expression instanceof Expr.Unknown && expression.type() instanceof Type.Handle handle) {
            return handle(expression, handle);
        } else if (expression instanceof Expr.Unknown) {
            compilation.at(expression.origin(), "");
            throw code.refuse("this expression is not understood, so it cannot be run");
        } else if (expression.calls(BuiltinKind.ARRAY_LENGTH)
                && expression.operands().get(0) instanceof Expr.Load array) {
            return new Instruction[] {locate(array.place()).length()};
        }
        return compute(expression);
    }

    /** A sampler that is made from a texture and a sampler is that texture. */
    private Instruction[] handle(Expr made, Type.Handle type) {
        if (type.name().contains("sampler") && made.operands().size() == 2) {
            return value(made.operands().get(0));
        }
        compilation.at(made.origin(), "");
        throw code.refuse("nothing is at the address that this `" + type + "` stands for, so it cannot be run");
    }

    private void flatten(Constant constant, List<Instruction> cells) {
        if (constant instanceof Constant.Components components) {
            ValueKind kind = TightLayouts.kindOf(components.type());
            for (int i = 0; i < components.type().size(); i++) {
                cells.add(code.bits(kind, kind.fromConstant(components.bits(i))));
            }
        } else {
            code.spend(1);
            ((Constant.Aggregate) constant).parts().forEach(part -> flatten(part, cells));
        }
    }

    private Instruction[] load(Expr.Load load) {
        Place place = load.place();
        String name = place.root() instanceof Variable variable ? variable.name() : "";
        compilation.at(load.origin(), name);
        if (name.equals(HELPER_INVOCATION)) {
            return new Instruction[] {code.fixed(Primitive.IS_HELPER, ValueKind.BOOL, 0, null)};
        }
        Instruction[] value = locate(place).load();
        if (place.storage().isReadOnly()) {
            return precisions.fit(value, load.type(), place);
        }
        return load.origin().isWritten() ? read(value) : value;
    }

    /** Marks a value as read by the author's code at the current site, for the sanitiser. */
    Instruction[] read(Instruction[] value) {
        for (int i = 0; i < value.length && compilation.isInspected(); i++) {
            boolean mayBeUnset = switch (value[i].primitive()) {
                case UNSET, PHI, LOAD, PICK, SELECT -> true;
                default -> false;
            };
            value[i] = mayBeUnset ? code.op(Primitive.READ, value[i]) : value[i];
        }
        return value;
    }

    private Instruction[] extract(Expr.Extract extract) {
        Variable whole = new Variable(
                "", extract.aggregate().type(), Storage.UNIFORM, Precision.NONE, Set.of(Variable.Trait.CONST));
        Instruction[] aggregate = value(extract.aggregate());
        compilation.at(extract.origin(), "");
        Reference part = locate(Place.of(whole).then(extract.step()));
        compilation.variables.values.put(whole, aggregate);
        Instruction[] value = part.load();
        compilation.variables.values.remove(whole);
        return value;
    }

    /** Whether an operator must skip an operand. It is quicker to evaluate one that is cheap and harmless. */
    private boolean isBranch(Expr.Operation operation) {
        List<Expr> operands = operation.operands();
        if (!operation.op().isLazy() || !operands.get(0).type().equals(Type.BOOL)) {
            return false;
        }
        return compilation.isInspected() || !operands.stream().skip(1).allMatch(operand -> isCheap(operand, 2));
    }

    private static boolean isCheap(Expr expression, int depth) {
        boolean isSimple = !(expression instanceof Expr.Builtin)
                && (depth > 0 || expression.operands().isEmpty());
        return isSimple && expression.operands().stream().allMatch(operand -> isCheap(operand, depth - 1));
    }

    private Instruction[] branch(Expr.Operation operation) {
        List<Expr> operands = operation.operands();
        Expr then = operation.op() == Op.OR ? Expr.Literal.of(Constant.of(true)) : operands.get(1);
        Expr otherwise =
                operation.op() == Op.AND ? Expr.Literal.of(Constant.of(false)) : operands.get(operands.size() - 1);
        Place result = Place.of(new Variable("", operation.type(), Storage.TEMPORARY));
        Instruction condition = value(operands.get(0))[0];
        compilation.at(operands.get(0).origin(), "");
        compilation.flow.branch(
                condition,
                () -> locate(result).store(value(then)),
                () -> locate(result).store(value(otherwise)));
        Instruction[] value = locate(result).load();
        compilation.variables.values.remove(result.variable());
        return value;
    }

    private Instruction[] compute(Expr expression) {
        boolean isHalf = precisions.isHalf(expression);
        boolean roundsOperands = isHalf && !expression.calls(BuiltinKind.TEXTURE);
        List<Instruction[]> values = new ArrayList<>();
        List<Type> types = new ArrayList<>();
        for (Expr operand : expression.operands()) {
            Instruction[] value = value(operand);
            values.add(roundsOperands ? precisions.narrow(value, operand.type(), true) : value);
            types.add(operand.type());
        }
        CallOperands operands = new CallOperands(values, types, expression.type());
        Instruction[] result;
        code.computeInHalves(roundsOperands);
        if (expression instanceof Expr.Operation operation) {
            compilation.at(
                    operation.origin(),
                    operation.op() == Op.CONSTRUCT ? operation.type().toString() : operation.op().symbol);
            result = OperatorCompiler.apply(code, operation.op(), operands);
        } else {
            Callee.Intrinsic function = ((Expr.Builtin) expression).function();
            compilation.at(expression.origin(), function.name());
            result = builtins.apply(function, operands);
        }
        code.computeInHalves(false);
        return precisions.narrow(result, expression.type(), isHalf);
    }
}
