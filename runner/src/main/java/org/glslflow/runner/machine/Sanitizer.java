package org.glslflow.runner.machine;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ScalarMath;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/**
 * Finds faults in code that was compiled to be inspected.
 *
 * <p>A NaN or an unset value is given a taint where it is born, which follows it through registers and through private and
 * shared memory. It is reported only when it reaches an output, a branch or an address of a live lane.
 */
public final class Sanitizer extends Monitor {
    private final Map<RuntimeFault.Key, RuntimeFault> faults = new LinkedHashMap<>();
    private final Taints causes = new Taints();

    /** By register, or by the words of private or shared memory. A register without an entry is clean. */
    private final IdentityHashMap<Object, int[]> taints = new IdentityHashMap<>();

    private final RaceDetector races = new RaceDetector(this);
    private final BiConsumer<RuntimeFault, InvocationId> listener;

    /** {@code listener} is told of each invocation that shows a fault, perhaps several times. */
    public Sanitizer(BiConsumer<RuntimeFault, InvocationId> listener) {
        this.listener = listener;
    }

    public Sanitizer() {
        this((fault, invocation) -> {});
    }

    /** One for each kind and site, in the order in which they were first seen. */
    public List<RuntimeFault> faults() {
        return List.copyOf(faults.values());
    }

    void report(
            RuntimeFault.Code code,
            CodeSite site,
            InvocationId witness,
            @Nullable CodeSite other,
            Supplier<String> what) {
        RuntimeFault fault = faults.computeIfAbsent(
                new RuntimeFault.Key(code, site),
                key -> new RuntimeFault(code, site, what.get() + ", at " + witness, witness, other));
        listener.accept(fault, witness);
    }

    @Override
    public void begin() {
        races.begin();
    }

    @Override
    void started(Machine machine) {
        taints.clear();
        for (Instruction constant : machine.stage.code().constants()) {
            if (constant.primitive() == Primitive.UNSET) {
                Arrays.fill(taintsOf(machine.register(constant), machine.width), Taints.UNREAD);
            }
        }
        int[] shared = machine.memory.words(MemorySpace.SHARED);
        Arrays.fill(taintsOf(shared, shared.length), Taints.UNREAD);
        races.started(machine);
    }

    private int[] taintsOf(Object owner, int size) {
        return taints.computeIfAbsent(owner, clean -> new int[size]);
    }

    int taint(Register register, int lane) {
        int[] all = taints.get(register);
        return all == null ? 0 : all[lane];
    }

    private void sink(Machine machine, Register register, int lane, String where) {
        for (Taints.Birth birth : causes.births(taint(register, lane))) {
            report(
                    birth.code(),
                    birth.site(),
                    machine.invocation(lane),
                    null,
                    () -> birth.what() + ", and that reaches " + where);
        }
    }

    private void sink(Machine machine, Register register, String where) {
        for (int lane = machine.nextLive(0);
                lane >= 0 && taints.containsKey(register);
                lane = machine.nextLive(lane + 1)) {
            sink(machine, register, lane, where);
        }
    }

    @Override
    void branched(Machine machine, Register condition) {
        sink(machine, condition, "a branch");
    }

    @Override
    public void delivered(Machine machine, int lane, List<Instruction> outputs) {
        for (int i = 0; i < outputs.size() && !taints.isEmpty(); i++) {
            sink(machine, machine.register(outputs.get(i)), lane, "an output");
        }
    }

    @Override
    void moved(Machine machine, Register from, Register to) {
        int[] source = taints.get(from);
        if (source == null && !taints.containsKey(to)) {
            return;
        }
        int[] target = taintsOf(to, machine.width);
        for (int lane = LaneMask.next(machine.active, 0); lane >= 0; lane = LaneMask.next(machine.active, lane + 1)) {
            target[lane] = source == null ? 0 : source[lane];
        }
    }

    @Override
    void executed(Machine machine, BoundInstruction op) {
        taints.remove(op.out);
        for (Register part : op.parts) {
            taints.remove(part);
        }
        switch (op.primitive) {
            case OFFSET -> checkIndex(machine, op);
            case LOAD, STORE, ATOMIC -> access(machine, op);
            case CLEAR -> clear(machine, op);
            case BARRIER -> races.barrier(machine, op);
            case TEXTURE, IMAGE_LOAD, IMAGE_STORE, IMAGE_ATOMIC -> {
                for (int i = 0; i < op.in.length; i++) {
                    sink(
                            machine,
                            op.in[i],
                            op.primitive != Primitive.TEXTURE && i > 3 ? "an image" : "a texture's coordinates");
                }
            }
            case PROBE, IS_NAN, IS_INFINITE, LOAD_UNIFORM -> {}
            default -> propagate(machine, op);
        }
    }

    private void propagate(Machine machine, BoundInstruction op) {
        boolean isTainted = false;
        for (Register operand : op.in) {
            isTainted |= taints.containsKey(operand);
        }
        if (!isTainted && !mayBearNaN(machine, op)) {
            return;
        }
        int[] result = new int[machine.width];
        int any = 0;
        for (int lane = machine.nextLive(0); lane >= 0; lane = machine.nextLive(lane + 1)) {
            int taint = isTainted ? inherited(op, lane) : 0;
            result[lane] = taint == 0 && bearsNaN(op, lane) ? birthOfNaN(op, lane) : taint;
            any |= result[lane];
        }
        if (any != 0) {
            taints.put(op.out, result);
        }
    }

    private int inherited(BoundInstruction op, int lane) {
        int first = taint(op.a, lane);
        switch (op.primitive) {
            case READ -> {
                CodeSite site = op.source.site();
                String name = site.subject().isEmpty() ? "this value" : "`" + site.subject() + "`";
                return first == Taints.UNREAD
                        ? causes.born(RuntimeFault.Code.UNSET_READ, site, () -> name + " is read before it is set")
                        : first;
            }
            case SELECT -> {
                return causes.mixed(first, taint(op.a.get(lane) != 0 ? op.b : op.c, lane));
            }
            case PICK -> {
                return taint(op.in[1 + (int) op.a.get(lane)], lane);
            }
            default -> {}
        }
        int taint = 0;
        for (Register operand : op.in) {
            if (!ScalarMath.isNaN(operand.kind, operand.get(lane)) || !absorbsNaN(op, lane)) {
                taint = causes.mixed(taint, taint(operand, lane));
            }
        }
        return taint;
    }

    /** Whether an operation drops a NaN, or is how authors test for one. */
    private static boolean absorbsNaN(BoundInstruction op, int lane) {
        return switch (op.primitive) {
            case MIN, MAX, CLAMP -> !ScalarMath.isNaN(op.out.kind, op.out.get(lane));
            case EQUAL, NOT_EQUAL ->
                unread(op.source.operands().get(0))
                        == unread(op.source.operands().get(1));
            default -> false;
        };
    }

    private static Instruction unread(Instruction value) {
        return value.primitive() == Primitive.READ ? unread(value.operands().get(0)) : value;
    }

    private static boolean mayBearNaN(Machine machine, BoundInstruction op) {
        if (!op.out.kind.isFloat() || !op.a.kind.isFloat() || !op.isScalar) {
            return false;
        } else if (op.out.kind == ValueKind.DOUBLE
                || op.primitive == Primitive.POW
                || op.primitive == Primitive.ATAN2) {
            return true;
        }
        float[] values = op.out.floats();
        for (int lane = machine.from; lane < machine.to; lane++) {
            if (Float.isNaN(values[lane])) {
                return true;
            }
        }
        return false;
    }

    /** A NaN that comes from outside, or that is spelt in bits, is not born here. */
    private static boolean bearsNaN(BoundInstruction op, int lane) {
        if (!op.a.kind.isFloat() || !op.isScalar) {
            return false;
        }
        for (Register operand : op.in) {
            if (ScalarMath.isNaN(operand.kind, operand.get(lane))) {
                return false;
            }
        }
        return ScalarMath.isUndefined(op.primitive, op.out.kind, op.a.get(lane), op.b.get(lane), op.out.get(lane));
    }

    private int birthOfNaN(BoundInstruction op, int lane) {
        CodeSite site = op.source.site();
        return causes.born(RuntimeFault.Code.NAN, site, () -> {
            String a = number(op.a, lane);
            String b = number(op.b, lane);
            String name = site.subject();
            if (!name.isEmpty() && !Character.isLetter(name.charAt(0))) {
                String symbol = op.primitive == Primitive.ADD && name.equals("*") ? "+" : name;
                return "`" + a + " " + symbol + " " + b + "` is NaN";
            }
            return switch (name) {
                case "normalize" -> "`normalize` of a vector whose length is zero or infinite is NaN";
                case "pow", "atan" -> "`" + name + "(" + a + ", " + b + ")` is undefined, and NaN on some GPUs";
                case "sqrt", "inversesqrt", "log", "log2", "sin", "cos", "tan", "fract" ->
                    "`" + name + "(" + a + ")` is NaN";
                case "asin", "acos" -> "`" + name + "` of a number outside [-1, 1] is NaN";
                default -> "`" + name + "` gives NaN";
            };
        });
    }

    private static String number(Register register, int lane) {
        double value = register.kind.decode(register.get(lane));
        return Double.isInfinite(value) ? (value < 0 ? "-inf" : "inf") : Float.toString((float) value);
    }

    private void checkIndex(Machine machine, BoundInstruction op) {
        sink(machine, op.b, "an index");
        for (int lane = machine.nextLive(0); lane >= 0; lane = machine.nextLive(lane + 1)) {
            long index = op.b.get(lane);
            long length = op.c.get(lane);
            if ((index < 0 || index >= length) && taint(op.b, lane) == 0) {
                CodeSite site = op.source.site();
                String of = site.subject().isEmpty() ? "" : " of `" + site.subject() + "`";
                report(
                        RuntimeFault.Code.INDEX_OUT_OF_RANGE,
                        site,
                        machine.invocation(lane),
                        null,
                        () -> "index " + index + " is outside the " + length + " elements" + of);
            }
        }
    }

    private int[] privateTaints(Machine machine) {
        return taintsOf(machine.memory.own, machine.stage.privateWords() * machine.width);
    }

    private void clear(Machine machine, BoundInstruction op) {
        int[] all = privateTaints(machine);
        for (long word = op.a.bits; word < op.a.bits + op.source.immediate(); word++) {
            Arrays.fill(
                    all,
                    (int) word * machine.width + machine.from,
                    (int) word * machine.width + machine.to,
                    Taints.UNREAD);
        }
    }

    private void access(Machine machine, BoundInstruction op) {
        MemorySpace space = MemoryUnit.spaceOf(op);
        int[] words = machine.memory.words(space);
        boolean isPrivate = space.region() == MemorySpace.Region.PRIVATE;
        boolean isLocal = isPrivate || space.region() == MemorySpace.Region.SHARED;
        int[] held = isPrivate ? privateTaints(machine) : isLocal ? taintsOf(words, words.length) : new int[0];
        if (!isLocal && op.primitive != Primitive.LOAD) {
            sink(machine, op.b, "a buffer");
        }
        for (int lane = machine.nextLive(0); lane >= 0; lane = machine.nextLive(lane + 1)) {
            int index = isPrivate
                    ? machine.memory.own.address(op, lane) * machine.width + lane
                    : machine.memory.indexOf(op, space, lane);
            if (index < 0) {
                continue;
            }
            if (!isPrivate) {
                races.access(machine, op, words, index, lane);
            }
            if (isLocal && op.primitive == Primitive.LOAD) {
                int taint = held[index];
                if (taint != 0) {
                    taintsOf(op.out, machine.width)[lane] = taint;
                }
            } else if (isLocal) {
                held[index] = taint(op.b, lane);
            }
        }
    }
}
