package org.glslflow.analysis;

import org.glslflow.ir.Variable;
import org.jspecify.annotations.Nullable;

/** What one {@link Layout cell} of a variable holds from one definition until the next. Values are compared by identity. */
public final class Value {
    int id;
    private final Definition definition;
    private final int cell;
    private final int component;
    /** Set on a phi that turns out to have only one operand besides itself. */
    private @Nullable Value replacement;

    Value(Definition definition, int cell, int component) {
        this.definition = definition;
        this.cell = cell;
        this.component = component;
    }

    /** Its position in {@link Ssa#values}. */
    public int id() {
        return id;
    }

    public Definition definition() {
        return definition;
    }

    public Definition.Kind kind() {
        return definition.kind();
    }

    public Variable variable() {
        return definition.variable();
    }

    public int cell() {
        return cell;
    }

    /** For a {@link Definition.Kind#WRITE}, which cell of the stored value this is. */
    public int component() {
        return component;
    }

    /** The values that this may simply be: one for each edge of a phi, and the old value of a may-write. */
    public int operandCount() {
        return kind() == Definition.Kind.WRITE ? 0 : definition.operandCount();
    }

    public Value operand(int index) {
        return definition.operand(index).value(cell);
    }

    boolean isReplaced() {
        return replacement != null;
    }

    void replaceBy(Value other) {
        replacement = other;
    }

    Value resolved() {
        if (replacement == null) {
            return this;
        }
        replacement = replacement.resolved();
        return replacement;
    }

    @Override
    public String toString() {
        return definition + "[" + cell + "]";
    }
}
