package org.glslflow.interp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A value at run time, as its scalars in order. Unlike a constant it may be undefined in part.
 *
 * @param scalars null where undefined
 */
public record Datum(Type type, List<Constant.@Nullable Components> scalars) {
    /** The length of an array whose length the shader does not state. */
    private static final int RUNTIME_LENGTH = 8;

    static Datum undefined(Type type) {
        return new Datum(type, Collections.nCopies(sizeOf(type), null));
    }

    static Datum of(Type type, @Nullable Constant constant) {
        if (constant == null) {
            return undefined(type);
        } else if (constant instanceof Constant.Aggregate aggregate) {
            return join(
                    type,
                    aggregate.parts().stream()
                            .map(part -> of(part.type(), part))
                            .toList());
        }
        Constant.Components components = (Constant.Components) constant;
        return generate(type, components.type().size(), components::component);
    }

    static Datum join(Type type, List<Datum> parts) {
        List<Constant.@Nullable Components> scalars = new ArrayList<>();
        parts.forEach(part -> scalars.addAll(part.scalars));
        return new Datum(type, scalars);
    }

    static Datum generate(Type type, int size, IntFunction<Constant.@Nullable Components> scalar) {
        List<Constant.@Nullable Components> scalars = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            scalars.add(scalar.apply(i));
        }
        return new Datum(type, scalars);
    }

    /** Small values, so that comparisons go both ways and indices are often in bounds. */
    static Datum arbitrary(Type type, Random random) {
        List<Scalar> layout = new ArrayList<>();
        layOut(type, layout);
        return generate(type, layout.size(), i -> {
            Scalar scalar = layout.get(i);
            if (scalar.isFloat()) {
                return Constant.ofFloat(scalar, (random.nextInt(33) - 16) / 4.0);
            }
            return Constant.ofInteger(scalar, random.nextInt(scalar.bits == 1 ? 2 : 4));
        });
    }

    static int lengthOf(Type.Array array) {
        return array.length() > 0 ? array.length() : RUNTIME_LENGTH;
    }

    static int sizeOf(Type type) {
        if (type instanceof Type.Array array) {
            return lengthOf(array) * sizeOf(array.element());
        } else if (type instanceof Type.Struct struct) {
            return struct.fields().stream()
                    .mapToInt(field -> sizeOf(field.type()))
                    .sum();
        }
        return type instanceof Type.Numeric numeric ? numeric.size() : 1;
    }

    private static void layOut(Type type, List<Scalar> layout) {
        if (type instanceof Type.Array array) {
            IntStream.range(0, lengthOf(array)).forEach(i -> layOut(array.element(), layout));
        } else if (type instanceof Type.Struct struct) {
            struct.fields().forEach(field -> layOut(field.type(), layout));
        } else {
            layout.addAll(Collections.nCopies(
                    sizeOf(type), type instanceof Type.Numeric numeric ? numeric.scalar() : Scalar.UINT));
        }
    }

    /** The scalars at some offsets; a negative offset lies out of bounds. */
    Datum gather(Type partType, List<Integer> offsets) {
        return generate(
                partType,
                offsets.size(),
                i -> offsets.get(i) >= 0 && offsets.get(i) < scalars.size() ? scalars.get(offsets.get(i)) : null);
    }

    boolean isDefined() {
        return !scalars.contains(null);
    }

    /** This as a constant, if it is numeric and wholly defined. */
    Constant.@Nullable Components numeric() {
        if (!(type instanceof Type.Numeric numeric) || !isDefined()) {
            return null;
        }
        long[] bits = scalars.stream()
                .mapToLong(scalar -> Objects.requireNonNull(scalar).bits(0))
                .toArray();
        return new Constant.Components(numeric, bits);
    }

    /** Whether this equals {@code original} wherever that is defined. */
    boolean refines(Datum original) {
        return scalars.size() == original.scalars.size()
                && IntStream.range(0, scalars.size())
                        .allMatch(i -> original.scalars.get(i) == null
                                || Objects.equals(scalars.get(i), original.scalars.get(i)));
    }

    @Override
    public String toString() {
        return scalars.stream()
                .map(scalar -> scalar == null ? "undefined" : Spelling.of(scalar))
                .toList()
                .toString();
    }
}
