package org.glslflow.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Read-only traversal of the IR, in source order. Both sides of a {@link Stmt.Variant} are visited. */
public final class Walk {
    private Walk() {}

    /** The statement lists directly inside a statement. */
    public static List<List<Stmt>> blocks(Stmt statement) {
        if (statement instanceof Stmt.If branch) {
            return List.of(branch.then(), branch.otherwise());
        } else if (statement instanceof Stmt.Loop loop) {
            return List.of(loop.body(), loop.continuing());
        } else if (statement instanceof Stmt.Variant variant) {
            return List.of(variant.active(), variant.inactive());
        } else if (statement instanceof Stmt.Switch choice) {
            return choice.cases().stream().map(Stmt.Case::body).toList();
        }
        return List.of();
    }

    /** The expressions that a statement itself evaluates, with the indices of the places that it writes. */
    public static List<Expr> operands(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            List<Expr> indices = assign.target().operands();
            if (indices.isEmpty()) {
                return List.of(assign.value());
            }
            List<Expr> operands = new ArrayList<>(indices);
            operands.add(0, assign.value());
            return operands;
        } else if (statement instanceof Stmt.Call call) {
            return operandsOf(call);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return List.of(evaluate.value());
        } else if (statement instanceof Stmt.If branch) {
            return List.of(branch.condition());
        } else if (statement instanceof Stmt.Switch choice) {
            List<Expr> operands = new ArrayList<>(List.of(choice.selector()));
            choice.cases().forEach(each -> operands.addAll(each.labels()));
            return operands;
        } else if (statement instanceof Stmt.Return exit && exit.value() != null) {
            return List.of(exit.value());
        }
        return List.of();
    }

    private static List<Expr> operandsOf(Stmt.Call call) {
        List<Expr> operands = new ArrayList<>();
        for (Stmt.Argument argument : call.arguments()) {
            if (argument instanceof Stmt.Argument.Out out) {
                operands.addAll(out.place().operands());
            } else {
                operands.add(Objects.requireNonNull(argument.read()));
            }
        }
        if (call.result() != null) {
            operands.addAll(call.result().operands());
        }
        return operands;
    }

    /** The places that a statement itself names as written: a target, {@code out} arguments and a call's result. */
    public static List<Place> targets(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return List.of(assign.target());
        }
        if (!(statement instanceof Stmt.Call call)) {
            return List.of();
        }
        List<Place> targets = new ArrayList<>();
        for (Stmt.Argument argument : call.arguments()) {
            Place written = argument.written();
            if (written != null) {
                targets.add(written);
            }
        }
        if (call.result() != null) {
            targets.add(call.result());
        }
        return targets;
    }

    /** Visits every statement, each before those inside it. */
    public static void statements(List<Stmt> block, Consumer<Stmt> visitor) {
        for (Stmt statement : block) {
            visitor.accept(statement);
            for (List<Stmt> inner : blocks(statement)) {
                statements(inner, visitor);
            }
        }
    }

    /** Visits an expression and all inside it, each after its operands. */
    public static void expressions(Expr root, Consumer<Expr> visitor) {
        for (Expr operand : root.operands()) {
            expressions(operand, visitor);
        }
        visitor.accept(root);
    }

    /** Visits every expression of every statement. */
    public static void expressions(List<Stmt> block, Consumer<Expr> visitor) {
        statements(block, statement -> {
            for (Expr operand : operands(statement)) {
                expressions(operand, visitor);
            }
        });
    }

    /** Whether an expression, or any inside it, passes a test. */
    public static boolean any(Expr root, Predicate<Expr> test) {
        if (test.test(root)) {
            return true;
        }
        for (Expr operand : root.operands()) {
            if (any(operand, test)) {
                return true;
            }
        }
        return false;
    }
}
