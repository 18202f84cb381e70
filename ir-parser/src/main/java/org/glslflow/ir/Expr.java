package org.glslflow.ir;

import java.util.List;
import org.glslflow.origin.Origin;

/** An expression. Evaluating one changes nothing. */
public sealed interface Expr {
    Type type();

    Origin origin();

    /** The expressions directly inside this one, in the order of evaluation. */
    List<Expr> operands();

    /** A field or an element of this: a load of the part if this loads a place that can be extended. */
    default Expr part(Place.Step step, Origin origin) {
        return this instanceof Load load && load.place().swizzle() == null
                ? new Load(load.place().then(step), origin)
                : new Extract(this, step, origin);
    }

    /** Whether this is a call of that built-in. */
    default boolean calls(BuiltinKind kind) {
        return this instanceof Builtin call && call.function().kind() == kind;
    }

    /** How firmly the author meant a constant; the later, the less can be concluded from its value. */
    enum Provenance {
        LITERAL,
        /** From a named constant or a macro: a knob that the author may turn. */
        NAMED,
        /** Different under another {@code #if} configuration. */
        CONFIGURED,
        /** Printed with too few digits, as floats in GLSL IR are. It may be copied, but not computed with. */
        ROUNDED;

        /** That of a constant which is made from constants of both kinds. */
        public Provenance weaker(Provenance other) {
            return compareTo(other) < 0 ? other : this;
        }
    }

    record Literal(Constant value, Provenance provenance, Origin origin) implements Expr {
        /** One that nobody wrote. */
        public static Literal of(Constant value) {
            return new Literal(value, Provenance.LITERAL, Origin.NONE);
        }

        @Override
        public Type type() {
            return value.type();
        }

        @Override
        public List<Expr> operands() {
            return List.of();
        }
    }

    /** Reads a place. The origin covers the whole access, as in {@code lights[0].dir.xy}. */
    record Load(Place place, Origin origin) implements Expr {
        @Override
        public Type type() {
            return place.type();
        }

        @Override
        public List<Expr> operands() {
            return place.operands();
        }
    }

    /** Components of a vector that is not a place. */
    record Shuffle(Expr vector, Swizzle swizzle, Type type, Origin origin) implements Expr {
        @Override
        public List<Expr> operands() {
            return List.of(vector);
        }
    }

    /** A field or an element of a value that is not a place. */
    record Extract(Expr aggregate, Place.Step step, Origin origin) implements Expr {
        @Override
        public Type type() {
            return step.type();
        }

        @Override
        public List<Expr> operands() {
            return step instanceof Place.Index index ? List.of(aggregate, index.index()) : List.of(aggregate);
        }
    }

    record Operation(Op op, List<Expr> operands, Type type, Origin origin) implements Expr {}

    /** A call of a built-in that has no side effects and no {@code out} parameters. */
    record Builtin(Callee.Intrinsic function, List<Expr> operands, Type type, Origin origin) implements Expr {}

    /** A value that is not understood, computed from its operands and from who knows what else. */
    record Unknown(List<Expr> operands, Type type, Origin origin) implements Expr {}
}
