package org.glslflow.assist;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Site;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Effect;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.glslflow.memory.Summary;
import org.glslflow.origin.Origin;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.glslflow.source.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each read of a local that is set only by its initialiser with that expression, where it would give the same value.
 *
 * <pre>
 * float area = w * h; return 1.0 / area;   becomes   return 1.0 / (w * h);
 * </pre>
 */
final class InlineVariable implements Assist {
    /** These depend on which invocations run the call, so it may move only within straight-line code. */
    private static final Set<Effect> QUAD_EFFECTS = Set.of(Effect.DERIVATIVE, Effect.IMPLICIT_LOD);

    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        Occurrence name = cursor.variable(function);
        if (name == null) {
            return List.of();
        }
        VariableSymbol symbol = (VariableSymbol) name.symbol();
        List<Occurrence> all = function.occurrencesOf(symbol.variable());
        Syntax syntax = function.syntax();
        Declarator declarator = symbol.variable().storage() == Storage.LOCAL
                ? syntax.declarator(all.get(0).token())
                : null;
        Expression value = declarator == null ? null : declarator.initializer();
        if (declarator == null || value == null || all.size() < 2 || !isMovable(function, symbol, declarator, value)) {
            return List.of();
        }
        String text = function.text(value.origin());
        Draft draft = new Draft(function);
        Set<Integer> replaced = new HashSet<>();
        Map<Integer, Use> uses = usesOf(symbol.variable(), function);
        for (Occurrence read : all.subList(1, all.size())) {
            Node node = syntax.at(Origin.token(read.token()));
            if (text == null
                    || node == null
                    || read.role() != Occurrence.Role.READ
                    || !function.isPlain(node.origin())
                    || !meansTheSame(function, value, node)
                    || !(symbol.kind() == VariableSymbol.Kind.CONSTANT
                            || givesTheSame(function, value, node, uses.get(read.token())))) {
                return List.of();
            }
            draft.replace(
                    node.origin(),
                    syntax.isDelimited(node) || bindsTightly(value, syntax.parent(node)) ? text : "(" + text + ")");
            replaced.add(read.token());
        }
        new Removal(function, draft, false)
                .variable(new Stmt.Declare(symbol.variable(), declarator.name().origin()), List.of(), replaced);
        return draft.finish("Inline variable `" + symbol.name() + "`", Fix.Kind.INLINE, symbol.name());
    }

    private static boolean isMovable(
            SourceFunction function, VariableSymbol symbol, Declarator declarator, Expression value) {
        String text = function.text(value.origin());
        return text != null
                && !text.contains("//")
                && !text.contains("/*")
                && !(value instanceof Expression.InitializerList)
                && symbol.qualifiers().words().stream().allMatch(word -> word.equals("const") || word.endsWith("p"))
                && symbol.type().equals(function.names.typeAt(value.unwrapped().origin()))
                && function.sharedPrecision(declarator.origin()) != null
                && function.sideEffects().in(value).isEmpty()
                && !function.facts().references().of(symbol.variable()).isNamedByOpaqueCode();
    }

    private static Map<Integer, Use> usesOf(Variable variable, SourceFunction function) {
        Map<Integer, Use> uses = new HashMap<>();
        for (Use use : function.facts().ssa().uses()) {
            Expr.Load load = use.load();
            if (use.variable() == variable && load == null) {
                return Map.of();
            } else if (use.variable() == variable && load != null && use.kind() == Use.Kind.LOAD) {
                uses.put(load.origin().start(), use);
            }
        }
        return uses;
    }

    /** Whether the names, macros and precision of a value would be what they are now in the place of a read. */
    private static boolean meansTheSame(SourceFunction function, Expression value, Node read) {
        int token = read.origin().start();
        for (Occurrence name : function.occurrencesIn(value.origin())) {
            boolean isSame = name.symbol() instanceof VariableSymbol symbol
                    ? function.canName(symbol.variable(), token)
                    : name.symbol() instanceof FieldSymbol
                            || function.names.localAt(name.symbol().name(), token)
                                    == function.names.localAt(name.symbol().name(), name.token());
            if (!isSame) {
                return false;
            }
        }
        return function.sharedPrecision(function.syntax().whole(read).origin()) != null
                && (function.isPlain(value.origin())
                        || function.editable(value.origin().to(read.origin())) != null);
    }

    private static boolean givesTheSame(SourceFunction function, Expression value, Node read, @Nullable Use use) {
        if (use == null) {
            return false;
        }
        Ssa ssa = function.facts().ssa();
        for (Site site : function.sideEffects().sitesAround(value)) {
            Set<Effect> effects = EnumSet.noneOf(Effect.class);
            boolean isKnown = gatherEffects(function, site, effects);
            if (!isKnown
                    || !QUAD_EFFECTS.containsAll(effects)
                    || (!effects.isEmpty() && !isRunByTheSameInvocations(function, site, read, use))) {
                return false;
            }
            for (Use operand : site.uses()) {
                Variable variable = operand.variable();
                if (variable.storage() != Storage.TEMPORARY
                        && (!isUnchanged(operand, ssa.at(variable, use.point()))
                                || function.sideEffects().races(read, Place.of(variable)))) {
                    return false;
                }
            }
        }
        return !function.sideEffects().sitesAround(value).isEmpty();
    }

    /** Whether every invocation that runs an initialiser goes on to evaluate a read, together and once. */
    private static boolean isRunByTheSameInvocations(SourceFunction function, Site first, Node read, Use use) {
        Site last = use.site();
        return last != null
                && last.parent() == first.parent()
                && first.before().guard() == use.point().guard()
                && !function.syntax().mayBeSkipped(read)
                && function.facts().ssa().sites().subList(first.index(), last.index()).stream()
                        .noneMatch(between -> mayLeave(function, between.statement()));
    }

    private static boolean mayLeave(SourceFunction function, Stmt statement) {
        if (statement instanceof Stmt.Call call) {
            Summary summary = function.sideEffects().summary(call);
            return summary.has(Effect.TERMINATES) || summary.doubt() != Summary.Doubt.NONE;
        }
        return statement instanceof Stmt.Jump || statement instanceof Stmt.Return || statement instanceof Stmt.Opaque;
    }

    private static boolean isUnchanged(Use operand, Definition later) {
        return IntStream.range(0, operand.size())
                .mapToObj(operand::value)
                .allMatch(value -> later.value(value.cell()) == value);
    }

    /** Tells whether all that a statement reads is tracked. */
    private static boolean gatherEffects(SourceFunction function, Site site, Set<Effect> effects) {
        Stmt statement = site.statement();
        boolean isKnown = !(statement instanceof Stmt.Opaque || statement instanceof Stmt.Variant);
        if (statement instanceof Stmt.Call call) {
            Summary summary = function.sideEffects().summary(call);
            effects.addAll(summary.effects());
            isKnown = summary.doubt() == Summary.Doubt.NONE
                    && summary.reads().stream().allMatch(function.facts().ssa()::tracks);
        }
        for (Expr operand : Walk.operands(statement)) {
            isKnown &= !Walk.any(operand, expression -> {
                if (expression instanceof Expr.Builtin builtin) {
                    effects.addAll(builtin.function().effects());
                }
                return expression instanceof Expr.Unknown
                        || (expression instanceof Expr.Load load
                                && function.facts().ssa().use(load) == null
                                && !load.place().storage().isReadOnly());
            });
        }
        return isKnown;
    }

    /** A number cannot always be followed by a dot. */
    private static boolean bindsTightly(Expression value, @Nullable Node parent) {
        return value instanceof Expression.Identifier
                || value instanceof Expression.Call
                || value instanceof Expression.Member
                || value instanceof Expression.Index
                || value instanceof Expression.Parenthesized
                || (value instanceof Expression.Literal && !(parent instanceof Expression.Member));
    }
}
