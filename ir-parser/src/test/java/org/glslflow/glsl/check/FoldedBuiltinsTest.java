package org.glslflow.glsl.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.ir.Constant;
import org.glslflow.ir.eval.Evaluator;
import org.glslflow.text.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fixes write folded values into people's source, so each built-in is held to values that were worked out elsewhere. */
class FoldedBuiltinsTest {
    private static final String UNDEFINED = "undefined";

    static Stream<String> rows() {
        return Resources.read(FoldedBuiltinsTest.class, "builtin-values.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    private static Constant fold(String expression) {
        CheckedText checked = CheckedText.of(
                "#version 460\n#extension GL_ARB_gpu_shader_int64 : require\nvoid main() { " + expression + "; }",
                Language.ANY);
        assertEquals(List.of(), checked.problems());
        TypedStmt statement = checked.bodies().get(0).statements().get(0);
        return assertInstanceOf(TypedStmt.Evaluate.class, statement).value().constant();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void foldsToTheKnownValue(String row) {
        String[] sides = row.split(" = ", -1);
        if (sides[1].equals(UNDEFINED)) {
            assertNull(fold(sides[0]), row);
            return;
        }
        Constant.Components actual = assertInstanceOf(Constant.Components.class, fold(sides[0]), row);
        Constant.Components expected = assertInstanceOf(Constant.Components.class, fold(sides[1]), row);
        assertEquals(expected.type(), actual.type(), row);
        for (int i = 0; i < expected.type().size(); i++) {
            if (expected.type().scalar().isFloat()) {
                assertEquals(expected.asDouble(i), actual.asDouble(i), Math.ulp((float) expected.asDouble(i)), row);
            } else {
                assertEquals(expected.bits(i), actual.bits(i), row);
            }
        }
    }

    @Test
    void everyBuiltinThatIsFoldedHasAKnownValue() {
        List<String> folded = BuiltinFunctions.names(Language.ANY).stream()
                .filter(name -> Evaluator.knows(
                        Objects.requireNonNull(BuiltinFunctions.intrinsic(name)).kind()))
                .sorted()
                .toList();
        List<String> tested = rows().filter(row -> !row.endsWith(UNDEFINED))
                .map(row -> row.substring(0, row.indexOf('(')))
                .distinct()
                .sorted()
                .toList();
        assertEquals(folded, tested);
    }
}
