package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Storage;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/**
 * Constant expressions. Each node is folded as it is built. One may be constant and still have no known value, as a
 * specialisation constant, an undeclared name or a division by zero does.
 */
final class ConstantExpressions {
    private final CheckContext cx;
    private int mentionDepth;
    private int configuredCount;

    ConstantExpressions(CheckContext cx) {
        this.cx = cx;
    }

    /** The node, with its value if all its operands have one. */
    static TypedExpr fold(TypedExpr node) {
        List<TypedExpr> operands = operands(node);
        if (operands.isEmpty() || operands.get(0).constant() == null) {
            return node;
        }
        List<Constant> values = new ArrayList<>(operands.size());
        Expr.Provenance provenance = Expr.Provenance.LITERAL;
        for (TypedExpr operand : operands) {
            Constant value = operand.constant();
            if (value == null) {
                return node;
            }
            values.add(value);
            provenance = provenance.weaker(provenance(operand));
        }
        Constant value = evaluate(node, values);
        return value == null ? node : new TypedExpr.Folded(value, provenance, node);
    }

    private static @Nullable Constant evaluate(TypedExpr node, List<Constant> values) {
        if (node instanceof TypedExpr.Operation operation) {
            return Evaluator.operation(operation.op(), values, node.type());
        } else if (node instanceof TypedExpr.Call call && call.callee() instanceof Callee.Intrinsic function) {
            return Evaluator.builtin(function.kind(), values, node.type());
        } else if (node instanceof TypedExpr.Field field) {
            return Evaluator.field(values.get(0), field.field().name());
        } else if (node instanceof TypedExpr.Swizzled swizzled) {
            return Evaluator.swizzle(values.get(0), swizzled.swizzle());
        } else if (node instanceof TypedExpr.Index && values.get(1) instanceof Constant.Components index) {
            return Evaluator.index(values.get(0), index.bits(0));
        }
        return node instanceof TypedExpr.Conversion ? Evaluator.operation(Op.CONSTRUCT, values, node.type()) : null;
    }

    /** Of the nodes that are constant when their operands are; empty for the others. */
    static List<TypedExpr> operands(TypedExpr node) {
        if (node instanceof TypedExpr.Operation operation) {
            return operation.operands();
        } else if (node instanceof TypedExpr.Conversion conversion) {
            return List.of(conversion.operand());
        } else if (node instanceof TypedExpr.Field field) {
            return List.of(field.base());
        } else if (node instanceof TypedExpr.Swizzled swizzled) {
            return List.of(swizzled.base());
        } else if (node instanceof TypedExpr.Index index) {
            return List.of(index.base(), index.index());
        } else if (node instanceof TypedExpr.Call call) {
            List<TypedExpr> values = new ArrayList<>(call.arguments().size());
            call.arguments().forEach(argument -> values.add(argument.value()));
            return values;
        }
        return List.of();
    }

    static Expr.Provenance provenance(TypedExpr value) {
        if (value instanceof TypedExpr.Literal literal) {
            return literal.provenance();
        }
        return value instanceof TypedExpr.Folded folded ? folded.provenance() : Expr.Provenance.LITERAL;
    }

    /** The value of an integer scalar, if it is known. */
    static @Nullable Long integer(TypedExpr value) {
        return value.constant() instanceof Constant.Components known && Shapes.isInteger(known.type())
                ? known.bits(0)
                : null;
    }

    /** Whether it is a constant expression. What is not understood may be one. */
    boolean isConstant(TypedExpr node) {
        if (node.constant() != null || node instanceof TypedExpr.Opaque) {
            return true;
        } else if (node instanceof TypedExpr.Name name) {
            VariableSymbol.Kind kind = name.symbol().kind();
            return kind == VariableSymbol.Kind.CONSTANT
                    || kind == VariableSymbol.Kind.SPECIALIZATION_CONSTANT
                    || name.symbol().variable().storage() == Storage.UNKNOWN;
        } else if (node instanceof TypedExpr.Length length) {
            return !Shapes.isUnsized(length.base().type());
        } else if (node instanceof TypedExpr.Sequence sequence) {
            return cx.has(Feature.CONSTANT_SEQUENCES) && isConstant(sequence.first()) && isConstant(sequence.second());
        } else if (node instanceof TypedExpr.Call call && !isConstantFunction(call.callee())) {
            return false;
        }
        List<TypedExpr> operands = operands(node);
        return !operands.isEmpty()
                && operands.stream().allMatch(this::isConstant)
                && !cx.specializations.needsRunTime(node, operands);
    }

    boolean isConstantFunction(Callee callee) {
        List<Overload> overloads =
                callee instanceof Callee.Intrinsic ? BuiltinFunctions.named(callee.name()) : List.of();
        return !overloads.isEmpty() && overloads.get(0).isConstant() && cx.has(Feature.CONSTANT_CALLS);
    }

    /** Whether the expression being checked is one for which no code runs. */
    boolean isMention() {
        return mentionDepth > 0;
    }

    /** How many sizes and layout values so far depend on the {@code #if} configuration. */
    int configuredCount() {
        return configuredCount;
    }

    TypedExpr mention(Expression expression) {
        mentionDepth++;
        TypedExpr value = cx.expressions.value(expression);
        mentionDepth--;
        return value;
    }

    /** Checks an array's size or a layout's value. Null if it is wrong or not known. */
    @Nullable
    Long integer(Expression expression, String what) {
        TypedExpr value = cx.expressions.integer(mention(expression), what);
        if (!isConstant(value)
                || (value instanceof TypedExpr.Sequence
                        && !(cx.language.isEs() && expression instanceof Expression.Parenthesized))) {
            cx.report(SemanticError.NOT_CONSTANT, expression.origin(), what);
        }
        if (provenance(value) == Expr.Provenance.CONFIGURED) {
            configuredCount++;
        }
        return integer(value);
    }
}
