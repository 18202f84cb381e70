package org.glslflow.interp;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;

/** Executes statements by walking them. Of a {@link Stmt.Variant} it runs the active side. */
public final class Interpreter {
    /** Counts calls and loop iterations, which no rewrite adds. */
    private static final int STEP_LIMIT = 20_000;

    private static final int CALL_DEPTH_LIMIT = 100;

    private enum Exit {
        NONE,
        BREAK,
        CONTINUE,
        RETURN
    }

    private final Map<Callee, Routine> routines = new HashMap<>();
    private final World world;
    private final BiConsumer<Expr, Datum> observer;
    private Datum returned = Datum.undefined(Type.VOID);
    private int steps;
    private int depth;

    private Interpreter(Shader shader, long seed, BiConsumer<Expr, Datum> observer) {
        this.world = new World(seed);
        this.observer = observer;
        shader.routines().forEach(routine -> routines.put(routine.signature(), routine));
    }

    /** Runs the entry point on inputs that the seed chooses. */
    public static Outcome run(Shader shader, long seed) {
        return run(shader, seed, (expression, value) -> {});
    }

    /** Also shows {@code observer} each expression that is evaluated, with its value. */
    public static Outcome run(Shader shader, long seed, BiConsumer<Expr, Datum> observer) {
        Interpreter interpreter = new Interpreter(shader, seed, observer);
        try {
            interpreter.block(shader.initializers(), interpreter.newFrame());
            shader.routines().stream()
                    .filter(Routine::isEntryPoint)
                    .findFirst()
                    .ifPresent(main -> interpreter.block(main.body(), interpreter.newFrame()));
            return interpreter.world.end(Outcome.Ending.FINISHED);
        } catch (Stop stop) {
            return interpreter.world.end(stop.ending);
        }
    }

    private CallFrame newFrame() {
        return new CallFrame(world, observer);
    }

    private Exit block(List<Stmt> statements, CallFrame frame) {
        for (Stmt statement : statements) {
            Exit exit = statement(statement, frame);
            if (exit != Exit.NONE) {
                return exit;
            }
        }
        return Exit.NONE;
    }

    private Exit statement(Stmt statement, CallFrame frame) {
        if (statement instanceof Stmt.If branch) {
            return block(frame.decide(branch.condition()) != 0 ? branch.then() : branch.otherwise(), frame);
        } else if (statement instanceof Stmt.Variant variant) {
            return block(variant.active(), frame);
        } else if (statement instanceof Stmt.Loop loop) {
            return loop(loop, frame);
        } else if (statement instanceof Stmt.Switch choice) {
            return choose(choice, frame);
        } else if (statement instanceof Stmt.Jump jump) {
            return jump(jump);
        } else if (statement instanceof Stmt.Return exit) {
            returned = exit.value() == null ? Datum.undefined(Type.VOID) : frame.evaluate(exit.value());
            return Exit.RETURN;
        } else if (statement instanceof Stmt.Declare declare) {
            frame.write(
                    frame.locate(Place.of(declare.variable())),
                    Datum.undefined(declare.variable().type()));
        } else if (statement instanceof Stmt.Assign assign) {
            Datum value = frame.evaluate(assign.value());
            frame.write(frame.locate(assign.target()), value);
        } else if (statement instanceof Stmt.Call call) {
            call(call, frame);
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            frame.evaluate(evaluate.value());
        } else if (statement instanceof Stmt.Opaque opaque) {
            List<Datum> named = opaque.named().stream()
                    .map(variable -> frame.read(frame.locate(Place.of(variable))))
                    .toList();
            world.event("opaque", named, EnumSet.of(Storage.MEMORY));
        }
        return Exit.NONE;
    }

    private static Exit jump(Stmt.Jump jump) {
        return switch (jump.kind()) {
            case BREAK -> Exit.BREAK;
            case CONTINUE -> Exit.CONTINUE;
            case DISCARD -> throw new Stop(Outcome.Ending.DISCARDED);
            case HALT -> throw new Stop(Outcome.Ending.FINISHED);
        };
    }

    private Exit loop(Stmt.Loop loop, CallFrame frame) {
        Exit exit = Exit.NONE;
        while (exit == Exit.NONE || exit == Exit.CONTINUE) {
            step();
            exit = block(loop.body(), frame);
            if (exit == Exit.NONE || exit == Exit.CONTINUE) {
                exit = block(loop.continuing(), frame);
            }
        }
        return exit == Exit.BREAK ? Exit.NONE : exit;
    }

    private Exit choose(Stmt.Switch choice, CallFrame frame) {
        long selector = frame.decide(choice.selector());
        List<Stmt.Case> cases = choice.cases();
        int entry = cases.size();
        for (int i = 0; i < cases.size(); i++) {
            if (cases.get(i).labels().stream().anyMatch(label -> frame.decide(label) == selector)) {
                entry = i;
                break;
            } else if (cases.get(i).isDefault()) {
                entry = i;
            }
        }
        Exit exit = Exit.NONE;
        for (int i = entry; i < cases.size() && exit == Exit.NONE; i++) {
            exit = block(cases.get(i).body(), frame);
        }
        return exit == Exit.BREAK ? Exit.NONE : exit;
    }

    private void call(Stmt.Call call, CallFrame frame) {
        List<Datum> arguments = new ArrayList<>();
        Map<Integer, CallFrame.Address> outs = new TreeMap<>();
        for (Stmt.Argument argument : call.arguments()) {
            if (argument instanceof Stmt.Argument.In in) {
                arguments.add(frame.evaluate(in.value()));
            } else if (argument instanceof Stmt.Argument.Out out) {
                outs.put(arguments.size(), frame.locate(out.place()));
                arguments.add(Datum.undefined(out.place().type()));
            } else if (argument instanceof Stmt.Argument.InOut inOut) {
                outs.put(arguments.size(), frame.locate(inOut.value().place()));
                arguments.add(frame.evaluate(inOut.value()));
            }
        }
        Routine routine = routines.get(call.callee());
        Datum result = routine != null ? enter(routine, arguments) : external(call, arguments, outs.keySet());
        outs.forEach((position, address) -> frame.write(address, arguments.get(position)));
        if (call.result() != null) {
            frame.write(frame.locate(call.result()), result);
        }
    }

    /** Runs a routine, and leaves its parameters' last values in {@code arguments}. */
    private Datum enter(Routine routine, List<Datum> arguments) {
        step();
        CallFrame frame = newFrame();
        List<CallFrame.Address> parameters = routine.parameters().stream()
                .map(parameter -> frame.locate(Place.of(parameter)))
                .toList();
        IntStream.range(0, parameters.size()).forEach(i -> frame.write(parameters.get(i), arguments.get(i)));
        depth++;
        Exit exit = block(routine.body(), frame);
        depth--;
        IntStream.range(0, parameters.size()).forEach(i -> arguments.set(i, frame.read(parameters.get(i))));
        return exit == Exit.RETURN ? returned : Datum.undefined(routine.returnType());
    }

    /** Stands in for a function with no body here. */
    private Datum external(Stmt.Call call, List<Datum> arguments, Set<Integer> outs) {
        String name = call.callee().name();
        List<Datum> inputs = IntStream.range(0, arguments.size())
                .filter(i -> !(call.arguments().get(i) instanceof Stmt.Argument.Out))
                .mapToObj(arguments::get)
                .toList();
        if (!(call.callee() instanceof Callee.Intrinsic intrinsic)) {
            world.event(name, inputs, EnumSet.of(Storage.MEMORY));
        } else if (intrinsic.hasSideEffects()) {
            world.event(name, inputs, exposedBy(intrinsic));
        }
        outs.forEach(i ->
                arguments.set(i, world.result(name + i, inputs, arguments.get(i).type(), true)));
        return world.result(
                name, inputs, call.result() == null ? Type.VOID : call.result().type(), true);
    }

    private static Set<Storage> exposedBy(Callee.Intrinsic intrinsic) {
        if (intrinsic.has(Effect.EMITS_VERTEX)) {
            return EnumSet.of(Storage.MEMORY, Storage.OUTPUT);
        }
        return intrinsic.has(Effect.INVOKES_SHADERS)
                ? EnumSet.of(Storage.MEMORY, Storage.PAYLOAD)
                : EnumSet.of(Storage.MEMORY);
    }

    private void step() {
        if (++steps > STEP_LIMIT || depth > CALL_DEPTH_LIMIT) {
            throw new Stop(Outcome.Ending.OUT_OF_STEPS);
        }
    }
}
