package org.glslflow.assist;

import java.util.List;
import java.util.Objects;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Dimension;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.syntax.Statement;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/**
 * Gives the selected expression a name, just before its statement.
 *
 * <pre>
 * return 1.0 / (w * h);   becomes   float value = w * h; return 1.0 / value;
 * </pre>
 */
final class ExtractVariable implements Assist {

    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        Expression selected = selected(function, cursor.selection());
        if (selected == null) {
            return List.of();
        }
        Syntax syntax = function.syntax();
        Expression value = selected.unwrapped();
        Statement statement = syntax.statement(selected);
        Type type = function.names.typeAt(value.origin());
        Precision precision = function.sharedPrecision(syntax.whole(selected).origin());
        String text = function.text(value.origin());
        if (type == null
                || precision == null
                || text == null
                || text.contains("//")
                || text.contains("/*")
                || !hasName(type, function, statement)
                || !isValue(function, selected)
                || (function.hasRestrictedLoops() && syntax.isInIndex(selected))
                || !runsOnceAndFirst(function, selected, statement)) {
            return List.of();
        }
        String name = freshName(function);
        boolean hasPrecision = type instanceof Type.Numeric numeric
                && numeric.scalar() != Scalar.BOOL
                && (function.chunk.language().isEs() || precision != Precision.HIGH);
        Draft draft = new Draft(function);
        draft.insertBefore(
                Origin.token(statement.origin().start()),
                (hasPrecision && precision != Precision.NONE ? precision.qualifier + " " : "") + type + " " + name
                        + " = "
                        + (value instanceof Expression.Sequence ? "(" + text + ")" : text) + ";"
                        + draft.separatorOf(statement));
        draft.replace(syntax.wrapped(selected).origin(), name);
        return draft.finish("Extract variable", Fix.Kind.EXTRACT, name);
    }

    private static @Nullable Expression selected(SourceFunction function, Range selection) {
        return selection.start().isBefore(selection.end())
                        && function.syntax().at(function.positions().spanning(token -> token.overlaps(selection)))
                                instanceof Expression expression
                        && !(expression instanceof Expression.Identifier)
                ? expression
                : null;
    }

    private static boolean hasName(Type type, SourceFunction function, Statement statement) {
        return type instanceof Type.Numeric
                || (function.resolve(type.toString(), statement.origin().start()) instanceof StructSymbol struct
                        && struct.type() == type
                        && struct.kind() == StructSymbol.Kind.STRUCT);
    }

    /** Whether a copy of an expression would do in its place. */
    private static boolean isValue(SourceFunction function, Expression expression) {
        for (Occurrence name : function.occurrencesIn(expression.origin())) {
            if (name.symbol() instanceof VariableSymbol symbol
                    && (name.role() != Occurrence.Role.READ
                            || symbol.qualifiers().has("nonuniformEXT"))) {
                return false;
            }
        }
        Origin whole = function.syntax().whole(expression).origin();
        // A function that we cannot see may write its arguments.
        return function.sideEffects().sitesAround(expression).stream()
                        .noneMatch(site -> site.statement() instanceof Stmt.Opaque)
                && function.sideEffects().in(expression).isEmpty()
                && !(expression instanceof Expression.InitializerList)
                && function.chunk.tokens().subList(whole.start(), whole.end()).stream()
                        .noneMatch(token -> token.is("nonuniformEXT"));
    }

    /** Whether the statement always evaluates the expression, once, and before it changes anything. */
    private static boolean runsOnceAndFirst(SourceFunction function, Expression expression, Statement statement) {
        Syntax syntax = function.syntax();
        Node whole = syntax.whole(expression);
        boolean isFirst = statement instanceof Statement.Simple
                || statement instanceof Statement.Return
                || statement instanceof Statement.If
                || statement instanceof Statement.Switch
                || (statement instanceof Declaration.Variables variables
                        && whole instanceof Declarator
                        && variables.declarators().get(0) == whole);
        for (Node node = expression; isFirst && node != whole; ) {
            Node parent = Objects.requireNonNull(syntax.parent(node));
            for (Node sibling : parent.children()) {
                isFirst &= sibling == node || function.sideEffects().in(sibling).isEmpty();
            }
            isFirst &= !(parent instanceof Dimension);
            node = parent;
        }
        return isFirst
                && !syntax.mayBeSkipped(expression)
                && syntax.isInBlock(statement)
                && syntax.parent(statement) != null;
    }

    private static String freshName(SourceFunction function) {
        for (int number = 1; ; number++) {
            String name = number == 1 ? "value" : "value" + number;
            if (function.chunk.tokens().stream().noneMatch(token -> token.is(name))
                    && function.chunk.alternatives().stream()
                            .noneMatch(other -> other.words().contains(name))
                    && !function.isMacro(name)
                    && function.resolve(name, 0) == null) {
                return name;
            }
        }
    }
}
