package org.glslflow.analysis;

import org.glslflow.ir.Expr;
import org.glslflow.ir.Variable;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/** A read of a tracked variable. */
public final class Use {
    public enum Kind {
        LOAD,
        /** A load that has to stay the very variable: an {@code inout} argument, or one that a built-in pins. */
        PINNED,
        /** What a callee, opaque code or a pointer may read. */
        INDIRECT,
        /** What the caller or the next stage may read once the routine ends. */
        EXIT
    }

    private final Kind kind;
    private final @Nullable Site site;
    private final Expr.@Nullable Load load;
    private final Definition definition;
    private final CellLayout.Selection selection;
    private final Point point;

    Use(
            Kind kind,
            @Nullable Site site,
            Expr.@Nullable Load load,
            Definition definition,
            CellLayout.Selection selection,
            Point point) {
        this.kind = kind;
        this.site = site;
        this.load = load;
        this.definition = definition;
        this.selection = selection;
        this.point = point;
    }

    public Kind kind() {
        return kind;
    }

    /** Null at the end of the routine's body. */
    public @Nullable Site site() {
        return site;
    }

    public Expr.@Nullable Load load() {
        return load;
    }

    public Variable variable() {
        return definition.variable();
    }

    /** The version that is read. */
    public Definition definition() {
        return definition.resolved();
    }

    /** Its guard includes the {@code &&}, {@code ||} and {@code ?:} that it is evaluated under. */
    public Point point() {
        return point;
    }

    /** Whether the values are the load's cells in order. If not, it reads some unknown part of them. */
    public boolean isExact() {
        return selection.isExact();
    }

    public int size() {
        return selection.cells().length;
    }

    public Value value(int index) {
        return definition.value(selection.cells()[index]);
    }
}
