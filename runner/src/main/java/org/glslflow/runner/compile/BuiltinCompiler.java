package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.glslflow.ir.BuiltinKind;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Place;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.AtomicCall;
import org.glslflow.runner.code.BarrierScope;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.texture.TextureShape;
import org.jspecify.annotations.Nullable;

/** Hands each built-in to its family, and compiles those that touch images, memory or the pipeline. */
final class BuiltinCompiler {
    private static final Instruction[] NOTHING = {};

    private final CodeBuilder code;
    private final Function<Place, Reference> locate;
    private final MathBuiltins math;
    private final TextureBuiltins textures;
    private final Variable fragmentCoordinate = builtIn("gl_FragCoord", 1, Storage.INPUT);
    private final Variable vertex = builtIn("gl_Vertex", 1, Storage.INPUT);
    private final Variable transform = builtIn("gl_ModelViewProjectionMatrix", 4, Storage.UNIFORM);

    BuiltinCompiler(Compilation compilation, Function<Place, Reference> locate) {
        code = compilation.code;
        this.locate = locate;
        math = new MathBuiltins(code);
        textures = new TextureBuiltins(code, compilation.program.role() == StageProgram.Role.FRAGMENT);
    }

    private static Variable builtIn(String name, int columns, Storage storage) {
        return new Variable(name, new Type.Numeric(Scalar.FLOAT, columns, 4), storage);
    }

    private Instruction[] load(Variable variable) {
        return locate.apply(Place.of(variable)).load();
    }

    /** A call that is a statement. The values of its {@code out} arguments are put into {@code arguments}. */
    Instruction[] call(
            Callee.Intrinsic function,
            Stmt.Call call,
            List<Instruction[]> arguments,
            List<@Nullable Reference> targets) {
        List<Type> types = new ArrayList<>();
        for (Stmt.Argument argument : call.arguments()) {
            types.add(
                    argument instanceof Stmt.Argument.In in
                            ? in.value().type()
                            : Objects.requireNonNull(argument.written()).type());
        }
        CallOperands in = new CallOperands(
                arguments,
                types,
                call.result() == null ? Type.VOID : call.result().type());
        Reference memory = targets.isEmpty() ? null : targets.get(0);
        if (memory != null && function.kind() == BuiltinKind.ATOMIC_STORE) {
            memory.atomic(Primitive.COPY, in.at(1, 0), in.at(1, 0));
            return NOTHING;
        } else if (memory != null && function.kind() == BuiltinKind.ATOMIC) {
            Primitive combine = Objects.requireNonNull(combination(function.name(), in.isUnsigned(0)));
            return new Instruction[] {memory.atomic(combine, in.at(combine == Primitive.EQUAL ? 2 : 1, 0), in.at(1, 0))
            };
        }
        Instruction[] result = arguments.isEmpty() ? null : new BitBuiltins(code).applyWithOutputs(function.kind(), in);
        return result == null ? apply(function, in) : result;
    }

    Instruction[] apply(Callee.Intrinsic function, CallOperands in) {
        BuiltinKind kind = function.kind();
        if (function.has(Effect.MEMORY_BARRIER) && !function.has(Effect.WRITES_MEMORY)) {
            boolean waits = function.has(Effect.CONTROL_BARRIER) && kind != BuiltinKind.INTERLOCK;
            BarrierScope scope = function.has(Effect.CROSS_INVOCATION)
                    ? BarrierScope.SUBGROUP
                    : waits ? BarrierScope.WORKGROUP : BarrierScope.MEMORY;
            code.fixed(Primitive.BARRIER, ValueKind.INT, 0, scope);
            return NOTHING;
        }
        Instruction[] result = special(function, in);
        if (result == null && in.count() > 0) {
            result = new GeometryBuiltins(code).apply(kind, in);
            result = result == null ? new BitBuiltins(code).apply(kind, in) : result;
            result = result == null ? componentwise(kind, in) : result;
        }
        if (result == null) {
            throw code.refuse("`" + function.name() + "` cannot be run");
        }
        return result;
    }

    private Instruction @Nullable [] componentwise(BuiltinKind kind, CallOperands in) {
        Instruction first =
                in.values().stream().anyMatch(value -> value.length == 0) ? null : math.component(kind, in, 0);
        return first == null
                ? null
                : in.each(i -> i == 0 ? first : Objects.requireNonNull(math.component(kind, in, i)));
    }

    private Instruction @Nullable [] special(Callee.Intrinsic function, CallOperands in) {
        return switch (function.kind()) {
            case TEXTURE -> textures.apply(function.name(), in);
            case SUBPASS_LOAD -> {
                Instruction[] position = load(fragmentCoordinate);
                Instruction[] texel =
                        CallOperands.cells(2, i -> code.pure(Primitive.CONVERT, ValueKind.INT, 0, position[i]));
                yield textures.fetch(in, TextureShape.PLANE, texel, code.integer(0), NOTHING);
            }
            case IMAGE_LOAD, IMAGE_STORE, IMAGE_ATOMIC, IMAGE_SIZE -> image(function, in);
            case IMAGE_SAMPLES -> new Instruction[] {code.integer(1)};
            case ATOMIC_COUNTER -> new Instruction[] {counter(function, in)};
            case SUBGROUP -> new SubgroupBuiltins(code).apply(function.name(), in);
            case ANY_INVOCATION -> new SubgroupBuiltins(code).apply("subgroupAny", in);
            case ALL_INVOCATIONS -> new SubgroupBuiltins(code).apply("subgroupAll", in);
            case ALL_INVOCATIONS_EQUAL -> new SubgroupBuiltins(code).apply("subgroupAllEqual", in);
            case NONUNIFORM_EXT, ATOMIC_LOAD, INTERPOLATE_AT_CENTROID, INTERPOLATE_AT_SAMPLE -> in.get(0);
            case INTERPOLATE_AT_OFFSET ->
                CallOperands.cells(in.get(0).length, i -> {
                    Instruction across = math.times(math.derivative(in.at(0, i), 0), in.at(1, 0));
                    return math.plus(
                            math.plus(in.at(0, i), across), math.times(math.derivative(in.at(0, i), 1), in.at(1, 1)));
                });
            case FTRANSFORM ->
                OperatorCompiler.product(
                        code,
                        new CallOperands(
                                List.of(load(transform), load(vertex)),
                                List.of(transform.type(), vertex.type()),
                                in.result()));
            // Since GLSL 4.40 the noise functions are defined to return zero.
            case NOISE -> CallOperands.cells(((Type.Numeric) in.result()).size(), i -> code.number(ValueKind.FLOAT, 0));
            case HELPER_INVOCATION_EXT -> new Instruction[] {code.fixed(Primitive.IS_HELPER, ValueKind.BOOL, 0, null)};
            case DEMOTE -> new Instruction[] {code.fixed(Primitive.DISCARD, ValueKind.INT, 0, null)};
            default -> null;
        };
    }

    /** How the last word of a name such as {@code imageAtomicMin} combines two values; see {@link AtomicCall}. */
    static @Nullable Primitive combination(String name, boolean isUnsigned) {
        return switch (name.replaceFirst("ARB$", "").replaceFirst(".*(?=[A-Z])", "")) {
            case "Add", "Increment" -> Primitive.ADD;
            case "Subtract", "Decrement" -> Primitive.SUBTRACT;
            case "Mul" -> Primitive.MULTIPLY;
            case "Min" -> isUnsigned ? Primitive.UMIN : Primitive.MIN;
            case "Max" -> isUnsigned ? Primitive.UMAX : Primitive.MAX;
            case "And" -> Primitive.AND;
            case "Or" -> Primitive.OR;
            case "Xor" -> Primitive.XOR;
            case "Exchange" -> Primitive.COPY;
            case "Swap" -> Primitive.EQUAL;
            default -> null;
        };
    }

    private Instruction counter(Callee.Intrinsic function, CallOperands in) {
        Primitive combine = combination(function.name(), true);
        if (combine == null) {
            return code.fixed(Primitive.LOAD, ValueKind.INT, 0, MemorySpace.COUNTERS, in.at(0, 0));
        }
        Instruction operand = in.count() == 1 ? code.integer(1) : in.at(in.count() - 1, 0);
        Instruction expected = in.count() == 1 ? operand : in.at(1, 0);
        AtomicCall call = new AtomicCall(MemorySpace.COUNTERS, combine);
        Instruction old = code.fixed(Primitive.ATOMIC, ValueKind.INT, 0, call, in.at(0, 0), operand, expected);
        // Of them all, only a decrement gives the new value.
        return in.count() == 1 && combine == Primitive.SUBTRACT ? code.op(Primitive.SUBTRACT, old, operand) : old;
    }

    /** Image instructions take the image, three coordinates, and then their data. */
    private Instruction[] image(Callee.Intrinsic function, CallOperands in) {
        String type = in.types().get(0).toString();
        TextureShape shape = TextureShape.of(type);
        if (function.kind() == BuiltinKind.IMAGE_SIZE) {
            Instruction[] size = code.several(Primitive.IMAGE_SIZE, ValueKind.INT, 3, null, in.at(0, 0));
            size[1] = shape.dimensions == 1 ? size[2] : size[1];
            size[2] = shape.isCube() ? code.op(Primitive.DIVIDE, size[2], code.integer(6)) : size[2];
            return Arrays.copyOf(size, ((Type.Numeric) in.result()).size());
        }
        Instruction zero = code.integer(0);
        Instruction[] p = CallOperands.cells(3, i -> i < in.get(1).length ? in.get(1)[i] : zero);
        List<Instruction> operands = new ArrayList<>(
                shape.dimensions == 1
                        ? List.of(in.at(0, 0), p[0], zero, p[1])
                        : List.of(in.at(0, 0), p[0], p[1], p[2]));
        int data = type.contains("MS") ? 3 : 2;
        if (function.kind() == BuiltinKind.IMAGE_LOAD) {
            return code.several(
                    Primitive.IMAGE_LOAD, TightLayouts.kindOf(in.result()), 4, null, operands.toArray(NOTHING));
        } else if (function.kind() == BuiltinKind.IMAGE_STORE) {
            Collections.addAll(operands, in.get(data));
            code.fixed(Primitive.IMAGE_STORE, ValueKind.INT, 0, null, operands.toArray(NOTHING));
            return NOTHING;
        }
        Primitive combine = Objects.requireNonNull(combination(function.name(), in.isUnsigned(data)));
        Collections.addAll(operands, in.at(combine == Primitive.EQUAL ? data + 1 : data, 0), in.at(data, 0));
        AtomicCall call = new AtomicCall(null, combine);
        return new Instruction[] {
            code.fixed(Primitive.IMAGE_ATOMIC, in.at(data, 0).kind(), 0, call, operands.toArray(NOTHING))
        };
    }
}
