package org.glslflow.rewrite;

import java.util.List;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;

/**
 * A change that keeps what a routine computes. It names the routine's own nodes, by identity. Whoever applies it to text
 * must still check what the IR cannot know: scopes, macros, and whether the result has a spelling.
 */
public sealed interface Rewrite {
    /** Reads {@code source}, whose indices are all literals, in place of a copy of it. */
    record ReplaceLoad(Expr.Load load, Place source) implements Rewrite {}

    /** Puts a constant in place of a load, or of a larger expression that folds. */
    record ReplaceByConstant(Expr expression, Constant value) implements Rewrite {}

    /** Removes a {@link Stmt.Assign}, or discards the result of a {@link Stmt.Call}, which stays for its side effects. */
    record RemoveAssignment(Stmt statement) implements Rewrite {}

    /** Removes a declaration, and every assignment to the variable as {@link RemoveAssignment} would. */
    record RemoveVariable(Stmt.Declare declaration, List<Stmt> assignments) implements Rewrite {}

    /**
     * Adds {@code target = source} after the last of {@code stores}, where the two are equal already. Each array level
     * that is copied is a {@link Place.Wildcard}, so both places read {@code a[*] = b[*]} or {@code a[*] = s[*].p}.
     *
     * @param stores the element assignments and counted loops that make the copy, in order, all in one block
     */
    record AddArrayCopy(Place target, Place source, List<Stmt> stores) implements Rewrite {
        public Stmt after() {
            return stores.get(stores.size() - 1);
        }
    }

    /**
     * Removes the stores that {@code copy} makes redundant, and must be applied with it. It is proposed only when nothing
     * can see the target between the first store and the last, so an edit to source needs this one.
     *
     * @param counters the declarations and initialisers of the counters of the loops among the stores, which go too
     */
    record RemoveStores(AddArrayCopy copy, List<Stmt> counters) implements Rewrite {}
}
