package org.glslflow.initialization;

import java.util.List;
import java.util.stream.IntStream;
import org.glslflow.analysis.StepBudget;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/**
 * The small whole values of a uniform for which a chain of tests takes no branch.
 *
 * @param setting the name of the uniform, or of the block's member
 * @param values a mask of those from 0 to 31
 */
public record UnlistedModes(String setting, int values) {
    /** Whether the chain has a branch for every whole number in a range. */
    public boolean areOutside(double least, double most) {
        return least >= 0
                && most < Integer.SIZE
                && least == Math.rint(least)
                && most == Math.rint(most)
                && IntStream.rangeClosed((int) least, (int) most).noneMatch(value -> (values >> value & 1) != 0);
    }

    /** Null unless the decisive conditions test one uniform and nothing else. */
    static @Nullable UnlistedModes of(Conditions conditions, CellLayout layout, StepBudget budget) {
        List<Term> tests = conditions.decisive();
        List<Term.Leaf> leaves = tests.stream().flatMap(Term::leaves).distinct().toList();
        if (leaves.size() != 1
                || !(leaves.get(0).identity() instanceof Term.Cell cell)
                || !leaves.get(0).isSetting()) {
            return null;
        }
        Scalar scalar = leaves.get(0).scalar();
        int values = 0;
        for (int value = 0; value < Integer.SIZE; value++) {
            Term mode = new Term.Known(
                    scalar.isFloat() ? Constant.ofFloat(scalar, value) : Constant.ofInteger(scalar, value));
            boolean isListed = tests.stream()
                    .anyMatch(test -> test.substitute(leaf -> mode, budget) instanceof Term.Known known
                            && !Evaluator.isTrue(known.value()));
            values |= isListed ? 0 : 1 << value;
        }
        Place place = layout.place(cell.variable(), new int[] {cell.cell()}, Type.Numeric.vector(scalar, 1));
        return new UnlistedModes(
                place != null && place.lastStep() instanceof Place.Field member
                        ? member.name()
                        : cell.variable().name(),
                values);
    }
}
