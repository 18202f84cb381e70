package org.glslflow.runner.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.CodeBuilder;
import org.glslflow.runner.code.Instruction;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.texture.TextureCall;
import org.glslflow.runner.texture.TextureShape;

/**
 * The functions that read textures. Their names are made of words, such as {@code Proj}, {@code Lod} and {@code Offset},
 * each of which adds an operand in a fixed order.
 */
final class TextureBuiltins {
    private final CodeBuilder code;
    private final MathBuiltins math;
    private final boolean hasDerivatives;

    TextureBuiltins(CodeBuilder code, boolean hasDerivatives) {
        this.code = code;
        this.hasDerivatives = hasDerivatives;
        math = new MathBuiltins(code);
    }

    Instruction[] apply(String name, CallOperands in) {
        if (name.startsWith("sparse")
                || name.contains("Clamp")
                || name.contains("Footprint")
                || name.contains("Identical")) {
            throw code.refuse("`" + name + "` cannot be run");
        }
        String sampler = in.types().get(0).toString();
        TextureShape shape = TextureShape.of(sampler);
        int results = ((Type.Numeric) in.result()).size();
        if (name.contains("Samples")) {
            return new Instruction[] {code.integer(1)};
        } else if (name.contains("Size") || name.contains("QueryLevels")) {
            TextureCall call =
                    new TextureCall(TextureCall.Form.SIZE, shape, false, true, TextureCall.Gradients.NONE, false, 0);
            Instruction level = in.count() > 1 ? in.at(1, 0) : code.integer(0);
            Instruction[] sizes = code.several(Primitive.TEXTURE, ValueKind.INT, 4, call, in.at(0, 0), level);
            return name.contains("Size") ? Arrays.copyOf(sizes, results) : new Instruction[] {sizes[3]};
        }
        Deque<Instruction[]> rest = new ArrayDeque<>(in.values().subList(1, in.count()));
        if (name.contains("Fetch")) {
            boolean hasLevel = !sampler.contains("MS") && !sampler.contains("Rect") && !sampler.contains("Buffer");
            Instruction[] texel = rest.remove();
            Instruction level = hasLevel ? rest.remove()[0] : code.integer(0);
            return fetch(in, shape, texel, level, name.contains("Offset") ? rest.remove() : new Instruction[0]);
        }
        return Arrays.copyOf(sample(name, in, shape, sampler.contains("Shadow"), rest), results);
    }

    /** Reads the texel of the first operand at whole coordinates. */
    Instruction[] fetch(
            CallOperands in, TextureShape shape, Instruction[] texel, Instruction level, Instruction[] offset) {
        List<Instruction> operands = new ArrayList<>(List.of(in.at(0, 0)));
        Collections.addAll(operands, texel);
        operands.add(level);
        Collections.addAll(operands, offset);
        return emit(
                new TextureCall(
                        TextureCall.Form.FETCH, shape, false, true, TextureCall.Gradients.NONE, offset.length > 0, 0),
                in,
                operands);
    }

    private Instruction[] sample(
            String name, CallOperands in, TextureShape shape, boolean isShadow, Deque<Instruction[]> rest) {
        Instruction[] given = rest.remove();
        Instruction[] p = name.contains("Proj")
                ? CallOperands.cells(given.length - 1, i -> math.over(given[i], given[given.length - 1]))
                : given;
        boolean isQuery = name.contains("Query");
        boolean isGather = name.contains("Gather");
        Instruction zero = code.number(ValueKind.FLOAT, 0);
        List<Instruction> operands = new ArrayList<>(List.of(in.at(0, 0)));
        Collections.addAll(operands, CallOperands.cells(shape.coordinates(), i -> i < p.length ? p[i] : zero));
        int referenceAt = Math.max(2, shape.coordinates());
        if (isShadow && !isQuery) {
            operands.add(isGather || referenceAt >= p.length ? rest.remove()[0] : p[referenceAt]);
        }
        if (isGather) {
            operands.add(zero);
            return gather(name, in, shape, isShadow, operands, rest);
        }
        boolean hasLevel = name.contains("Lod") && !isQuery;
        Instruction level = hasLevel ? rest.remove()[0] : zero;
        TextureCall.Gradients gradients = name.contains("Grad")
                ? TextureCall.Gradients.GIVEN
                : !hasLevel && hasDerivatives ? TextureCall.Gradients.IMPLICIT : TextureCall.Gradients.NONE;
        List<Instruction[]> slopes =
                gradients == TextureCall.Gradients.GIVEN ? List.of(rest.remove(), rest.remove()) : List.of();
        Instruction[] offset = name.contains("Offset") ? rest.remove() : new Instruction[0];
        operands.add(rest.isEmpty() ? level : rest.remove()[0]);
        slopes.forEach(slope -> Collections.addAll(operands, slope));
        Collections.addAll(operands, offset);
        TextureCall.Form form = isQuery ? TextureCall.Form.QUERY_LEVEL : TextureCall.Form.SAMPLE;
        TextureCall call =
                new TextureCall(form, shape, isShadow && !isQuery, isInteger(in), gradients, offset.length > 0, 0);
        Instruction[] color = emit(call, in, operands);
        return call.isShadow()
                ? new Instruction[] {color[0], color[0], color[0], code.number(ValueKind.FLOAT, 1)}
                : color;
    }

    private Instruction[] gather(
            String name,
            CallOperands in,
            TextureShape shape,
            boolean isShadow,
            List<Instruction> operands,
            Deque<Instruction[]> rest) {
        Instruction[] offsets = name.contains("Offset") ? rest.remove() : new Instruction[0];
        int component = rest.isEmpty() ? 0 : (int) rest.remove()[0].immediate() & 3;
        TextureCall call = new TextureCall(
                TextureCall.Form.GATHER,
                shape,
                isShadow,
                isInteger(in),
                TextureCall.Gradients.NONE,
                offsets.length > 0,
                component);
        if (offsets.length <= 2) {
            Collections.addAll(operands, offsets);
            return emit(call, in, operands);
        }
        return CallOperands.cells(4, corner -> {
            List<Instruction> own = new ArrayList<>(operands);
            Collections.addAll(own, offsets[2 * corner], offsets[2 * corner + 1]);
            return emit(call, in, own)[3];
        });
    }

    private static boolean isInteger(CallOperands in) {
        return !TightLayouts.kindOf(in.result()).isFloat();
    }

    private Instruction[] emit(TextureCall call, CallOperands in, List<Instruction> operands) {
        return code.several(
                Primitive.TEXTURE, TightLayouts.kindOf(in.result()), 4, call, operands.toArray(new Instruction[0]));
    }
}
