package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.glslflow.ir.Place;
import org.glslflow.ir.Storage;
import org.glslflow.memory.CellLayout;
import org.jspecify.annotations.Nullable;

/** The current version of each variable while SSA is built, and the ways in which a new one is made. */
final class Versions {
    /**
     * What a write to an unknown part of a variable counts for. Thousands of them, as where an unbalanced {@code #if} puts
     * every statement in doubt, leave nothing to find, and would cost every analysis a second to find it.
     */
    private static final int STEPS_FOR_UNKNOWN_WRITE = 200;

    final List<Definition> definitions = new ArrayList<>();
    private final CellLayout layout;
    private final StepBudget budget;
    private int time;

    Versions(Collection<VersionHistory> histories, CellLayout layout, StepBudget budget) {
        this.layout = layout;
        this.budget = budget;
        for (VersionHistory history : histories) {
            Storage storage = history.variable.storage();
            boolean isUnset =
                    storage == Storage.LOCAL || storage == Storage.TEMPORARY || storage == Storage.OUT_PARAMETER;
            history.add(whole(history, isUnset ? Definition.Kind.UNDEF : Definition.Kind.ENTRY, null, null), 0);
        }
    }

    int time() {
        return time;
    }

    void set(VersionHistory history, Definition version) {
        budget.spend(1);
        if (history.current() != version) {
            history.add(version, ++time);
        }
    }

    void declare(VersionHistory history, Site site) {
        Definition undef = whole(history, Definition.Kind.UNDEF, site, null);
        site.definitions.add(undef);
        set(history, undef);
    }

    /** Writes {@code target}, or any part of the variable if that is null. */
    void write(VersionHistory history, Site site, @Nullable Place target, boolean isCertain) {
        budget.spend(target == null ? STEPS_FOR_UNKNOWN_WRITE : 0);
        CellLayout.Selection selection = target == null ? layout.all(history.variable.type()) : layout.select(target);
        Definition.Kind kind = isCertain && selection.isExact() ? Definition.Kind.WRITE : Definition.Kind.MAY_WRITE;
        Definition write = add(
                new Definition(history.variable, kind, history.current().cells.clone(), site, target, null));
        write.operands.add(history.current());
        for (int i = 0; i < selection.cells().length; i++) {
            write.define(selection.cells()[i], i);
        }
        site.definitions.add(write);
        set(history, write);
    }

    /** Starts a loop's phi. It has a value for each cell, since what the back edge brings is not known yet. */
    void open(VersionHistory history, Site site, Join head) {
        Definition phi = whole(history, Definition.Kind.PHI, site, head);
        phi.operands.add(history.current());
        head.phis.add(phi);
        set(history, phi);
    }

    /** Merges what the edges bring, with a new value only for the cells in which they differ. */
    void merge(VersionHistory history, Site site, Join join) {
        Definition first = history.at(join.edges.get(0).point());
        Definition phi = null;
        for (Edge edge : join.edges) {
            Definition other = history.at(edge.point());
            budget.spend(other == first ? 1 : first.size());
            for (int cell = 0; other != first && cell < first.size(); cell++) {
                if (other.cells[cell] != first.cells[cell] && (phi == null || phi.cells[cell] == first.cells[cell])) {
                    if (phi == null) {
                        phi = add(new Definition(
                                history.variable, Definition.Kind.PHI, first.cells.clone(), site, null, join));
                    }
                    phi.define(cell, cell);
                }
            }
        }
        if (phi != null) {
            for (Edge edge : join.edges) {
                phi.operands.add(history.at(edge.point()));
            }
            join.phis.add(phi);
        }
        set(history, phi == null ? first : phi);
    }

    private Definition whole(VersionHistory history, Definition.Kind kind, @Nullable Site site, @Nullable Join join) {
        Value[] cells = new Value[layout.size(history.variable.type())];
        Definition definition = add(new Definition(history.variable, kind, cells, site, null, join));
        for (int cell = 0; cell < cells.length; cell++) {
            definition.define(cell, cell);
        }
        return definition;
    }

    private Definition add(Definition definition) {
        budget.spend(definition.size());
        definitions.add(definition);
        return definition;
    }

    /**
     * Replaces each phi that has only one operand besides itself by that operand, until there are none. On structured
     * control flow that leaves the minimal form. Sweeps alternate in direction, to follow nested loops both in and out.
     */
    void removeRedundantPhis() {
        boolean isChanged = true;
        for (boolean isForward = false; isChanged; isForward = !isForward) {
            isChanged = false;
            budget.spend(definitions.size());
            for (int i = 0; i < definitions.size(); i++) {
                Definition definition = definitions.get(isForward ? i : definitions.size() - 1 - i);
                if (definition.kind() == Definition.Kind.PHI && !definition.defined.isEmpty()) {
                    isChanged |= simplify(definition);
                }
            }
        }
        definitions.removeIf(definition -> definition.defined.isEmpty());
    }

    private static boolean simplify(Definition phi) {
        for (Value value : phi.defined) {
            Value only = onlyOperand(value);
            if (only != null) {
                value.replaceBy(only);
            }
        }
        boolean isChanged = phi.defined.removeIf(Value::isReplaced);
        if (phi.defined.isEmpty()) {
            phi.replaceBy(phi.operand(0));
        }
        return isChanged;
    }

    private static @Nullable Value onlyOperand(Value phi) {
        Value only = null;
        for (int i = 0; i < phi.operandCount(); i++) {
            Value operand = phi.operand(i);
            if (operand != phi && operand != only) {
                if (only != null) {
                    return null;
                }
                only = operand;
            }
        }
        return only;
    }
}
