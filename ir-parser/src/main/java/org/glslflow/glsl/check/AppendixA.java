package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Op;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The limits that GLSL ES 1.00 lets a compiler put on loops and indices, so that it can unroll every loop. What is unknown or
 * wrong in another way passes.
 */
final class AppendixA {
    private static final Set<Op> COMPARISONS =
            Set.of(Op.LESS, Op.LESS_EQUAL, Op.GREATER, Op.GREATER_EQUAL, Op.EQUAL, Op.NOT_EQUAL);

    private final CheckContext cx;
    /** Those of the loops around. */
    private final List<Variable> counters = new ArrayList<>();

    private AppendixA(CheckContext cx) {
        this.cx = cx;
    }

    static void check(CheckContext cx, List<TypedStmt> statements) {
        Version version = cx.language.version();
        if (cx.language.conventions().limitsEs100() && version != null && version.number() == 100) {
            statements.forEach(new AppendixA(cx)::statement);
        }
    }

    private void statement(@Nullable TypedStmt statement) {
        if (statement instanceof TypedStmt.Block block) {
            block.statements().forEach(this::statement);
        } else if (statement instanceof TypedStmt.Declare declaration) {
            expression(declaration.initializer());
        } else if (statement instanceof TypedStmt.Evaluate evaluation) {
            expression(evaluation.value());
        } else if (statement instanceof TypedStmt.Return exit) {
            expression(exit.value());
        } else if (statement instanceof TypedStmt.If branch) {
            expression(branch.condition());
            statement(branch.then());
            statement(branch.otherwise());
        } else if (statement instanceof TypedStmt.Loop loop) {
            loop(loop);
        }
    }

    private void loop(TypedStmt.Loop loop) {
        Origin keyword = loop.origin().first();
        TypedStmt.Declare counter = loop.initializer() instanceof TypedStmt.Block header
                        && header.statements().size() == 1
                        && header.statements().get(0) instanceof TypedStmt.Declare only
                ? only
                : null;
        if (!cx.chunk.token(keyword.start()).is("for")) {
            report(keyword, "the only loop is `for`");
        } else if (counter == null || !isCounterType(counter.symbol().type())) {
            report(keyword, "a loop must declare one `int` or `float` as its counter");
        } else {
            header(loop, counter, keyword);
        }
        if (counter != null) {
            counters.add(counter.symbol().variable());
        }
        statement(loop.body());
        if (counter != null) {
            counters.remove(counters.size() - 1);
        }
    }

    private static boolean isCounterType(Type type) {
        return type.equals(Type.INT) || type.equals(Type.FLOAT) || Shapes.isUnknown(type);
    }

    private void header(TypedStmt.Loop loop, TypedStmt.Declare counter, Origin keyword) {
        Variable variable = counter.symbol().variable();
        TypedExpr first = counter.initializer();
        TypedExpr condition = loop.condition();
        TypedExpr step = loop.step();
        if (first == null || !isConstant(first, List.of())) {
            report(first == null ? counter.name() : first.origin(), "a loop's counter must start at a constant");
        } else if (condition == null || !isBound(condition, variable)) {
            report(condition == null ? keyword : condition.origin(), "a loop must compare its counter with a constant");
        } else if (step == null || !isStep(step, variable)) {
            report(
                    step == null ? keyword : step.origin(),
                    "a loop must add a constant to its counter, or subtract one");
        }
    }

    private static boolean isBound(TypedExpr condition, Variable counter) {
        return condition instanceof TypedExpr.Opaque
                || (condition instanceof TypedExpr.Operation comparison
                        && COMPARISONS.contains(comparison.op())
                        && named(comparison.operands().get(0)) == counter
                        && isConstant(comparison.operands().get(1), List.of()));
    }

    private static boolean isStep(TypedExpr step, Variable counter) {
        if (step instanceof TypedExpr.Assignment assignment) {
            return (assignment.op() == Op.ADD || assignment.op() == Op.SUBTRACT)
                    && named(assignment.target()) == counter
                    && isConstant(assignment.value(), List.of());
        }
        return step instanceof TypedExpr.Opaque
                || (step instanceof TypedExpr.Increment increment && named(increment.target()) == counter);
    }

    private void expression(@Nullable TypedExpr expression) {
        if (expression instanceof TypedExpr.Assignment assignment) {
            written(assignment.target());
        } else if (expression instanceof TypedExpr.Increment increment) {
            written(increment.target());
        } else if (expression instanceof TypedExpr.Call call) {
            call.arguments().stream()
                    .filter(argument -> argument.direction() != FunctionSymbol.Direction.IN)
                    .forEach(argument -> written(argument.value()));
        } else if (expression instanceof TypedExpr.Index index
                && !mayTakeAnyIndex(index.base())
                && !isConstant(index.index(), counters)) {
            report(index.index().origin(), "an index must be made of constants and loop counters");
        }
        if (expression != null) {
            parts(expression).forEach(this::expression);
        }
    }

    private void written(TypedExpr target) {
        Variable variable = named(target);
        if (variable != null && counters.contains(variable)) {
            report(target.origin(), "a loop's body cannot change its counter");
        }
    }

    /** A vertex shader's uniforms may. */
    private boolean mayTakeAnyIndex(TypedExpr base) {
        if (base instanceof TypedExpr.Name name) {
            Storage storage = name.symbol().variable().storage();
            return storage == Storage.UNKNOWN || (storage == Storage.UNIFORM && cx.language.stage() != Stage.FRAGMENT);
        }
        return (base instanceof TypedExpr.Field || base instanceof TypedExpr.Index)
                && mayTakeAnyIndex(parts(base).get(0));
    }

    private static @Nullable Variable named(TypedExpr expression) {
        return expression instanceof TypedExpr.Name name ? name.symbol().variable() : null;
    }

    private static boolean isConstant(TypedExpr expression, List<Variable> alsoAllowed) {
        if (expression.constant() != null || expression instanceof TypedExpr.Opaque) {
            return true;
        } else if (expression instanceof TypedExpr.Name name) {
            VariableSymbol.Kind kind = name.symbol().kind();
            return kind == VariableSymbol.Kind.CONSTANT
                    || kind == VariableSymbol.Kind.UNDECLARED
                    || alsoAllowed.contains(name.symbol().variable());
        } else if (expression instanceof TypedExpr.Call call && call.callee() instanceof Callee.Signature) {
            return false;
        }
        return parts(expression).stream().allMatch(part -> isConstant(part, alsoAllowed));
    }

    private static List<TypedExpr> parts(TypedExpr node) {
        if (node instanceof TypedExpr.Operation operation) {
            return operation.operands();
        } else if (node instanceof TypedExpr.Call call) {
            return call.arguments().stream().map(TypedExpr.Argument::value).toList();
        } else if (node instanceof TypedExpr.Index index) {
            return List.of(index.base(), index.index());
        } else if (node instanceof TypedExpr.Assignment assignment) {
            return List.of(assignment.target(), assignment.value());
        } else if (node instanceof TypedExpr.Sequence sequence) {
            return List.of(sequence.first(), sequence.second());
        } else if (node instanceof TypedExpr.Field field) {
            return List.of(field.base());
        } else if (node instanceof TypedExpr.Swizzled swizzled) {
            return List.of(swizzled.base());
        }
        return node instanceof TypedExpr.Increment increment ? List.of(increment.target()) : List.of();
    }

    private void report(Origin origin, String rule) {
        cx.report(SemanticError.BEYOND_APPENDIX_A, origin, rule);
    }
}
