package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.BasicBlock;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;

/** Builds branches and loops, and makes phis where paths meet with different values in a variable. */
final class ControlFlow {
    private record Arrival(BasicBlock from, Map<Variable, Instruction[]> values) {}

    /** A point further on to which paths jump. */
    static final class Label {
        private final BasicBlock block = new BasicBlock();
        private final List<Arrival> arrivals = new ArrayList<>();
        private final Predicate<Variable> isInScope;

        private Label(Predicate<Variable> isInScope) {
            this.isInScope = isInScope;
        }
    }

    private final CodeBuilder code;
    private final VariableStore variables;

    ControlFlow(CodeBuilder code, VariableStore variables) {
        this.code = code;
        this.variables = variables;
    }

    /** A label at which the globals are in scope, the variables that are now, and those that pass the test. */
    Label label(Predicate<Variable> alsoInScope) {
        Set<Variable> now = new HashSet<>(variables.values.keySet());
        code.spend(now.size() / 64);
        return new Label(
                variable -> !variable.storage().isLocal() || now.contains(variable) || alsoInScope.test(variable));
    }

    void jump(Label label) {
        if (code.isReachable()) {
            label.arrivals.add(new Arrival(code.jump(label.block), variables.values));
        }
    }

    /** Goes on at a label, which the current path falls into. */
    void place(Label label) {
        jump(label);
        List<Arrival> arrivals = label.arrivals;
        if (arrivals.isEmpty()) {
            return;
        }
        if (arrivals.size() > 1 || !code.resume(arrivals.get(0).from)) {
            code.start(label.block, arrivals.stream().map(Arrival::from).toList());
        }
        Map<Variable, Instruction[]> merged = new LinkedHashMap<>();
        for (Arrival arrival : arrivals) {
            for (Variable variable : arrival.values.keySet()) {
                if (!merged.containsKey(variable) && label.isInScope.test(variable)) {
                    merged.put(variable, merge(variable, arrivals));
                }
            }
        }
        variables.values = merged;
    }

    private Instruction[] merge(Variable variable, List<Arrival> arrivals) {
        Instruction[][] incoming = new Instruction[arrivals.size()][];
        for (int i = 0; i < incoming.length; i++) {
            Instruction[] value = arrivals.get(i).values.get(variable);
            incoming[i] = value == null ? variables.firstValue(variable) : value;
        }
        Instruction[] merged = incoming[0];
        code.spend(merged.length * incoming.length / 64);
        for (int cell = 0; cell < merged.length; cell++) {
            boolean isSame = code.isAvailable(incoming[0][cell]);
            for (Instruction[] other : incoming) {
                isSame &= other[cell] == incoming[0][cell];
            }
            if (!isSame) {
                merged = merged == incoming[0] ? merged.clone() : merged;
                merged[cell] = code.phi(merged[cell].kind());
                for (int i = 0; i < incoming.length; i++) {
                    code.move(arrivals.get(i).from, merged[cell], incoming[i][cell]);
                }
            }
        }
        return merged;
    }

    /** Builds {@code then} where the condition holds, which must end in a jump, and goes on where it does not. */
    void when(Instruction condition, Runnable then) {
        if (condition.isConstant()) {
            if (condition.is(1)) {
                then.run();
            }
            return;
        }
        BasicBlock taken = new BasicBlock();
        BasicBlock skipped = new BasicBlock();
        List<BasicBlock> fork = List.of(code.branch(condition, taken, skipped));
        Map<Variable, Instruction[]> before = variables.values;
        variables.values = new LinkedHashMap<>(before);
        code.start(taken, fork);
        then.run();
        variables.values = before;
        code.start(skipped, fork);
    }

    void branch(Instruction condition, Runnable then, Runnable otherwise) {
        Label end = label(variable -> variable.storage() == Storage.TEMPORARY);
        when(condition, () -> {
            then.run();
            jump(end);
        });
        if (code.isReachable()) {
            otherwise.run();
        }
        place(end);
    }

    /** Repeats {@code body} until it jumps out. It may write only the variables in {@code written}. */
    void loop(Collection<Variable> written, Runnable body) {
        CodeSite site = code.site();
        BasicBlock header = new BasicBlock();
        BasicBlock preheader = code.openLoop(header);
        Map<Variable, Instruction[]> carried = new LinkedHashMap<>();
        for (Variable variable : written) {
            boolean isOutside = variable.storage().isLocal()
                    ? variables.values.containsKey(variable)
                    : variable.storage() == Storage.GLOBAL || variable.storage() == Storage.OUTPUT;
            if (isOutside && variables.home(variable).space() == null) {
                Instruction[] first = variables.get(variable);
                Instruction[] phis = new Instruction[first.length];
                for (int cell = 0; cell < phis.length; cell++) {
                    phis[cell] = code.phi(first[cell].kind());
                    code.move(preheader, phis[cell], first[cell]);
                }
                carried.put(variable, phis);
            }
        }
        variables.values.putAll(carried);
        body.run();
        if (code.isReachable()) {
            code.at(site);
            BasicBlock last = code.jump(header);
            carried.forEach((variable, phis) -> {
                Instruction[] next = variables.get(variable);
                for (int cell = 0; cell < phis.length; cell++) {
                    code.move(last, phis[cell], next[cell]);
                }
            });
        }
        code.closeLoop();
    }
}
