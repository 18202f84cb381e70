package org.glslflow.runner.machine;

import org.glslflow.runner.code.AtomicCall;
import org.glslflow.runner.code.CannotRun;
import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;
import org.glslflow.runner.compile.CompiledStage;
import org.glslflow.runner.texture.BoundTexture;
import org.glslflow.runner.texture.Raster;
import org.glslflow.runner.texture.Sampler;
import org.glslflow.runner.texture.TextureCall;

/** Runs the instructions that sample textures and access images. Their first operand numbers a handle of the stage. */
final class TextureUnit {
    private Sampler[] samplers = {};
    private Raster[] images = {};
    private float[] details = {};
    private final float[] position = new float[4];
    private final float[] acrossX = new float[3];
    private final float[] acrossY = new float[3];

    void bind(CompiledStage stage, Bindings bindings) {
        BoundTexture black = BoundTexture.black();
        samplers = new Sampler[stage.handles().size()];
        images = new Raster[samplers.length];
        for (int i = 0; i < samplers.length; i++) {
            String name = stage.handles().get(i).name();
            BoundTexture bound = bindings.textures.getOrDefault(name, black);
            samplers[i] = new Sampler(bound.texture(), bound.state());
            images[i] = bindings.images.getOrDefault(name, new Raster(1, 1));
        }
    }

    private int handle(BoundInstruction op, int lane) {
        long handle = op.a.get(lane);
        if (samplers.length == 0) {
            throw new CannotRun(op.source.site(), "this texture is not a uniform");
        }
        return handle >= 0 && handle < samplers.length ? (int) handle : 0;
    }

    void sample(BoundInstruction op, Machine machine) {
        TextureCall call = op.source.detail(TextureCall.class);
        if (op.a.isUniform && op.out.kind == ValueKind.FLOAT && sampleRange(op, call, machine.from, machine.to)) {
            return;
        }
        Sampler prepared = null;
        long[] active = machine.active;
        // The other lanes of a quad may be asked for a derivative.
        for (int quad = LaneMask.next(active, 0) & ~3; quad >= 0; quad = LaneMask.next(active, quad + 4) & ~3) {
            for (int lane = quad; lane < quad + 4; lane++) {
                Sampler sampler = samplers[handle(op, lane)];
                if (sampler != prepared) {
                    sampler.prepare(call);
                    prepared = sampler;
                }
                if (call.form() == TextureCall.Form.SIZE) {
                    for (int axis = 0; axis < 4; axis++) {
                        op.parts[axis].set(
                                lane, axis == 3 ? sampler.levelCount() : sampler.size((int) op.b.get(lane), axis));
                    }
                } else {
                    deliver(op, lane, lookUp(op.in, call, sampler, lane), 0);
                }
            }
        }
    }

    /** Returns false, with nothing done, unless this is a plain lookup in a flat texture. */
    private boolean sampleRange(BoundInstruction op, TextureCall call, int from, int to) {
        Sampler sampler = samplers[handle(op, 0)];
        boolean isFetch = call.form() == TextureCall.Form.FETCH;
        if (!sampler.takesRanges(call) || (isFetch && !(op.in[3].isUniform && op.in[3].bits == 0))) {
            return false;
        }
        float[][] color = {
            op.parts[0].newFloats(), op.parts[1].newFloats(), op.parts[2].newFloats(), op.parts[3].newFloats()
        };
        if (isFetch) {
            sampler.fetch(op.b.ints(), op.c.ints(), color, from, to);
            return true;
        }
        sampler.prepare(call);
        float[] levels = details(op, call, sampler, from, to);
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && Float.floatToRawIntBits(levels[end]) == Float.floatToRawIntBits(levels[start])) {
                end++;
            }
            sampler.sample(op.b.floats(), op.c.floats(), levels[start], color, start, end);
        }
        return true;
    }

    /** The level of detail in each lane, as far as it matters. */
    private float[] details(BoundInstruction op, TextureCall call, Sampler sampler, int from, int to) {
        float[] given = op.in[3].floats();
        if (call.gradients() == TextureCall.Gradients.NONE || !sampler.needsLevel()) {
            return given;
        }
        details = details.length < to ? new float[given.length] : details;
        float level = 0;
        for (int lane = from; lane < to; lane++) {
            if (call.gradients() == TextureCall.Gradients.GIVEN || (lane & 3) == 0) {
                level = levelFromGradients(op.in, 4, call, sampler, lane);
            }
            details[lane] = given[lane] + level;
        }
        return details;
    }

    private float[] lookUp(Register[] in, TextureCall call, Sampler sampler, int lane) {
        int coordinates = call.shape().coordinates();
        int dimensions = call.shape().dimensions;
        for (int axis = 0; call.hasOffset() && axis < dimensions; axis++) {
            sampler.offset(axis, (int) in[in.length - dimensions + axis].get(lane));
        }
        if (call.form() == TextureCall.Form.FETCH) {
            int y = coordinates > 1 ? (int) in[2].get(lane) : 0;
            int z = coordinates > 2 ? (int) in[3].get(lane) : 0;
            return sampler.fetch((int) in[1].get(lane), y, z, (int) in[1 + coordinates].get(lane));
        }
        int next = read(in, 1, position, coordinates, lane);
        if (call.isShadow()) {
            sampler.compareWith(in[next++].floats()[lane]);
        }
        if (call.form() == TextureCall.Form.GATHER) {
            return sampler.gather(position, call.component());
        }
        boolean isQuery = call.form() == TextureCall.Form.QUERY_LEVEL;
        float level = in[next++].floats()[lane];
        if (call.gradients() != TextureCall.Gradients.NONE && (isQuery || sampler.needsLevel())) {
            level += levelFromGradients(in, next, call, sampler, lane);
        }
        return isQuery ? sampler.queryLevel(level) : sampler.sample(position, level);
    }

    /** {@code first} is the operand at which given gradients start. */
    private float levelFromGradients(Register[] in, int first, TextureCall call, Sampler sampler, int lane) {
        int dimensions = call.shape().dimensions;
        if (call.gradients() == TextureCall.Gradients.GIVEN) {
            read(in, read(in, first, acrossX, dimensions, lane), acrossY, dimensions, lane);
        }
        for (int axis = 0; call.gradients() == TextureCall.Gradients.IMPLICIT && axis < dimensions; axis++) {
            float[] coordinate = in[1 + axis].floats();
            int quad = lane & ~3;
            acrossX[axis] = coordinate[quad + 1] - coordinate[quad];
            acrossY[axis] = coordinate[quad + 2] - coordinate[quad];
        }
        return sampler.level(position, acrossX, acrossY);
    }

    private static int read(Register[] in, int first, float[] into, int count, int lane) {
        for (int i = 0; i < count; i++) {
            into[i] = in[first + i].floats()[lane];
        }
        return first + count;
    }

    private static void deliver(BoundInstruction op, int lane, float[] texels, int index) {
        for (int i = 0; i < 4; i++) {
            float value = index < 0 ? 0 : texels[index + i];
            if (op.out.kind == ValueKind.FLOAT) {
                op.parts[i].newFloats()[lane] = value;
            } else {
                op.parts[i].set(lane, Float.floatToRawIntBits(value));
            }
        }
    }

    void access(BoundInstruction op, Machine machine) {
        for (int lane = LaneMask.next(machine.active, 0); lane >= 0; lane = LaneMask.next(machine.active, lane + 1)) {
            Raster image = images[handle(op, lane)];
            if (op.primitive == Primitive.IMAGE_SIZE) {
                op.parts[0].set(lane, image.width());
                op.parts[1].set(lane, image.height());
                op.parts[2].set(lane, image.depth());
                continue;
            }
            int index = image.indexOf((int) op.b.get(lane), (int) op.c.get(lane), (int) op.in[3].get(lane));
            if (op.primitive == Primitive.IMAGE_LOAD) {
                deliver(op, lane, image.texels(), index);
            } else if (index < 0 || !machine.isLive(lane)) {
                op.out.set(lane, 0);
            } else if (op.primitive == Primitive.IMAGE_STORE) {
                for (int i = 0; i < 4; i++) {
                    image.texels()[index + i] = Float.intBitsToFloat((int) op.in[4 + i].get(lane));
                }
            } else {
                op.out.set(lane, atomic(op, image.texels(), index, lane));
            }
        }
    }

    private static long atomic(BoundInstruction op, float[] texels, int index, int lane) {
        synchronized (texels) {
            long old = Float.floatToRawIntBits(texels[index]);
            long next =
                    op.source.detail(AtomicCall.class).apply(op.out.kind, old, op.in[4].get(lane), op.in[5].get(lane));
            texels[index] = Float.intBitsToFloat((int) next);
            return old;
        }
    }
}
