package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glslflow.analysis.StepBudget;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Relations;

/** A scalar as a small symbolic expression. Equal terms have equal values, which is how a repeated condition is known. */
sealed interface Term {
    Scalar scalar();

    record Known(Constant.Components value) implements Term {
        @Override
        public Scalar scalar() {
            return value.type().scalar();
        }
    }

    /** An SSA value, or anything else that stands for itself. */
    record Leaf(Object identity, Scalar scalar) implements Term {
        /** Marks a term that rests on a name which only the host defines. */
        static final Leaf UNDECLARED = new Leaf("undeclared", Scalar.INT);

        /** Whether the host chooses it. */
        boolean isSetting() {
            return identity instanceof Cell cell
                    ? cell.variable().storage() == Storage.UNIFORM
                    : identity instanceof String;
        }
    }

    /** A cell of a read-only variable, which is the same in every function. */
    record Cell(Variable variable, int cell) {}

    /** An {@link Op}, or a function that is known only by its name. */
    record Applied(Object function, List<Term> operands, Scalar scalar) implements Term {}

    static Term apply(Object function, List<Term> operands, Scalar scalar) {
        if (function instanceof Op relation && Relations.isRelation(relation) && !(operands.get(0) instanceof Known)) {
            Term left = operands.get(0);
            Term right = operands.get(1);
            if (left.base().equals(right.base()) && left.offset() != right.offset()) {
                return new Known(Constant.of(Relations.holds(relation, left.offset() - right.offset())));
            }
        }
        List<Constant> constants = new ArrayList<>(operands.size());
        for (Term operand : operands) {
            if (operand instanceof Known known) {
                constants.add(known.value);
            }
        }
        Constant folded = function instanceof Op op && constants.size() == operands.size()
                ? Evaluator.operation(op, constants, Type.Numeric.vector(scalar, 1))
                : null;
        return folded instanceof Constant.Components value ? new Known(value) : new Applied(function, operands, scalar);
    }

    /** This without the constants that are added to it or subtracted from it. */
    private Term base() {
        int shifted = shiftedOperand();
        return shifted < 0 ? this : ((Applied) this).operands.get(shifted).base();
    }

    /** The sum of those constants. */
    private double offset() {
        int shifted = shiftedOperand();
        if (shifted < 0) {
            return 0;
        }
        Applied sum = (Applied) this;
        double shift = ((Known) sum.operands.get(1 - shifted)).value.asDouble(0);
        return sum.operands.get(shifted).offset() + (sum.function == Op.ADD ? shift : -shift);
    }

    private int shiftedOperand() {
        if (!(this instanceof Applied sum) || (sum.function != Op.ADD && sum.function != Op.SUBTRACT)) {
            return -1;
        }
        return sum.operands.get(1) instanceof Known
                ? 0
                : sum.function == Op.ADD && sum.operands.get(0) instanceof Known ? 1 : -1;
    }

    default Term negated() {
        return apply(Op.NOT, List.of(this), Scalar.BOOL);
    }

    /** With each leaf replaced, and whatever then is constant folded. */
    default Term substitute(Function<Leaf, Term> replacement, StepBudget budget) {
        budget.spend(1);
        if (this instanceof Applied applied) {
            return apply(
                    applied.function,
                    applied.operands.stream()
                            .map(operand -> operand.substitute(replacement, budget))
                            .toList(),
                    applied.scalar);
        }
        return this instanceof Leaf leaf ? replacement.apply(leaf) : this;
    }

    default Stream<Leaf> leaves() {
        if (this instanceof Applied applied) {
            return applied.operands.stream().flatMap(Term::leaves);
        }
        return this instanceof Leaf leaf ? Stream.of(leaf) : Stream.empty();
    }
}
