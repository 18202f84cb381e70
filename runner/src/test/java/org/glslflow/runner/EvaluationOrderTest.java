package org.glslflow.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.CheckedUnit;
import org.glslflow.ir.Validator;
import org.glslflow.runner.observe.Outcome;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lowering hoists side effects out of expressions. These run the result, and expect what the specification does. */
class EvaluationOrderTest {
    private static Outcome run(String statements) {
        String source = """
            #version 450
            layout(location = 0) out float o;
            int g = 1;
            int next() { return ++g; }
            int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
            void set(out int x, int value) { x = value; g = 7; }
            void main() { int i = 1, a[3] = int[](1, 2, 3); ivec3 v = ivec3(1, 2, 3); %s }
            """.formatted(statements);
        CheckedUnit unit = CheckedUnit.of(Preprocessed.of(source, Language.ANY).chunks());
        assertEquals(
                List.of(),
                unit.items().stream().flatMap(item -> item.problems().stream()).toList());
        assertEquals(List.of(), Validator.problems(unit.shader()));
        return Outcome.of(unit.shader(), 0);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
        o = digits(i, i++, i); => 112
        o = digits(g, next(), g); => 122
        o = digits(++i, i += 2, i--) * 10 + i; => 2443
        a[i] = i = 2; o = digits(a[0], a[1], a[2]); => 123
        a[i++] += 5; o = digits(a[1], a[2], i); => 732
        a[g] = next() + 6; o = digits(a[0], a[1], a[2]); => 183
        set(a[g], 9); o = digits(a[0], a[1], g); => 197
        set(a[i], i++); o = digits(a[0], a[1], a[2]); => 113
        set(o, 5); => 5
        bool b = i > 1 && next() > 0; b = i > 0 || next() > 0; o = g; => 1
        bool b = i > 0 && next() > 0; b = i > 1 || next() > 0; o = g; => 3
        o = digits(i > 0 ? next() : i++, i, g); => 212
        o = (i++, i++, i); => 3
        v.zx[i] = 9; o = digits(v.x, v.y, v.zx[i - 1]); => 923
        for (o = 0; i++ < 3; o += 10) { if (i == 2) continue; o++; } => 21
        o = 0; do { o++; continue; } while (next() < 4); => 3
        o = 0; while (bool more = next() < 4) o += float(more); => 2
        switch (i++) { case 0: int x; case 1: x = i; default: o = x; } => 2
        """)
    void computes(String statements, String expected) {
        Outcome wanted = run("o = " + expected + ";");
        assertTrue(wanted.isConclusive() && run(statements).refines(wanted));
    }
}
