package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * One version of a whole variable. It gives new {@link Value values} to some cells, and the other cells keep those of the
 * version before: a masked write defines a new whole from the old one.
 */
public final class Definition {
    public enum Kind {
        /** What a parameter or a global holds when the routine starts. */
        ENTRY,
        /** A local or an {@code out} parameter that has not been set. */
        UNDEF,
        /** By an assignment, or by a call to its result or to an argument. */
        WRITE,
        /** By a statement that may also leave the old value: through an unknown index, a callee or opaque code. */
        MAY_WRITE,
        PHI
    }

    final Value[] cells;
    final List<Value> defined = new ArrayList<>(1);
    final List<Definition> operands = new ArrayList<>(1);
    /** Counts the variable's versions in the order of the text; the one that it starts with is 0. */
    int number;

    private final Variable variable;
    private final Kind kind;
    private final @Nullable Site site;
    private final @Nullable Place target;
    private final @Nullable Join join;
    /** Set on a phi that turns out to merge nothing. */
    private @Nullable Definition replacement;

    Definition(
            Variable variable,
            Kind kind,
            Value[] cells,
            @Nullable Site site,
            @Nullable Place target,
            @Nullable Join join) {
        this.variable = variable;
        this.kind = kind;
        this.cells = cells;
        this.site = site;
        this.target = target;
        this.join = join;
    }

    public Variable variable() {
        return variable;
    }

    public Kind kind() {
        return kind;
    }

    /** The statement that declares, writes or joins; null for the version that a variable starts with. */
    public @Nullable Site site() {
        return site;
    }

    public @Nullable Stmt statement() {
        return site == null ? null : site.statement();
    }

    /** The place that the statement names, or null if it writes the variable without saying so. */
    public @Nullable Place target() {
        return target;
    }

    /** Of a phi. */
    public @Nullable Join join() {
        return join;
    }

    /** A phi has one operand for each edge of its join, and a write has the version before it. */
    public int operandCount() {
        return operands.size();
    }

    public Definition operand(int index) {
        return operands.get(index).resolved();
    }

    public int size() {
        return cells.length;
    }

    /** What a cell holds in this version, whichever version gave it that. */
    public Value value(int cell) {
        return cells[cell].resolved();
    }

    /** The values that are new in this version. */
    public List<Value> defined() {
        return defined;
    }

    void define(int cell, int component) {
        cells[cell] = new Value(this, cell, component);
        defined.add(cells[cell]);
    }

    void replaceBy(Definition other) {
        replacement = other;
    }

    Definition resolved() {
        if (replacement == null) {
            return this;
        }
        replacement = replacement.resolved();
        return replacement;
    }

    @Override
    public String toString() {
        return variable.name() + "_" + number;
    }
}
