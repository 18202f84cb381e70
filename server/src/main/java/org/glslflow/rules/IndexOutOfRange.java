package org.glslflow.rules;

import java.util.function.Consumer;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.origin.Origin;
import org.glslflow.range.Interval;
import org.glslflow.text.Article;

/**
 * An index that leaves its array, vector or matrix, on the evidence of its range.
 *
 * <pre>
 * for (int i = 0; i &lt;= 4; i++) sum += weights[i]; // reported for float weights[4]
 * </pre>
 */
final class IndexOutOfRange implements Rule {
    @Override
    public String code() {
        return "index-out-of-range";
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        for (Site site : subject.facts().ssa().sites()) {
            if (site.before().isReachable()) {
                for (Expr.Load load : site.accesses().loads()) {
                    check(subject, site, load.place(), reports);
                }
                for (Place target : site.accesses().targets()) {
                    check(subject, site, target, reports);
                }
                for (Expr operand : Walk.operands(site.statement())) {
                    Walk.expressions(operand, inner -> {
                        if (inner instanceof Expr.Extract extract
                                && extract.step() instanceof Place.Index step
                                && !isSwizzle(extract)
                                && !isConfigured(extract.aggregate())) {
                            check(subject, site, extract.aggregate().type(), step.index(), reports);
                        }
                    });
                }
            }
        }
    }

    /** {@code v.zx[i]} is {@code v[ivec2(2, 0)[i]]}, with a table that the author never wrote. */
    private static boolean isSwizzle(Expr.Extract extract) {
        return extract.aggregate() instanceof Expr.Literal && extract.origin().equals(Origin.NONE);
    }

    private static boolean isConfigured(Expr table) {
        return table instanceof Expr.Literal literal && literal.provenance() == Expr.Provenance.CONFIGURED;
    }

    /** The driver or the configuration chooses the length of some arrays. */
    private static boolean hasOpenLength(Place place, Type container) {
        return container instanceof Type.Array
                && place.root() instanceof Variable variable
                && (variable.is(Variable.Trait.BUILT_IN) || variable.is(Variable.Trait.CONFIGURED));
    }

    private void check(Subject subject, Site site, Place place, Consumer<Report> reports) {
        Type container = place.root().type();
        for (Place.Step step : place.path()) {
            if (step instanceof Place.Index index && !hasOpenLength(place, container)) {
                check(subject, site, container, index.index(), reports);
            }
            container = step.type();
        }
    }

    private void check(Subject subject, Site site, Type container, Expr index, Consumer<Report> reports) {
        if (container instanceof Type.Numeric vector
                && index instanceof Expr.Extract table
                && isSwizzle(table)
                && table.step() instanceof Place.Index step) {
            Type swizzled = Type.Numeric.vector(
                    vector.scalar(), Type.lengthOf(table.aggregate().type()));
            check(subject, site, swizzled, step.index(), reports);
            return;
        }
        int length = Type.lengthOf(container);
        if (length <= 0 || index instanceof Expr.Literal || !(index.type() instanceof Type.Numeric)) {
            return;
        }
        Interval range = subject.ranges().of(index, 0);
        boolean leaves = range.min() >= length
                || range.max() < 0
                || (range.high().isEvident() && range.max() >= length)
                || (range.low().isEvident() && range.min() < 0);
        if (leaves
                && !isBitField(subject, new ExpressionCell(index, 0), range, length)
                && subject.ranges().isEvaluated(site, index)
                && subject.sourceMap().isAuthored(index.origin())) {
            long worst = (long)
                    (range.max() >= length && (range.high().isEvident() || range.min() >= length)
                            ? range.max()
                            : range.min());
            reports.accept(Report.warning(
                    this,
                    subject.mark(index.origin()),
                    "`" + subject.sourceMap().text(index.origin()) + (range.isConstant() ? "` is " : "` can be ")
                            + worst + ", but the indices of " + Article.quoted(container) + " go from 0 to "
                            + (length - 1)));
        }
    }

    /** The fewest bits that can hold every index, such as three for a cube's six faces, have values to spare. */
    private static boolean isBitField(Subject subject, ExpressionCell index, Interval range, int length) {
        ExpressionCell source = index.source(subject.facts().ssa());
        ExpressionCell converted = source.converted();
        return converted != null
                ? isBitField(subject, converted, range, length)
                : source.is(Op.BIT_AND) && range.min() == 0 && range.max() + 1 < 2.0 * length;
    }
}
