package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.pp.Alternative;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Lowers statements. Braces leave no trace, and {@link Variations} say where the {@link Stmt.Variant}s go. */
final class StatementLowering {
    private final ReachableVariables names;
    private final Variations variations;
    private final Emitter out = new Emitter();
    private final ExpressionLowering expressions;

    StatementLowering(ReachableVariables names, Variations variations) {
        this.names = names;
        this.variations = variations;
        expressions = new ExpressionLowering(names, out);
    }

    List<Stmt> lower(List<TypedStmt> body) {
        block(body, Integer.MAX_VALUE);
        return out.takeSince(0);
    }

    /** Lowers statements, with the alternatives and the skipped tokens among them that start before {@code end}. */
    private void block(List<TypedStmt> statements, int end) {
        for (int i = 0; ; ) {
            Alternative alternative = variations.nextBefore(
                    i < statements.size() ? statements.get(i).origin().start() + 1 : end);
            if (alternative != null) {
                int first = i;
                while (i < statements.size()
                        && statements.get(i).origin().start()
                                < alternative.tokens().end()) {
                    i++;
                }
                variant(statements.subList(first, i), alternative);
            } else if (i < statements.size()) {
                statement(statements.get(i++));
            } else {
                names.emitSkippedBefore(end, out);
                return;
            }
        }
    }

    private void variant(List<TypedStmt> statements, Alternative alternative) {
        Origin tokens = alternative.tokens();
        int mark = out.mark();
        if (!statements.isEmpty()) {
            block(statements, tokens.end());
        }
        List<Stmt> active = out.takeSince(mark);
        // Whatever is used later must be declared and set by the other text too, or not be used in its configuration.
        Set<Variable> outliving = new LinkedHashSet<>();
        for (Stmt statement : active) {
            if (statement instanceof Stmt.Declare declare && names.isUsedFrom(declare.variable(), tokens.end())) {
                outliving.add(declare.variable());
            }
        }
        Stmt other = names.otherText(List.of(alternative), outliving, false, tokens);
        out.add(new Stmt.Variant(out.hoistDeclarations(active), List.of(other), tokens));
    }

    private List<Stmt> nested(@Nullable TypedStmt statement) {
        int mark = out.mark();
        if (statement != null) {
            statement(statement);
        }
        return out.takeSince(mark);
    }

    private void statement(TypedStmt statement) {
        Origin origin = statement.origin();
        names.emitSkippedBefore(origin.start(), out);
        if (statement instanceof TypedStmt.Block block) {
            if (names.isBrace(origin.start())) {
                block(block.statements(), origin.end());
            } else {
                simple(origin, () -> block.statements().forEach(this::statement));
            }
        } else if (statement instanceof TypedStmt.Declare declare) {
            declare(declare);
        } else if (statement instanceof TypedStmt.Evaluate evaluate) {
            simple(origin, () -> evaluate(evaluate.value()));
        } else if (statement instanceof TypedStmt.If branch) {
            Expr condition = header(origin, branch.condition());
            out.add(new Stmt.If(condition, nested(branch.then()), nested(branch.otherwise()), origin));
        } else if (statement instanceof TypedStmt.Loop loop) {
            loop(loop);
        } else if (statement instanceof TypedStmt.Switch choice) {
            choice(choice);
        } else if (statement instanceof TypedStmt.Jump jump) {
            simple(origin, () -> out.add(new Stmt.Jump(jump.kind(), origin)));
        } else if (statement instanceof TypedStmt.Return exit) {
            exit(exit);
        } else {
            simple(origin, () -> out.add(new Stmt.Opaque(List.copyOf(names.in(origin)), true, true, origin)));
        }
    }

    private void declare(TypedStmt.Declare declare) {
        Variable variable = declare.symbol().variable();
        if (names.foldAway(declare.symbol())) {
            return;
        }
        if (variable.storage().isLocal()) {
            out.add(new Stmt.Declare(variable, declare.name()));
            if (names.isUsedWithoutLoad(variable)) {
                out.addElsewhere(new Stmt.Opaque(List.of(variable), false, false, Origin.NONE));
            }
        }
        expressions.initialize(declare);
    }

    private void evaluate(TypedExpr value) {
        if (value instanceof TypedExpr.Name name && name.symbol().kind() == VariableSymbol.Kind.UNDECLARED) {
            // A name alone does nothing, unless it is a host's macro.
            out.add(new Stmt.Opaque(List.copyOf(names.visibleAt(name.origin().start())), true, true, name.origin()));
        } else {
            expressions.discard(value);
        }
    }

    private void exit(TypedStmt.Return exit) {
        Origin origin = exit.origin();
        TypedExpr value = exit.value();
        boolean isSure = !variations.isUnsettled(origin);
        for (Alternative alternative : variations.inside(origin)) {
            isSure &= alternative.tokens().start() > origin.start();
        }
        if (isSure && value != null) {
            out.add(new Stmt.Return(header(origin, value), origin));
        } else {
            simple(origin, () -> out.add(new Stmt.Return(value == null ? null : expressions.value(value), origin)));
        }
    }

    private void loop(TypedStmt.Loop loop) {
        if (loop.initializer() != null) {
            statement(loop.initializer());
        }
        int mark = out.mark();
        TypedStmt.Declare declared = loop.declared();
        if (declared != null) {
            doubtful(loop.origin(), declared.origin(), () -> declare(declared));
        }
        test(loop, true);
        statement(loop.body());
        List<Stmt> body = out.takeSince(mark);
        TypedExpr step = loop.step();
        if (step != null) {
            doubtful(loop.origin(), step.origin(), () -> expressions.discard(step));
        }
        test(loop, false);
        out.add(new Stmt.Loop(body, out.takeSince(mark), loop.origin()));
    }

    private void test(TypedStmt.Loop loop, boolean isAtTop) {
        if (loop.condition() == null || loop.testsFirst() != isAtTop) {
            return;
        }
        Expr test = header(loop.origin(), loop.condition());
        if (!(test instanceof Expr.Literal literal
                && literal.provenance() == Expr.Provenance.LITERAL
                && literal.value().equals(Constant.of(true)))) {
            out.add(new Stmt.If(
                    test, List.of(), List.of(new Stmt.Jump(Stmt.Jump.Kind.BREAK, Origin.NONE)), test.origin()));
        }
    }

    private void choice(TypedStmt.Switch choice) {
        Expr selector = header(choice.origin(), choice.selector());
        List<Stmt.Case> cases = new ArrayList<>();
        for (TypedStmt.Case each : choice.cases()) {
            int mark = out.mark();
            List<Expr> labels = new ArrayList<>();
            each.labels().forEach(label -> labels.add(expressions.value(label)));
            // Other text just before a label may as well be taken to follow it.
            block(
                    each.body(),
                    cases.size() == choice.cases().size() - 1 ? choice.origin().end() : 0);
            cases.add(new Stmt.Case(labels, each.isDefault(), out.hoistDeclarations(out.takeSince(mark))));
        }
        out.add(new Stmt.Switch(selector, cases, choice.origin()));
    }

    private void simple(Origin statement, Runnable lowering) {
        doubtful(statement, statement, lowering);
    }

    /** Lowers an expression of a statement that itself stays as it is. */
    private Expr header(Origin statement, TypedExpr expression) {
        if (!isInDoubt(statement)) {
            fence(statement, Set.of());
            return expressions.value(expression);
        }
        Place result = out.temporary(expression.type(), Precision.NONE);
        Set<Variable> named = names.in(expression.origin());
        named.add((Variable) result.root());
        vary(statement, named, () -> out.add(Emitter.store(result, expressions.value(expression))));
        return new Expr.Load(result, expression.origin());
    }

    private void doubtful(Origin statement, Origin part, Runnable lowering) {
        if (isInDoubt(statement)) {
            vary(statement, names.in(part), lowering);
        } else {
            fence(statement, Set.of());
            lowering.run();
        }
    }

    private boolean isInDoubt(Origin statement) {
        return !variations.inside(statement).isEmpty() || variations.isUnsettled(statement);
    }

    /** Another configuration may use the same names in any other way, so no fact about them may reach into this code. */
    private void vary(Origin statement, Set<Variable> named, Runnable lowering) {
        int mark = out.mark();
        lowering.run();
        List<Stmt> active = out.hoistDeclarations(out.takeSince(mark));
        named.removeIf(names::isFoldedAway);
        fence(statement, named);
        boolean isUnsettled = variations.isUnsettled(statement);
        Stmt other = names.otherText(variations.inside(statement), named, isUnsettled, statement);
        out.add(new Stmt.Variant(active, List.of(other), statement));
        if (isUnsettled) {
            fence(statement, named);
        }
    }

    private void fence(Origin statement, Set<Variable> named) {
        List<Alternative> alternatives = variations.inside(statement);
        boolean isUnsettled = variations.isUnsettled(statement);
        if (isUnsettled || !alternatives.isEmpty()) {
            out.addElsewhere(names.otherText(alternatives, named, isUnsettled, statement));
        }
    }
}
