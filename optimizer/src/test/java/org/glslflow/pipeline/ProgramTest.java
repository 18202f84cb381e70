package org.glslflow.pipeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.memory.Summary;
import org.glslflow.origin.Origin;
import org.junit.jupiter.api.Test;

class ProgramTest {
    private static final int FUNCTIONS = 7;
    private static final List<Variable> GLOBALS =
            List.of(new Variable("a", Type.BOOL, Storage.GLOBAL), new Variable("b", Type.BOOL, Storage.GLOBAL));
    private static final Analysis<Integer> DEPTH = Analysis.summary(-1, ProgramTest::depth);

    private final Map<Callee.Signature, Routine> routines = new HashMap<>();

    private static int depth(Program program, Facts facts) {
        return facts.callees().stream()
                .mapToInt(callee -> program.get(DEPTH, callee) + 1)
                .max()
                .orElse(0);
    }

    private static Callee.Signature name(int index) {
        return new Callee.Signature("f" + index, List.of());
    }

    private void define(int index, List<Variable> writes, int... callees) {
        List<Stmt> body = new ArrayList<>();
        for (Variable global : writes) {
            Expr value = new Expr.Literal(Constant.of(true), Expr.Provenance.LITERAL, Origin.NONE);
            body.add(new Stmt.Assign(Place.of(global), value, Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE));
        }
        for (int callee : callees) {
            body.add(new Stmt.Call(name(callee), List.of(), null, Origin.NONE));
        }
        routines.put(
                name(index), new Routine(name(index), Type.VOID, List.of(), body, Routine.Role.ORDINARY, Origin.NONE));
    }

    private Program next(Program program, List<Callee.Signature> edited) {
        return program.next(Map.copyOf(routines)::get, edited);
    }

    @Test
    void workStopsWhereASummaryStaysEqual() {
        define(0, List.of());
        define(1, GLOBALS, 0);
        define(2, List.of(), 1);
        Program first = Program.of(Map.copyOf(routines)::get);
        routines.keySet().forEach(signature -> first.watch(signature, () -> first.facts(signature)));

        define(0, GLOBALS);
        Program second = next(first, List.of(name(0)));

        assertEquals(Set.of(name(0), name(1)), second.outdated());
        assertEquals(Set.of(name(0), name(1)), second.analysed());
        assertEquals(Summary.NONE, first.summary(name(0)));
    }

    @Test
    void forgettingDetailsKeepsWhatDependsOnWhat() {
        define(0, List.of());
        define(1, List.of(), 0);
        Program first = Program.of(Map.copyOf(routines)::get);
        Facts facts = first.watch(name(1), () -> first.facts(name(1)));

        assertEquals(Set.of(name(0), name(1)), first.forgetDetails());
        define(0, GLOBALS);

        assertEquals(Set.of(name(1)), next(first, List.of(name(0))).outdated());
        assertNotSame(facts, first.facts(name(1)));
    }

    @Test
    void sparingWorkFreesEachCalleeOnceItIsSummarised() {
        define(0, GLOBALS);
        define(1, List.of(), 0);
        define(2, List.of(), 1);
        Program program = Program.of(Map.copyOf(routines)::get);
        Set<Callee.Signature> released = new HashSet<>();

        program.sparingly(released::add, () -> {
            Facts facts = program.facts(name(2));
            assertEquals(2, program.get(DEPTH, name(2)));
            assertSame(facts, program.facts(name(2)));
        });

        assertEquals(Set.of(name(0), name(1)), released);
        assertEquals(Set.of(name(2)), program.forgetDetails());
    }

    @Test
    void randomEditsGiveWhatAFreshStartDoes() {
        Random random = new Random(1);
        Program program = Program.of(signature -> null);
        for (int round = 0; round < 3000; round++) {
            List<Callee.Signature> edited = new ArrayList<>();
            random.ints(1 + random.nextInt(3), 0, FUNCTIONS).forEach(index -> {
                edited.add(name(index));
                int limit = random.nextInt(6) == 0 ? FUNCTIONS : Math.max(1, index);
                define(
                        index,
                        GLOBALS.subList(0, random.nextInt(3)),
                        random.ints(random.nextInt(Math.min(3, limit)), 0, limit)
                                .toArray());
                if (random.nextInt(20) == 0) {
                    routines.remove(name(index));
                }
            });
            if (round % 7 == 0) {
                program.forgetDetails();
            }
            program = next(program, edited);
            if (round % 3 == 0) {
                Program sparing = program;
                sparing.sparingly(released -> {}, () -> sparing.get(DEPTH, name(random.nextInt(FUNCTIONS))));
            }
            Program fresh = Program.of(routines::get);
            for (int index : random.ints(random.nextInt(5), 0, FUNCTIONS).toArray()) {
                assertEquals(fresh.get(DEPTH, name(index)), program.get(DEPTH, name(index)), "round " + round);
                assertEquals(fresh.summary(name(index)), program.summary(name(index)), "round " + round);
            }
        }
    }
}
