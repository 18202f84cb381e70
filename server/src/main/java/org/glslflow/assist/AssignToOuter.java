package org.glslflow.assist;

import java.util.List;
import org.glslflow.analysis.DeadCode;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.ir.Variable;
import org.glslflow.rewrite.Pass;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns a declaration that hides an outer variable, and whose value is never read, into the assignment that was likely meant.
 * Unlike the other fixes it changes what the shader computes, so it is never applied in bulk.
 *
 * <pre>
 * if (diagonal) { float blur = 0.5; }   becomes   if (diagonal) { blur = 0.5; }
 * </pre>
 */
final class AssignToOuter implements Assist {
    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        Occurrence name = cursor.variable(function);
        Declarator declarator = name == null ? null : function.syntax().declarator(name.token());
        VariableSymbol outer = declarator == null ? null : hidden(function, declarator);
        if (name == null || declarator == null || outer == null) {
            return List.of();
        }
        Variable inner = ((VariableSymbol) name.symbol()).variable();
        if (!(function.syntax().parent(declarator) instanceof Declaration.Variables variables)
                || variables.declarators().size() > 1
                || !declarator.dimensions().isEmpty()
                || declarator.initializer() == null
                || declarator.initializer() instanceof Expression.InitializerList
                || !outer.type().equals(inner.type())
                || outer.variable().storage().isReadOnly()
                || outer.variable().is(Variable.Trait.CONST)
                || DeadCode.of(function.facts()).variables().stream()
                        .noneMatch(unused -> unused.declaration().variable() == inner)) {
            return List.of();
        }
        Draft draft = new Draft(function);
        draft.deleteWithSpaceAfter(variables.origin().start(), name.token());
        return draft.finish("Assign to the outer variable", Fix.Kind.QUICK_FIX, inner.name()).stream()
                .map(change -> change.curing(Pass.UNUSED_VARIABLE.title))
                .toList();
    }

    /** The outer variable that a declarator hides, if any. */
    static @Nullable VariableSymbol hidden(SourceFunction function, Declarator declarator) {
        return function.resolve(declarator.name().text(), declarator.origin().start()) instanceof VariableSymbol outer
                ? outer
                : null;
    }
}
