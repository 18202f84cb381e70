package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A branch outcome that every path to some point went through, with the earlier ones as its ancestors. It covers what
 * encloses the point and also what an early exit leaves: after {@code if (c) return;}, {@code c} is false.
 */
public final class Guard {
    public enum Kind {
        TRUE,
        FALSE,
        /** The switch went to one case. */
        CASE,
        ACTIVE,
        INACTIVE
    }

    private final @Nullable Guard parent;
    private final Kind kind;
    private final Stmt statement;
    private final @Nullable Expr condition;
    private final int depth;

    Guard(@Nullable Guard parent, Kind kind, Stmt statement, @Nullable Expr condition) {
        this.parent = parent;
        this.kind = kind;
        this.statement = statement;
        this.condition = condition;
        depth = parent == null ? 1 : parent.depth + 1;
    }

    public @Nullable Guard parent() {
        return parent;
    }

    public Kind kind() {
        return kind;
    }

    /** The branch, or the statement that holds the {@code &&}, {@code ||} or {@code ?:}. */
    public Stmt statement() {
        return statement;
    }

    /** The condition or the selector; a variant has none. */
    public @Nullable Expr condition() {
        return condition;
    }

    /** The guards from {@code latest} back to {@code earlier}, which is left out. */
    public static List<Guard> since(@Nullable Guard earlier, @Nullable Guard latest) {
        List<Guard> guards = new ArrayList<>();
        for (Guard guard = latest; guard != null && guard != earlier; guard = guard.parent) {
            guards.add(guard);
        }
        return guards;
    }

    /** The latest guard that both have. */
    static @Nullable Guard common(@Nullable Guard first, @Nullable Guard second) {
        Guard a = first;
        Guard b = second;
        while (a != b && a != null && b != null) {
            if (a.depth >= b.depth) {
                a = a.parent;
            } else {
                b = b.parent;
            }
        }
        return a == b ? a : null;
    }
}
