package org.glslflow.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.ExpressionCell;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Value;
import org.glslflow.findings.Subject;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Walk;
import org.glslflow.range.Affine;
import org.glslflow.range.Congruence;
import org.glslflow.range.Interval;
import org.glslflow.range.Ranges;
import org.glslflow.source.OperationPrecisions;
import org.jspecify.annotations.Nullable;

/** Finds where the values of a function do not fit the 16 bits that their operations may have. */
final class PrecisionLosses {
    private static final double LEAST_NORMAL = 0x1p-14;
    private static final double LARGEST = 65504;

    /** From here on, 16-bit floats are whole numbers. */
    private static final double LEAST_WHOLE = 1024;

    private static final double SCREEN_PIXELS = 1024;
    private static final int DEEPEST = 4;

    /** The worst first. */
    enum Kind {
        LOST_GUARD,
        LOST_FRACTION,
        PIXEL_PRODUCT,
        WIDE_INTEGER,
        LARGE_OPERAND,
        /** A large constant that is only stored or compared, where infinity often serves as well. */
        LARGE_LIMIT
    }

    /** {@code cause} is the value that does not fit, and {@code at} is what goes wrong because of it. */
    record Loss(Kind kind, Expr at, Expr cause, Precision precision) {}

    private final Ssa ssa;
    private final Ranges ranges;
    private final OperationPrecisions precisions;
    private final List<Loss> found = new ArrayList<>();

    PrecisionLosses(Subject subject) {
        ssa = subject.facts().ssa();
        ranges = subject.ranges();
        precisions = new OperationPrecisions(ssa, subject.sourceMap());
    }

    @Nullable
    Loss worstIn(Site site) {
        if (!precisions.isAnyReduced()) {
            return null;
        }
        found.clear();
        for (Expr operand : Walk.operands(site.statement())) {
            inspect(operand, null);
        }
        return found.isEmpty()
                ? null
                : found.stream()
                        .filter(loss -> ranges.isEvaluated(site, loss.at))
                        .min(Comparator.comparing(Loss::kind))
                        .orElse(null);
    }

    private void inspect(Expr expression, @Nullable Expr consumer) {
        expression.operands().forEach(operand -> inspect(operand, expression));
        Precision own = precisions.of(expression);
        Precision lower = own.isReduced() ? own : precisions.ofConsumer(expression);
        boolean isFloat = expression.type() instanceof Type.Numeric type && type.scalar() == Scalar.FLOAT;
        boolean isInteger =
                expression.type() instanceof Type.Numeric type && type.scalar().isInteger();
        for (ExpressionCell cell :
                lower.isReduced() ? ExpressionCell.componentsOf(expression) : List.<ExpressionCell>of()) {
            if (isInteger && isWide(cell, own)) {
                found.add(new Loss(Kind.WIDE_INTEGER, expression, expression, lower));
            } else if (isFloat && expression instanceof Expr.Literal && magnitude(cell) > LARGEST) {
                found.add(new Loss(
                        isArithmetic(consumer) ? Kind.LARGE_OPERAND : Kind.LARGE_LIMIT, expression, expression, lower));
            } else if (isFloat && own.isReduced() && isPixelProduct(cell)) {
                found.add(new Loss(Kind.PIXEL_PRODUCT, expression, expression, own));
            }
        }
        int divisor = isFloat ? divisorOf(expression) : -1;
        if (divisor >= 0 || expression.calls(BuiltinKind.FRACT) || expression.calls(BuiltinKind.MOD)) {
            for (ExpressionCell cell : ExpressionCell.componentsOf(expression)) {
                if (divisor >= 0) {
                    findGuard(expression, cell.operand(divisor), own, DEEPEST);
                } else {
                    findLostFraction(cell);
                }
            }
        } else if (isFloat) {
            ExpressionCell.componentsOf(expression).stream()
                    .filter(this::isFraction)
                    .forEach(this::findLostFraction);
        }
    }

    /** Whether it is {@code x - floor(x)}. */
    private boolean isFraction(ExpressionCell value) {
        ExpressionCell whole = value.is(Op.SUBTRACT) ? value.operand(1).source(ssa) : value;
        return value.is(Op.SUBTRACT)
                && whole.expression().calls(BuiltinKind.FLOOR)
                && Congruence.holds(ssa, value.operand(0), whole.operand(0));
    }

    private static boolean isArithmetic(@Nullable Expr expression) {
        return expression instanceof Expr.Operation operation
                ? Set.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE).contains(operation.op())
                : expression != null && (expression.calls(BuiltinKind.MOD) || expression.calls(BuiltinKind.DOT));
    }

    /** The size of a constant, and 0 for anything else. */
    private double magnitude(ExpressionCell cell) {
        Interval range = ranges.of(cell);
        return range.isConstant() ? Math.abs(range.min()) : 0;
    }

    /** Which operand must not be zero, or -1. */
    private static int divisorOf(Expr expression) {
        if (expression instanceof Expr.Operation operation) {
            return operation.op() == Op.DIVIDE ? 1 : -1;
        }
        return expression.calls(BuiltinKind.INVERSE_SQRT)
                        || expression.calls(BuiltinKind.LOG)
                        || expression.calls(BuiltinKind.LOG2)
                ? 0
                : -1;
    }

    /** Looks in a divisor's factors for a tiny constant that is all that keeps one from zero. */
    private void findGuard(Expr division, ExpressionCell divisor, Precision later, int depth) {
        Precision precision = reducedOnTheWay(divisor, later);
        ExpressionCell source = divisor.source(ssa);
        Expr computed = source.expression();
        boolean guards = source.is(Op.ADD) || computed.calls(BuiltinKind.MAX) || computed.calls(BuiltinKind.CLAMP);
        if (guards && precision.isReduced()) {
            for (int i = 0; i < 2; i++) {
                double guard = magnitude(source.operand(i));
                Interval rest = ranges.of(source.operand(1 - i));
                if (guard > 0 && guard < LEAST_NORMAL && rest.min() <= 0 && !rest.isConstant()) {
                    found.add(new Loss(
                            Kind.LOST_GUARD, division, source.operand(i).expression(), precision));
                } else if (source.is(Op.ADD)
                        && depth > 0
                        && rest.min() <= 0
                        && !rest.isConstant()
                        && source.operand(i).is(Op.ADD)) {
                    findGuard(division, source.operand(i), precision, depth - 1);
                }
            }
        } else if (precision.isReduced() && !alternatives(source).isEmpty()) {
            for (ExpressionCell choice : alternatives(source)) {
                if (magnitude(choice) > 0 && magnitude(choice) < LEAST_NORMAL) {
                    found.add(new Loss(Kind.LOST_GUARD, division, choice.expression(), precision));
                }
            }
        } else if (depth > 0 && (source.is(Op.MULTIPLY) || computed.calls(BuiltinKind.SQRT))) {
            // A root brings a guard back into range, so only the precision before it counts.
            for (int i = 0; i < computed.operands().size(); i++) {
                findGuard(division, source.operand(i), precisions.of(computed), depth - 1);
            }
        }
    }

    /** What a {@code ?:} or an {@code if} chooses a value from. */
    private List<ExpressionCell> alternatives(ExpressionCell value) {
        if (value.is(Op.SELECT)) {
            return List.of(value.operand(1), value.operand(2));
        }
        Value merged = value.loaded(ssa);
        return merged == null
                        || merged.kind() != Definition.Kind.PHI
                        || !(merged.definition().statement() instanceof Stmt.If)
                ? List.of()
                : IntStream.range(0, merged.operandCount())
                        .mapToObj(i -> ExpressionCell.storedIn(merged.operand(i), ssa.layout()))
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** A reduced precision that a value is computed, stored or used in, or else full precision. */
    private Precision reducedOnTheWay(ExpressionCell value, Precision used) {
        return Stream.of(precisions.of(value.source(ssa).expression()), precisions.of(value.expression()), used)
                .filter(Precision::isReduced)
                .findFirst()
                .orElse(Precision.HIGH);
    }

    private void findLostFraction(ExpressionCell call) {
        ExpressionCell argument = call.operand(0);
        Precision precision = reducedOnTheWay(argument, precisions.of(call.expression()));
        double period = call.expression().calls(BuiltinKind.MOD) ? magnitude(call.operand(1)) : 1;
        if (!precision.isReduced() || period == 0 || ranges.of(argument).isConstant()) {
            return;
        }
        Interval range = ranges.of(argument);
        if (Math.max(range.max(), -range.min()) >= LEAST_WHOLE * period
                && scale(argument, DEEPEST) >= LEAST_WHOLE * period) {
            found.add(new Loss(Kind.LOST_FRACTION, call.expression(), argument.expression(), precision));
        }
    }

    /** The constant factor of a product, or of the largest term of a sum. */
    private double scale(ExpressionCell value, int depth) {
        Affine form = Affine.of(ranges, value);
        ExpressionCell root = form.root();
        double inner = 1;
        if (depth > 0 && !form.isConstant() && (root.is(Op.MULTIPLY) || root.is(Op.ADD) || root.is(Op.SUBTRACT))) {
            double first = scale(root.operand(0), depth - 1);
            double second = scale(root.operand(1), depth - 1);
            inner = root.is(Op.MULTIPLY) ? first * second : Math.max(first, second);
        }
        return Math.abs(form.slope()) * inner;
    }

    private boolean isPixelProduct(ExpressionCell product) {
        Expr expression = product.expression();
        if (expression.calls(BuiltinKind.DISTANCE)) {
            double size = differenceInPixels(product, DEEPEST);
            return size * size > LARGEST;
        }
        // A length is the root of a sum of squares.
        boolean isSquare = expression.calls(BuiltinKind.LENGTH)
                || (expression.calls(BuiltinKind.POW) && magnitude(product.operand(1)) >= 2);
        if (!isSquare && !product.is(Op.MULTIPLY) && !expression.calls(BuiltinKind.DOT)) {
            return false;
        }
        double first = pixels(product.operand(0), DEEPEST);
        return first > 0 && first * (isSquare ? first : pixels(product.operand(1), DEEPEST)) > LARGEST;
    }

    /** How large a value gets on a screen if it counts pixels, and otherwise 0. */
    private double pixels(ExpressionCell value, int depth) {
        Affine form = Affine.of(ranges, value);
        ExpressionCell root = form.root();
        Value loaded = root.loaded(ssa);
        double size = 0;
        if (loaded != null) {
            size = loaded.variable().name().equals("gl_FragCoord") && loaded.cell() < 2 ? SCREEN_PIXELS : 0;
        } else if (depth > 0 && (root.is(Op.ADD) || root.is(Op.SUBTRACT))) {
            size = differenceInPixels(root, depth - 1);
        } else if (depth > 0
                && (root.expression().calls(BuiltinKind.FLOOR)
                        || root.expression().calls(BuiltinKind.ABS))) {
            size = pixels(root.operand(0), depth - 1);
        }
        return Math.abs(form.slope()) * size;
    }

    /** Two operands that both count pixels may be a pixel and the corner of its cell. */
    private double differenceInPixels(ExpressionCell difference, int depth) {
        double first = pixels(difference.operand(0), depth);
        double second = pixels(difference.operand(1), depth);
        return first > 0 && second > 0 ? 0 : first + second;
    }

    private boolean isWide(ExpressionCell value, Precision own) {
        Expr expression = value.expression();
        if (value.is(Op.SHIFT_LEFT) || value.is(Op.SHIFT_RIGHT)) {
            if (magnitude(value.operand(1)) >= Short.SIZE && (own.isReduced() || value.is(Op.SHIFT_LEFT))) {
                return true;
            }
        } else if (value.is(Op.MULTIPLY) && (isPixelProduct(value) || pixels(value, DEEPEST) > 0xFFFF)) {
            return true;
        } else if (expression.calls(BuiltinKind.BIT_CAST) || expression.calls(BuiltinKind.PACK_HALF_2X16)) {
            return true;
        }
        Interval range = ranges.of(value);
        boolean isComputed = expression instanceof Expr.Literal || value.is(Op.MULTIPLY) || value.is(Op.SHIFT_LEFT);
        return isComputed
                && ((range.high().isEvident() && range.max() > 0xFFFF && range.min() != 0xFFFF_FFFFL)
                        || (range.low().isEvident() && range.min() < -0xFFFF));
    }
}
