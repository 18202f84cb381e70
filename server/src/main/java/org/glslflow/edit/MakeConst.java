package org.glslflow.edit;

import java.util.List;
import java.util.stream.Collectors;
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

/**
 * Declares a local {@code const} if nothing but its initialiser sets it, and its version allows that initialiser.
 *
 * <pre>
 * float gamma = 2.2;   becomes   const float gamma = 2.2;
 * </pre>
 */
final class MakeConst implements Assist {
    @Override
    public List<Change> at(SourceFunction passage, Selection cursor) {
        Occurrence name = cursor.variable(passage);
        Declarator chosen = name == null ? null : passage.syntax().declarator(name.token());
        if (chosen == null
                || !(passage.syntax().parent(chosen) instanceof Declaration.Variables variables)
                || !variables.declarators().stream().allMatch(declarator -> canBeConst(passage, declarator))) {
            return List.of();
        }
        Draft draft = new Draft(passage);
        draft.insertBefore(variables.type().origin(), "const ");
        String names = variables.declarators().stream()
                .map(declarator -> "`" + declarator.name().text() + "`")
                .collect(Collectors.joining(", "));
        return draft.finish(
                "Make " + names + " const", Fix.Kind.REWRITE, chosen.name().text());
    }

    private static boolean canBeConst(SourceFunction passage, Declarator declarator) {
        Occurrence name = passage.names.occurrenceAt(declarator.origin().start());
        Expression value = declarator.initializer();
        if (name == null
                || value == null
                || !(name.symbol() instanceof VariableSymbol symbol)
                || symbol.variable().storage() != Storage.LOCAL
                || symbol.variable().is(Variable.Trait.CONST)
                || symbol.variable().is(Variable.Trait.PRECISE)) {
            return false;
        }
        boolean isConstant = passage.sideEffects().sitesAround(value).stream()
                .anyMatch(site -> site.statement() instanceof Stmt.Assign assign
                        && assign.form() == Stmt.Assign.Form.INITIALIZER
                        && assign.value() instanceof Expr.Literal);
        return (isConstant || Feature.PACK_420.gate().surelyAdmits(passage.chunk.language()))
                && passage.occurrencesOf(symbol.variable()).stream()
                        .noneMatch(use -> use.role().writes())
                && !passage.facts().references().of(symbol.variable()).isNamedByOpaqueCode();
    }
}
