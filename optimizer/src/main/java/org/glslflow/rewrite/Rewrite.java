package org.glslflow.rewrite;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A change that keeps what a routine computes. It names the routine's own nodes, by identity. An {@link Applier} to text
 * must still check what the IR cannot know: scopes, macros, and whether the result has a spelling.
 */
public sealed interface Rewrite {
    /** The code that it is about, on which an editor offers it. */
    Stream<Origin> origins();

    /** Reads {@code source} in place of a copy of it. An index that is not a literal is a node of the load's own path. */
    record ReplaceLoad(Expr.Load load, Place source) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return Stream.of(load.origin());
        }
    }

    /** Puts a constant in place of a load, or of a larger expression that folds. */
    record ReplaceByConstant(Expr expression, Constant value, Expr.Provenance provenance) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return Stream.of(expression.origin());
        }
    }

    /**
     * Removes a {@link Stmt.Assign}, or discards the result of a {@link Stmt.Call}.
     *
     * @param keepsCall whether the statement is a call that has to stay for its side effects
     */
    record RemoveAssignment(Stmt statement, boolean keepsCall) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return Stream.of(statement.origin());
        }
    }

    /** Removes a declaration, and every assignment to the variable. Calls stay, with their results discarded. */
    record RemoveVariable(Stmt.Declare declaration, List<Stmt> assignments) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return Stream.of(declaration.origin());
        }
    }

    /**
     * Adds {@code target = source} after the last of {@code stores}, where the two are equal already. Each array level
     * that is copied is a {@link Place.Wildcard}, so both places read {@code a[*] = b[*]} or {@code a[*] = s[*].p}.
     *
     * @param stores the element assignments and counted loops that make the copy, in order, all in one block
     */
    record AddArrayCopy(Place target, Place source, List<Stmt> stores) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return stores.stream().map(Stmt::origin);
        }

        public Stmt after() {
            return stores.get(stores.size() - 1);
        }

        /** The copy as GLSL spells it, {@code a = b}, or null if only wildcards can express it. */
        public Stmt.@Nullable Assign asAssignment() {
            ElementCopy copy = shortest();
            return copy.hasWildcard() ? null : copy.assignment();
        }

        ElementCopy shortest() {
            return new ElementCopy(target, source, stores, List.of(), 0).shortened();
        }
    }

    /**
     * Removes the stores that {@code copy} makes redundant, and must be applied with it. It is proposed only when nothing
     * can see the target between the first store and the last, so an edit to source needs this one.
     *
     * @param counters the declarations and initialisers of the counters of the loops among the stores, which go too
     */
    record RemoveStores(AddArrayCopy copy, List<Stmt> counters) implements Rewrite {
        @Override
        public Stream<Origin> origins() {
            return copy.origins();
        }
    }

    /** Of several reads at one cursor, such as those of {@code t[i]}, the one that is inside the others. */
    static List<Rewrite> innermost(List<Rewrite> rewrites) {
        return rewrites.stream()
                .min(Comparator.comparingInt(rewrite -> rewrite.origins()
                        .mapToInt(origin -> origin.end() - origin.start())
                        .sum()))
                .stream()
                .toList();
    }
}
