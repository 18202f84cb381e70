package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Mapper;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;

/** Applies rewrites to the IR, all in one walk. */
public final class Rewriter extends Mapper {
    private final IdentityHashMap<Expr, Rewrite> replacements = new IdentityHashMap<>();
    private final Set<Stmt> removed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Stmt> losingResult = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Stmt, List<Stmt>> additions = new IdentityHashMap<>();

    private Rewriter() {}

    public static Routine apply(Routine routine, List<Rewrite> rewrites) {
        Rewriter rewriter = new Rewriter();
        // A copy comes after the smaller ones that it is made of, which it makes needless if their stores go.
        for (int i = rewrites.size() - 1; i >= 0; i--) {
            rewriter.note(rewrites.get(i));
        }
        return routine.withBody(rewriter.block(routine.body()));
    }

    private void note(Rewrite rewrite) {
        if (rewrite instanceof Rewrite.ReplaceLoad replace) {
            replacements.put(replace.load(), rewrite);
        } else if (rewrite instanceof Rewrite.ReplaceByConstant replace) {
            replacements.put(replace.expression(), rewrite);
        } else if (rewrite instanceof Rewrite.RemoveAssignment remove) {
            (remove.keepsCall() ? losingResult : removed).add(remove.statement());
        } else if (rewrite instanceof Rewrite.RemoveVariable remove) {
            removed.add(remove.declaration());
            remove.assignments().forEach(each -> (each instanceof Stmt.Call ? losingResult : removed).add(each));
        } else if (rewrite instanceof Rewrite.RemoveStores remove) {
            add(remove.copy());
            removed.addAll(remove.copy().stores());
            removed.addAll(remove.counters());
        } else if (rewrite instanceof Rewrite.AddArrayCopy copy && !removed.contains(copy.after())) {
            add(copy);
        }
    }

    private void add(Rewrite.AddArrayCopy copy) {
        Stmt assignment = copy.shortest().assignment();
        additions.computeIfAbsent(copy.after(), unused -> new ArrayList<>()).add(0, assignment);
    }

    @Override
    public void statement(Stmt statement, List<Stmt> into) {
        if (statement instanceof Stmt.Call call && losingResult.contains(call)) {
            super.statement(new Stmt.Call(call.callee(), call.arguments(), null, call.origin()), into);
        } else if (!removed.contains(statement)) {
            super.statement(statement, into);
        }
        additions.getOrDefault(statement, List.of()).forEach(addition -> super.statement(addition, into));
    }

    @Override
    public Expr expression(Expr expression) {
        Rewrite rewrite = replacements.get(expression);
        if (rewrite instanceof Rewrite.ReplaceLoad replace) {
            return new Expr.Load(place(replace.source()), expression.origin());
        } else if (rewrite instanceof Rewrite.ReplaceByConstant replace) {
            return new Expr.Literal(replace.value(), replace.provenance(), expression.origin());
        }
        return super.expression(expression);
    }
}
