package org.glslflow.preview;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Op;
import org.glslflow.ir.Routine;
import org.jspecify.annotations.Nullable;

/**
 * Makes a stage's loops end, since a GPU cannot be interrupted and the editor draws with it too. All loops of an invocation
 * share one budget of turns. A loop that plainly counts to a constant is left alone, so that a driver can still unroll it.
 */
final class LoopGuard {
    private static final int MOST_TURNS = 100_000;

    /** With this uniform set, only the fragments that have used up their budget are drawn. */
    private static final String PROBE = "glslflow_probe";

    private static final String TURNS = "glslflow_turns";
    private static final String GUARDED_MAIN = "glslflow_main";

    private boolean isUsed;

    /** Adds the budget to the conditions among a function's tokens. */
    void guard(Item item, List<String> tokens) {
        if (item.body() != null) {
            item.body().statements().forEach(statement -> guard(statement, item, tokens));
        }
    }

    /** What must come before the stage's code. */
    String declarations() {
        return isUsed ? "int " + TURNS + " = 0;\n#define " + Routine.MAIN + " " + GUARDED_MAIN + "\n" : "";
    }

    /** What must come after it. */
    String entry(boolean isFragment) {
        String probe = isFragment ? "if (%s && %s <= %s) discard;".formatted(PROBE, TURNS, MOST_TURNS) : "";
        return isUsed
                ? "#undef %1$s\nuniform bool %2$s;\nvoid %1$s() { %3$s(); %4$s }\n"
                        .formatted(Routine.MAIN, PROBE, GUARDED_MAIN, probe)
                : "";
    }

    private void guard(@Nullable TypedStmt statement, Item item, List<String> tokens) {
        if (statement instanceof TypedStmt.Block block) {
            block.statements().forEach(inner -> guard(inner, item, tokens));
        } else if (statement instanceof TypedStmt.If branch) {
            guard(branch.then(), item, tokens);
            guard(branch.otherwise(), item, tokens);
        } else if (statement instanceof TypedStmt.Switch choice) {
            choice.cases().forEach(each -> each.body().forEach(inner -> guard(inner, item, tokens)));
        } else if (statement instanceof TypedStmt.Loop loop) {
            if (!isCounted(loop, Objects.requireNonNull(item.body()))) {
                guardCondition(loop, item, tokens);
            }
            guard(loop.body(), item, tokens);
        }
    }

    /** Not with a {@code break}: in a loop that has one, some drivers give no derivatives. */
    private void guardCondition(TypedStmt.Loop loop, Item item, List<String> tokens) {
        int start = loop.origin().start();
        boolean isFor = item.chunk().token(start).is("for");
        int opening = loop.testsFirst()
                ? start + 1
                : WebGlSource.next("while", loop.body().origin().end(), item) + 1;
        int before = isFor ? WebGlSource.next(";", opening + 1, item) : opening;
        int after = WebGlSource.next(isFor ? ";" : ")", before + 1, item);
        tokens.set(before, tokens.get(before) + " ++" + TURNS + " <= " + MOST_TURNS + " && (");
        tokens.set(after, (after == before + 1 ? "true" : "") + ") " + tokens.get(after));
        isUsed = true;
    }

    /** As in {@code for (int i = 0; i < 8; i++)}, if the body leaves {@code i} alone. */
    private static boolean isCounted(TypedStmt.Loop loop, Body body) {
        TypedStmt first = loop.initializer() instanceof TypedStmt.Block block
                        && block.statements().size() == 1
                ? block.statements().get(0)
                : loop.initializer();
        if (!(first instanceof TypedStmt.Declare counter
                && loop.condition() instanceof TypedExpr.Operation test
                && test.operands().size() == 2
                && names(test.operands().get(0), counter.symbol()))) {
            return false;
        }
        double start = numberOf(counter.initializer());
        double bound = numberOf(test.operands().get(1));
        double stride = strideOf(loop.step(), counter.symbol());
        boolean isSigned = !counter.symbol().type().toString().startsWith("u");
        boolean approaches = switch (test.op()) {
            case LESS, LESS_EQUAL -> stride > 0;
            case GREATER, GREATER_EQUAL -> stride < 0 && isSigned;
            case NOT_EQUAL ->
                Math.abs(stride) == 1 && start % 1 == 0 && bound % 1 == 0 && (bound - start) * stride >= 0;
            default -> false;
        };
        return approaches
                && Math.abs(start) + Math.abs(bound) <= MOST_TURNS * Math.abs(stride)
                && body.names().occurrences().stream()
                        .noneMatch(use -> use.symbol() == counter.symbol()
                                && use.role().writes()
                                && use.token() >= loop.body().origin().start());
    }

    /** NaN unless it adds a constant to the counter. */
    private static double strideOf(@Nullable TypedExpr step, VariableSymbol counter) {
        if (step instanceof TypedExpr.Increment increment && names(increment.target(), counter)) {
            return increment.op() == Op.ADD ? 1 : -1;
        } else if (step instanceof TypedExpr.Assignment sum && names(sum.target(), counter)) {
            return numberOf(sum.value()) * (sum.op() == Op.ADD ? 1 : sum.op() == Op.SUBTRACT ? -1 : Double.NaN);
        }
        return Double.NaN;
    }

    private static boolean names(TypedExpr expression, VariableSymbol variable) {
        return expression instanceof TypedExpr.Name name && name.symbol() == variable;
    }

    /** NaN unless it is a constant. */
    private static double numberOf(@Nullable TypedExpr expression) {
        return expression != null && expression.constant() instanceof Constant.Components number
                ? number.asDouble(0)
                : Double.NaN;
    }
}
