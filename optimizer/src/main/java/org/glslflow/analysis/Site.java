package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Stmt;
import org.glslflow.memory.Accesses;
import org.jspecify.annotations.Nullable;

/** What SSA knows about one statement. */
public final class Site {
    final List<Use> uses = new ArrayList<>(2);
    final List<Definition> definitions = new ArrayList<>(1);
    final List<Join> joins = new ArrayList<>(0);
    final Point before;
    Point after;
    private final Stmt statement;
    private final @Nullable Site parent;
    private final int index;
    private final Accesses accesses;

    Site(Stmt statement, @Nullable Site parent, int index, Accesses accesses, Point before) {
        this.statement = statement;
        this.parent = parent;
        this.index = index;
        this.accesses = accesses;
        this.before = before;
        after = before;
    }

    public Stmt statement() {
        return statement;
    }

    /** The statement that this one is directly inside. */
    public @Nullable Site parent() {
        return parent;
    }

    /** Its position in {@link Ssa#sites}. */
    public int index() {
        return index;
    }

    public Accesses accesses() {
        return accesses;
    }

    /** Where it reads. */
    public Point before() {
        return before;
    }

    public Point after() {
        return after;
    }

    /** Its own reads of tracked variables. */
    public List<Use> uses() {
        return uses;
    }

    /** Its own writes of tracked variables, without phis. */
    public List<Definition> definitions() {
        return definitions;
    }

    /** The joins that it causes, in the order of the text, so the exit is last. */
    public List<Join> joins() {
        return joins;
    }

    /** Its first join of a kind that it has. */
    public Join join(Join.Kind kind) {
        for (Join join : joins) {
            if (join.kind() == kind) {
                return join;
            }
        }
        throw new IllegalArgumentException("the statement has no such join");
    }
}
