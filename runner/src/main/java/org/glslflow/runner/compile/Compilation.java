package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** What the parts of the compiler share. */
final class Compilation {
    final StageProgram program;
    final Instrumentation instrumentation;
    final CodeBuilder code;
    final TightLayouts cells = new TightLayouts(false);
    final VariableUsage writes;
    final VariableStore variables;
    final ControlFlow flow;
    CallStack stack;

    Compilation(StageProgram program, Instrumentation instrumentation) {
        this.program = program;
        this.instrumentation = instrumentation;
        Routine entry = program.entry();
        stack = new CallStack(entry, null, null);
        code = new CodeBuilder(isInspected(), new CodeSite(entry, entry.origin(), entry.name()));
        writes = new VariableUsage(program, instrumentation.shown());
        variables = new VariableStore(program, code, cells, writes);
        flow = new ControlFlow(code, variables);
    }

    boolean isInspected() {
        return instrumentation.purpose() != Instrumentation.Purpose.DRAW;
    }

    /** Says where the next instructions come from. What nobody wrote belongs to what came before it. */
    void at(Origin origin, String subject) {
        if (origin.isWritten()) {
            code.at(new CodeSite(stack.routine(), origin, subject));
        }
    }

    void probe(ProbePoint.Event event, @Nullable Reference target, Type type, Instruction... value) {
        if (instrumentation.purpose() == Instrumentation.Purpose.RECORD) {
            List<Instruction> operands = new ArrayList<>(target == null ? List.of() : target.indices());
            Collections.addAll(operands, value);
            ProbePoint point = new ProbePoint(event, stack, target == null ? null : target.place(), type);
            code.fixed(Primitive.PROBE, ValueKind.INT, 0, point, operands.toArray(new Instruction[0]));
        }
    }
}
