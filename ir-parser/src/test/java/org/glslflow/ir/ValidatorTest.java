package org.glslflow.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.glslflow.origin.Origin;
import org.junit.jupiter.api.Test;

class ValidatorTest {
    private static final Variable X = new Variable("x", Type.FLOAT, Storage.LOCAL);
    private static final Stmt DECLARATION = new Stmt.Declare(X, Origin.NONE);

    private static Stmt assign(Expr value) {
        return new Stmt.Assign(Place.of(X), value, Stmt.Assign.Form.PLAIN, Origin.NONE, Origin.NONE);
    }

    private static List<String> problems(Stmt... body) {
        Routine main = new Routine(
                new Callee.Signature("main", List.of()),
                Type.VOID,
                List.of(),
                List.of(body),
                Routine.Role.ENTRY_POINT,
                Origin.NONE);
        return Validator.problems(new Shader(List.of(), List.of(), List.of(main))).stream()
                .map(problem -> problem.substring(problem.indexOf(": ") + 2))
                .toList();
    }

    @Test
    void findsWhatABrokenPassLeaves() {
        Expr one = new Expr.Literal(Constant.ofFloat(Scalar.FLOAT, 1), Expr.Provenance.LITERAL, Origin.NONE);
        Expr truth = new Expr.Literal(Constant.of(true), Expr.Provenance.LITERAL, Origin.NONE);

        assertEquals(List.of(), problems(DECLARATION, assign(one)));
        assertEquals(List.of("x is not declared"), problems(assign(one)));
        assertEquals(List.of("an expression occurs twice"), problems(DECLARATION, assign(one), assign(one)));
        assertEquals(List.of("bool stands for float"), problems(DECLARATION, assign(truth)));
        assertEquals(
                List.of("float has no .y"),
                problems(DECLARATION, assign(new Expr.Load(Place.of(X).then(Swizzle.of(1)), Origin.NONE))));
        assertEquals(List.of("nothing to break from"), problems(new Stmt.Jump(Stmt.Jump.Kind.BREAK, Origin.NONE)));
    }
}
