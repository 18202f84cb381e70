package org.glslflow.runner.observe;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Mapper;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.origin.Origin;
import org.glslflow.runner.compile.StageProgram;

/**
 * Rewrites a shader so that it needs nothing from outside. Every global becomes a private one, and those that others write
 * start with arbitrary values. Whatever others can see of the run becomes an evaluation, to be probed.
 */
final class ClosedShader extends Mapper {
    /** How many elements an array with no length has, and how many things a pointer can point to. */
    private static final int ELEMENTS = 8;

    private static final Set<Storage> SEEN_AT_END =
            Set.of(Storage.OUTPUT, Storage.PAYLOAD, Storage.MEMORY, Storage.UNKNOWN);

    /**
     * What an evaluation shows: the start of an event if {@code part} is empty, and else a value that the event shows.
     *
     * @param isBefore whether it is what others left in the global that was shown last
     */
    record Sight(String event, String part, boolean isBefore) {}

    /** {@code before} keeps what others last put in it. */
    private record Global(Variable variable, Variable before, Storage storage) {}

    final IdentityHashMap<Expr, Sight> sights = new IdentityHashMap<>();

    /** The author's expression for each of the new ones. */
    final IdentityHashMap<Expr, Expr> originals = new IdentityHashMap<>();

    final StageProgram program;

    private final ArbitraryValues arbitrary;
    private final Map<String, Global> globals = new TreeMap<>();
    private final Set<Callee> defined = new HashSet<>();
    private final Variable events = new Variable("(events)", Type.INT, Storage.GLOBAL);

    ClosedShader(Shader shader, long seed) {
        arbitrary = new ArbitraryValues(seed);
        shader.routines().forEach(routine -> defined.add(routine.signature()));
        // An event shows all the globals, so a first pass finds them.
        shader.routines().forEach(routine -> block(routine.body()));
        List<Stmt> initializers = block(shader.initializers());
        Map<Callee.Signature, Routine> routines = new HashMap<>();
        shader.routines()
                .forEach(routine -> routines.put(routine.signature(), routine.withBody(block(routine.body()))));
        List<Stmt> body = new ArrayList<>(List.of(assign(Place.of(events), integer(0))));
        globals.values().stream()
                .filter(ClosedShader::isForeign)
                .forEach(global -> overwrite(
                        global, Expr.Literal.of(arbitrary.of(global.variable.type(), global.variable.name())), body));
        body.addAll(initializers);
        shader.routines().stream()
                .filter(Routine::isEntryPoint)
                .limit(1)
                .forEach(main -> body.add(new Stmt.Call(main.signature(), List.of(), null, Origin.NONE)));
        event("end", List.of(), SEEN_AT_END, body);
        Routine entry = new Routine(
                new Callee.Signature("", List.of()), Type.VOID, List.of(), body, Routine.Role.ENTRY_POINT, Origin.NONE);
        program = new StageProgram(
                StageProgram.Role.COMPUTE, List.of(), entry, routines, Map.of(), Map.of(), List.of(1, 1, 1), Set.of());
    }

    private static boolean isForeign(Global global) {
        return global.storage != Storage.GLOBAL && global.storage != Storage.OUTPUT;
    }

    private static void overwrite(Global global, Expr value, List<Stmt> into) {
        into.add(assign(Place.of(global.before), value));
        into.add(assign(Place.of(global.variable), load(global.before)));
    }

    private static Expr integer(int value) {
        return Expr.Literal.of(Constant.ofInteger(Scalar.INT, value));
    }

    private static Expr load(Variable variable) {
        return new Expr.Load(Place.of(variable), Origin.NONE);
    }

    private static Stmt assign(Place target, Expr value) {
        return new Stmt.Assign(target, value, Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE);
    }

    /** Globals go by name, so that runs of an edited shader can be compared. */
    private Variable global(String name, Type type, Storage storage) {
        Type sized = type instanceof Type.Array array && array.length() <= 0
                ? new Type.Array(array.element(), ELEMENTS)
                : type;
        return globals.computeIfAbsent(
                        name,
                        first -> new Global(
                                new Variable(name, sized, Storage.GLOBAL),
                                new Variable(name, sized, Storage.GLOBAL),
                                storage))
                .variable;
    }

    @Override
    public Place place(Place original) {
        Place place = super.place(original);
        if (place.root().type().equals(Type.UNKNOWN)) {
            return place;
        } else if (place.root() instanceof Place.Cast cast) {
            Variable memory = global("*" + cast.type(), new Type.Array(cast.type(), ELEMENTS), Storage.MEMORY);
            Expr address = ArbitraryValues.operation(Op.CONSTRUCT, Type.INT, cast.pointer());
            List<Place.Step> path = new ArrayList<>(place.path());
            path.add(
                    0,
                    new Place.Index(
                            ArbitraryValues.operation(Op.BIT_AND, Type.INT, address, integer(ELEMENTS - 1)),
                            cast.type()));
            return new Place(memory, path, place.swizzle());
        }
        return place.storage().isLocal()
                ? place
                : new Place(
                        global(place.root().toString(), place.root().type(), place.storage()),
                        place.path(),
                        place.swizzle());
    }

    @Override
    public Expr expression(Expr original) {
        Expr mapped = super.expression(original);
        if (mapped instanceof Expr.Unknown && !mapped.type().equals(Type.VOID)) {
            mapped = standIn("unknown", mapped.operands(), mapped.type(), true);
        } else if (mapped instanceof Expr.Load load && load.type().equals(Type.UNKNOWN)) {
            // A dump may name a variable or a field without declaring it.
            Swizzle swizzle = load.place().swizzle();
            Type floats = Type.Numeric.vector(Scalar.FLOAT, swizzle == null ? 4 : swizzle.size());
            mapped = standIn(load.place().root().toString(), load.operands(), floats, false);
        } else if (mapped instanceof Expr.Builtin call
                && !Evaluator.knows(call.function().kind())) {
            mapped = standIn(
                    call.function().name(),
                    call.operands(),
                    call.type(),
                    call.function().has(Effect.READS_MEMORY));
        }
        originals.put(mapped, original);
        return mapped;
    }

    private Expr standIn(String name, List<Expr> arguments, Type type, boolean dependsOnEvents) {
        return arbitrary.result(
                name,
                dependsOnEvents
                        ? Stream.concat(arguments.stream(), Stream.of(load(events)))
                                .toList()
                        : arguments,
                type);
    }

    @Override
    public void statement(Stmt statement, List<Stmt> into) {
        if (statement instanceof Stmt.Variant variant) {
            into.addAll(block(variant.active()));
        } else if (statement instanceof Stmt.Opaque opaque) {
            List<Expr> named = opaque.named().stream()
                    .map(variable -> expression(load(variable)))
                    .toList();
            event("opaque", named, Set.of(Storage.MEMORY), into);
        } else if (statement instanceof Stmt.Jump jump
                && (jump.kind() == Stmt.Jump.Kind.DISCARD || jump.kind() == Stmt.Jump.Kind.HALT)) {
            boolean discards = jump.kind() == Stmt.Jump.Kind.DISCARD;
            event(discards ? "discard" : "end", List.of(), discards ? Set.of(Storage.MEMORY) : SEEN_AT_END, into);
            into.add(new Stmt.Jump(Stmt.Jump.Kind.HALT, Origin.NONE));
        } else if (statement instanceof Stmt.Assign copy
                && copy.value() instanceof Expr.Load source
                && wildcardIn(copy.target()) >= 0) {
            int length = Type.lengthOf(
                    copy.target().prefix(wildcardIn(copy.target())).type());
            for (int i = 0; i < length; i++) {
                statement(
                        assign(element(copy.target(), i), new Expr.Load(element(source.place(), i), source.origin())),
                        into);
            }
        } else if (statement instanceof Stmt.Call call && !defined.contains(call.callee())) {
            external(call, into);
        } else {
            super.statement(statement, into);
        }
    }

    private static int wildcardIn(Place place) {
        return IntStream.range(0, place.path().size())
                .filter(i -> place.path().get(i) instanceof Place.Wildcard)
                .findFirst()
                .orElse(-1);
    }

    private static Place element(Place place, int index) {
        List<Place.Step> path = new ArrayList<>(place.path());
        int wildcard = wildcardIn(place);
        path.set(wildcard, Place.Index.at(index, path.get(wildcard).type()));
        return new Place(place.root(), path, place.swizzle());
    }

    private void external(Stmt.Call call, List<Stmt> into) {
        String name = call.callee().name();
        List<Expr> inputs = new ArrayList<>();
        for (Stmt.Argument argument : call.arguments()) {
            Expr read = argument.read();
            if (read != null) {
                Variable kept = new Variable("", read.type(), Storage.TEMPORARY);
                into.add(assign(Place.of(kept), expression(read)));
                inputs.add(load(kept));
            }
        }
        if (!(call.callee() instanceof Callee.Intrinsic function)) {
            event(name, inputs, Set.of(Storage.MEMORY), into);
        } else if (function.hasSideEffects()) {
            Storage also = function.has(Effect.EMITS_VERTEX)
                    ? Storage.OUTPUT
                    : function.has(Effect.INVOKES_SHADERS) ? Storage.PAYLOAD : Storage.MEMORY;
            event(name, inputs, EnumSet.of(Storage.MEMORY, also), into);
        }
        List<Place> targets = Walk.targets(call);
        for (int i = 0; i < targets.size(); i++) {
            into.add(assign(
                    place(targets.get(i)),
                    standIn(name + i, inputs, targets.get(i).type(), true)));
        }
    }

    /** Shows the arguments and the {@code exposed} globals, which others then overwrite. */
    private void event(String name, List<Expr> arguments, Set<Storage> exposed, List<Stmt> into) {
        show(integer(0), new Sight(name, "", false), into);
        for (int i = 0; i < arguments.size(); i++) {
            Expr argument = arguments.get(i);
            // A node of its own, since the same one is also an operand of the results.
            Expr own = argument instanceof Expr.Load load ? new Expr.Load(load.place(), Origin.NONE) : argument;
            show(own, new Sight(name, "argument " + i, false), into);
        }
        into.add(assign(Place.of(events), ArbitraryValues.operation(Op.ADD, Type.INT, load(events), integer(1))));
        for (Global global : List.copyOf(globals.values())) {
            if (exposed.contains(global.storage)) {
                Variable variable = global.variable;
                show(load(variable), new Sight(name, variable.name(), false), into);
                if (isForeign(global)) {
                    show(load(global.before), new Sight(name, variable.name(), true), into);
                    overwrite(global, standIn(variable.name(), List.of(), variable.type(), true), into);
                } else {
                    into.add(new Stmt.Declare(variable, Origin.NONE));
                }
            }
        }
    }

    private void show(Expr value, Sight sight, List<Stmt> into) {
        sights.put(value, sight);
        into.add(new Stmt.Evaluate(value, Origin.NONE));
    }
}
