package org.glslflow.replay;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.runner.machine.RecordedStep;
import org.jspecify.annotations.Nullable;

/** The variables that are in scope at a pause, with what they hold. Null stands for one that has not been set. */
public record VisibleValues(Timeline timeline, Pause pause) {
    public Map<String, @Nullable Constant> locals() {
        Map<String, @Nullable Constant> values = new LinkedHashMap<>();
        for (Symbol symbol : body().names().localsAt(token()).stream()
                .sorted(Comparator.comparingInt(VisibleValues::declaredAt))
                .toList()) {
            if (symbol instanceof VariableSymbol local && body().names().localAt(local.name(), token()) == local) {
                values.put(local.name(), valueOf(local));
            }
        }
        return values;
    }

    private static int declaredAt(Symbol symbol) {
        return symbol.span() == null ? 0 : symbol.span().line();
    }

    /** The outputs and globals that have been written. Memory is left out, since others write to it too. */
    public Map<String, @Nullable Constant> globals() {
        Map<String, @Nullable Constant> values = new LinkedHashMap<>();
        timeline.recording.steps().subList(0, pause.step()).stream()
                .map(RecordedStep::variable)
                .filter(variable -> variable != null
                        && (variable.storage() == Storage.GLOBAL || variable.storage() == Storage.OUTPUT))
                .distinct()
                .forEach(variable -> values.put(Objects.requireNonNull(variable).name(), valueOf(variable)));
        return values;
    }

    public Map<String, @Nullable Constant> inputs() {
        return new LinkedHashMap<>(timeline.recording.inputs());
    }

    /** What a local of this name holds, if there is one and it has been set. */
    public @Nullable Constant named(String name) {
        return body().names().localAt(name, token()) instanceof VariableSymbol local ? valueOf(local) : null;
    }

    private @Nullable Constant valueOf(VariableSymbol local) {
        Constant stored = valueOf(local.variable());
        return stored != null ? stored : local.value();
    }

    private @Nullable Constant valueOf(Variable variable) {
        return timeline.recording.valueAfter(variable, pause.step());
    }

    private Body body() {
        return Objects.requireNonNull(pause.statement().item().body());
    }

    private int token() {
        return pause.statement().tokens().start();
    }
}
