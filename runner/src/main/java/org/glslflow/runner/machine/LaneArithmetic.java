package org.glslflow.runner.machine;

import org.glslflow.runner.code.Primitive;
import org.glslflow.runner.code.ValueKind;

/** Picks the loop that runs a pure instruction. What has none of its own goes through {@link ScalarMath}, lane by lane. */
final class LaneArithmetic {
    private final FloatFunctionLoops functions;

    LaneArithmetic(int width) {
        functions = new FloatFunctionLoops(width);
    }

    void execute(BoundInstruction op, int from, int to, long[] active) {
        boolean isDone = switch (op.a.kind) {
            case FLOAT -> floats(op, from, to, active);
            case INT -> integers(op, from, to);
            case BOOL -> bools(op, from, to);
            case DOUBLE, LONG -> false;
        };
        if (!isDone) {
            rest(op, from, to, active);
        }
    }

    private static void rest(BoundInstruction op, int from, int to, long[] active) {
        if (op.primitive == Primitive.COPY || op.primitive == Primitive.READ) {
            op.out.copy(op.a, from, to);
        } else if (op.primitive == Primitive.PICK && op.a.isUniform) {
            op.out.copy(op.in[1 + (int) op.a.bits], from, to);
        } else if (op.primitive == Primitive.PICK) {
            for (int lane = from; lane < to; lane++) {
                long index = op.a.get(lane);
                op.out.set(lane, index < 0 || index >= op.in.length - 1 ? 0 : op.in[1 + (int) index].get(lane));
            }
        } else {
            for (int lane = from; lane < to; lane++) {
                if ((active[lane >> 6] >>> (lane & ~3) & 15) != 0) {
                    op.out.set(lane, op.apply(op.a.get(lane), op.b.get(lane), op.c.get(lane)));
                }
            }
        }
    }

    private boolean floats(BoundInstruction op, int from, int to, long[] active) {
        Register a = op.a;
        Register b = op.b;
        Register out = op.out;
        switch (op.primitive) {
            case ADD -> {
                if (a.isUniform || b.isUniform) {
                    scaled(a.isUniform ? b : a, 1, (a.isUniform ? a : b).scalar(), out, from, to);
                } else {
                    FloatLoops.add(a.floats(), b.floats(), out.newFloats(), from, to);
                }
            }
            case SUBTRACT -> {
                if (a.isUniform) {
                    scaled(b, -1, a.scalar(), out, from, to);
                } else if (b.isUniform) {
                    scaled(a, 1, -b.scalar(), out, from, to);
                } else {
                    FloatLoops.subtract(a.floats(), b.floats(), out.newFloats(), from, to);
                }
            }
            case MULTIPLY -> {
                if (a.isUniform || b.isUniform) {
                    scaled(a.isUniform ? b : a, (a.isUniform ? a : b).scalar(), -0f, out, from, to);
                } else {
                    FloatLoops.multiply(a.floats(), b.floats(), out.newFloats(), from, to);
                }
            }
            case NEGATE -> scaled(a, -1, -0f, out, from, to);
            case MULTIPLY_ADD -> product(op, 1, 1, from, to);
            case MULTIPLY_SUBTRACT -> product(op, 1, -1, from, to);
            case SUBTRACT_PRODUCT -> product(op, -1, 1, from, to);
            case DOT2 -> twoProducts(op, 1, from, to);
            case DETERMINANT2 -> twoProducts(op, -1, from, to);
            case DOT3 -> threeProducts(op, from, to);
            case DIVIDE -> FloatLoops.divide(a.floats(), b.floats(), out.newFloats(), from, to);
            case ABS -> FloatLoops.abs(a.floats(), out.newFloats(), from, to);
            case SQRT -> FloatLoops.sqrt(a.floats(), out.newFloats(), from, to);
            case LESS -> FloatLoops.less(a.floats(), b.floats(), out.newLongs(), from, to);
            case LESS_EQUAL -> FloatLoops.lessOrEqual(a.floats(), b.floats(), out.newLongs(), from, to);
            default -> {
                return functions.execute(op, from, to, active);
            }
        }
        return true;
    }

    /** Multiplying by one and adding minus zero change nothing, so one loop serves many instructions. */
    private static void scaled(Register a, float factor, float term, Register out, int from, int to) {
        FloatLoops.scale(a.floats(), factor, term, out.newFloats(), from, to);
    }

    /** {@code sign * a * b + termSign * c} */
    private static void product(BoundInstruction op, float sign, float termSign, int from, int to) {
        Register varying = op.a.isUniform ? op.b : op.a;
        Register other = op.a.isUniform ? op.a : op.b;
        if (varying.isUniform) {
            scaled(op.c, termSign, sign * varying.scalar() * other.scalar(), op.out, from, to);
        } else if (other.isUniform && op.c.isUniform) {
            scaled(varying, sign * other.scalar(), termSign * op.c.scalar(), op.out, from, to);
        } else if (other.isUniform) {
            FloatLoops.blend(
                    varying.floats(), sign * other.scalar(), op.c.floats(), termSign, op.out.newFloats(), from, to);
        } else {
            FloatLoops.multiplyAdd(
                    varying.floats(), other.floats(), sign, op.c.floats(), termSign, op.out.newFloats(), from, to);
        }
    }

    private static void twoProducts(BoundInstruction op, float sign, int from, int to) {
        Register a = op.a.isUniform ? op.b : op.a;
        Register b = op.a.isUniform ? op.a : op.b;
        Register c = op.c.isUniform ? op.in[3] : op.c;
        Register d = op.c.isUniform ? op.c : op.in[3];
        if (a.isUniform && c.isUniform) {
            op.out.setAll(Float.floatToRawIntBits(a.scalar() * b.scalar() + sign * c.scalar() * d.scalar()));
        } else if (b.isUniform && d.isUniform) {
            FloatLoops.blend(a.floats(), b.scalar(), c.floats(), sign * d.scalar(), op.out.newFloats(), from, to);
        } else {
            FloatLoops.dot2(a.floats(), b.floats(), c.floats(), d.floats(), sign, op.out.newFloats(), from, to);
        }
    }

    private static void threeProducts(BoundInstruction op, int from, int to) {
        Register[] in = op.in;
        int x = in[0].isUniform ? 1 : 0;
        int y = in[2].isUniform ? 3 : 2;
        int z = in[4].isUniform ? 5 : 4;
        Register u = in[x ^ 1];
        Register v = in[y ^ 1];
        Register w = in[z ^ 1];
        if (in[x].isUniform && in[y].isUniform && in[z].isUniform) {
            float sum = in[x].scalar() * u.scalar() + in[y].scalar() * v.scalar() + in[z].scalar() * w.scalar();
            op.out.setAll(Float.floatToRawIntBits(sum));
        } else if (u.isUniform && v.isUniform && w.isUniform) {
            FloatLoops.blend3(
                    in[x].floats(),
                    u.scalar(),
                    in[y].floats(),
                    v.scalar(),
                    in[z].floats(),
                    w.scalar(),
                    op.out.newFloats(),
                    from,
                    to);
        } else {
            FloatLoops.dot3(
                    in[x].floats(),
                    u.floats(),
                    in[y].floats(),
                    v.floats(),
                    in[z].floats(),
                    w.floats(),
                    op.out.newFloats(),
                    from,
                    to);
        }
    }

    private static boolean integers(BoundInstruction op, int from, int to) {
        return op.primitive != Primitive.PICK && IntegerLoops.execute(op, from, to);
    }

    private static boolean bools(BoundInstruction op, int from, int to) {
        if (op.primitive == Primitive.SELECT) {
            if (op.a.isUniform) {
                op.out.copy(op.a.bits != 0 ? op.b : op.c, from, to);
            } else {
                op.out.copy(op.c, from, to);
                op.out.merge(op.b, op.a.longs());
            }
            return true;
        } else if (op.primitive == Primitive.CONVERT && op.out.kind == ValueKind.FLOAT) {
            FloatLoops.fromBools(op.a.longs(), op.out.newFloats(), from, to);
            return true;
        } else if (op.out.kind != ValueKind.BOOL) {
            return false;
        }
        long[] a = op.a.longs();
        long[] b = op.b.longs();
        long[] out = op.out.newLongs();
        for (int word = 0; word < out.length; word++) {
            out[word] = switch (op.primitive) {
                case AND -> a[word] & b[word];
                case OR -> a[word] | b[word];
                case XOR, NOT_EQUAL -> a[word] ^ b[word];
                case EQUAL -> ~(a[word] ^ b[word]);
                case NOT -> ~a[word];
                case COPY, READ -> a[word];
                default -> throw new IllegalArgumentException(op.primitive + " of bools");
            };
        }
        return true;
    }
}
