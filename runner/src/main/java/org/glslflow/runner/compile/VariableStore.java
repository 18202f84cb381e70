package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.BasicBlock;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.RegisterCode;
import org.glslflow.runner.code.RunLimits;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/**
 * Where each variable lives. Most are in registers, and then this knows which instructions hold their cells at the
 * current point, so a copy, a swizzle or an argument costs nothing at run time. The rest get a place in memory.
 */
final class VariableStore {
    /** Up to this many cells, a store at a computed index is a choice for each cell. */
    private static final int MOST_CHOSEN_CELLS = 16;

    private static final int MOST_CELLS = 4096;

    /** The length of a built-in array such as {@code gl_TexCoord}. */
    private static final int BUILT_IN_LENGTH = 8;

    /** @param space null for registers, where the layout counts cells */
    record Home(@Nullable MemorySpace space, int offset, Type type, WordLayout layout) {}

    private final StageProgram program;
    private final CodeBuilder code;
    private final TightLayouts cells;
    private final TightLayouts words = new TightLayouts(true);
    private final VariableUsage writes;
    private final Map<Variable, Home> homes = new HashMap<>();
    private final Map<Variable, Instruction[]> firstValues = new HashMap<>();
    private final Map<MemorySpace, Integer> sizes = new HashMap<>();
    private final List<Port> inputs = new ArrayList<>();
    private final List<Port> uniforms = new ArrayList<>();
    private final List<Port> handles = new ArrayList<>();
    private final List<Integer> blankUniforms = new ArrayList<>();
    private final Set<Integer> buffers = new TreeSet<>();

    /** The arrays are never changed, so a copy of the map is a snapshot. */
    Map<Variable, Instruction[]> values = new LinkedHashMap<>();

    VariableStore(StageProgram program, CodeBuilder code, TightLayouts cells, VariableUsage writes) {
        this.program = program;
        this.code = code;
        this.cells = cells;
        this.writes = writes;
    }

    private Linkage linkage(Variable variable) {
        Linkage declared = program.linkage().get(variable);
        return declared == null ? Linkage.plain(variable) : declared;
    }

    Home home(Variable variable) {
        Home home = homes.get(variable);
        if (home == null) {
            home = place(variable, linkage(variable));
            homes.put(variable, home);
        }
        return home;
    }

    private Home place(Variable variable, Linkage linkage) {
        if (linkage.buffer() != null) {
            buffers.add(linkage.binding());
            MemorySpace buffer = new MemorySpace(MemorySpace.Region.BUFFER, linkage.binding());
            return new Home(buffer, linkage.offset(), linkage.type(), linkage.buffer());
        }
        Type type = sized(variable, linkage.type());
        int size = cells.of(type).size();
        switch (variable.storage()) {
            case UNKNOWN, PAYLOAD -> throw code.refuse("nothing gives `" + variable + "` a value");
            case MEMORY -> {
                return allocate(MemorySpace.SHARED, variable, type, RunLimits.PRIVATE_WORDS);
            }
            case UNIFORM -> {
                if (!variable.is(Variable.Trait.CONST)) {
                    return uniform(variable, linkage, type);
                }
            }
            case INPUT, OUTPUT -> {}
            default -> {
                if (size > (writes.isWrittenAtAnyIndex(variable) ? MOST_CHOSEN_CELLS : MOST_CELLS)) {
                    return allocate(MemorySpace.PRIVATE, variable, type, RunLimits.PRIVATE_WORDS);
                }
            }
        }
        requireWithin(variable, size, RunLimits.PRIVATE_WORDS);
        return new Home(null, 0, type, cells.of(type));
    }

    private Type sized(Variable variable, Type type) {
        if (type.equals(Type.UNKNOWN)) {
            throw code.refuse("the type of `" + variable + "` is not known");
        }
        if (!(type instanceof Type.Array array) || array.length() > 0) {
            return type;
        }
        if (variable.is(Variable.Trait.BUILT_IN)) {
            return new Type.Array(array.element(), BUILT_IN_LENGTH);
        } else if (array.length() < 0) {
            throw code.refuse("the length of `" + variable + "` is not known");
        }
        return new Type.Array(array.element(), writes.lengthByUse(variable));
    }

    private void requireWithin(Variable variable, long size, int limit) {
        if (size > limit) {
            throw code.refuse("`" + variable + "` takes the shader past the limit of " + limit + " scalars");
        }
    }

    private Home allocate(MemorySpace space, Variable variable, Type type, int limit) {
        WordLayout layout = words.of(type);
        int offset = sizes.getOrDefault(space, 0);
        requireWithin(variable, (long) offset + layout.size(), limit);
        sizes.put(space, offset + layout.size());
        return new Home(space, offset, type, layout);
    }

    private Home uniform(Variable variable, Linkage linkage, Type type) {
        Home home = allocate(MemorySpace.UNIFORMS, variable, type, RunLimits.UNIFORM_WORDS);
        blankUniforms.addAll(Collections.nCopies(home.layout.size(), 0));
        for (Port port : Port.of(variable, linkage, type, home.layout, home.offset, List.of())) {
            if (!(port.type() instanceof Type.Handle handle)) {
                uniforms.add(port);
            } else if (handle.name().equals("atomic_uint")) {
                int first = Math.max(0, linkage.binding()) * MemorySpace.COUNTERS_PER_BINDING + linkage.offset();
                blankUniforms.set(port.offset(), first + port.offset() - home.offset);
            } else {
                blankUniforms.set(port.offset(), handles.size());
                handles.add(port);
            }
        }
        return home;
    }

    /** The cells of a variable in registers. */
    Instruction[] get(Variable variable) {
        Instruction[] value = values.get(variable);
        return value == null ? firstValue(variable) : value;
    }

    /** What a variable in registers holds before anything is stored in it. */
    Instruction[] firstValue(Variable variable) {
        Instruction[] first = firstValues.get(variable);
        if (first == null) {
            Home home = home(variable);
            boolean isInput = variable.storage() == Storage.INPUT;
            List<Instruction> made = new ArrayList<>();
            TightLayouts.visit(
                    home.type,
                    home.layout,
                    0,
                    (kind, offset) -> made.add(isInput ? code.input(kind) : code.unset(kind)));
            if (isInput) {
                inputs.addAll(Port.of(variable, linkage(variable), home.type, home.layout, 0, made));
            }
            first = made.toArray(new Instruction[0]);
            firstValues.put(variable, first);
        }
        return first;
    }

    /** Takes a variable's value away. */
    void declare(Variable variable) {
        Home home = home(variable);
        if (home.space == null) {
            values.put(variable, firstValue(variable));
        } else {
            code.fixed(Primitive.CLEAR, ValueKind.INT, home.layout.size(), home.space, code.integer(home.offset));
        }
    }

    /** Ends the code, with the outputs that have been written as its results. */
    CompiledStage finish(Instrumentation.Purpose purpose) {
        List<Port> outputs = new ArrayList<>();
        List<Instruction> results = new ArrayList<>();
        values.forEach((variable, value) -> {
            if (variable.storage() == Storage.OUTPUT && code.isReachable()) {
                Home home = home(variable);
                outputs.addAll(Port.of(variable, linkage(variable), home.type, home.layout, 0, List.of(value)));
                Collections.addAll(results, value);
            }
        });
        if (purpose == Instrumentation.Purpose.RECORD) {
            // A recording shows an input whole, whichever of its components the code reads.
            inputs.forEach(input -> results.addAll(input.cells()));
        }
        RegisterCode finished = code.finish(results);
        Set<Primitive> primitives = EnumSet.noneOf(Primitive.class);
        for (BasicBlock block : finished.blocks()) {
            block.instructions().forEach(instruction -> primitives.add(instruction.primitive()));
        }
        return new CompiledStage(
                program,
                finished,
                inputs,
                outputs,
                uniforms,
                handles,
                blankUniforms,
                buffers,
                sizes.getOrDefault(MemorySpace.PRIVATE, 0),
                sizes.getOrDefault(MemorySpace.SHARED, 0),
                primitives);
    }
}
