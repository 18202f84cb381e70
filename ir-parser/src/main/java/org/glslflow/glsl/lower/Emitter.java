package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/** The statements lowered so far, as a stack: an inner block is emitted on top, then taken off and wrapped. */
final class Emitter {
    private final List<Stmt> statements = new ArrayList<>();
    private int temporaries;

    void add(Stmt statement) {
        statements.add(statement);
    }

    void addAll(List<Stmt> more) {
        statements.addAll(more);
    }

    /** Emits what only another configuration runs, unless it does nothing. */
    void addElsewhere(Stmt.Opaque other) {
        if (!other.named().isEmpty() || other.mayCall() || other.mayJump()) {
            add(new Stmt.Variant(List.of(), List.of(other), other.origin()));
        }
    }

    int mark() {
        return statements.size();
    }

    List<Stmt> takeSince(int mark) {
        if (mark == statements.size()) {
            return List.of();
        }
        List<Stmt> top = statements.subList(mark, statements.size());
        List<Stmt> taken = List.copyOf(top);
        top.clear();
        return taken;
    }

    /** Emits the declarations among {@code block}, for the sake of uses after it, and returns the rest. */
    List<Stmt> hoistDeclarations(List<Stmt> block) {
        List<Stmt> rest = new ArrayList<>(block.size());
        for (Stmt statement : block) {
            (statement instanceof Stmt.Declare ? statements : rest).add(statement);
        }
        return rest;
    }

    Place temporary(Type type, Precision precision) {
        Variable variable = new Variable("tmp" + ++temporaries, type, Storage.TEMPORARY, precision, Set.of());
        add(new Stmt.Declare(variable, Origin.NONE));
        return Place.of(variable);
    }

    /** Evaluates an expression now, for use later. */
    Expr.Load keep(Expr value) {
        Variable source = value instanceof Expr.Load load ? load.place().variable() : null;
        Place kept = temporary(value.type(), source == null ? Precision.NONE : source.precision());
        add(store(kept, value));
        return new Expr.Load(kept, value.origin());
    }

    /** An assignment that nobody wrote. */
    static Stmt store(Place temporary, Expr value) {
        return new Stmt.Assign(temporary, value, Stmt.Assign.Form.PLAIN, Origin.NONE, value.origin());
    }
}
