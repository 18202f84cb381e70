package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.runner.code.AtomicCall;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.CodeSite;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.MemorySpace;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.jspecify.annotations.Nullable;

/**
 * A place whose indices have been evaluated, so that it can be read and written. Out of range, a store does nothing, and a
 * load takes the nearest element, as in WebGL; past the end of a buffer it gives zero.
 */
final class Reference {
    /** A computed index into cells. Where it is out of range, it is -1 for a store. */
    private record Choice(Instruction forStore, Instruction forLoad, int length, int stride) {}

    private final CodeBuilder code;
    private final VariableStore variables;
    private final Place place;
    private final @Nullable MemorySpace space;
    private final List<Instruction> indices = new ArrayList<>();
    private final List<Choice> choices = new ArrayList<>();
    private Type type;
    private WordLayout layout;
    private int offset;

    /** The computed part of an address in memory. */
    private Instruction address;

    private Instruction loadAddress;

    /** In an array of buffer blocks, which have a binding each: the one that is meant, and how many there are. */
    private Instruction block;

    private int blocks = 1;

    /** {@code evaluate} is given each index in turn. */
    Reference(Compilation compilation, Place place, Function<Expr, Instruction> evaluate) {
        code = compilation.code;
        variables = compilation.variables;
        this.place = place;
        if (!(place.root() instanceof Variable variable)) {
            throw code.refuse("buffer references cannot be run");
        }
        VariableStore.Home home = variables.home(variable);
        space = home.space();
        type = home.type();
        layout = home.layout();
        offset = home.offset();
        address = code.integer(0);
        loadAddress = address;
        block = address;
        for (Place.Step step : place.path()) {
            if (step instanceof Place.Index index) {
                CodeSite site = code.site();
                Instruction value = evaluate.apply(index.index());
                code.at(site);
                select(code.pure(Primitive.CONVERT, ValueKind.INT, 0, value));
            } else if (step instanceof Place.Field field && type instanceof Type.Struct struct) {
                int position = struct.fields().indexOf(struct.field(field.name()));
                type = struct.fields().get(position).type();
                offset += layout.offsets().get(position);
                layout = layout.parts().get(position);
            } else {
                throw code.refuse("this part of `" + variable + "` is not understood");
            }
        }
    }

    private void select(Instruction index) {
        indices.add(index);
        int length = Type.lengthOf(type);
        if (space != null && space.region() == MemorySpace.Region.BUFFER && layout.stride() == 0) {
            Instruction count = code.integer(Math.max(1, length));
            block = code.pure(
                    Primitive.OFFSET, ValueKind.INT, 1, code.op(Primitive.MULTIPLY, block, count), index, count);
            blocks = WordLayout.capped((long) blocks * Math.max(1, length));
        } else if (index.isConstant() && index.immediate() >= 0 && index.immediate() < length) {
            offset += (int) index.immediate() * layout.stride();
        } else if (space != null) {
            Instruction count = length();
            address = code.pure(Primitive.OFFSET, ValueKind.INT, layout.stride(), address, index, count);
            loadAddress = code.pure(
                    Primitive.OFFSET,
                    ValueKind.INT,
                    layout.stride(),
                    loadAddress,
                    length > 0 ? nearest(index) : index,
                    count);
        } else {
            Instruction checked = code.pure(Primitive.OFFSET, ValueKind.INT, 1, code.integer(0), index, length());
            choices.add(new Choice(checked, nearest(index), length, layout.stride()));
        }
        type = Type.elementOf(type);
        layout = layout.parts().get(0);
    }

    private Instruction nearest(Instruction index) {
        return code.op(Primitive.CLAMP, index, code.integer(0), code.integer(Type.lengthOf(type) - 1));
    }

    /** The number of elements here. That of a buffer's last array follows from the buffer's size. */
    Instruction length() {
        if (Type.lengthOf(type) > 0) {
            return code.integer(Type.lengthOf(type));
        } else if (space == null || space.region() != MemorySpace.Region.BUFFER) {
            throw code.refuse("the length of this array is not known");
        }
        Instruction size =
                access(code.integer(0), (own, at) -> code.fixed(Primitive.BUFFER_SIZE, ValueKind.INT, 0, own));
        Instruction rest =
                code.op(Primitive.MAX, code.op(Primitive.SUBTRACT, size, code.integer(offset)), code.integer(0));
        return code.op(Primitive.DIVIDE, rest, code.integer(layout.stride()));
    }

    Place place() {
        return place;
    }

    List<Instruction> indices() {
        return indices;
    }

    /** The type of its value, with the size of an array that is declared without one. */
    Type type() {
        return place.swizzle() == null ? type : place.type();
    }

    private record Cell(ValueKind kind, int offset) {}

    private List<Cell> cells() {
        code.spend(layout.size() / 8);
        List<Cell> all = new ArrayList<>();
        TightLayouts.visit(type, layout, offset, (kind, at) -> all.add(new Cell(kind, at)));
        Swizzle swizzle = place.swizzle();
        return swizzle == null
                ? all
                : IntStream.range(0, swizzle.size())
                        .mapToObj(i -> all.get(swizzle.get(i)))
                        .toList();
    }

    Instruction[] load() {
        List<Cell> cells = cells();
        Instruction[] whole = space == null ? variables.get((Variable) place.root()) : new Instruction[0];
        Instruction[] value = new Instruction[cells.size()];
        for (int i = 0; i < value.length; i++) {
            value[i] = space == null ? pick(whole, 0, cells.get(i).offset) : load(space, cells.get(i));
        }
        return value;
    }

    private Instruction pick(Instruction[] whole, int depth, int start) {
        if (depth == choices.size()) {
            return whole[start];
        }
        Choice choice = choices.get(depth);
        Instruction[] operands = new Instruction[1 + choice.length];
        operands[0] = choice.forLoad;
        for (int i = 0; i < choice.length; i++) {
            operands[1 + i] = pick(whole, depth + 1, start + i * choice.stride);
        }
        return code.op(Primitive.PICK, operands);
    }

    private Instruction load(MemorySpace from, Cell cell) {
        ValueKind stored = cell.kind == ValueKind.BOOL ? ValueKind.INT : cell.kind;
        Instruction word = from.equals(MemorySpace.UNIFORMS)
                ? code.pure(Primitive.LOAD_UNIFORM, stored, cell.offset, loadAddress)
                : access(loadAddress, (own, at) -> code.fixed(Primitive.LOAD, stored, cell.offset, own, at));
        return code.pure(Primitive.CONVERT, cell.kind, 0, word);
    }

    void store(Instruction[] value) {
        List<Cell> cells = cells();
        if (cells.size() != value.length) {
            throw code.refuse("the size of this value is not known");
        } else if (space == null) {
            Variable variable = (Variable) place.root();
            Instruction[] whole = variables.get(variable).clone();
            code.spend(whole.length / 64);
            for (int i = 0; i < value.length; i++) {
                Instruction bits = code.pure(Primitive.BITCAST, cells.get(i).kind, 0, value[i]);
                update(whole, 0, cells.get(i).offset, code.bits(ValueKind.BOOL, 1), bits);
            }
            variables.values.put(variable, whole);
            return;
        }
        for (int i = 0; i < value.length; i++) {
            boolean isBool = value[i].kind() == ValueKind.BOOL;
            Instruction word = isBool ? code.pure(Primitive.CONVERT, ValueKind.INT, 0, value[i]) : value[i];
            int at = cells.get(i).offset;
            access(address, (own, base) -> code.fixed(Primitive.STORE, word.kind(), at, own, base, word));
        }
    }

    private void update(Instruction[] whole, int depth, int start, Instruction isChosen, Instruction value) {
        if (depth == choices.size()) {
            whole[start] = code.op(Primitive.SELECT, isChosen, value, whole[start]);
            return;
        }
        Choice choice = choices.get(depth);
        for (int i = 0; i < choice.length; i++) {
            Instruction isThis = code.test(Primitive.EQUAL, choice.forStore, code.integer(i));
            update(whole, depth + 1, start + i * choice.stride, code.op(Primitive.AND, isChosen, isThis), value);
        }
    }

    /** Changes the scalar here in one step, and gives its old value. */
    Instruction atomic(Primitive combine, Instruction operand, Instruction expected) {
        if (space == null) {
            throw code.refuse("an atomic function needs a buffer or shared variable");
        }
        int at = cells().get(0).offset;
        return access(
                address,
                (own, base) -> code.fixed(
                        Primitive.ATOMIC, operand.kind(), at, new AtomicCall(own, combine), base, operand, expected));
    }

    /** Makes an access in each block that may be meant, at no address in those that are not, and gives its result. */
    private Instruction access(Instruction at, BiFunction<MemorySpace, Instruction, Instruction> inSpace) {
        MemorySpace first = Objects.requireNonNull(space);
        if (block.isConstant()) {
            return inSpace.apply(new MemorySpace(first.region(), first.binding() + (int) block.immediate()), at);
        }
        Instruction result = null;
        for (int i = 0; i < blocks; i++) {
            Instruction isMeant = code.test(Primitive.EQUAL, block, code.integer(i));
            Instruction own = inSpace.apply(
                    new MemorySpace(first.region(), first.binding() + i),
                    code.op(Primitive.SELECT, isMeant, at, code.integer(-1)));
            result = result == null ? own : code.op(Primitive.SELECT, isMeant, own, result);
        }
        return Objects.requireNonNull(result);
    }
}
