package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Walk;

/** Replaces each {@link Stmt.Variant} by its active side. Whatever holds no variant stays the same object. */
public final class ActiveConfiguration {
    private ActiveConfiguration() {}

    public static Routine of(Routine routine) {
        List<Stmt> body = of(routine.body());
        return body == routine.body() ? routine : routine.withBody(body);
    }

    public static Shader of(Shader shader) {
        return new Shader(
                shader.globals(),
                of(shader.initializers()),
                shader.routines().stream().map(ActiveConfiguration::of).toList());
    }

    private static List<Stmt> of(List<Stmt> block) {
        List<Stmt> flat = new ArrayList<>(block.size());
        boolean isChanged = false;
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Variant variant) {
                flat.addAll(of(variant.active()));
                isChanged = true;
                continue;
            }
            List<List<Stmt>> blocks = new ArrayList<>(0);
            boolean isSame = true;
            for (List<Stmt> inner : Walk.blocks(statement)) {
                blocks.add(of(inner));
                isSame &= blocks.get(blocks.size() - 1) == inner;
            }
            flat.add(isSame ? statement : rebuild(statement, blocks));
            isChanged |= !isSame;
        }
        return isChanged ? List.copyOf(flat) : block;
    }

    private static Stmt rebuild(Stmt statement, List<List<Stmt>> blocks) {
        if (statement instanceof Stmt.If branch) {
            return new Stmt.If(branch.condition(), blocks.get(0), blocks.get(1), branch.origin());
        } else if (statement instanceof Stmt.Switch choice) {
            List<Stmt.Case> cases = new ArrayList<>();
            for (Stmt.Case each : choice.cases()) {
                cases.add(new Stmt.Case(each.labels(), each.isDefault(), blocks.get(cases.size())));
            }
            return new Stmt.Switch(choice.selector(), cases, choice.origin());
        }
        return new Stmt.Loop(blocks.get(0), blocks.get(1), statement.origin());
    }
}
