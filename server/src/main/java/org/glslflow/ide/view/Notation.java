package org.glslflow.ide.view;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Join;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.pipeline.Program;

/**
 * Lists a routine in a notation close to GLSL's, with the IR's own loops. In SSA form it reads:
 *
 * <pre>
 * loop {
 *     int i_2 = phi(i_1, i_3);
 *     vec4 c_3 = c_2 with .xy = uv;
 * </pre>
 */
public final class Notation {
    private final StatementNotation statements;
    private final boolean asSsa;
    private final List<Line> lines = new ArrayList<>();
    private int depth;

    private Notation(Facts facts, boolean asSsa) {
        statements = new StatementNotation(facts, asSsa);
        this.asSsa = asSsa;
    }

    /** Every function of a shader in SSA form, after the initialisers of its globals. */
    public static String ssa(Shader shader) {
        Program program = Program.of(shader);
        List<Routine> routines = new ArrayList<>(shader.routines());
        if (!shader.initializers().isEmpty()) {
            routines.add(
                    0,
                    new Routine(
                            new Callee.Signature("<globals>", List.of()),
                            Type.VOID,
                            List.of(),
                            shader.initializers(),
                            Routine.Role.ORDINARY,
                            Origin.NONE));
        }
        StringJoiner text = new StringJoiner("\n");
        for (Routine routine : routines) {
            text.add(lines(program.facts(routine), true).stream()
                    .map(line -> line.indented() + "\n")
                    .collect(Collectors.joining()));
        }
        return text.toString();
    }

    static List<Line> lines(Facts facts, boolean asSsa) {
        Routine routine = facts.active().routine();
        Notation notation = new Notation(facts.active(), asSsa);
        notation.add(
                notation.statements.header() + " {",
                routine.origin().isWritten() ? Origin.token(routine.origin().start()) : Origin.NONE);
        notation.block(List.of(), routine.body(), Origin.NONE);
        notation.add("}", Origin.NONE);
        return notation.lines;
    }

    private void block(List<String> phis, List<Stmt> body, Origin origin) {
        depth++;
        phis.forEach(phi -> add(phi, origin));
        for (int i = 0; i < body.size(); i++) {
            Stmt statement = body.get(i);
            if (!asSsa
                    && statement instanceof Stmt.Declare declare
                    && i + 1 < body.size()
                    && initializes(body.get(i + 1), declare.variable())) {
                Stmt initializer = body.get(++i);
                add(declare.variable().type() + " " + statements.of(initializer), initializer.origin());
            } else {
                statement(statement);
            }
        }
        depth--;
    }

    private static boolean initializes(Stmt statement, Variable variable) {
        Place target = statement instanceof Stmt.Assign assign
                ? assign.target()
                : statement instanceof Stmt.Call call ? call.result() : null;
        return target != null && target.isWhole() && target.root() == variable;
    }

    private void statement(Stmt statement) {
        Origin head = head(statement);
        if (statement instanceof Stmt.If branch) {
            branch(branch, head);
        } else if (statement instanceof Stmt.Loop loop) {
            add("loop {", head);
            block(statements.phis(loop, Join.Kind.LOOP_HEAD, 0), loop.body(), head);
            List<String> phis = statements.phis(loop, Join.Kind.CONTINUING, 0);
            if (!loop.continuing().isEmpty() || !phis.isEmpty()) {
                add("} continuing {", Origin.NONE);
                block(phis, loop.continuing(), head);
            }
        } else if (statement instanceof Stmt.Switch choice) {
            add("switch (" + statements.of(choice.selector()) + ") {", head);
            for (int i = 0; i < choice.cases().size(); i++) {
                Stmt.Case each = choice.cases().get(i);
                each.labels().forEach(label -> add("case " + statements.of(label) + ":", label.origin()));
                if (each.isDefault()) {
                    add("default:", Origin.NONE);
                }
                block(statements.phis(choice, Join.Kind.CASE, i), each.body(), head);
            }
        } else {
            String text = statements.of(statement);
            if (text != null) {
                add(text, statement.origin());
            }
            return;
        }
        if (!(statement instanceof Stmt.If branch && isExitTest(branch))) {
            add("}", Origin.NONE);
        }
        statements.phis(statement, Join.Kind.EXIT, 0).forEach(phi -> add(phi, head));
    }

    private void branch(Stmt.If branch, Origin head) {
        if (isExitTest(branch)) {
            add(
                    "if ("
                            + statements.of(
                                    new Expr.Operation(Op.NOT, List.of(branch.condition()), Type.BOOL, Origin.NONE))
                            + ") break;",
                    head);
            return;
        }
        add("if (" + statements.of(branch.condition()) + ") {", head);
        block(List.of(), branch.then(), head);
        if (!branch.otherwise().isEmpty()) {
            add("} else {", Origin.NONE);
            block(List.of(), branch.otherwise(), head);
        }
    }

    private static boolean isExitTest(Stmt.If branch) {
        return branch.then().isEmpty()
                && branch.otherwise().size() == 1
                && branch.otherwise().get(0) instanceof Stmt.Jump jump
                && jump.kind() == Stmt.Jump.Kind.BREAK;
    }

    /** The part of a compound statement that is not in the statements inside it. */
    static Origin head(Stmt statement) {
        Origin origin = statement instanceof Stmt.If branch
                ? branch.condition().origin()
                : statement instanceof Stmt.Switch choice ? choice.selector().origin() : Origin.NONE;
        return origin.isWritten() || !statement.origin().isWritten()
                ? origin
                : Origin.token(statement.origin().start());
    }

    private void add(String text, Origin origin) {
        lines.add(new Line(depth, text, origin));
    }
}
