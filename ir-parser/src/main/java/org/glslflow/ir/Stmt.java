package org.glslflow.ir;

import java.util.List;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** A statement. Control flow is structured as in the source. */
public sealed interface Stmt {
    Origin origin();

    /** Brings a local into scope, with an undefined value each time it runs. The origin is the variable's name. */
    record Declare(Variable variable, Origin origin) implements Stmt {}

    /**
     * Evaluates the value and the target's indices, then stores. A swizzled target takes one component of the value for
     * each of its own, in order.
     *
     * @param targetOrigin where the target is written: an initialiser's is the declared name
     */
    record Assign(Place target, Expr value, Form form, Origin targetOrigin, Origin origin) implements Stmt {
        public enum Form {
            /** {@code x = e} */
            PLAIN,
            /** {@code float x = e} */
            INITIALIZER,
            /** {@code x += e} or {@code x++}: the value holds a load of the target, with the target's origin. */
            COMPOUND
        }
    }

    /**
     * Evaluates the arguments in order, runs the callee, then stores the {@code out} arguments and the result.
     *
     * @param result null if there is none or it is discarded
     */
    record Call(
            Callee callee,
            List<Argument> arguments,
            @Nullable Place result,
            Origin origin) implements Stmt {}

    /** One argument of a call. */
    sealed interface Argument {
        record In(Expr value) implements Argument {}

        record Out(Place place, Origin origin) implements Argument {}

        record InOut(Expr.Load value) implements Argument {}

        /** The value that is passed in, unless this is {@code out}. */
        default @Nullable Expr read() {
            if (this instanceof In in) {
                return in.value();
            }
            return this instanceof InOut both ? both.value() : null;
        }

        /** The place that is stored to, unless this is {@code in}. */
        default @Nullable Place written() {
            if (this instanceof Out out) {
                return out.place();
            }
            return this instanceof InOut both ? both.value().place() : null;
        }
    }

    /** Evaluates an expression and discards the result. */
    record Evaluate(Expr value, Origin origin) implements Stmt {}

    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise, Origin origin) implements Stmt {}

    /**
     * Repeats {@code body}, then {@code continuing}, until a {@code break} in either. {@code continue} jumps to {@code
     * continuing}. A loop's test is {@code if (test) {} else { break; }}, first in the body or, for {@code do}, last in
     * {@code continuing}; a test that is the literal {@code true} is left out.
     */
    record Loop(List<Stmt> body, List<Stmt> continuing, Origin origin) implements Stmt {}

    /** Enters the case that matches, and falls through the later ones until a {@code break}. */
    record Switch(Expr selector, List<Case> cases, Origin origin) implements Stmt {}

    record Case(List<Expr> labels, boolean isDefault, List<Stmt> body) {}

    record Jump(Kind kind, Origin origin) implements Stmt {
        public enum Kind {
            BREAK,
            CONTINUE,
            /** Ends the invocation and drops its outputs. */
            DISCARD,
            /** Ends the invocation and keeps what it wrote, as {@code terminateRayEXT} and NIR's {@code halt} do. */
            HALT
        }
    }

    record Return(@Nullable Expr value, Origin origin) implements Stmt {}

    /**
     * Code that depends on the {@code #if} configuration. This configuration runs {@code active}; another may run {@code
     * inactive} in its place. Facts that justify a warning or an edit hold for both.
     */
    record Variant(List<Stmt> active, List<Stmt> inactive, Origin origin) implements Stmt {}

    /**
     * Code that is not understood. It may read and write each variable in {@code named}.
     *
     * @param mayCall whether it may also do what any function could: read and write everything that is not local
     * @param mayJump whether it may also break, continue, return or discard
     */
    record Opaque(List<Variable> named, boolean mayCall, boolean mayJump, Origin origin) implements Stmt {}
}
