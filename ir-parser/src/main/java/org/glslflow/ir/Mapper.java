package org.glslflow.ir;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.glslflow.origin.Origin;

/**
 * Rebuilds IR node by node. As it stands it makes a deep copy; a subclass overrides the hooks that it cares about, which
 * are given the original nodes, and calls {@code super} to descend.
 */
public class Mapper {
    /** Places that went through one cast must still do so afterwards. */
    private final IdentityHashMap<Place.Cast, Place.Cast> casts = new IdentityHashMap<>();

    public final List<Stmt> block(List<Stmt> statements) {
        List<Stmt> mapped = new ArrayList<>(statements.size());
        for (Stmt statement : statements) {
            statement(statement, mapped);
        }
        return List.copyOf(mapped);
    }

    /** Appends what takes the place of a statement, which may be nothing. */
    public void statement(Stmt statement, List<Stmt> into) {
        into.add(rebuild(statement));
    }

    private Stmt rebuild(Stmt statement) {
        Origin origin = origin(statement.origin());
        if (statement instanceof Stmt.Assign assign) {
            Expr value = expression(assign.value());
            return new Stmt.Assign(place(assign.target()), value, assign.form(), origin(assign.targetOrigin()), origin);
        } else if (statement instanceof Stmt.Call call) {
            List<Stmt.Argument> arguments =
                    call.arguments().stream().map(this::argument).toList();
            return new Stmt.Call(call.callee(), arguments, call.result() == null ? null : place(call.result()), origin);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            return new Stmt.Evaluate(expression(evaluate.value()), origin);
        } else if (statement instanceof Stmt.If branch) {
            return new Stmt.If(expression(branch.condition()), block(branch.then()), block(branch.otherwise()), origin);
        } else if (statement instanceof Stmt.Loop loop) {
            return new Stmt.Loop(block(loop.body()), block(loop.continuing()), origin);
        } else if (statement instanceof Stmt.Switch choice) {
            return new Stmt.Switch(
                    expression(choice.selector()),
                    choice.cases().stream().map(this::switchCase).toList(),
                    origin);
        } else if (statement instanceof Stmt.Return exit) {
            return new Stmt.Return(exit.value() == null ? null : expression(exit.value()), origin);
        } else if (statement instanceof Stmt.Variant variant) {
            return new Stmt.Variant(block(variant.active()), block(variant.inactive()), origin);
        } else if (statement instanceof Stmt.Declare declare) {
            return new Stmt.Declare(declare.variable(), origin);
        } else if (statement instanceof Stmt.Opaque opaque) {
            return new Stmt.Opaque(List.copyOf(opaque.named()), opaque.mayCall(), opaque.mayJump(), origin);
        }
        return new Stmt.Jump(((Stmt.Jump) statement).kind(), origin);
    }

    private Stmt.Case switchCase(Stmt.Case original) {
        return new Stmt.Case(expressions(original.labels()), original.isDefault(), block(original.body()));
    }

    private Stmt.Argument argument(Stmt.Argument argument) {
        if (argument instanceof Stmt.Argument.In in) {
            return new Stmt.Argument.In(expression(in.value()));
        } else if (argument instanceof Stmt.Argument.Out out) {
            return new Stmt.Argument.Out(place(out.place()), origin(out.origin()));
        }
        Expr.Load load = ((Stmt.Argument.InOut) argument).value();
        return new Stmt.Argument.InOut(new Expr.Load(place(load.place()), origin(load.origin())));
    }

    /** Is not called for the load of an {@code inout} argument, which has to stay a place. */
    public Expr expression(Expr expression) {
        Origin origin = origin(expression.origin());
        if (expression instanceof Expr.Literal literal) {
            return new Expr.Literal(literal.value(), literal.provenance(), origin);
        } else if (expression instanceof Expr.Load load) {
            return new Expr.Load(place(load.place()), origin);
        } else if (expression instanceof Expr.Shuffle shuffle) {
            return new Expr.Shuffle(expression(shuffle.vector()), shuffle.swizzle(), shuffle.type(), origin);
        } else if (expression instanceof Expr.Extract extract) {
            return new Expr.Extract(expression(extract.aggregate()), step(extract.step()), origin);
        } else if (expression instanceof Expr.Operation operation) {
            return new Expr.Operation(operation.op(), expressions(operation.operands()), operation.type(), origin);
        } else if (expression instanceof Expr.Builtin builtin) {
            return new Expr.Builtin(builtin.function(), expressions(builtin.operands()), builtin.type(), origin);
        }
        return new Expr.Unknown(expressions(expression.operands()), expression.type(), origin);
    }

    private List<Expr> expressions(List<Expr> originals) {
        List<Expr> mapped = new ArrayList<>(originals.size());
        for (Expr original : originals) {
            mapped.add(expression(original));
        }
        return List.copyOf(mapped);
    }

    public Place place(Place place) {
        Place.Root root = place.root() instanceof Place.Cast cast ? cast(cast) : place.root();
        List<Place.Step> path = new ArrayList<>(place.path().size());
        for (Place.Step step : place.path()) {
            path.add(step(step));
        }
        return new Place(root, List.copyOf(path), place.swizzle());
    }

    private Place.Cast cast(Place.Cast cast) {
        Place.Cast mapped = casts.get(cast);
        if (mapped == null) {
            mapped = new Place.Cast(expression(cast.pointer()), cast.type(), cast.storage());
            casts.put(cast, mapped);
        }
        return mapped;
    }

    private Place.Step step(Place.Step step) {
        return step instanceof Place.Index index ? new Place.Index(expression(index.index()), index.type()) : step;
    }

    /** Where the copy of a node comes from. */
    protected Origin origin(Origin original) {
        return original;
    }
}
