package org.glslflow.assist;

import java.util.List;
import java.util.stream.Collectors;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;

/**
 * Declares a local {@code const} if nothing but its initialiser sets it, and its version allows that initialiser.
 *
 * <pre>
 * float gamma = 2.2;   becomes   const float gamma = 2.2;
 * </pre>
 */
final class MakeConst implements Assist {
    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        Occurrence name = cursor.variable(function);
        Declarator chosen = name == null ? null : function.syntax().declarator(name.token());
        if (chosen == null
                || !(function.syntax().parent(chosen) instanceof Declaration.Variables variables)
                || !variables.declarators().stream().allMatch(declarator -> canBeConst(function, declarator))) {
            return List.of();
        }
        Draft draft = new Draft(function);
        draft.insertBefore(variables.type().origin(), "const ");
        String names = variables.declarators().stream()
                .map(declarator -> "`" + declarator.name().text() + "`")
                .collect(Collectors.joining(", "));
        return draft.finish(
                "Make " + names + " const", Fix.Kind.REWRITE, chosen.name().text());
    }

    private static boolean canBeConst(SourceFunction function, Declarator declarator) {
        Occurrence name = function.names.occurrenceAt(declarator.origin().start());
        Expression value = declarator.initializer();
        if (name == null
                || value == null
                || !(name.symbol() instanceof VariableSymbol symbol)
                || symbol.variable().storage() != Storage.LOCAL
                || symbol.variable().is(Variable.Trait.CONST)
                || symbol.variable().is(Variable.Trait.PRECISE)) {
            return false;
        }
        boolean isConstant = function.sideEffects().sitesAround(value).stream()
                .anyMatch(site -> site.statement() instanceof Stmt.Assign assign
                        && assign.form() == Stmt.Assign.Form.INITIALIZER
                        && assign.value() instanceof Expr.Literal);
        return (isConstant || Feature.PACK_420.gate().surelyAdmits(function.chunk.language()))
                && function.occurrencesOf(symbol.variable()).stream()
                        .noneMatch(use -> use.role().writes())
                && !function.facts().references().of(symbol.variable()).isNamedByOpaqueCode();
    }
}
