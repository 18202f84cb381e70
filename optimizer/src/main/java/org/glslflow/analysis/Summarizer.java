package org.glslflow.analysis;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Accesses;
import org.glslflow.memory.Summary;

/**
 * Makes a routine's summary: the union of what its statements and its callees do to anything that is not local. Only
 * {@code out} parameters need SSA, to see whether every return has set them.
 */
final class Summarizer {
    private final Set<Variable> reads = new HashSet<>();
    private final Set<Variable> writes = new HashSet<>();
    private final Set<Effect> effects = EnumSet.noneOf(Effect.class);
    private Summary.Doubt doubt = Summary.Doubt.NONE;

    private Summarizer() {}

    static Summary summarize(Facts facts) {
        Summarizer union = new Summarizer();
        Walk.statements(
                facts.routine().body(), statement -> union.add(statement, Accesses.of(statement, facts::summaryOf)));
        if (union.doubt == Summary.Doubt.RECURSIVE) {
            return Summary.RECURSIVE;
        }
        union.effects.remove(Effect.PINS_ARGUMENT);
        union.effects.remove(Effect.UNIFORM_RESULT);
        return new Summary(
                Set.copyOf(union.reads),
                Set.copyOf(union.writes),
                Set.copyOf(union.effects),
                overwritten(facts),
                union.doubt);
    }

    private void add(Stmt statement, Accesses accesses) {
        for (Expr.Load load : accesses.loads()) {
            access(load.place(), reads, Effect.READS_MEMORY, Summary.Doubt.READS_ANYTHING);
        }
        for (Place target : accesses.targets()) {
            access(target, writes, Effect.WRITES_MEMORY, Summary.Doubt.DOES_ANYTHING);
        }
        for (Variable variable : accesses.named()) {
            access(Place.of(variable), reads, Effect.READS_MEMORY, Summary.Doubt.READS_ANYTHING);
            access(Place.of(variable), writes, Effect.WRITES_MEMORY, Summary.Doubt.DOES_ANYTHING);
        }
        reads.addAll(accesses.beyond().reads());
        writes.addAll(accesses.beyond().writes());
        effects.addAll(accesses.beyond().effects());
        raise(accesses.beyond().doubt());
        if ((statement instanceof Stmt.Opaque opaque && opaque.mayJump())
                || (statement instanceof Stmt.Jump jump
                        && jump.kind() != Stmt.Jump.Kind.BREAK
                        && jump.kind() != Stmt.Jump.Kind.CONTINUE)) {
            effects.add(Effect.TERMINATES);
        }
    }

    private void access(Place place, Set<Variable> variables, Effect onMemory, Summary.Doubt ifUnknown) {
        Storage storage = place.storage();
        Variable variable = place.variable();
        if (storage == Storage.MEMORY) {
            effects.add(onMemory);
        } else if (storage == Storage.UNKNOWN || (variable == null && !storage.isReadOnly())) {
            raise(ifUnknown);
        } else if (variable != null && storage.isSharedAndWritable()) {
            variables.add(variable);
        }
    }

    private void raise(Summary.Doubt other) {
        if (other.compareTo(doubt) > 0) {
            doubt = other;
        }
    }

    private static Set<Integer> overwritten(Facts facts) {
        List<Variable> parameters = facts.routine().parameters();
        Set<Integer> overwritten = new HashSet<>();
        for (int i = 0; i < parameters.size(); i++) {
            Variable parameter = parameters.get(i);
            // The value that it starts with is live if some path reads it, or returns it to the caller.
            if (parameter.storage() == Storage.OUT_PARAMETER
                    && facts.ssa().tracks(parameter)
                    && !facts.liveness().isLive(facts.ssa().initial(parameter))) {
                overwritten.add(i);
            }
        }
        return Set.copyOf(overwritten);
    }
}
