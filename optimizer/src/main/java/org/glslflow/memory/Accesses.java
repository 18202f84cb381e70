package org.glslflow.memory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;

/**
 * What one statement reads and writes, leaving out the statements inside it.
 *
 * @param loads the reads that it spells out, indices and {@code inout} arguments included
 * @param targets the writes that it spells out
 * @param named what it may both read and write without being understood
 * @param beyond what it does through the functions that it calls
 */
public record Accesses(List<Expr.Load> loads, List<Place> targets, Set<Variable> named, Summary beyond) {
    public static Accesses of(Stmt statement, Function<Callee.Signature, Summary> summaries) {
        if (statement instanceof Stmt.Opaque opaque) {
            return new Accesses(
                    List.of(),
                    List.of(),
                    new LinkedHashSet<>(opaque.named()),
                    opaque.mayCall() ? Summary.UNKNOWN : Summary.NONE);
        }
        Summary beyond = Summary.NONE;
        if (statement instanceof Stmt.Call call) {
            beyond = call.callee() instanceof Callee.Signature signature
                    ? summaries.apply(signature)
                    : Summary.of((Callee.Intrinsic) call.callee());
        }
        Operands operands = new Operands(beyond);
        operands.visit(Walk.operands(statement));
        return new Accesses(operands.loads, Walk.targets(statement), Set.of(), operands.beyond);
    }

    public boolean mayRead(Place place) {
        for (Expr.Load load : loads) {
            if (Alias.may(load.place(), place)) {
                return true;
            }
        }
        return names(place) || beyond.mayRead(place.root());
    }

    public boolean mayWrite(Place place) {
        for (Place target : targets) {
            if (Alias.may(target, place)) {
                return true;
            }
        }
        return names(place) || beyond.mayWrite(place.root());
    }

    /** Whether it may touch a variable that it does not spell out, and that neither it nor its callees name. */
    public boolean isOpenEnded() {
        return anyPlace(place -> place.variable() == null || place.storage() == Storage.UNKNOWN)
                || beyond.doubt() != Summary.Doubt.NONE
                || beyond.touchesInterface();
    }

    /** Whether it goes through a pointer that may lead to a local. */
    public boolean pointsAtLocals() {
        return anyPlace(place -> place.root() instanceof Place.Cast cast
                && (cast.storage().isLocal() || cast.storage() == Storage.UNKNOWN));
    }

    /** Whether it may read a variable other than through a load of that variable. */
    public boolean mayReadIndirectly(Variable variable) {
        for (Expr.Load load : loads) {
            if (load.place().root() != variable && Alias.mayOverlap(load.place().root(), variable)) {
                return true;
            }
        }
        return named.contains(variable) || beyond.mayRead(variable);
    }

    /** Whether it may write a variable other than as one of its targets. */
    public boolean mayWriteIndirectly(Variable variable) {
        for (Place target : targets) {
            if (target.root() != variable && Alias.mayOverlap(target.root(), variable)) {
                return true;
            }
        }
        return (named.contains(variable) && !variable.storage().isReadOnly() && !variable.is(Variable.Trait.CONST))
                || beyond.mayWrite(variable);
    }

    private boolean anyPlace(Predicate<Place> test) {
        for (Expr.Load load : loads) {
            if (test.test(load.place())) {
                return true;
            }
        }
        for (Place target : targets) {
            if (test.test(target)) {
                return true;
            }
        }
        return false;
    }

    private boolean names(Place place) {
        for (Variable variable : named) {
            if (Alias.may(Place.of(variable), place)) {
                return true;
            }
        }
        return false;
    }

    /** Gathers loads, and the effects of what is evaluated among them. */
    private static final class Operands {
        final List<Expr.Load> loads = new ArrayList<>();
        Summary beyond;

        Operands(Summary beyond) {
            this.beyond = beyond;
        }

        void visit(List<Expr> expressions) {
            for (Expr expression : expressions) {
                visit(expression.operands());
                if (expression instanceof Expr.Load load) {
                    loads.add(load);
                } else if (expression instanceof Expr.Unknown && beyond.doubt() == Summary.Doubt.NONE) {
                    widen(beyond.effects(), Summary.Doubt.READS_ANYTHING);
                } else if (expression instanceof Expr.Builtin call
                        && !beyond.effects().containsAll(call.function().effects())) {
                    Set<Effect> effects = EnumSet.copyOf(call.function().effects());
                    effects.addAll(beyond.effects());
                    widen(effects, beyond.doubt());
                }
            }
        }

        private void widen(Set<Effect> effects, Summary.Doubt doubt) {
            beyond = new Summary(beyond.reads(), beyond.writes(), effects, beyond.overwritten(), doubt);
        }
    }
}
