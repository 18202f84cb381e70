package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.glslflow.range.Relations;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.OperationPrecisions;
import org.glslflow.source.SourceMap;

/** Says in what precision a variable is kept or an operation is computed, where qualifiers have an effect. */
public final class PrecisionHover {
    private PrecisionHover() {}

    /** Empty unless the precision is reduced, since a declaration does not show the default that it takes. */
    static String ofVariable(Variable variable, Language language) {
        return OperationPrecisions.matterIn(language)
                        && variable.precision().isReduced()
                        && (language.isEs() || !variable.is(Variable.Trait.BUILT_IN))
                ? "Kept in " + describe(variable.precision(), variable.type())
                : "";
    }

    /** The paragraphs on the operator, or the call of a built-in, that a token belongs to; none for any other token. */
    public static List<String> ofOperation(Unit unit, Item item, int token) {
        Routine routine = item.routine();
        Language language = item.chunk().language();
        if (routine == null || !OperationPrecisions.matterIn(language)) {
            return List.of();
        }
        Facts facts = unit.program().facts(routine);
        Ranges ranges = new Ranges(unit.program(), facts);
        List<Expr> around = new ArrayList<>();
        ranges.forEachOperation((site, expression) -> {
            Origin here = Origin.token(token);
            if (expression.origin().contains(here)
                    && expression.operands().stream()
                            .noneMatch(operand -> operand.origin().contains(here))) {
                around.add(expression);
            }
        });
        Expr operation = around.isEmpty() ? null : around.get(0);
        // A comparison is computed in the precision of its operands.
        Expr number = operation instanceof Expr.Operation test && Relations.isRelation(test.op())
                ? test.operands().get(0)
                : operation;
        if (operation == null
                || number == null
                || !(number.type() instanceof Type.Numeric type)
                || type.scalar() == Scalar.BOOL) {
            return List.of();
        }
        SourceMap sourceMap = new ItemSourceMap(unit, item);
        Precision precision = new OperationPrecisions(facts.ssa(), sourceMap).of(operation);
        if (!precision.isReduced() && !language.isEs()) {
            return List.of();
        }
        Wording wording = new Wording(sourceMap, true);
        String range = ExpressionCell.componentsOf(operation).stream()
                .map(ranges::of)
                .reduce(Interval::hull)
                .map(hull -> number == operation ? hull.spell(type.scalar()) : null)
                .orElse(null);
        return List.of(
                wording.code(operation.origin()) + " is computed in " + describe(precision, type),
                range == null ? "" : "Range " + wording.code(range));
    }

    /** With the least that GLSL ES 3.00 promises for it. */
    private static String describe(Precision precision, Type type) {
        Type element = type instanceof Type.Array array ? array.element() : type;
        String name = "`" + precision.qualifier + "`";
        if (!(element instanceof Type.Numeric numeric) || !precision.isReduced()) {
            return name;
        } else if (numeric.scalar().isInteger()) {
            return name + ", which may have only " + (precision == Precision.LOW ? 9 : 16) + " bits";
        }
        return name
                + (precision == Precision.LOW
                        ? ", which need only reach ±2, in steps of 1/256"
                        : ", which need only reach ±16384, with 3 digits and nothing between 0 and 6.1e-5");
    }
}
