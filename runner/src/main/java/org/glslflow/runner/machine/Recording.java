package org.glslflow.runner.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.compile.ProbePoint;
import org.glslflow.runner.compile.TightLayouts;
import org.jspecify.annotations.Nullable;

/** What one invocation did, in order. Stepping in either direction is a walk through it. */
public final class Recording {
    private final Map<String, Constant> inputs;
    private final List<RecordedStep> steps = new ArrayList<>();
    /** The indices of the steps that declare or write each variable. */
    private final IdentityHashMap<Variable, List<Integer>> stepsOf = new IdentityHashMap<>();

    boolean isDiscarded;

    Recording(Map<String, Constant> inputs) {
        this.inputs = inputs;
    }

    /** The inputs and uniforms that the code reads, by the names of their ports. */
    public Map<String, Constant> inputs() {
        return inputs;
    }

    public boolean isDiscarded() {
        return isDiscarded;
    }

    public List<RecordedStep> steps() {
        return Collections.unmodifiableList(steps);
    }

    void add(ProbePoint point, CodeSite site, long[] operands) {
        if (steps.size() == RunLimits.RECORDED_STEPS) {
            throw new CannotRun(
                    site,
                    "the invocation is past the limit of " + RunLimits.RECORDED_STEPS
                            + " recorded steps; a loop may be endless");
        }
        int count = point.place() == null ? 0 : point.place().operands().size();
        List<Integer> indices = count == 0
                ? List.of()
                : Arrays.stream(operands, 0, count)
                        .mapToObj(index -> (int) index)
                        .toList();
        Constant value = operands.length == count
                ? null
                : constant(point.type(), Arrays.copyOfRange(operands, count, operands.length));
        RecordedStep step = new RecordedStep(point, site, indices, value);
        Variable variable = step.variable();
        if (variable != null) {
            stepsOf.computeIfAbsent(variable, first -> new ArrayList<>()).add(steps.size());
        }
        steps.add(step);
    }

    /**
     * What the invocation's own stores have left in a variable after the first {@code count} steps. The parts that it has
     * not set are zero; null if it has set none since the variable was declared.
     */
    public @Nullable Constant valueAfter(Variable variable, int count) {
        Deque<RecordedStep> stores = new ArrayDeque<>();
        List<Integer> own = stepsOf.getOrDefault(variable, List.of());
        int found = Collections.binarySearch(own, count);
        for (int i = (found < 0 ? -found - 1 : found) - 1; i >= 0; i--) {
            RecordedStep step = steps.get(own.get(i));
            if (step.value() != null) {
                stores.push(step);
            }
            if (Objects.requireNonNull(step.point().place()).isWhole()) {
                break;
            }
        }
        Constant whole = stores.isEmpty() ? null : constant(variable.type(), new long[0]);
        for (RecordedStep store : stores) {
            whole = stored(Objects.requireNonNull(whole), store, 0, 0);
        }
        return whole;
    }

    /** A value after a store to the part of it that the rest of the store's path leads to. */
    private static Constant stored(Constant old, RecordedStep store, int depth, int indicesUsed) {
        Place place = Objects.requireNonNull(store.point().place());
        Constant value = Objects.requireNonNull(store.value());
        if (old instanceof Constant.Components numeric && value instanceof Constant.Components written) {
            Type type = numeric.type();
            int start = 0;
            for (int index :
                    store.indices().subList(indicesUsed, store.indices().size())) {
                if (index < 0 || index >= Type.lengthOf(type)) {
                    return old;
                }
                type = Type.elementOf(type);
                start += index * ((Type.Numeric) type).size();
            }
            long[] bits = new long[numeric.type().size()];
            Arrays.setAll(bits, numeric::bits);
            for (int i = 0; i < written.type().size(); i++) {
                bits[start + (place.swizzle() == null ? i : place.swizzle().get(i))] = written.bits(i);
            }
            return new Constant.Components(numeric.type(), bits);
        } else if (depth == place.path().size()) {
            return value;
        }
        List<Constant> parts = new ArrayList<>(((Constant.Aggregate) old).parts());
        boolean isIndexed = !(old.type() instanceof Type.Struct);
        int part = place.path().get(depth) instanceof Place.Field field && old.type() instanceof Type.Struct struct
                ? struct.fields().indexOf(struct.field(field.name()))
                : store.indices().get(indicesUsed);
        if (part >= 0 && part < parts.size()) {
            parts.set(part, stored(parts.get(part), store, depth + 1, indicesUsed + (isIndexed ? 1 : 0)));
        }
        return new Constant.Aggregate(old.type(), parts);
    }

    /** The value with these cells, and zeros where they run out. A handle is an integer. */
    static Constant constant(Type type, long[] cells) {
        return constant(type, Arrays.stream(cells).iterator());
    }

    private static Constant constant(Type type, PrimitiveIterator.OfLong cells) {
        List<Constant> parts = new ArrayList<>();
        if (type instanceof Type.Struct struct) {
            struct.fields().forEach(field -> parts.add(constant(field.type(), cells)));
        } else if (type instanceof Type.Array array) {
            IntStream.range(0, array.length()).forEach(i -> parts.add(constant(array.element(), cells)));
        } else {
            Type.Numeric numeric = type instanceof Type.Numeric own ? own : Type.INT;
            long[] bits = new long[numeric.size()];
            Arrays.setAll(
                    bits, i -> cells.hasNext() ? TightLayouts.kindOf(numeric).toConstant(cells.nextLong()) : 0);
            return new Constant.Components(numeric, bits);
        }
        return new Constant.Aggregate(type, parts);
    }
}
