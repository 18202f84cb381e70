package org.glslflow.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.Variable;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.eval.Spelling;
import org.jspecify.annotations.Nullable;

/** Values as the protocol shows them: each with a number by which its parts can be asked for, until the next move. */
final class ValueTree {
    private static final int LONGEST_TEXT = 300;

    private final List<Supplier<Map<String, @Nullable Constant>>> branches = new ArrayList<>();

    void clear() {
        branches.clear();
    }

    int add(Supplier<Map<String, @Nullable Constant>> children) {
        branches.add(children);
        return branches.size();
    }

    Variable[] childrenOf(int reference) {
        List<Variable> children = new ArrayList<>();
        if (reference >= 1 && reference <= branches.size()) {
            branches.get(reference - 1).get().forEach((name, value) -> children.add(describe(name, value)));
        }
        return children.toArray(Variable[]::new);
    }

    Variable describe(String name, @Nullable Constant value) {
        Variable variable = new Variable();
        variable.setName(name);
        String text = value == null ? "not set" : Spelling.ofValue(value);
        variable.setValue(text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text);
        if (value != null) {
            variable.setType(value.type().toString());
            boolean isScalar = value.type() instanceof Type.Numeric numeric && numeric.isScalar();
            variable.setVariablesReference(isScalar ? 0 : add(() -> partsOf(value)));
        }
        return variable;
    }

    private static Map<String, @Nullable Constant> partsOf(Constant value) {
        Map<String, @Nullable Constant> parts = new LinkedHashMap<>();
        if (value instanceof Constant.Aggregate whole) {
            for (int i = 0; i < whole.parts().size(); i++) {
                parts.put(
                        whole.type() instanceof Type.Struct struct
                                ? struct.fields().get(i).name()
                                : "[" + i + "]",
                        whole.parts().get(i));
            }
        } else if (value instanceof Constant.Components numbers) {
            Type.Numeric part = (Type.Numeric) Type.elementOf(numbers.type());
            for (int i = 0; i < Type.lengthOf(numbers.type()); i++) {
                long[] bits = IntStream.range(i * part.size(), (i + 1) * part.size())
                        .mapToLong(numbers::bits)
                        .toArray();
                parts.put(
                        part.isScalar() ? Swizzle.LETTERS.substring(i, i + 1) : "[" + i + "]",
                        new Constant.Components(part, bits));
            }
        }
        return parts;
    }
}
