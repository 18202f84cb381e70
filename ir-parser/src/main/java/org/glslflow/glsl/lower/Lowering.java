package org.glslflow.glsl.lower;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.TypedStmt;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/**
 * Lowers one chunk. A temporary's load has the origin of the expression that it stands for; a load that the author did not
 * write has none. Reads of a constant whose value is known are literals, so a local one is in the IR only if nothing names it.
 */
public final class Lowering {
    private Lowering() {}

    /** The IR of a chunk's function or, under a signature with an empty name, of a fragment's statements. */
    public static Routine routine(
            Chunk chunk, SyntaxTree tree, Declared declared, Body body, GlobalScope.Access scope) {
        ReachableVariables names = new ReachableVariables(chunk, tree, body.names(), scope);
        List<Stmt> statements = new StatementLowering(names, new Variations(chunk, tree)).lower(body.statements());
        Declared.Header header = declared.header();
        if (header == null) {
            return new Routine(
                    new Callee.Signature("", List.of()),
                    Type.UNKNOWN,
                    List.of(),
                    statements,
                    Routine.Role.ORDINARY,
                    new Origin(0, chunk.tokens().size()));
        }
        List<Variable> parameters = new ArrayList<>();
        for (VariableSymbol parameter : header.parameters()) {
            parameters.add(parameter.variable());
        }
        FunctionSymbol function = header.function();
        return new Routine(
                function.signature(),
                function.returnType(),
                parameters,
                statements,
                chunk.language().conventions().entryPoints().contains(function.name())
                        ? Routine.Role.CALLED_BY_HOST
                        : Routine.Role.entryPointIf(function.name().equals(Routine.MAIN)),
                header.origin());
    }

    /** What gives a chunk's globals their first values in this configuration. */
    public static List<Stmt> initializers(Chunk chunk, SyntaxTree tree, Declared declared, GlobalScope.Access scope) {
        Emitter out = new Emitter();
        ExpressionLowering expressions =
                new ExpressionLowering(new ReachableVariables(chunk, tree, declared.names(), scope), out);
        for (TypedStmt.Declare global : declared.initializers()) {
            if (global.symbol().value() == null) {
                expressions.initialize(global);
            }
        }
        return out.takeSince(0);
    }
}
