package org.glslflow.interp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.eval.Evaluator;
import org.jspecify.annotations.Nullable;

/** The variables of one call, and the evaluation of expressions and places among them. */
final class CallFrame {
    private static final int OUT_OF_BOUNDS = -1;

    private final World world;
    private final BiConsumer<Expr, Datum> observer;
    private final Map<Variable, Datum> locals = new HashMap<>();

    /** A place with its indices evaluated: some scalars of a variable, or of the memory at one pointer. */
    record Address(Place place, String name, List<Integer> offsets) {}

    CallFrame(World world, BiConsumer<Expr, Datum> observer) {
        this.world = world;
        this.observer = observer;
    }

    Address locate(Place place) {
        String name = place.root() instanceof Place.Cast cast
                ? "*" + cast.type() + evaluate(cast.pointer())
                : place.root().toString();
        return new Address(place, name, offsets(place.root().type(), place.path(), place.swizzle()));
    }

    private List<Integer> offsets(Type whole, List<Place.Step> path, @Nullable Swizzle swizzle) {
        int[] starts = {0};
        Type type = whole;
        for (Place.Step step : path) {
            int[] inner = startsOf(step, type);
            starts =
                    Arrays.stream(starts).flatMap(start -> within(start, inner)).toArray();
            type = step.type();
        }
        int[] scalars = swizzle == null
                ? IntStream.range(0, Datum.sizeOf(type)).toArray()
                : IntStream.range(0, swizzle.size()).map(swizzle::get).toArray();
        return Arrays.stream(starts)
                .flatMap(start -> within(start, scalars))
                .boxed()
                .toList();
    }

    private static IntStream within(int start, int[] offsets) {
        return Arrays.stream(offsets).map(offset -> start < 0 || offset < 0 ? OUT_OF_BOUNDS : start + offset);
    }

    private int[] startsOf(Place.Step step, Type container) {
        if (step instanceof Place.Field field) {
            return new int[] {startOf(field, container)};
        }
        int size = Math.max(1, Datum.sizeOf(step.type()));
        int length = Datum.sizeOf(container) / size;
        if (!(step instanceof Place.Index index)) {
            return IntStream.range(0, length).map(i -> i * size).toArray();
        }
        Constant.Components at = evaluate(index.index()).numeric();
        return new int[] {at != null && at.bits(0) >= 0 && at.bits(0) < length ? (int) at.bits(0) * size : OUT_OF_BOUNDS
        };
    }

    private static int startOf(Place.Field field, Type container) {
        int start = 0;
        if (container instanceof Type.Struct struct) {
            for (Type.Struct.Field each : struct.fields()) {
                if (each.name().equals(field.name())) {
                    return start;
                }
                start += Datum.sizeOf(each.type());
            }
        }
        return OUT_OF_BOUNDS;
    }

    Datum read(Address address) {
        return whole(address).gather(address.place.type(), address.offsets);
    }

    private Datum whole(Address address) {
        Place.Root root = address.place.root();
        if (root instanceof Variable variable && variable.storage().isLocal()) {
            return locals.computeIfAbsent(variable, unset -> Datum.undefined(unset.type()));
        }
        return world.read(address.name, root.type(), storageOf(address));
    }

    private static Storage storageOf(Address address) {
        return address.place.root() instanceof Place.Cast ? Storage.MEMORY : address.place.storage();
    }

    void write(Address address, Datum value) {
        List<Constant.@Nullable Components> scalars =
                new ArrayList<>(whole(address).scalars());
        for (int i = 0; i < address.offsets.size(); i++) {
            if (address.offsets.get(i) < 0
                    || address.offsets.get(i) >= scalars.size()
                    || i >= value.scalars().size()) {
                throw new Stop(Outcome.Ending.UNDEFINED);
            }
            scalars.set(address.offsets.get(i), value.scalars().get(i));
        }
        Datum updated = new Datum(address.place.root().type(), scalars);
        if (address.place.root() instanceof Variable variable
                && variable.storage().isLocal()) {
            locals.put(variable, updated);
        } else {
            world.write(address.name, storageOf(address), updated);
        }
    }

    /** The value of something that decides where control goes, which has to be defined. */
    long decide(Expr expression) {
        Constant.Components value = evaluate(expression).numeric();
        if (value == null) {
            throw new Stop(Outcome.Ending.UNDEFINED);
        }
        return value.bits(0);
    }

    Datum evaluate(Expr expression) {
        Datum value = compute(expression);
        observer.accept(expression, value);
        return value;
    }

    private Datum compute(Expr expression) {
        Type type = expression.type();
        if (expression instanceof Expr.Literal literal) {
            return Datum.of(type, literal.value());
        } else if (expression instanceof Expr.Load load) {
            return read(locate(load.place()));
        } else if (expression instanceof Expr.Shuffle shuffle) {
            Datum vector = evaluate(shuffle.vector());
            return vector.gather(type, offsets(vector.type(), List.of(), shuffle.swizzle()));
        } else if (expression instanceof Expr.Extract extract) {
            Datum aggregate = evaluate(extract.aggregate());
            return aggregate.gather(type, offsets(aggregate.type(), List.of(extract.step()), null));
        } else if (expression instanceof Expr.Operation operation && isLazy(operation)) {
            return lazily(operation);
        }
        List<Datum> operands =
                expression.operands().stream().map(this::evaluate).toList();
        if (expression instanceof Expr.Builtin call
                && !Evaluator.knows(call.function().kind())) {
            return world.result(
                    call.function().name(), operands, type, call.function().has(Effect.READS_MEMORY));
        }
        return expression instanceof Expr.Unknown
                ? world.result("unknown", operands, type, true)
                : Arithmetic.apply(expression, operands);
    }

    private static boolean isLazy(Expr.Operation operation) {
        return operation.op().isLazy()
                && Datum.sizeOf(operation.operands().get(0).type()) == 1;
    }

    private Datum lazily(Expr.Operation operation) {
        Datum first = evaluate(operation.operands().get(0));
        Constant.Components condition = first.numeric();
        if (condition == null) {
            return Datum.undefined(operation.type());
        } else if (operation.op() == Op.SELECT) {
            return evaluate(operation.operands().get(Evaluator.isTrue(condition) ? 1 : 2));
        }
        return Evaluator.isTrue(condition) == (operation.op() == Op.OR)
                ? first
                : evaluate(operation.operands().get(1));
    }
}
