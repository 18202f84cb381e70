package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;

/** Checks one {@code switch}, and groups its statements into cases. */
final class Switches {
    private final CheckContext cx;
    private final Function<Statement, TypedStmt> statements;
    private final boolean isWellFormed;
    private final List<TypedStmt.Case> cases = new ArrayList<>();
    private final Map<Object, Origin> seen = new HashMap<>();
    private List<TypedExpr> labels = new ArrayList<>();
    private List<TypedStmt> body = new ArrayList<>();
    private boolean isDefault;

    Switches(CheckContext cx, Function<Statement, TypedStmt> statements, boolean isWellFormed) {
        this.cx = cx;
        this.statements = statements;
        this.isWellFormed = isWellFormed;
    }

    TypedStmt check(Statement.Switch node) {
        cx.require(Feature.SWITCH, node.origin().first());
        TypedExpr selector =
                cx.expressions.integer(cx.expressions.value(node.selector()), "the selector of a `switch`");
        cx.scopes.enter();
        Statement last = null;
        for (Statement statement : node.body().statements()) {
            if (statement instanceof Statement.Label label) {
                label(label, selector.type());
            } else {
                if (last == null && isWellFormed && !(statement instanceof Statement.Opaque)) {
                    cx.report(SemanticError.STATEMENT_BEFORE_LABEL, statement.origin());
                }
                body.add(statements.apply(statement));
            }
            last = statement;
        }
        cx.scopes.leave(node.body().origin().end());
        if (last instanceof Statement.Label && isWellFormed && !cx.has(Feature.TRAILING_LABELS)) {
            cx.report(SemanticError.LABEL_AT_END, last.origin());
        }
        if (last != null) {
            closeCase();
        }
        return new TypedStmt.Switch(selector, cases, node.origin());
    }

    private void closeCase() {
        cases.add(new TypedStmt.Case(labels, isDefault, body));
        labels = new ArrayList<>();
        body = new ArrayList<>();
        isDefault = false;
    }

    private void label(Statement.Label label, Type selector) {
        if (!body.isEmpty()) {
            closeCase();
        }
        if (label.value() == null) {
            isDefault = true;
            checkUnique("default", label.origin());
            return;
        }
        TypedExpr value = cx.expressions.integer(cx.expressions.value(label.value()), "a label");
        if (!cx.constants.isConstant(value)) {
            cx.report(SemanticError.NOT_CONSTANT, value.origin(), "a label");
        } else if (selector instanceof Type.Numeric
                && value.type() instanceof Type.Numeric
                && !value.type().equals(selector)) {
            // Converting the label instead of the selector compares the same bits.
            value = cx.conversions.exists(selector, value.type())
                    ? cx.conversions.apply(value, selector)
                    : cx.conversions.coerce(value, selector);
        }
        Long number = ConstantExpressions.integer(value);
        if (number != null) {
            checkUnique(number, label.origin());
        }
        labels.add(value);
    }

    private void checkUnique(Object label, Origin origin) {
        Origin earlier = seen.putIfAbsent(label, origin);
        if (earlier != null) {
            cx.reporter.report(cx.chunk
                    .problem(SemanticError.DUPLICATE_LABEL, origin)
                    .with(new Problem.Note(cx.chunk.span(earlier), "the first is here")));
        }
    }
}
