package org.glslflow.runner.compile;

import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.SubgroupCall;
import org.glslflow.runner.code.ValueKind;

/** The subgroup functions, from reductions, scans and shuffles. A name says which, as in {@code subgroupInclusiveAdd}. */
final class SubgroupBuiltins {
    private final CodeBuilder code;

    SubgroupBuiltins(CodeBuilder code) {
        this.code = code;
    }

    Instruction[] apply(String function, CallOperands in) {
        String name = function.substring("subgroup".length());
        Instruction lane = across(SubgroupCall.Form.LANE, Primitive.COPY, code.integer(0), code.integer(0));
        if (name.equals("Elect")) {
            return new Instruction[] {code.test(Primitive.EQUAL, lane, first(lane))};
        }
        Instruction[] a = in.get(0);
        Instruction b = in.at(in.count() - 1, 0);
        Instruction bit = code.op(Primitive.SHIFT_LEFT, code.integer(1), lane);
        Instruction below = code.op(Primitive.SUBTRACT, bit, code.integer(1));
        Instruction zero = code.integer(0);
        return switch (name) {
            case "All" -> in.each(i -> reduce(Primitive.AND, a[i]));
            case "Any" -> in.each(i -> reduce(Primitive.OR, a[i]));
            case "AllEqual" -> {
                Instruction[] same = in.each(i -> code.test(Primitive.EQUAL, a[i], first(a[i])));
                yield new Instruction[] {reduce(Primitive.AND, OperatorCompiler.reduce(code, Primitive.AND, same))};
            }
            case "Ballot" ->
                new Instruction[] {reduce(Primitive.OR, code.op(Primitive.SELECT, a[0], bit, zero)), zero, zero, zero};
            case "InverseBallot" -> hasBit(a[0], lane);
            case "BallotBitExtract" -> hasBit(a[0], b);
            case "BallotBitCount" -> count(a[0], code.integer(-1));
            case "BallotInclusiveBitCount" -> count(a[0], code.op(Primitive.OR, below, bit));
            case "BallotExclusiveBitCount" -> count(a[0], below);
            case "BallotFindLSB" -> new Instruction[] {code.op(Primitive.LOWEST_BIT, a[0])};
            case "BallotFindMSB" -> new Instruction[] {code.op(Primitive.HIGHEST_BIT, a[0])};
            case "BroadcastFirst" -> in.each(i -> first(a[i]));
            case "Broadcast", "Shuffle" -> shuffle(a, b);
            case "ShuffleXor" -> shuffle(a, code.op(Primitive.XOR, lane, b));
            case "ShuffleUp" -> shuffle(a, code.op(Primitive.SUBTRACT, lane, b));
            case "ShuffleDown", "Rotate" -> shuffle(a, code.op(Primitive.ADD, lane, b));
            case "QuadBroadcast" ->
                shuffle(a, code.op(Primitive.OR, code.op(Primitive.AND, lane, code.integer(~3)), b));
            case "QuadSwapHorizontal" -> shuffle(a, code.op(Primitive.XOR, lane, code.integer(1)));
            case "QuadSwapVertical" -> shuffle(a, code.op(Primitive.XOR, lane, code.integer(2)));
            case "QuadSwapDiagonal" -> shuffle(a, code.op(Primitive.XOR, lane, code.integer(3)));
            default -> arithmetic(function, in);
        };
    }

    private Instruction[] arithmetic(String name, CallOperands in) {
        Primitive combine = BuiltinCompiler.combination(name, in.isUnsigned(0));
        if (combine == null) {
            throw code.refuse("`" + name + "` cannot be run");
        }
        SubgroupCall.Form form = name.contains("Inclusive")
                ? SubgroupCall.Form.INCLUSIVE
                : name.contains("Exclusive") ? SubgroupCall.Form.EXCLUSIVE : SubgroupCall.Form.REDUCE;
        long cluster = in.count() > 1 ? in.at(1, 0).immediate() : SubgroupCall.SIZE;
        SubgroupCall call = new SubgroupCall(form, combine, (int) Math.max(1, Math.min(cluster, SubgroupCall.SIZE)));
        ValueKind kind = in.at(0, 0).kind();
        long largest = kind == ValueKind.INT ? Integer.MAX_VALUE : Long.MAX_VALUE;
        Instruction identity = switch (combine) {
            case MULTIPLY -> code.number(kind, 1);
            case AND, UMIN -> code.number(kind, -1);
            case MIN -> kind.isFloat() ? code.number(kind, Double.POSITIVE_INFINITY) : code.bits(kind, largest);
            case MAX -> kind.isFloat() ? code.number(kind, Double.NEGATIVE_INFINITY) : code.bits(kind, ~largest);
            default -> code.number(kind, 0);
        };
        return in.each(i -> code.fixed(Primitive.SUBGROUP, kind, 0, call, in.at(0, i), identity));
    }

    private Instruction across(SubgroupCall.Form form, Primitive combine, Instruction value, Instruction second) {
        return code.fixed(
                Primitive.SUBGROUP, value.kind(), 0, new SubgroupCall(form, combine, SubgroupCall.SIZE), value, second);
    }

    private Instruction reduce(Primitive combine, Instruction value) {
        return across(SubgroupCall.Form.REDUCE, combine, value, value);
    }

    private Instruction first(Instruction value) {
        return across(SubgroupCall.Form.FIRST, Primitive.COPY, value, value);
    }

    private Instruction[] shuffle(Instruction[] value, Instruction lane) {
        return CallOperands.cells(value.length, i -> across(SubgroupCall.Form.SHUFFLE, Primitive.COPY, value[i], lane));
    }

    private Instruction[] hasBit(Instruction bits, Instruction index) {
        Instruction bit = code.op(Primitive.AND, code.op(Primitive.USHIFT_RIGHT, bits, index), code.integer(1));
        return new Instruction[] {code.test(Primitive.NOT_EQUAL, bit, code.integer(0))};
    }

    private Instruction[] count(Instruction bits, Instruction mask) {
        return new Instruction[] {code.op(Primitive.BIT_COUNT, code.op(Primitive.AND, bits, mask))};
    }
}
