package org.glslflow.runner.compile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/** What must be known of variables before their code is compiled: which a loop writes, and how arrays are indexed. */
final class VariableUsage {
    /** Stands for the value of {@link Instrumentation#shown}. */
    final Variable shown = new Variable(Port.SHOWN, Type.Numeric.vector(Scalar.FLOAT, 4), Storage.OUTPUT);

    private final StageProgram program;
    private final Stmt.@Nullable Evaluate shownStatement;
    private final IdentityHashMap<List<Stmt>, Set<Variable>> written = new IdentityHashMap<>();
    private final Set<Variable> writtenAtAnyIndex = new HashSet<>();
    private final Map<Variable, Integer> lengthsByUse = new HashMap<>();
    private final Set<Variable> globals = new LinkedHashSet<>();

    VariableUsage(StageProgram program, Stmt.@Nullable Evaluate shownStatement) {
        this.program = program;
        this.shownStatement = shownStatement;
        program.initializers().forEach(initializer -> writtenBy(initializer.body()));
        writtenBy(program.entry().body());
    }

    /** The variables that statements write, and the globals that their callees do. */
    Set<Variable> writtenBy(List<Stmt> block) {
        Set<Variable> found = written.get(block);
        if (found == null) {
            found = new LinkedHashSet<>();
            written.put(block, found);
            for (Stmt statement : block) {
                visit(statement, found);
            }
        }
        return found;
    }

    private void visit(Stmt statement, Set<Variable> found) {
        for (Place target : Walk.targets(statement)) {
            if (target.root() instanceof Variable variable) {
                found.add(variable);
                note(target);
                if (target.operands().stream().anyMatch(index -> !(index instanceof Expr.Literal))) {
                    writtenAtAnyIndex.add(variable);
                }
            }
        }
        for (Expr operand : Walk.operands(statement)) {
            Walk.expressions(operand, each -> {
                if (each instanceof Expr.Load load) {
                    note(load.place());
                }
            });
        }
        for (List<Stmt> inner : Walk.blocks(statement)) {
            found.addAll(writtenBy(inner));
        }
        Routine callee =
                statement instanceof Stmt.Call call ? program.routines().get(call.callee()) : null;
        if (callee != null) {
            List.copyOf(writtenBy(callee.body())).stream()
                    .filter(variable -> !variable.storage().isLocal())
                    .forEach(found::add);
        } else if (statement == shownStatement) {
            found.add(shown);
        }
    }

    private void note(Place place) {
        if (!(place.root() instanceof Variable variable)) {
            return;
        }
        if (variable.storage() == Storage.GLOBAL) {
            globals.add(variable);
        }
        if (Type.lengthOf(variable.type()) == Type.Array.UNSIZED
                && !place.path().isEmpty()
                && place.path().get(0) instanceof Place.Index step
                && Evaluator.evaluate(step.index()) instanceof Constant.Components index) {
            lengthsByUse.merge(variable, WordLayout.capped(index.bits(0) + 1), Math::max);
        }
    }

    boolean isWrittenAtAnyIndex(Variable variable) {
        return writtenAtAnyIndex.contains(variable);
    }

    /** One more than the highest constant index of an array that is declared without a size. */
    int lengthByUse(Variable variable) {
        return lengthsByUse.getOrDefault(variable, 1);
    }

    /** The private globals that are used. */
    Set<Variable> globals() {
        return globals;
    }
}
