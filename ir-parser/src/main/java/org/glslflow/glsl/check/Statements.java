package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/** Checks the statements of one body. */
final class Statements {
    private final CheckContext cx;
    private final boolean isWellFormed;
    private @Nullable FunctionSymbol function;
    private int loops;
    private int switches;
    private boolean mayHaveReturned;

    /** {@code isWellFormed} is false after a syntax error, when nothing is reported for being absent. */
    Statements(CheckContext cx, boolean isWellFormed) {
        this.cx = cx;
        this.isWellFormed = isWellFormed;
    }

    List<TypedStmt> functionBody(Declared.Header header, Statement.Block body) {
        FunctionSymbol defined = header.function();
        function = defined;
        cx.isInControlFlow = !defined.name().equals(Routine.MAIN);
        cx.scopes.enter();
        for (VariableSymbol parameter : header.parameters()) {
            if (!parameter.name().isEmpty()) {
                cx.scopes.bind(parameter, body.origin().start());
            }
        }
        List<TypedStmt> statements =
                cx.has(Feature.BODY_HIDES_PARAMETERS) ? scoped(body).statements() : all(body.statements());
        cx.scopes.leave(end(body));
        Type result = result(defined);
        if (!mayHaveReturned && isWellFormed && !Shapes.isVoid(result) && !Shapes.isUnknown(result)) {
            cx.report(SemanticError.NO_RETURN, header.name(), defined.name(), result);
        }
        return statements;
    }

    /** A {@code main} that is not {@code void} has had its error. */
    private static Type result(FunctionSymbol defined) {
        return defined.name().equals(Routine.MAIN) && !Shapes.isVoid(defined.returnType())
                ? Type.UNKNOWN
                : defined.returnType();
    }

    /** A statement of a fragment, which a host will put inside some function, loop or switch. */
    TypedStmt topLevel(Statement statement) {
        if (!(statement instanceof Statement.Opaque) && isWellFormed) {
            cx.report(SemanticError.TOP_LEVEL_STATEMENT, statement.origin().first());
        }
        loops = 1;
        return nested(statement);
    }

    /** Where a statement's scope ends. One that is still unclosed also covers what is typed next. */
    private int end(Statement statement) {
        int end = statement.origin().end();
        return end < cx.chunk.tokens().size() || cx.chunk.token(end - 1).is("}") ? end : end + 1;
    }

    private List<TypedStmt> all(List<Statement> statements) {
        List<TypedStmt> checked = new ArrayList<>(statements.size());
        for (Statement statement : statements) {
            checked.add(check(statement));
        }
        return checked;
    }

    private TypedStmt.Block scoped(Statement.Block block) {
        cx.scopes.enter();
        List<TypedStmt> statements = all(block.statements());
        cx.scopes.leave(end(block));
        return new TypedStmt.Block(statements, block.origin());
    }

    private TypedStmt nested(Statement statement) {
        cx.scopes.enter();
        TypedStmt checked = check(statement);
        cx.scopes.leave(end(statement));
        return checked;
    }

    private TypedStmt check(Statement statement) {
        Origin origin = statement.origin();
        if (statement instanceof Statement.Simple simple) {
            return new TypedStmt.Evaluate(cx.expressions.value(simple.expression()), origin);
        } else if (statement instanceof Declaration.Function local) {
            return localFunction(local);
        } else if (statement instanceof Declaration declaration) {
            return new TypedStmt.Block(List.copyOf(cx.declarations.declare(declaration)), origin);
        } else if (statement instanceof Statement.Block block) {
            return scoped(block);
        } else if (statement instanceof Statement.Return exit) {
            return returning(exit);
        } else if (statement instanceof Statement.Jump jump) {
            return jump(jump);
        } else if (statement instanceof Statement.Attributed attributed) {
            cx.require(Feature.ATTRIBUTES, origin.first());
            attributed.attributes().forEach(attribute -> attribute.arguments().forEach(cx.constants::mention));
            return check(attributed.statement());
        } else if (statement instanceof Statement.Opaque broken) {
            return opaque(all(broken.parts()), origin);
        } else if (statement instanceof Statement.Label) {
            if (function != null) {
                cx.report(SemanticError.MISPLACED, origin, "a label", "directly inside a `switch`");
            }
            return opaque(List.of(), origin);
        } else if (statement instanceof Statement.Empty) {
            return new TypedStmt.Block(List.of(), origin);
        }
        boolean wasInControlFlow = cx.isInControlFlow;
        cx.isInControlFlow = true;
        TypedStmt checked = controlFlow(statement);
        cx.isInControlFlow = wasInControlFlow || mayHaveReturned;
        return checked;
    }

    private TypedStmt controlFlow(Statement statement) {
        Origin origin = statement.origin();
        if (statement instanceof Statement.If branch) {
            TypedExpr condition = cx.expressions.condition(branch.condition());
            TypedStmt then = nested(branch.then());
            return new TypedStmt.If(
                    condition, then, branch.otherwise() == null ? null : nested(branch.otherwise()), origin);
        } else if (statement instanceof Statement.For loop) {
            return loop(loop.initializer(), loop.condition(), loop.step(), loop.body(), loop);
        } else if (statement instanceof Statement.While loop) {
            return loop(null, loop.condition(), null, loop.body(), loop);
        } else if (statement instanceof Statement.DoWhile loop) {
            loops++;
            TypedStmt body = nested(loop.body());
            loops--;
            return new TypedStmt.Loop(
                    null, null, cx.expressions.condition(loop.condition()), null, body, false, origin);
        }
        switches++;
        TypedStmt checked = new Switches(cx, this::check, isWellFormed).check((Statement.Switch) statement);
        switches--;
        return checked;
    }

    /** A loop's header and the outermost braces of its body are one scope. */
    private TypedStmt loop(
            @Nullable Statement initializer,
            @Nullable Node test,
            @Nullable Expression step,
            Statement body,
            Statement whole) {
        cx.scopes.enter();
        TypedStmt first = initializer == null ? null : check(initializer);
        TypedStmt.Declare declared = null;
        TypedExpr condition = test instanceof Expression expression ? cx.expressions.condition(expression) : null;
        if (test instanceof Declaration declaration) {
            for (TypedStmt.Declare variable : cx.declarations.declare(declaration)) {
                declared = variable;
                condition = cx.conversions.coerce(new TypedExpr.Name(variable.symbol(), variable.name()), Type.BOOL);
            }
        }
        TypedExpr next = step == null ? null : cx.expressions.value(step);
        loops++;
        TypedStmt checked = body instanceof Statement.Block block && !cx.has(Feature.BODY_HIDES_LOOP_VARIABLES)
                ? new TypedStmt.Block(all(block.statements()), block.origin())
                : check(body);
        loops--;
        cx.scopes.leave(end(whole));
        return new TypedStmt.Loop(first, declared, condition, next, checked, true, whole.origin());
    }

    private TypedStmt localFunction(Declaration.Function local) {
        if (local.body() != null) {
            cx.report(SemanticError.MISPLACED, local.name().origin(), "a function's definition", "at the top level");
            return opaque(List.of(), local.origin());
        }
        cx.reporter.lenientlyForVulkan(
                () -> cx.require(Feature.LOCAL_PROTOTYPES, local.name().origin()));
        cx.functions.declare(local);
        return new TypedStmt.Block(List.of(), local.origin());
    }

    /** Keeps only the declarations of what was salvaged, since the rest may not be what the author means. */
    private TypedStmt opaque(List<TypedStmt> salvaged, Origin origin) {
        mayHaveReturned = true;
        List<TypedStmt> statements = new ArrayList<>();
        keepDeclarations(salvaged, statements);
        Set<VariableSymbol> named = Collections.newSetFromMap(new IdentityHashMap<>());
        List<VariableSymbol> inOrder = new ArrayList<>();
        for (Token token : cx.chunk.tokens().subList(origin.start(), origin.end())) {
            if (token.isIdentifier()
                    && cx.scopes.find(token.text()) instanceof VariableSymbol variable
                    && named.add(variable)) {
                inOrder.add(variable);
            }
        }
        statements.add(new TypedStmt.Opaque(inOrder, origin));
        return statements.size() == 1 ? statements.get(0) : new TypedStmt.Block(statements, origin);
    }

    private static void keepDeclarations(List<TypedStmt> statements, List<TypedStmt> kept) {
        for (TypedStmt statement : statements) {
            if (statement instanceof TypedStmt.Declare declare) {
                kept.add(new TypedStmt.Declare(declare.symbol(), null, declare.name(), declare.origin()));
            } else if (statement instanceof TypedStmt.Block block) {
                keepDeclarations(block.statements(), kept);
            }
        }
    }

    private TypedStmt returning(Statement.Return exit) {
        mayHaveReturned = true;
        cx.isInControlFlow = true;
        TypedExpr value = exit.value() == null ? null : cx.expressions.valueInPassing(exit.value());
        if (function == null || Shapes.isUnknown(result(function))) {
            return new TypedStmt.Return(value, exit.origin());
        }
        Type type = function.returnType();
        if (value == null) {
            if (!Shapes.isVoid(type) && isWellFormed) {
                cx.report(SemanticError.MISSING_RETURN_VALUE, exit.origin(), function.name(), type);
            }
        } else if (Shapes.isVoid(type)) {
            if (!Shapes.isUnknown(value.type())) {
                cx.report(SemanticError.UNEXPECTED_RETURN_VALUE, value.origin(), function.name());
            }
        } else {
            cx.smallTypes.checkCopy(value);
            value = Shapes.agree(value.type(), type) || cx.has(Feature.RETURN_CONVERSIONS)
                    ? cx.conversions.coerce(value, type)
                    : cx.conversions.mismatch(value, type);
        }
        return new TypedStmt.Return(value, exit.origin());
    }

    private TypedStmt jump(Statement.Jump jump) {
        Origin keyword = jump.origin().first();
        return switch (jump.kind()) {
            case BREAK -> leave(Stmt.Jump.Kind.BREAK, loops + switches > 0, "inside a loop or a `switch`", jump);
            case CONTINUE -> leave(Stmt.Jump.Kind.CONTINUE, loops > 0, "inside a loop", jump);
            case DISCARD, TERMINATE_INVOCATION -> {
                require(Feature.DISCARD, keyword);
                yield new TypedStmt.Jump(Stmt.Jump.Kind.DISCARD, jump.origin());
            }
            case DEMOTE -> {
                require(Feature.DISCARD, keyword);
                Callee demote = Callee.Intrinsic.of("demote", List.of()).with(Set.of(Effect.TERMINATES));
                yield new TypedStmt.Evaluate(new TypedExpr.Call(demote, List.of(), Type.VOID, keyword), jump.origin());
            }
            case TERMINATE_RAY, IGNORE_INTERSECTION -> {
                require(Feature.ANY_HIT_JUMPS, keyword);
                yield new TypedStmt.Jump(Stmt.Jump.Kind.HALT, jump.origin());
            }
        };
    }

    private void require(Feature feature, Origin keyword) {
        cx.require(feature, quoted(keyword), keyword);
    }

    private String quoted(Origin keyword) {
        return Reporter.quote(cx.chunk.token(keyword.start()).text());
    }

    private TypedStmt leave(Stmt.Jump.Kind kind, boolean hasTarget, String where, Statement.Jump jump) {
        if (!hasTarget) {
            Origin keyword = jump.origin().first();
            cx.report(SemanticError.MISPLACED, keyword, quoted(keyword), where);
        }
        return hasTarget && function != null
                ? new TypedStmt.Jump(kind, jump.origin())
                : new TypedStmt.Opaque(List.of(), jump.origin());
    }
}
