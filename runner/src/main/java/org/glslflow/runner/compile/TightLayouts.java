package org.glslflow.runner.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.ir.Type;
import org.glslflow.runner.code.ValueKind;

/** Lays types out with no gaps. */
public final class TightLayouts {
    private final boolean countsWords;
    private final Map<Type, WordLayout> known = new HashMap<>();

    /** @param countsWords whether a 64-bit scalar takes two places */
    public TightLayouts(boolean countsWords) {
        this.countsWords = countsWords;
    }

    /** An array with no known length is empty, and a handle is one integer. */
    public WordLayout of(Type type) {
        WordLayout layout = known.get(type);
        if (layout == null) {
            layout = lay(type);
            known.put(type, layout);
        }
        return layout;
    }

    private WordLayout lay(Type type) {
        if (type instanceof Type.Struct struct) {
            List<WordLayout> parts = new ArrayList<>();
            List<Integer> offsets = new ArrayList<>();
            int size = 0;
            for (Type.Struct.Field field : struct.fields()) {
                offsets.add(size);
                parts.add(of(field.type()));
                size = WordLayout.capped((long) size + of(field.type()).size());
            }
            return new WordLayout(size, 0, parts, offsets);
        } else if (isScalar(type)) {
            return WordLayout.scalar(
                    type.equals(Type.VOID) ? 0 : countsWords ? kindOf(type).words() : 1);
        }
        WordLayout element = of(Type.elementOf(type));
        return WordLayout.repeated(element, element.size(), Math.max(0, Type.lengthOf(type)));
    }

    private static boolean isScalar(Type type) {
        return type instanceof Type.Numeric numeric ? numeric.isScalar() : type instanceof Type.Handle;
    }

    /** The kind of the scalars of a numeric type or a handle. */
    public static ValueKind kindOf(Type type) {
        return type instanceof Type.Numeric numeric ? ValueKind.of(numeric.scalar()) : ValueKind.INT;
    }

    /** Is shown each scalar of a type. */
    @FunctionalInterface
    interface ScalarVisitor {
        void visit(ValueKind kind, int offset);
    }

    /** Visits the scalars in the order of their cells. */
    static void visit(Type type, WordLayout layout, int offset, ScalarVisitor visitor) {
        if (type instanceof Type.Struct struct) {
            for (int i = 0; i < struct.fields().size(); i++) {
                int start = offset + layout.offsets().get(i);
                visit(struct.fields().get(i).type(), layout.parts().get(i), start, visitor);
            }
        } else if (!isScalar(type)) {
            for (int i = 0; i < Type.lengthOf(type); i++) {
                visit(Type.elementOf(type), layout.parts().get(0), offset + i * layout.stride(), visitor);
            }
        } else if (layout.size() > 0) {
            visitor.visit(kindOf(type), offset);
        }
    }
}
