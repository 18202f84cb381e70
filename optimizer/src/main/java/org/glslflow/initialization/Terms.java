package org.glslflow.initialization;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Guard;
import org.glslflow.analysis.Join;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.StepBudget;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.glslflow.range.Relations;
import org.jspecify.annotations.Nullable;

/** Turns one routine's expressions, values and guards into terms, looking through flags, counts and copies. */
final class Terms {
    private static final int DEEPEST_LOOKUP = 6;

    private final Facts facts;
    private final Ssa ssa;
    private final Ranges ranges;
    private final Map<Term, Interval> bounds;
    private final StepBudget budget;
    private int depth;

    /** Adds to {@code bounds} the range of each term that a condition compares. */
    Terms(Facts facts, Ranges ranges, Map<Term, Interval> bounds, StepBudget budget) {
        this.facts = facts;
        this.bounds = bounds;
        this.budget = budget;
        ssa = facts.ssa();
        this.ranges = ranges;
    }

    /** What holds when an edge or a point is reached through a guard, or null if that says nothing about values. */
    @Nullable
    Term of(Guard guard) {
        Expr condition = guard.condition();
        if (condition == null) {
            return null;
        } else if (guard.kind() != Guard.Kind.CASE) {
            return guard.kind() == Guard.Kind.TRUE
                    ? of(condition, 0)
                    : of(condition, 0).negated();
        }
        Stmt.Switch choice = (Stmt.Switch) guard.statement();
        List<Join> joins = ssa.site(choice).joins();
        int index = 0;
        while (joins.get(index).edges().get(0).point().guard() != guard) {
            index++;
        }
        Stmt.Case chosen = choice.cases().get(index);
        Term matches = matches(choice, chosen.labels());
        return chosen.isDefault() ? Term.apply(Op.OR, List.of(matches, matchesNoCase(choice)), Scalar.BOOL) : matches;
    }

    /** A switch that lists every value of three or more bits decodes a bit field, and has no other case. */
    Term matchesNoCase(Stmt.Switch choice) {
        List<Expr> labels =
                choice.cases().stream().flatMap(each -> each.labels().stream()).toList();
        int count = labels.size();
        boolean isBitField = count >= 8
                && Integer.bitCount(count) == 1
                && labels.stream()
                        .allMatch(label -> of(label, 0) instanceof Term.Known known
                                && known.value().bits(0) >= 0
                                && known.value().bits(0) < count);
        return isBitField
                ? new Term.Known(Constant.of(false))
                : matches(choice, labels).negated();
    }

    /** The test of a loop from 0 or {@code -r} up to and including a bound, which is meant to pass the first time. */
    @Nullable
    Term firstTest(Join head) {
        List<Stmt> body = ((Stmt.Loop) head.statement()).body();
        if (body.isEmpty()
                || !(body.get(0) instanceof Stmt.If test
                        && Ranges.isLoopTest(test)
                        && test.condition() instanceof Expr.Operation bound
                        && bound.op() == Op.LESS_EQUAL)) {
            return null;
        }
        Use counter = bound.operands().get(0) instanceof Expr.Load load ? ssa.use(load) : null;
        ExpressionCell start = counter != null && counter.value(0).definition().join() == head
                ? ExpressionCell.storedIn(counter.value(0).operand(0), ssa.layout())
                : null;
        Interval first = start == null ? null : ranges.of(start.expression(), start.cell());
        boolean startsLow = first != null
                && (first.max() <= 0
                        || first.isRelatedTo(ranges.of(bound.operands().get(1), 0)));
        return startsLow ? of(bound, 0) : null;
    }

    private Term matches(Stmt.Switch choice, List<Expr> labels) {
        Term any = new Term.Known(Constant.of(false));
        for (Expr label : labels) {
            Term equal = Term.apply(Op.EQUAL, List.of(bounded(choice.selector()), of(label, 0)), Scalar.BOOL);
            any = Term.apply(Op.OR, List.of(any, equal), Scalar.BOOL);
        }
        return any;
    }

    Term of(Value value, Scalar scalar) {
        ConstantValues.Known known = facts.constants().of(value);
        if (known != null && known.value() instanceof Constant.Components constant) {
            return new Term.Known(constant);
        } else if (value.variable().storage().isReadOnly()) {
            return new Term.Leaf(new Term.Cell(value.variable(), value.cell()), scalar);
        }
        ExpressionCell part = depth < DEEPEST_LOOKUP ? ExpressionCell.storedIn(value, ssa.layout()) : null;
        if (part == null || (scalar.isFloat() && !(part.expression() instanceof Expr.Load) && !isShift(part))) {
            return new Term.Leaf(value, scalar);
        }
        depth++;
        Term term = of(part.expression(), part.cell(), scalar);
        depth--;
        return term;
    }

    private boolean isShift(ExpressionCell sum) {
        return (sum.is(Op.ADD) || sum.is(Op.SUBTRACT))
                && (ranges.of(sum.operand(0)).isConstant()
                        || ranges.of(sum.operand(1)).isConstant());
    }

    private Term of(Expr expression, int cell) {
        return of(
                expression, cell, expression.type() instanceof Type.Numeric numeric ? numeric.scalar() : Scalar.FLOAT);
    }

    Term of(Expr whole, int wholeCell, Scalar scalar) {
        budget.spend(1);
        ExpressionCell part = new ExpressionCell(whole, wholeCell).innermost(ssa.layout());
        Expr expression = part.expression();
        if (expression instanceof Expr.Literal literal && literal.value() instanceof Constant.Components value) {
            return new Term.Known(value.component(part.cell()));
        } else if (expression instanceof Expr.Load load) {
            return loaded(load, part.cell(), scalar);
        }
        Object function = expression instanceof Expr.Operation operation
                ? operation.op()
                : expression instanceof Expr.Builtin call ? call.function().name() : "";
        boolean isComponentwise = Evaluator.isComponentwise(expression)
                || (function == Op.CONSTRUCT && size(expression.operands().get(0)) == 1 && size(expression) == 1);
        List<Term> operands = new ArrayList<>();
        for (Expr operand : expression.operands()) {
            if (!isComponentwise) {
                IntStream.range(0, size(operand)).forEach(cell -> operands.add(of(operand, cell)));
            } else if (function instanceof Op op && Relations.isRelation(op)) {
                operands.add(bounded(operand));
            } else {
                operands.add(of(operand, size(operand) == 1 ? 0 : part.cell()));
            }
        }
        if (expression instanceof Expr.Unknown) {
            operands.add(Term.Leaf.UNDECLARED);
        }
        return Term.apply(isComponentwise ? function : function + " " + part.cell(), operands, scalar);
    }

    private int size(Expr expression) {
        return ssa.layout().size(expression.type());
    }

    private Term bounded(Expr scalar) {
        Term term = of(scalar, 0);
        bounds.merge(term, ranges.of(scalar, 0), Interval::hull);
        return term;
    }

    /** Two loads of the same memory count as equal, which can only keep a finding back. */
    private Term loaded(Expr.Load load, int cell, Scalar scalar) {
        Value value = ssa.loaded(load, cell);
        if (value != null) {
            return of(value, scalar);
        }
        Place place = load.place();
        StringBuilder path = new StringBuilder(cell + " " + place.swizzle());
        place.path().forEach(step -> path.append(step instanceof Place.Field field ? field.name() : "[]"));
        List<Term> operands = new ArrayList<>(List.of(new Term.Leaf(String.valueOf(place.variable()), scalar)));
        place.operands().forEach(index -> operands.add(of(index, 0)));
        if (place.storage() == Storage.UNKNOWN) {
            operands.add(Term.Leaf.UNDECLARED);
        }
        return Term.apply(path.toString(), operands, scalar);
    }
}
