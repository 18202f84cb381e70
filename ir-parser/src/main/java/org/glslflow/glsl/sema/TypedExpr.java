package org.glslflow.glsl.sema;

import java.util.List;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression: names are resolved, overloads chosen, and implicit conversions explicit. Parentheses leave no
 * node. Operands of {@link Type#UNKNOWN} type may turn up anywhere, and are never converted.
 */
public sealed interface TypedExpr {
    Type type();

    Origin origin();

    /** The value of a constant expression, if it is known. */
    default @Nullable Constant constant() {
        return null;
    }

    /** The provenance is {@code LITERAL} unless a macro supplied the token. */
    record Literal(Constant constant, Expr.Provenance provenance, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return constant.type();
        }
    }

    /** A constant expression with its value. {@code source} still names the constants that it was computed from. */
    record Folded(Constant constant, Expr.Provenance provenance, TypedExpr source) implements TypedExpr {
        @Override
        public Type type() {
            return constant.type();
        }

        @Override
        public Origin origin() {
            return source.origin();
        }
    }

    /** A variable; an undeclared one has {@link Storage#UNKNOWN}. */
    record Name(VariableSymbol symbol, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return symbol.type();
        }
    }

    record Field(TypedExpr base, FieldSymbol field, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return field.type();
        }
    }

    /** Components of a vector or of a scalar. */
    record Swizzled(TypedExpr base, Swizzle swizzle, Type type, Origin origin) implements TypedExpr {}

    record Index(TypedExpr base, TypedExpr index, Type type, Origin origin) implements TypedExpr {}

    /** The block that a buffer reference points to. It is always the base of a {@link Field}. */
    record Dereference(TypedExpr pointer, Type type, Origin origin) implements TypedExpr {}

    /** {@code base.length()}, which reads none of the elements. */
    record Length(TypedExpr base, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return Type.INT;
        }
    }

    /** An operator that assigns nothing, or (as {@link Op#CONSTRUCT}) a constructor or a braced initialiser. */
    record Operation(Op op, List<TypedExpr> operands, Type type, Origin origin) implements TypedExpr {}

    /** An implicit conversion. */
    record Conversion(TypedExpr operand, Type type) implements TypedExpr {
        @Override
        public Origin origin() {
            return operand.origin();
        }
    }

    /**
     * {@code target = value}, or {@code target op= value}. The target is a chain of {@link Field}, {@link Swizzled} and
     * {@link Index} nodes over a {@link Name} or a {@link Dereference}; anything else becomes {@link Opaque}.
     */
    record Assignment(TypedExpr target, @Nullable Op op, TypedExpr value, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return target.type();
        }
    }

    /** {@code ++} ({@link Op#ADD}) or {@code --}, on a target like that of an {@link Assignment}. */
    record Increment(TypedExpr target, Op op, boolean isPrefix, Origin origin) implements TypedExpr {
        @Override
        public Type type() {
            return target.type();
        }
    }

    /** The comma operator. */
    record Sequence(TypedExpr first, TypedExpr second, Type type, Origin origin) implements TypedExpr {}

    /** A call of one of the shader's functions (a {@link Callee.Signature}) or of a built-in. */
    record Call(Callee callee, List<Argument> arguments, Type type, Origin origin) implements TypedExpr {}

    /**
     * One argument of a {@link Call}. An {@code in} argument has been converted. Any other is a target like that of an
     * {@link Assignment}, and is converted on the way back if its type is not {@code parameterType}.
     */
    record Argument(TypedExpr value, FunctionSymbol.Direction direction, Type parameterType) {}

    /**
     * Something wrong or not understood, with the expressions inside it.
     *
     * @param mayWrite whether it may also write each variable that its parts name, and do what any function could
     */
    record Opaque(List<TypedExpr> parts, boolean mayWrite, Type type, Origin origin) implements TypedExpr {}
}
