package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.analysis.ConstantValues;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Point;
import org.glslflow.analysis.ReferenceCounts;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Value;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a loop that does nothing but copy the element at its counter, for every index of an array. It runs the
 * loop's test and step on constants, so any direction and any way of writing the bound will do.
 */
final class CopyLoop {
    private static final int DEEPEST_NEST = 8;
    private static final int LONGEST_ARRAY = 65_536;

    private final Facts facts;
    private final Site site;
    private final Stmt.If test;
    private final Stmt.Assign step;
    private final Variable counter;

    private CopyLoop(Facts facts, Site site, Stmt.If test, Stmt.Assign step, Variable counter) {
        this.facts = facts;
        this.site = site;
        this.test = test;
        this.step = step;
        this.counter = counter;
    }

    static @Nullable ElementCopy match(Facts facts, Stmt.Loop loop, Set<Variable> outerCounters) {
        List<Stmt> all =
                Stream.concat(loop.body().stream(), loop.continuing().stream()).toList();
        if (all.size() < 3
                || outerCounters.size() == DEEPEST_NEST
                || !(all.get(0) instanceof Stmt.If test && isExitTest(test))
                || !(all.get(all.size() - 1) instanceof Stmt.Assign step
                        && step.target().root() instanceof Variable counter)
                || !(counter.type() instanceof Type.Numeric type
                        && type.isScalar()
                        && facts.ssa().tracks(counter))) {
            return null;
        }
        Set<Variable> counters = new HashSet<>(outerCounters);
        counters.add(counter);
        List<Stmt> body = all.subList(1, all.size() - 1);
        CopyMatcher matcher = new CopyMatcher(facts, counters);
        List<ElementCopy> copies = matcher.match(body);
        for (ElementCopy each : copies) {
            List<Stmt> parts = new ArrayList<>(each.stores());
            parts.addAll(Objects.requireNonNullElse(each.counters(), List.of()));
            BitSet rest = matcher.sitesOf(body);
            rest.andNot(matcher.sitesOf(parts));
            if (rest.isEmpty()) {
                return new CopyLoop(facts, facts.ssa().site(loop), test, step, counter)
                        .overAllIndices(each, matcher.sitesOf(List.of(loop)));
            }
        }
        return null;
    }

    private static boolean isExitTest(Stmt.If test) {
        List<Stmt> arms = test.then().isEmpty() ? test.otherwise() : test.then();
        return test.then().size() + test.otherwise().size() == 1
                && arms.get(0) instanceof Stmt.Jump jump
                && jump.kind() == Stmt.Jump.Kind.BREAK;
    }

    static boolean isIndexedBy(Place.Step step, Variable counter) {
        return step instanceof Place.Index index
                && index.index() instanceof Expr.Load load
                && load.place().root() == counter;
    }

    private @Nullable ElementCopy overAllIndices(ElementCopy each, BitSet inside) {
        int into = counterStep(each.target());
        int from = counterStep(each.source());
        ElementCopy all = into < 0 || from < 0 ? null : each.widened(into, from);
        if (all == null
                || !visitsEachIndex(Type.lengthOf(each.target().prefix(into).type()))) {
            return null;
        }
        List<Stmt> setUp =
                each.counters() == null || isReadOutside(valueAt(site.after()), inside) ? null : setUp(inside);
        return new ElementCopy(all.target(), all.source(), List.of(site.statement()), setUp, site.index());
    }

    /** The one step that the counter indexes, or -1. */
    private int counterStep(Place place) {
        int[] steps = IntStream.range(0, place.path().size())
                .filter(i -> isIndexedBy(place.path().get(i), counter))
                .toArray();
        return steps.length == 1 ? steps[0] : -1;
    }

    private boolean visitsEachIndex(int length) {
        if (length > LONGEST_ARRAY) {
            return false;
        }
        BitSet visited = new BitSet();
        Constant value = firm(facts.constants().of(valueAt(site.before())));
        for (int count = 0; value instanceof Constant.Components index; count++) {
            Constant condition = evaluate(test.condition(), index);
            if (condition == null || Evaluator.isTrue(condition) != test.then().isEmpty()) {
                return condition != null && count == length;
            } else if (index.bits(0) < 0 || index.bits(0) >= length || visited.get((int) index.bits(0))) {
                return false;
            }
            visited.set((int) index.bits(0));
            value = evaluate(step.value(), index);
        }
        return false;
    }

    private @Nullable Constant evaluate(Expr expression, Constant index) {
        if (expression instanceof Expr.Load load && load.place().root() == counter) {
            return index;
        }
        return expression.operands().isEmpty()
                ? firm(facts.constants().of(expression))
                : Evaluator.evaluate(expression, operand -> evaluate(operand, index));
    }

    private static @Nullable Constant firm(ConstantValues.@Nullable Known known) {
        return known == null || known.provenance() == Expr.Provenance.CONFIGURED ? null : known.value();
    }

    private Value valueAt(Point point) {
        return facts.ssa().at(counter, point).value(0);
    }

    private boolean isReadOutside(Value value, BitSet inside) {
        return facts.ssa().uses(value).stream().anyMatch(use -> !isInside(use.site(), inside))
                || facts.ssa().merges(value).stream()
                        .anyMatch(merge -> !isInside(merge.definition().site(), inside)
                                && facts.liveness().isLive(merge));
    }

    private static boolean isInside(@Nullable Site other, BitSet inside) {
        return other != null && inside.get(other.index());
    }

    /** The counter's first assignment and its declaration, as far as only this loop needs them. */
    private List<Stmt> setUp(BitSet inside) {
        Value first = valueAt(site.before());
        if (!(first.definition().statement() instanceof Stmt.Assign initializer) || isReadOutside(first, inside)) {
            return List.of();
        }
        ReferenceCounts.Count count = facts.references().of(counter);
        boolean isOwn = count.assignments().size() == 2
                && facts.ssa().uses().stream()
                        .allMatch(use -> use.variable() != counter || isInside(use.site(), inside));
        return isOwn && count.declaration() != null ? List.of(count.declaration(), initializer) : List.of(initializer);
    }
}
