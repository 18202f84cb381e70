package org.glslflow.assist;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Rewrite;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;

/**
 * Spells the removal of assignments and declarations. Their side effects stay where they were.
 *
 * <pre>
 * vec4 c = texture(image, uv); float spare = i++; spare *= 2.0;   becomes   vec4 c; i++;
 * </pre>
 */
final class Removal {
    private final SourceFunction function;
    private final Syntax syntax;
    private final Draft draft;
    private final boolean keepsCalls;
    private final List<Origin> removed = new ArrayList<>();
    private final List<Origin> kept = new ArrayList<>();

    /** With {@code keepsCalls}, an operand with a call or a macro in it stays whole, since elsewhere that may have side effects. */
    Removal(SourceFunction function, Draft draft, boolean keepsCalls) {
        this.keepsCalls = keepsCalls;
        this.function = function;
        this.draft = draft;
        syntax = function.syntax();
    }

    /** The change that removes a dead assignment or an unused variable. */
    static List<Change> of(SourceFunction function, Rewrite rewrite) {
        List<Change> choices = new ArrayList<>();
        for (boolean keepsCalls : List.of(false, true)) {
            Draft draft = new Draft(function);
            String name = new Removal(function, draft, keepsCalls)
                    .apply(rewrite, Set.of())
                    .name();
            choices.addAll(draft.finish(
                    rewrite instanceof Rewrite.RemoveVariable
                            ? "Remove unused variable `" + name + "`"
                            : "Remove dead assignment",
                    Fix.Kind.QUICK_FIX,
                    name));
            if (choices.isEmpty()) {
                break;
            }
        }
        return Change.firstOf(choices);
    }

    /** Gives the variable that it is about. */
    Variable apply(Rewrite rewrite, Set<Integer> replaced) {
        if (rewrite instanceof Rewrite.RemoveVariable remove) {
            variable(remove.declaration(), remove.assignments(), replaced);
            return remove.declaration().variable();
        }
        Stmt statement = ((Rewrite.RemoveAssignment) rewrite).statement();
        assignment(statement);
        Place target = statement instanceof Stmt.Assign assign ? assign.target() : ((Stmt.Call) statement).result();
        return (Variable) Objects.requireNonNull(target).root();
    }

    /** Removes a variable's declaration and its assignments, which must be all that name it apart from {@code replaced}. */
    void variable(Stmt.Declare declaration, List<Stmt> assignments, Set<Integer> replaced) {
        Declarator declarator = syntax.declarator(declaration.origin().start());
        if (declarator == null || !(syntax.parent(declarator) instanceof Declaration.Variables variables)) {
            draft.spoil();
            return;
        }
        declarator(declarator, variables);
        for (Stmt assignment : assignments) {
            if (!assignment.origin().equals(declarator.origin())) {
                assignment(assignment);
            }
        }
        BitSet gone = new BitSet();
        removed.forEach(origin -> gone.set(origin.start(), origin.end()));
        kept.forEach(origin -> gone.clear(origin.start(), origin.end()));
        for (Occurrence occurrence : function.occurrencesOf(declaration.variable())) {
            if (!gone.get(occurrence.token()) && !replaced.contains(occurrence.token())) {
                draft.spoil();
            }
        }
    }

    private void assignment(Stmt statement) {
        Node node = syntax.at(statement.origin());
        if (node instanceof Declarator declarator && syntax.parent(node) instanceof Declaration.Variables variables) {
            initializer(declarator, variables);
        } else if (node instanceof Expression.Assignment || node instanceof Expression.Unary) {
            draft.claim(syntax.statement(node).origin());
            expression((Expression) node, statement);
        } else {
            draft.spoil();
        }
    }

    private void expression(Expression write, Stmt statement) {
        Node whole = syntax.wrapped(write);
        Node parent = syntax.parent(whole);
        List<Expression> effects = effectsOf(write.children());
        removed.add(write.origin());
        if (!isDiscarded(whole)) {
            keepValue(write, statement);
        } else if (!effects.isEmpty()) {
            keepOnly(effects, write.origin());
        } else if (parent instanceof Statement.Simple simple) {
            draft.deleteStatement(simple);
        } else if (parent instanceof Expression.Sequence sequence) {
            deleteFromList(whole, sequence.parts());
        } else {
            draft.deleteWithSpaceBefore(whole.origin().start(), whole.origin().end());
        }
    }

    private boolean isDiscarded(Node expression) {
        Node parent = syntax.parent(expression);
        if (parent instanceof Expression.Sequence sequence) {
            return sequence.parts().get(sequence.parts().size() - 1) != expression
                    || isDiscarded(syntax.wrapped(sequence));
        }
        return parent instanceof Statement.Simple
                || (parent instanceof Statement.For loop && loop.step() == expression);
    }

    /** {@code a = b = c} becomes {@code a = c}, unless passing through {@code b} converts the value. */
    private void keepValue(Expression write, Stmt statement) {
        if (write instanceof Expression.Assignment assignment
                && assignment.operator() == null
                && function.sideEffects().in(assignment.target()).isEmpty()
                && statement instanceof Stmt.Assign assign
                && assign.target()
                        .type()
                        .equals(function.names.typeAt(assignment.value().origin()))
                && function.sharedPrecision(syntax.whole(write).origin()) != null) {
            keepOnly(List.of(assignment.value()), write.origin());
        } else if (write instanceof Expression.Unary unary && unary.operator().isPostfix()) {
            keepOnly(List.of(unary.operand()), write.origin());
        } else {
            draft.spoil();
        }
    }

    private void initializer(Declarator declarator, Declaration.Variables variables) {
        Expression value = Objects.requireNonNull(declarator.initializer());
        List<Expression> effects = effectsOf(List.of(value));
        int equals = value.origin().start() - 1;
        draft.claim(variables.origin());
        removed.add(value.origin());
        if (needsInitializer(declarator, variables)) {
            draft.spoil();
        } else if (effects.isEmpty()) {
            draft.deleteWithSpaceBefore(equals, value.origin().end());
        } else if (names(value, declarator.name().text())) {
            draft.spoil();
        } else {
            split(variables, declarator, equals, effects);
        }
    }

    /** Makes the effects in a declarator a statement of their own, in place of its tokens from {@code start} on. */
    private void split(Declaration.Variables variables, Declarator declarator, int start, List<Expression> effects) {
        String type = function.text(variables.type().origin());
        boolean goesOn = !isLast(declarator, variables.declarators());
        if (type == null
                || !syntax.isInBlock(variables)
                || variables.type().specifier() instanceof TypeSpecifier.Struct) {
            draft.spoil();
            return;
        }
        String separator = ";" + draft.separatorOf(variables);
        Origin first = effects.get(0).origin();
        Origin last = effects.get(effects.size() - 1).origin();
        if (start == variables.origin().start()) {
            draft.deleteWithSpaceAfter(start, first.start());
        } else {
            draft.separate(start, first.start(), separator);
        }
        keepOnly(effects, first.to(goesOn ? last : declarator.origin()));
        if (goesOn) {
            draft.separate(last.end(), declarator.origin().end() + 1, separator + type + " ");
        }
    }

    private static boolean needsInitializer(Declarator declarator, Declaration.Variables variables) {
        return variables.type().qualifiers().stream()
                        .anyMatch(qualifier -> qualifier.word().equals("const"))
                || Stream.concat(declarator.dimensions().stream(), variables.type().specifier().dimensions().stream())
                        .anyMatch(dimension -> dimension.size() == null);
    }

    /** In an initialiser, the variable's own name still means an outer one. */
    private boolean names(Expression value, String name) {
        return function.occurrencesIn(value.origin()).stream()
                .anyMatch(occurrence -> occurrence.symbol().name().equals(name));
    }

    private void declarator(Declarator declarator, Declaration.Variables variables) {
        Expression value = declarator.initializer();
        List<Expression> effects = value == null ? List.of() : effectsOf(List.of(value));
        boolean definesType =
                variables.type().specifier() instanceof TypeSpecifier.Struct struct && struct.name() != null;
        draft.claim(variables.origin());
        removed.add(declarator.origin());
        if (variables.declarators().size() == 1 && !definesType) {
            if (effects.isEmpty()) {
                draft.deleteStatement(variables);
            } else {
                keepOnly(effects, variables.origin().to(declarator.origin()));
            }
        } else if (effects.isEmpty()) {
            deleteFromList(declarator, variables.declarators());
        } else {
            split(
                    variables,
                    declarator,
                    variables.declarators().get(0) == declarator
                            ? variables.origin().start()
                            : declarator.origin().start() - 1,
                    effects);
        }
    }

    /** A side effect inside a macro's body can only be kept with the whole operand that it is in. */
    private List<Expression> effectsOf(List<? extends Node> operands) {
        List<Expression> effects = new ArrayList<>();
        for (Node operand : operands) {
            List<Expression> found = function.sideEffects().in(operand);
            boolean areEditable =
                    found.stream().allMatch(effect -> function.chunk.editableSpan(effect.origin()) != null);
            effects.addAll(areEditable && !(keepsCalls && mayCall(operand)) ? found : List.of((Expression) operand));
        }
        return effects;
    }

    private boolean mayCall(Node node) {
        return !function.isPlain(node.origin())
                || function.occurrencesIn(node.origin()).stream()
                        .anyMatch(name -> name.symbol() instanceof FunctionSymbol);
    }

    private void keepOnly(List<Expression> parts, Origin whole) {
        int from = whole.start();
        for (Expression part : parts) {
            if (from == whole.start()) {
                draft.deleteWithSpaceAfter(from, part.origin().start());
            } else {
                draft.separate(from, part.origin().start(), ", ");
            }
            kept.add(part.origin());
            from = part.origin().end();
        }
        draft.deleteWithSpaceBefore(from, whole.end());
    }

    private void deleteFromList(Node element, List<? extends Node> list) {
        Origin origin = element.origin();
        if (!isLast(element, list)) {
            draft.deleteWithSpaceAfter(origin.start(), origin.end() + 1);
        } else {
            draft.deleteWithSpaceBefore(origin.start() - (list.size() > 1 ? 1 : 0), origin.end());
        }
    }

    private static boolean isLast(Node element, List<? extends Node> list) {
        return list.get(list.size() - 1) == element;
    }
}
