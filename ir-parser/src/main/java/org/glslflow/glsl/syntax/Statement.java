package org.glslflow.glsl.syntax;

import java.util.Collections;
import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A statement or a declaration. The parser accepts each of them anywhere; the checker says which may stand where. */
public sealed interface Statement extends Node
        permits Declaration,
                Statement.Block,
                Statement.Simple,
                Statement.Empty,
                Statement.If,
                Statement.Switch,
                Statement.Label,
                Statement.For,
                Statement.While,
                Statement.DoWhile,
                Statement.Jump,
                Statement.Return,
                Statement.Attributed,
                Statement.Opaque {
    record Block(List<Statement> statements, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(statements);
        }
    }

    /** An expression and its semicolon. */
    record Simple(Expression expression, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return List.of(expression);
        }
    }

    /** A lone semicolon. */
    record Empty(Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    record If(
            Expression condition, Statement then, @Nullable Statement otherwise, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return new Children().and(condition).and(then).and(otherwise).list();
        }
    }

    /** The body holds {@link Label}s among its statements. */
    record Switch(Expression selector, Block body, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return List.of(selector, body);
        }
    }

    /** {@code case value:}, or {@code default:} if there is no value. */
    record Label(@Nullable Expression value, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return new Children().and(value).list();
        }
    }

    /** {@code condition} is an {@link Expression}, or {@link Declaration.Variables} with one initialised variable. */
    record For(
            Statement initializer,
            @Nullable Node condition,
            @Nullable Expression step,
            Statement body,
            Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return new Children()
                    .and(initializer)
                    .and(condition)
                    .and(step)
                    .and(body)
                    .list();
        }
    }

    /** {@code condition} is as in {@link For}. */
    record While(Node condition, Statement body, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return List.of(condition, body);
        }
    }

    record DoWhile(Statement body, Expression condition, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return List.of(body, condition);
        }
    }

    /** A statement that is one keyword. Its first token tells the NV and EXT spellings apart. */
    record Jump(Kind kind, Origin origin) implements Statement {
        public enum Kind {
            BREAK,
            CONTINUE,
            DISCARD,
            DEMOTE,
            TERMINATE_INVOCATION,
            TERMINATE_RAY,
            IGNORE_INTERSECTION
        }

        @Override
        public List<Node> children() {
            return List.of();
        }
    }

    record Return(@Nullable Expression value, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return new Children().and(value).list();
        }
    }

    /** {@code [[unroll]] for (...)}. A function keeps its attributes itself. */
    record Attributed(List<Attribute> attributes, Statement statement, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return new Children().and(attributes).and(statement).list();
        }
    }

    /**
     * A hole, or text that could not be parsed. It may do anything with the names among its tokens, and needs no further
     * error.
     *
     * @param parts what could be made of it, to be checked in the enclosing scope
     */
    record Opaque(List<Statement> parts, Origin origin) implements Statement {
        @Override
        public List<Node> children() {
            return Collections.unmodifiableList(parts);
        }
    }
}
