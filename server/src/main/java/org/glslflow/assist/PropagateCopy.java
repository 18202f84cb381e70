package org.glslflow.assist;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.glslflow.analysis.Definition;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.analysis.Value;
import org.glslflow.edit.Change;
import org.glslflow.edit.Draft;
import org.glslflow.edit.Fix;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.source.Places;
import org.glslflow.source.Selection;
import org.glslflow.source.SourceFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads the source of a copy in its place: at one use or, from the copy itself, at all of them.
 *
 * <pre>
 * vec3 tint = base.zyx; return tint.xy;   becomes   return base.zy;
 * </pre>
 */
final class PropagateCopy implements Assist.Bulk {
    private static final String TITLE = "Apply copy propagation";

    private record Replacement(Origin origin, String text) {}

    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        List<Change> changes = new ArrayList<>();

        Use innermost = null;
        for (Use use : function.facts().ssa().uses()) {
            Expr.Load load = use.load();
            if (load != null
                    && cursor.isOn(load.origin())
                    && use.variable().storage() != Storage.TEMPORARY
                    && (innermost == null || isInside(load, innermost))) {
                innermost = use;
            }
        }
        if (innermost != null) {
            changes.addAll(atUse(function, innermost));
        }
        for (Definition definition : function.facts().ssa().definitions()) {
            if (definition.statement() instanceof Stmt.Assign copy
                    && definition.target() != null
                    && copy.form() != Stmt.Assign.Form.COMPOUND
                    && isOnCopy(cursor, copy, function)) {
                changes.addAll(atCopy(function, definition, copy));
            }
        }
        return changes;
    }

    /** On its type or its target's name. On its value, a fix would be taken for one of that use. */
    private static boolean isOnCopy(Selection cursor, Stmt.Assign copy, SourceFunction function) {
        Node node = function.syntax().at(copy.origin());
        if (node == null || !function.isPlain(copy.targetOrigin())) {
            return false;
        }
        int start = function.syntax().parent(node) instanceof Declaration.Variables all
                        && all.declarators().get(0) == node
                ? all.origin().start()
                : copy.targetOrigin().start();
        return cursor.isOn(new Origin(start, copy.targetOrigin().start() + 1));
    }

    private static boolean isInside(Expr.Load load, Use other) {
        return Objects.requireNonNull(other.load()).origin().contains(load.origin());
    }

    @Override
    public List<Change> everywhere(SourceFunction function) {
        List<Change> changes = new ArrayList<>();
        function.facts().ssa().uses().forEach(use -> changes.addAll(atUse(function, use)));
        return changes;
    }

    private static List<Change> atUse(SourceFunction function, Use use) {
        Replacement replacement = agreed(function, use);
        if (replacement == null) {
            return List.of();
        }
        Draft draft = new Draft(function);
        draft.replaceRead(replacement.origin, replacement.text);
        return draft.finish(
                TITLE + ": use `" + replacement.text + "`",
                Fix.Kind.QUICK_FIX,
                use.variable().name());
    }

    private static List<Change> atCopy(SourceFunction function, Definition definition, Stmt.Assign copy) {
        Ssa ssa = function.facts().ssa();
        Set<Use> uses = new LinkedHashSet<>();
        boolean staysLive = false;
        for (Value value : definition.defined()) {
            uses.addAll(ssa.uses(value));
            staysLive |= ssa.merges(value).stream().anyMatch(function.facts().liveness()::isLive);
        }
        List<Replacement> replacements = new ArrayList<>();
        for (Use use : uses) {
            Replacement replacement = agreed(function, use);
            // One inside another, as in `t[int(t.x)]`, is left for a second step.
            if (replacement != null
                    && replacements.stream()
                            .noneMatch(other -> other.origin.contains(replacement.origin)
                                    || replacement.origin.contains(other.origin))) {
                replacements.add(replacement);
            }
        }
        String name = definition.variable().name();
        boolean isDead = !staysLive && !uses.isEmpty() && replacements.size() == uses.size();
        String title = TITLE
                + (replacements.size() == uses.size()
                        ? " to all uses of `" + name + "`"
                        : " to " + replacements.size() + " of the uses of `" + name + "`");
        Stmt.Declare declaration =
                function.facts().references().of(definition.variable()).declaration();
        Set<Integer> replaced = replacements.stream()
                .map(replacement -> replacement.origin.start())
                .collect(Collectors.toSet());
        List<Consumer<Removal>> attempts = new ArrayList<>();
        if (isDead
                && declaration != null
                && !function.facts().references().of(definition.variable()).isNamedByOpaqueCode()) {
            attempts.add(removal -> removal.variable(declaration, List.of(copy), replaced));
        }
        if (isDead) {
            attempts.add(removal -> removal.assignment(copy));
        }
        attempts.add(removal -> {});
        for (Consumer<Removal> attempt : attempts) {
            Draft draft = new Draft(function);
            replacements.stream()
                    .filter(replacement ->
                            function.expansionsOf(replacement.origin).get(0).equals(replacement.origin))
                    .forEach(replacement -> draft.replaceRead(replacement.origin, replacement.text));
            attempt.accept(new Removal(function, draft));
            List<Change> change = draft.finish(title, Fix.Kind.QUICK_FIX, name);
            if (!change.isEmpty()) {
                return change;
            }
        }
        return List.of();
    }

    /** A macro may repeat its argument, and then every repetition has to be a use with the same replacement. */
    private static @Nullable Replacement agreed(SourceFunction function, Use use) {
        Replacement replacement = replacement(function, use);
        if (replacement == null || function.isPlain(replacement.origin)) {
            return replacement;
        }
        // Another configuration may expand the argument in places that this one drops.
        if (function.chunk.alternatives().stream()
                .anyMatch(other -> other.words().contains(use.variable().name()))) {
            return null;
        }
        List<Origin> expansions = function.expansionsOf(replacement.origin);
        long agreeing = function.facts().ssa().uses().stream()
                .filter(other ->
                        other.load() != null && expansions.contains(other.load().origin()))
                .map(other -> replacement(function, other))
                .filter(other -> other != null && other.text.equals(replacement.text))
                .distinct()
                .count();
        return agreeing > 0 && agreeing == expansions.size() ? replacement : null;
    }

    private static @Nullable Replacement replacement(SourceFunction function, Use use) {
        Expr.Load load = use.load();
        if (load == null || function.facts().copies().source(load) == null) {
            return null;
        }
        int token = load.origin().start();
        Node node = function.syntax().at(load.origin());
        if (node == null
                || !isReadOf(use.variable(), node, function)
                || function.mayBeHiddenElsewhere(use.variable().name(), token)) {
            return null;
        }
        String letters = letters(function, use, load);
        Place source = function.facts()
                .copies()
                .source(
                        load,
                        place -> place.type().equals(load.type())
                                && Places.spell(place, letters, function, token) != null
                                && !isConstant(function.resolve(((Variable) place.root()).name(), token))
                                && !function.sideEffects().races(node, place));
        String text = source == null ? null : Places.spell(source, letters, function, token);
        return text == null ? null : new Replacement(load.origin(), text);
    }

    /** A constant whose value we do not know could put an index out of bounds. */
    private static boolean isConstant(@Nullable Symbol symbol) {
        return symbol instanceof VariableSymbol variable && variable.kind() == VariableSymbol.Kind.CONSTANT;
    }

    /** Whether the author wrote a node as a plain read of a variable or a part of it, and not in a macro's body. */
    private static boolean isReadOf(Variable variable, Node node, SourceFunction function) {
        if (node instanceof Expression.Member member) {
            return function.isSpelledInPlace(member.member().origin())
                    && isReadOf(variable, member.receiver(), function);
        } else if (node instanceof Expression.Index index) {
            return isReadOf(variable, index.base(), function);
        }
        Occurrence name = node instanceof Expression.Identifier
                ? function.names.occurrenceAt(node.origin().start())
                : null;
        return name != null
                && name.role() == Occurrence.Role.READ
                && name.symbol() instanceof VariableSymbol symbol
                && symbol.variable() == variable
                && function.isSpelledInPlace(node.origin());
    }

    /** Those of the use, or else of the copy that it reads. */
    private static String letters(SourceFunction function, Use use, Expr.Load load) {
        String letters = Places.lettersOf(load, function);
        List<Value> chain = new ArrayList<>(function.facts().copies().available(use.value(0), use.point()));
        chain.add(0, use.value(0));
        for (int i = 0; letters == null && i < chain.size(); i++) {
            if (chain.get(i).definition().statement() instanceof Stmt.Assign copy
                    && copy.value() instanceof Expr.Load source) {
                letters = Places.lettersOf(source, function);
            }
        }
        return letters == null ? Swizzle.LETTERS : letters;
    }
}
