package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.ir.Op;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** An expression as written. */
public sealed interface Expression extends Node {
    /** This expression without the parentheses around it. */
    default Expression unwrapped() {
        Expression expression = this;
        while (expression instanceof Parenthesized outer) {
            expression = outer.inner();
        }
        return expression;
    }

    record Identifier(String name, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    /** {@code text} is as spelled, with its suffix or quotes. */
    record Literal(Kind kind, String text, Origin origin) implements Expression {
        public enum Kind {
            BOOL,
            INTEGER,
            FLOAT,
            STRING
        }

        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    record Parenthesized(Expression inner, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of(inner);
        }
    }

    record Unary(Operator operator, Expression operand, Origin origin) implements Expression {
        public enum Operator {
            PLUS("+"),
            MINUS("-"),
            NOT("!"),
            COMPLEMENT("~"),
            PRE_INCREMENT("++"),
            PRE_DECREMENT("--"),
            POST_INCREMENT("++"),
            POST_DECREMENT("--");

            public final String symbol;

            Operator(String symbol) {
                this.symbol = symbol;
            }

            public boolean writesOperand() {
                return symbol.length() == 2;
            }

            public boolean isPostfix() {
                return this == POST_INCREMENT || this == POST_DECREMENT;
            }
        }

        @Override
        public List<Node> children() {
            return List.of(operand);
        }
    }

    /** The operator is the token at {@code left.origin().end()}. */
    record Binary(Op operator, Expression left, Expression right, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of(left, right);
        }
    }

    /** {@code operator} is null for {@code =}, and {@link Op#ADD} for {@code +=}. */
    record Assignment(@Nullable Op operator, Expression target, Expression value, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of(target, value);
        }
    }

    record Conditional(Expression condition, Expression then, Expression otherwise, Origin origin)
            implements Expression {
        @Override
        public List<Node> children() {
            return List.of(condition, then, otherwise);
        }
    }

    /** Two or more expressions joined by the comma operator. */
    record Sequence(List<Expression> parts, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(parts);
        }
    }

    /**
     * A call or a constructor, which look alike: {@code f(x)}, {@code float[](a, b)}, {@code coopmat<...>(0)}, {@code
     * nonuniformEXT(i)}, or {@code lighting[i](n)} through an array of subroutines. {@code f(void)} has no arguments.
     *
     * @param isComplete false if it is still being typed, when its arguments say nothing about which overload is meant
     */
    record Call(TypeSpecifier callee, List<Expression> arguments, boolean isComplete, Origin origin)
            implements Expression {
        @Override
        public List<Node> children() {
            return new Children().and(callee).and(arguments).list();
        }
    }

    /** {@code a.length()} */
    record MethodCall(Expression receiver, Name method, List<Expression> arguments, Origin origin)
            implements Expression {
        @Override
        public List<Node> children() {
            return new Children().and(receiver).and(arguments).list();
        }
    }

    /** A field or a swizzle. In a half-typed {@code v.} the name is missing. */
    record Member(Expression receiver, Name member, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of(receiver);
        }
    }

    record Index(Expression base, Expression index, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return List.of(base, index);
        }
    }

    /** {@code {a, b}}, which occurs only as an initialiser or inside another such list. */
    record InitializerList(List<Expression> elements, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(elements);
        }
    }

    /** A hole, or an expression that is missing (its origin is then empty) or malformed. It needs no further error. */
    record Opaque(List<Expression> parts, Origin origin) implements Expression {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(parts);
        }
    }
}
