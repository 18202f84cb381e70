package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.SyntaxTree;

/** Checks a chunk in two steps: what it declares, eagerly and in file order, and then its statements, when asked. */
public final class Checker {
    private Checker() {}

    /** Checks the global declarations and a function's header, and writes them to the scope. */
    public static Declared declare(Chunk chunk, SyntaxTree tree, GlobalScope.Access scope) {
        CheckContext cx = new CheckContext(chunk, tree, scope);
        List<TypedStmt.Declare> initializers = new ArrayList<>();
        Declared.Header header = null;
        boolean hasBody = false;
        for (Statement statement : topLevel(tree.statements())) {
            if (statement instanceof Declaration.Function function) {
                Declared.Header declared = cx.functions.declare(function);
                header = header == null && function.body() != null ? declared : header;
            } else if (statement instanceof Declaration declaration) {
                initializers.addAll(cx.declarations.declare(declaration));
            } else {
                cx.reporter.noteHoles(statement.origin());
                hasBody |= !(statement instanceof Statement.Empty);
            }
        }
        if (header == null) {
            cx.reporter.excuseBrokenNames();
        }
        return new Declared(
                cx.scopes.declaredGlobals(),
                initializers,
                header,
                hasBody || header != null,
                cx.names.finish(),
                cx.usage.summary(null),
                cx.reporter.problems());
    }

    /** Checks the statements of a chunk against the scope that follows its declarations. It only reads the scope. */
    public static Body checkBody(Chunk chunk, SyntaxTree tree, Declared declared, GlobalScope.Access scope) {
        CheckContext cx = new CheckContext(chunk, tree, scope);
        Statements checker =
                new Statements(cx, /* isWellFormed= */ tree.problems().isEmpty());
        Declared.Header header = declared.header();
        List<TypedStmt> statements = new ArrayList<>();
        for (Statement statement : topLevel(tree.statements())) {
            if (header != null) {
                if (statement instanceof Declaration.Function function
                        && function.name().origin().equals(header.name())) {
                    statements = checker.functionBody(header, Objects.requireNonNull(function.body()));
                }
            } else if (!(statement instanceof Declaration || statement instanceof Statement.Empty)) {
                statements.add(checker.topLevel(statement));
            }
        }
        AppendixA.check(cx, statements);
        ChunkSummary summary =
                cx.usage.summary(header == null ? null : header.function().signature());
        return new Body(statements, cx.names.finish(), summary, cx.reporter.problems());
    }

    /** The statements, with the declarations that were salvaged from broken text ahead of that text. */
    private static List<Statement> topLevel(List<Statement> statements) {
        List<Statement> flat = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof Statement.Opaque broken) {
                List<Statement> rest = new ArrayList<>();
                for (Statement part : broken.parts()) {
                    (part instanceof Declaration ? flat : rest).add(part);
                }
                flat.add(new Statement.Opaque(rest, broken.origin()));
            } else {
                flat.add(statement);
            }
        }
        return flat;
    }
}
