package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/** Compiles statements, and inlines every call. Of a {@link Stmt.Variant} it takes the active side. */
final class StatementCompiler {
    /** Where jumps go from the statement at hand. */
    private record Exits(
            ControlFlow.Label onReturn,
            Variable result,
            ControlFlow.@Nullable Label onBreak,
            ControlFlow.@Nullable Label onContinue) {}

    private final Compilation compilation;
    private final CodeBuilder code;
    private final ControlFlow flow;
    private final VariableStore variables;
    private final ExpressionCompiler expressions;
    private final ControlFlow.Label end;

    StatementCompiler(Compilation compilation) {
        this.compilation = compilation;
        code = compilation.code;
        flow = compilation.flow;
        variables = compilation.variables;
        expressions = new ExpressionCompiler(compilation);
        end = flow.label(variable -> false);
    }

    CompiledStage compile() {
        compilation.writes.globals().forEach(variables::declare);
        if (compilation.instrumentation.shown() != null) {
            variables.declare(compilation.writes.shown);
        }
        for (Routine initializer : compilation.program.initializers()) {
            run(initializer);
        }
        run(compilation.program.entry());
        flow.place(end);
        return variables.finish(compilation.instrumentation.purpose());
    }

    private void run(Routine routine) {
        compilation.stack = new CallStack(routine, null, null);
        body(routine);
    }

    /** Returns the variable that holds the result. */
    private Variable body(Routine routine) {
        Variable result = new Variable(routine.name(), routine.returnType(), Storage.TEMPORARY);
        Exits exits = new Exits(flow.label(variable -> variable == result), result, null, null);
        block(routine.body(), exits);
        flow.place(exits.onReturn);
        return result;
    }

    private void block(List<Stmt> statements, Exits exits) {
        for (int i = 0; i < statements.size() && code.isReachable(); i++) {
            statement(statements.get(i), exits);
        }
    }

    private void statement(Stmt statement, Exits exits) {
        code.spend(1);
        compilation.at(statement.origin(), "");
        if (statement instanceof Stmt.Variant variant) {
            block(variant.active(), exits);
            return;
        } else if (statement instanceof Stmt.Declare declare) {
            declare(declare.variable());
            return;
        } else if (statement.origin().isWritten()) {
            compilation.probe(ProbePoint.Event.STATEMENT, null, Type.VOID);
        }
        if (statement instanceof Stmt.Assign assign) {
            Instruction[] value = expressions.value(assign.value());
            compilation.at(assign.targetOrigin(), assign.target().root().toString());
            expressions.precisions.noteStored(assign.target(), assign.value());
            store(expressions.locate(assign.target()), value, ProbePoint.Event.ASSIGNMENT);
        } else if (statement instanceof Stmt.Call call) {
            call(call);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            evaluate(evaluate);
        } else if (statement instanceof Stmt.If branch) {
            flow.branch(
                    condition(branch.condition()),
                    () -> block(branch.then(), exits),
                    () -> block(branch.otherwise(), exits));
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop, exits);
        } else if (statement instanceof Stmt.Switch choice) {
            choose(choice, exits);
        } else if (statement instanceof Stmt.Jump jump) {
            switch (jump.kind()) {
                case BREAK -> flow.jump(Objects.requireNonNull(exits.onBreak));
                case CONTINUE -> flow.jump(Objects.requireNonNull(exits.onContinue));
                case DISCARD -> code.fixed(Primitive.DISCARD, ValueKind.INT, 1, null);
                case HALT -> flow.jump(end);
            }
        } else if (statement instanceof Stmt.Return exit) {
            leave(exit, exits);
        } else {
            throw code.refuse("this code is not understood, so it cannot be run");
        }
    }

    /** An array whose length is not known is refused only if it is used. */
    private void declare(Variable variable) {
        if (Type.lengthOf(variable.type()) != Type.Array.UNKNOWN_LENGTH) {
            variables.declare(variable);
            compilation.probe(ProbePoint.Event.DECLARATION, expressions.locate(Place.of(variable)), Type.VOID);
        }
    }

    private void store(Reference target, Instruction[] value, ProbePoint.Event event) {
        Instruction[] rounded = expressions.precisions.fit(value, target.type(), target.place());
        target.store(rounded);
        if (target.place().storage() != Storage.TEMPORARY) {
            compilation.probe(event, target, target.type(), rounded);
        }
    }

    private Instruction condition(Expr condition) {
        Instruction value = expressions.value(condition)[0];
        compilation.at(condition.origin(), "");
        compilation.probe(ProbePoint.Event.CONDITION, null, condition.type(), value);
        return value;
    }

    private void evaluate(Stmt.Evaluate statement) {
        Type type = statement.value().type();
        Instruction[] value = expressions.value(statement.value());
        compilation.probe(ProbePoint.Event.EVALUATION, null, type, value);
        if (statement != compilation.instrumentation.shown()) {
            return;
        }
        if (!(type instanceof Type.Numeric vector) || vector.isMatrix()) {
            throw code.refuse("only a scalar or a vector can be shown, and this is a `" + type + "`");
        }
        Instruction[] color = new Instruction[4];
        for (int i = 0; i < color.length; i++) {
            color[i] = i < value.length || (vector.isScalar() && i < 3)
                    ? OperatorCompiler.convert(code, value[i % value.length], vector.scalar(), Scalar.FLOAT)
                    : code.number(ValueKind.FLOAT, i == 3 ? 1 : 0);
        }
        variables.values.put(compilation.writes.shown, color);
    }

    private void leave(Stmt.Return exit, Exits exits) {
        Expr returned = exit.value();
        if (returned != null) {
            Instruction[] value = expressions.value(returned);
            compilation.at(exit.origin(), "");
            expressions.precisions.noteStored(Place.of(exits.result), returned);
            expressions.locate(Place.of(exits.result)).store(value);
            compilation.probe(ProbePoint.Event.RETURN, null, returned.type(), value);
        }
        flow.jump(exits.onReturn);
    }

    private void loop(Stmt.Loop loop, Exits outer) {
        Set<Variable> written = new LinkedHashSet<>(compilation.writes.writtenBy(loop.body()));
        written.addAll(compilation.writes.writtenBy(loop.continuing()));
        ControlFlow.Label after = flow.label(variable -> false);
        flow.loop(written, () -> {
            Exits exits = new Exits(outer.onReturn, outer.result, after, flow.label(variable -> true));
            block(loop.body(), exits);
            flow.place(Objects.requireNonNull(exits.onContinue));
            block(loop.continuing(), exits);
        });
        flow.place(after);
    }

    private void choose(Stmt.Switch choice, Exits outer) {
        Instruction selector = condition(choice.selector());
        ControlFlow.Label after = flow.label(variable -> false);
        ControlFlow.Label otherwise = after;
        List<ControlFlow.Label> entries = new ArrayList<>();
        for (Stmt.Case each : choice.cases()) {
            ControlFlow.Label entry = flow.label(variable -> true);
            entries.add(entry);
            otherwise = each.isDefault() ? entry : otherwise;
            for (int i = 0; i < each.labels().size() && code.isReachable(); i++) {
                Instruction label = expressions.value(each.labels().get(i))[0];
                flow.when(code.test(Primitive.EQUAL, selector, label), () -> flow.jump(entry));
            }
        }
        flow.jump(otherwise);
        Exits exits = new Exits(outer.onReturn, outer.result, after, outer.onContinue);
        for (int i = 0; i < entries.size(); i++) {
            flow.place(entries.get(i));
            block(choice.cases().get(i).body(), exits);
        }
        flow.place(after);
    }

    private void call(Stmt.Call call) {
        if (call.callee() instanceof Callee.Intrinsic builtin && builtin.kind() == BuiltinKind.DEBUG_PRINTF_EXT) {
            return;
        }
        List<Instruction[]> arguments = new ArrayList<>();
        List<@Nullable Reference> targets = new ArrayList<>();
        boolean isPinned = call.callee() instanceof Callee.Intrinsic builtin && builtin.has(Effect.PINS_ARGUMENT);
        for (Stmt.Argument argument : call.arguments()) {
            Place written = argument.written();
            Reference target = written == null ? null : expressions.locate(written);
            targets.add(target);
            arguments.add(
                    argument instanceof Stmt.Argument.In in
                            ? expressions.value(in.value())
                            : target != null && argument.read() != null && !isPinned
                                    ? target.load()
                                    : new Instruction[0]);
        }
        compilation.at(call.origin(), call.callee().name());
        CodeSite site = code.site();
        Instruction[] result = call.callee() instanceof Callee.Intrinsic builtin
                ? expressions.builtins.call(builtin, call, arguments, targets)
                : inline(call, arguments);
        if (!code.isReachable()) {
            return;
        }
        code.at(site);
        for (int i = 0; i < targets.size() && !isPinned; i++) {
            Reference target = targets.get(i);
            if (target != null) {
                store(target, arguments.get(i), ProbePoint.Event.ASSIGNMENT);
            }
        }
        if (call.result() != null) {
            store(expressions.locate(call.result()), result, ProbePoint.Event.ASSIGNMENT);
        }
    }

    /** Leaves the last values of the {@code out} parameters in {@code arguments}. */
    private Instruction[] inline(Stmt.Call call, List<Instruction[]> arguments) {
        Routine routine = compilation.program.routines().get(call.callee());
        if (routine == null) {
            throw code.refuse("`" + call.callee().name() + "` has no body to run");
        }
        CallStack caller = compilation.stack;
        for (CallStack active = caller; active != null; active = active.caller()) {
            if (active.routine() == routine) {
                throw code.refuse("`" + routine.name() + "` calls itself");
            }
        }
        compilation.stack = new CallStack(routine, code.site(), caller);
        compilation.at(routine.origin(), routine.name());
        List<Variable> parameters = routine.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Reference parameter = expressions.locate(Place.of(parameters.get(i)));
            if (call.arguments().get(i).read() == null) {
                declare(parameters.get(i));
            } else {
                store(parameter, arguments.get(i), ProbePoint.Event.ARGUMENT);
            }
        }
        Variable result = body(routine);
        compilation.stack = caller;
        if (!code.isReachable()) {
            return new Instruction[0];
        }
        for (int i = 0; i < parameters.size(); i++) {
            if (call.arguments().get(i).written() != null) {
                arguments.set(i, expressions.locate(Place.of(parameters.get(i))).load());
            }
        }
        compilation.at(call.origin(), routine.name() + "()");
        Instruction[] value =
                expressions.read(expressions.locate(Place.of(result)).load());
        if (call.result() != null) {
            expressions.precisions.noteStored(call.result(), new Expr.Load(Place.of(result), Origin.NONE));
        }
        parameters.forEach(variables.values::remove);
        variables.values.remove(result);
        return value;
    }
}
