package org.glslflow.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Report;
import org.glslflow.findings.Rule;
import org.glslflow.findings.Subject;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.range.Interval;
import org.jspecify.annotations.Nullable;

/**
 * An interpolated input that is used as an exact number. Even between equal values, interpolation can be off in the last bit.
 *
 * <pre>
 * in float material;
 * if (material == 6.0) color.a = 0.7; // reported
 * </pre>
 */
final class InterpolatedId implements Rule {
    /** Before this, the components of a vector are likely to be coordinates, whose whole part is a cell of a grid. */
    private static final int FIRST_SPARE_COMPONENT = 2;

    @Override
    public String code() {
        return "interpolated-id";
    }

    @Override
    public boolean followsCalls() {
        return true;
    }

    @Override
    public void check(Subject subject, Consumer<Report> reports) {
        Ssa ssa = subject.facts().ssa();
        if (subject.sourceMap().language().stage() != Stage.FRAGMENT
                || ssa.variables().stream().noneMatch(InterpolatedId::mayBeInterpolated)) {
            return;
        }
        // One report for each input, since one qualifier cures all its uses.
        Map<Value, Report> found = new LinkedHashMap<>();
        for (Site site : ssa.sites()) {
            if (site.statement() instanceof Stmt.Switch choice) {
                checkTruncated(subject, choice.selector(), found);
            }
            for (Expr.Load load : site.accesses().loads()) {
                load.place().operands().forEach(index -> checkTruncated(subject, index, found));
            }
            for (Place target : site.accesses().targets()) {
                target.operands().forEach(index -> checkTruncated(subject, index, found));
            }
        }
        subject.ranges().forEachOperation((site, expression) -> {
            ExpressionCell test = new ExpressionCell(expression, 0);
            for (int side = 0; side < 2 && (test.is(Op.EQUAL) || test.is(Op.NOT_EQUAL)); side++) {
                checkCompared(subject, test.operand(side), test.operand(1 - side), found);
            }
        });
        found.values().forEach(reports);
    }

    private static boolean mayBeInterpolated(Variable variable) {
        return variable.storage() == Storage.INPUT
                && !variable.is(Variable.Trait.FLAT)
                && !variable.is(Variable.Trait.BUILT_IN)
                && !variable.is(Variable.Trait.CONFIGURED);
    }

    /** The input that a value is an exact copy of, if that is an interpolated float. */
    private static @Nullable Value inputOf(Subject subject, ExpressionCell value) {
        ExpressionCell source = value.source(subject.facts().ssa());
        Value input = source.loaded(subject.facts().ssa());
        if (input == null
                || !mayBeInterpolated(input.variable())
                || !(value.expression().type() instanceof Type.Numeric type
                        && type.isScalar()
                        && type.scalar().isFloat())) {
            return null;
        }
        for (Symbol symbol : subject.sourceMap().symbolsIn(source.expression().origin())) {
            Qualifiers qualifiers = symbol instanceof FieldSymbol field
                    ? field.qualifiers()
                    : symbol instanceof VariableSymbol variable ? variable.qualifiers() : Qualifiers.NONE;
            if (qualifiers.words().stream().anyMatch(word -> word.equals("flat") || word.startsWith("per"))) {
                return null;
            }
        }
        return input;
    }

    /** Zero is interpolated exactly, and two inputs that are compared may be meant to have the same error. */
    private void checkCompared(Subject subject, ExpressionCell value, ExpressionCell other, Map<Value, Report> found) {
        Value input = inputOf(subject, value);
        if (input == null) {
            checkTruncated(subject, value.expression(), found);
            return;
        }
        Interval id = subject.ranges().of(other);
        if (!id.is(0)
                && inputOf(subject, other) == null
                && value.expression().origin().isWritten()) {
            Report report = report(
                    subject,
                    value.expression(),
                    "it may miss " + subject.quote(other.expression()) + " by a rounding error");
            boolean isWhole = id.isConstant() && id.min() == Math.rint(id.min());
            found.putIfAbsent(input, isWhole ? withRounding(report, subject, value.expression()) : report);
        }
    }

    private void checkTruncated(Subject subject, Expr whole, Map<Value, Report> found) {
        Ssa ssa = subject.facts().ssa();
        ExpressionCell value = new ExpressionCell(whole, 0);
        for (ExpressionCell inner = uncut(value.source(ssa)); inner != null; inner = uncut(value.source(ssa))) {
            value = inner;
        }
        ExpressionCell source = value.source(ssa);
        Value input = value.expression() == whole ? null : inputOf(subject, value);
        if (input == null || !value.expression().origin().isWritten()) {
            return;
        }
        Report report = withRounding(
                report(
                        subject,
                        value.expression(),
                        "it may fall just short of a whole number, and be cut down to the one before"),
                subject,
                value.expression());
        Place place = ((Expr.Load) source.expression()).place();
        if (place.pathType().equals(Type.FLOAT)) {
            found.putIfAbsent(input, report);
        } else if ((place.swizzle() == null ? source.cell() : place.swizzle().get(source.cell()))
                >= FIRST_SPARE_COMPONENT) {
            found.putIfAbsent(input, report.asHint());
        }
    }

    /** The operand of a conversion to an integer, of an integer offset, or of a built-in that drops the fraction. */
    private static @Nullable ExpressionCell uncut(ExpressionCell value) {
        Expr expression = value.expression();
        if (expression.calls(BuiltinKind.FLOOR) || expression.calls(BuiltinKind.TRUNC)) {
            return value.operand(0);
        }
        if (!(expression.type() instanceof Type.Numeric type && type.scalar().isInteger())) {
            return null;
        }
        boolean isOffset =
                (value.is(Op.ADD) || value.is(Op.SUBTRACT)) && value.operand(1).expression() instanceof Expr.Literal;
        return isOffset ? value.operand(0) : value.converted();
    }

    private Report report(Subject subject, Expr value, String consequence) {
        return Report.warning(
                this,
                subject.mark(value.origin()),
                subject.quote(value) + " is interpolated, so " + consequence + "; round it, or declare it `flat`");
    }

    private static Report withRounding(Report report, Subject subject, Expr value) {
        String rounded = "floor(" + subject.sourceMap().text(value.origin()) + " + 0.5)";
        return report.withCure(
                "Replace with `" + rounded + "` (changes the result between whole numbers)", value.origin(), rounded);
    }
}
