package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** The types of unary, binary, conditional and assignment operators. */
final class OperatorTypes {
    private final CheckContext cx;

    OperatorTypes(CheckContext cx) {
        this.cx = cx;
    }

    TypedExpr unary(Expression.Unary unary) {
        Expression.Unary.Operator operator = unary.operator();
        TypedExpr operand = cx.expressions.value(unary.operand());
        Op op = switch (operator) {
            case PLUS, PRE_INCREMENT, POST_INCREMENT -> Op.ADD;
            case PRE_DECREMENT, POST_DECREMENT -> Op.SUBTRACT;
            case MINUS -> Op.NEGATE;
            case NOT -> Op.NOT;
            case COMPLEMENT -> Op.COMPLEMENT;
        };
        checkAvailable(op, unary.origin().first());
        cx.smallTypes.require(operand.type(), "arithmetic on", unary.origin());
        if (Cooperatives.of(operand.type()) != null && op != Op.NOT) {
            if (operator.writesOperand()) {
                cx.accesses.write(operand, Occurrence.Role.READ_WRITE);
            }
            return new TypedExpr.Opaque(List.of(operand), operator.writesOperand(), operand.type(), unary.origin());
        }
        boolean fits =
                Shapes.isUnknown(operand.type()) || (operand.type() instanceof Type.Numeric type && accepts(op, type));
        if (!fits) {
            cx.report(SemanticError.BAD_OPERAND, unary.origin(), operator.symbol, operand.type());
            return new TypedExpr.Opaque(List.of(operand), operator.writesOperand(), Type.UNKNOWN, unary.origin());
        }
        if (operator.writesOperand()) {
            return cx.accesses.write(operand, Occurrence.Role.READ_WRITE)
                    ? new TypedExpr.Increment(operand, op, !operator.isPostfix(), unary.origin())
                    : Expressions.unknownEffect(List.of(operand), unary.origin());
        }
        return operation(
                op == Op.ADD ? Op.CONSTRUCT : op,
                List.of(operand),
                op == Op.NOT ? Type.BOOL : operand.type(),
                unary.origin());
    }

    private static TypedExpr operation(Op op, List<TypedExpr> operands, Type type, Origin origin) {
        return ConstantExpressions.fold(new TypedExpr.Operation(op, operands, type, origin));
    }

    private static boolean needsIntegers(Op op) {
        return switch (op) {
            case COMPLEMENT, REMAINDER, SHIFT_LEFT, SHIFT_RIGHT, BIT_AND, BIT_OR, BIT_XOR -> true;
            default -> false;
        };
    }

    private static boolean givesBool(Op op) {
        return switch (op) {
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL, AND, OR, XOR -> true;
            default -> false;
        };
    }

    private void checkAvailable(Op op, Origin symbol) {
        if (needsIntegers(op)) {
            cx.require(Feature.INTEGER_OPERATORS, symbol);
        }
    }

    private void checkArithmetic(Origin symbol, TypedExpr left, TypedExpr right) {
        cx.smallTypes.require(left.type(), "arithmetic on", symbol);
        cx.smallTypes.require(right.type(), "arithmetic on", symbol);
    }

    /** Whether an operand may have this type, whatever the other is. */
    private static boolean accepts(Op op, Type.Numeric type) {
        return !SmallTypes.hasNoOperators(type.scalar())
                && switch (op) {
                    case NOT, AND, OR, XOR -> type.equals(Type.BOOL);
                    case EQUAL, NOT_EQUAL -> true;
                    case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> type.isScalar() && type.scalar() != Scalar.BOOL;
                    default -> needsIntegers(op) ? type.scalar().isInteger() : type.scalar() != Scalar.BOOL;
                };
    }

    private static boolean isShift(Op op) {
        return op == Op.SHIFT_LEFT || op == Op.SHIFT_RIGHT;
    }

    TypedExpr binary(Expression.Binary binary) {
        Op op = binary.operator();
        TypedExpr left = cx.expressions.value(binary.left());
        TypedExpr right = op.isLazy() ? lazily(binary.right()) : cx.expressions.value(binary.right());
        Origin symbol = Origin.token(binary.left().origin().end());
        checkAvailable(op, symbol);
        if (Shapes.isUnknown(left.type()) || Shapes.isUnknown(right.type())) {
            return new TypedExpr.Operation(
                    op, List.of(left, right), givesBool(op) ? Type.BOOL : Type.UNKNOWN, binary.origin());
        }
        checkArithmetic(symbol, left, right);
        if (left.type() instanceof Type.Numeric a && right.type() instanceof Type.Numeric b) {
            Type.Numeric type = result(op, a, b);
            if (type != null) {

                List<TypedExpr> operands = isShift(op)
                        ? List.of(left, right)
                        : List.of(
                                cx.conversions.apply(left, type.scalar()), cx.conversions.apply(right, type.scalar()));
                return operation(op, operands, givesBool(op) ? Type.BOOL : type, binary.origin());
            }
        } else if ((op == Op.EQUAL || op == Op.NOT_EQUAL)
                && Shapes.agree(left.type(), right.type())
                && isComparable(left.type())) {
            checkWholeValue(left, symbol, "a comparison");
            cx.specializations.checkWholeValue(left.type(), "a comparison", symbol);
            return operation(op, List.of(left, right), Type.BOOL, binary.origin());
        } else {
            Type type = handleResult(op, left.type(), right.type());
            if (type != null) {
                return new TypedExpr.Opaque(List.of(left, right), false, type, binary.origin());
            }
        }
        reportOperands(op, op.symbol, left, right, binary.origin());
        return new TypedExpr.Opaque(
                List.of(left, right), false, givesBool(op) ? Type.BOOL : Type.UNKNOWN, binary.origin());
    }

    /** An operand that is not always evaluated. */
    private TypedExpr lazily(Expression operand) {
        boolean wasInControlFlow = cx.isInControlFlow;
        cx.isInControlFlow = true;
        TypedExpr value = cx.expressions.value(operand);
        cx.isInControlFlow = wasInControlFlow;
        return value;
    }

    private boolean isComparable(Type type) {
        return !Shapes.isVoid(type) && !cx.types.isOpaque(type) && !Shapes.contains(type, cx.types::isReference);
    }

    private boolean isPointerArithmetic(Op op, Type left, Type right) {
        boolean hasPointer = cx.types.isReference(left)
                ? Shapes.isInteger(right) || (op == Op.SUBTRACT && left.equals(right))
                : op == Op.ADD && Shapes.isInteger(left) && cx.types.isReference(right);
        return (op == Op.ADD || op == Op.SUBTRACT) && hasPointer && cx.has(Feature.REFERENCE_ARITHMETIC);
    }

    /** The type of arithmetic on buffer references or cooperative values; null if there is none. */
    private @Nullable Type handleResult(Op op, Type left, Type right) {
        if (!isPointerArithmetic(op, left, right)) {
            return givesBool(op) ? null : Cooperatives.result(op, left, right);
        }
        return left.equals(right) ? Type.Numeric.vector(Scalar.INT64, 1) : Shapes.isInteger(left) ? right : left;
    }

    /** The type that the operation is done in, with the shape of its arithmetic result; null if there is none. */
    private Type.@Nullable Numeric result(Op op, Type.Numeric left, Type.Numeric right) {
        if (!accepts(op, left) || !accepts(op, right)) {
            return null;
        }
        if (isShift(op)) {
            return right.isScalar() || right.rows() == left.rows() ? left : null;
        }
        Scalar scalar = cx.conversions.common(left.scalar(), right.scalar());
        if (scalar == null) {
            return null;
        }
        if (!givesBool(op) && (left.isScalar() || right.isScalar())) {
            return (left.isScalar() ? right : left).with(scalar);
        }
        if (op == Op.MULTIPLY && (left.isMatrix() || right.isMatrix())) {
            if (left.isVector()) {
                return left.rows() == right.rows() ? Type.Numeric.vector(scalar, right.columns()) : null;
            }
            return left.columns() == right.rows() ? new Type.Numeric(scalar, right.columns(), left.rows()) : null;
        }
        return left.rows() == right.rows() && left.columns() == right.columns() ? left.with(scalar) : null;
    }

    private void reportOperands(Op op, String symbol, TypedExpr left, TypedExpr right, Origin origin) {
        Problem problem = cx.chunk.problem(SemanticError.BAD_OPERANDS, origin, symbol, left.type(), right.type());
        if (left.type() instanceof Type.Numeric a && right.type() instanceof Type.Numeric b) {
            boolean needsFloat = a.scalar().isFloat() != b.scalar().isFloat()
                    && accepts(op, a)
                    && accepts(op, b)
                    && !cx.has(Feature.INT_TO_FLOAT);
            problem = needsFloat
                    ? cx.conversions
                            .withFloatRepair(problem, a.scalar().isFloat() ? right : left)
                            .advising("this version never converts an integer to `float` by itself")
                    : problem.advising(Advice.onOperands(op, a, b));
        }
        cx.reporter.report(problem);
    }

    /** Checks a use of a whole array, or of a struct that may hold one. */
    private void checkWholeValue(TypedExpr value, Origin symbol, String use) {
        VariableSymbol variable = AccessRules.variable(value);
        if (Shapes.isUnsized(value.type()) && variable != null && variable.isBuiltIn()) {
            cx.reporter.leniently(() -> cx.report(SemanticError.UNSIZED_USE, value.origin(), use));
        } else if (Shapes.hasUnsizedDimension(value.type())) {
            cx.report(SemanticError.UNSIZED_USE, value.origin(), use);
        } else if (cx.types.isArrayValue(value.type())) {
            cx.require(Feature.ARRAY_VALUES, symbol);
        }
    }

    TypedExpr conditional(Expression.Conditional conditional) {
        TypedExpr condition = cx.expressions.condition(conditional.condition());
        TypedExpr then = lazily(conditional.then());
        TypedExpr otherwise = lazily(conditional.otherwise());
        Origin origin = conditional.origin();
        Type type = cx.conversions.exists(otherwise.type(), then.type()) && !Shapes.isUnknown(otherwise.type())
                ? then.type()
                : otherwise.type();
        if (!cx.conversions.exists(then.type(), type)) {
            cx.report(SemanticError.BRANCH_MISMATCH, origin, then.type(), otherwise.type());
            return Expressions.unknown(List.of(condition, then, otherwise), origin);
        }
        if (cx.types.isOpaque(type)) {
            cx.report(SemanticError.BAD_OPERAND, origin, "?:", type);
        }
        checkWholeValue(then, origin, "`?:`");
        return operation(
                Op.SELECT,
                List.of(condition, cx.conversions.apply(then, type), cx.conversions.apply(otherwise, type)),
                type,
                origin);
    }

    TypedExpr assignment(Expression.Assignment assignment) {
        Op op = assignment.operator();
        Origin symbol = Origin.token(assignment.target().origin().end());
        TypedExpr target = cx.expressions.operand(assignment.target());
        boolean isPlace = cx.accesses.write(target, op == null ? Occurrence.Role.WRITE : Occurrence.Role.READ_WRITE);
        TypedExpr value = cx.expressions.value(assignment.value());
        TypedExpr converted = null;
        if (op != null) {
            checkAvailable(op, symbol);
            cx.reporter.leniently(() -> checkArithmetic(symbol, target, value));
            converted = compoundValue(op, target, value, assignment.origin());
        } else if (isPlace) {
            checkWholeValue(target, symbol, "an assignment");
            cx.smallTypes.checkCopy(target);
            cx.specializations.checkWholeValue(target.type(), "an assignment", symbol);
            converted = cx.conversions.coerce(value, target.type());
        }
        return isPlace && converted != null
                ? new TypedExpr.Assignment(target, op, converted, assignment.origin())
                : new TypedExpr.Opaque(List.of(target, value), true, target.type(), assignment.origin());
    }

    /** The right side of {@code target op= value}, converted; null unless it is plain arithmetic. */
    private @Nullable TypedExpr compoundValue(Op op, TypedExpr target, TypedExpr value, Origin origin) {
        if (Shapes.isUnknown(target.type()) || Shapes.isUnknown(value.type())) {
            return value;
        }
        if (target.type() instanceof Type.Numeric a
                && value.type() instanceof Type.Numeric b
                && a.equals(result(op, a, b))) {
            return isShift(op) ? value : cx.conversions.apply(value, a.scalar());
        }
        Type type = handleResult(op, target.type(), value.type());
        if (type == null || !Shapes.agree(type, target.type())) {
            reportOperands(op, op.symbol + "=", target, value, origin);
        }
        return null;
    }
}
