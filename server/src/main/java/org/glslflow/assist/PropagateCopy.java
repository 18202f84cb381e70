package org.glslflow.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.glslflow.analysis.Site;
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
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.rewrite.Applier;
import org.glslflow.rewrite.CopyPropagation;
import org.glslflow.rewrite.Pass;
import org.glslflow.rewrite.Rewrite;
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
final class PropagateCopy implements Assist {
    private static final String TITLE = "Apply copy propagation";

    @Override
    public List<Change> at(SourceFunction function, Selection cursor) {
        List<Change> changes = new ArrayList<>();
        for (Site site : function.facts().ssa().sites()) {
            if (site.statement() instanceof Stmt.Assign copy
                    && copy.form() != Stmt.Assign.Form.COMPOUND
                    && isOnCopy(cursor, copy, function)) {
                changes.addAll(atCopy(function, copy));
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

    /** {@code all} are the rewrites that were proposed with this one. */
    static List<Change> atUse(SourceFunction function, Rewrite.ReplaceLoad read, List<Rewrite> all) {
        if (!isSameInEachExpansion(function, read, all)) {
            return List.of();
        }
        String text = Objects.requireNonNull(text(function, read));
        Draft draft = new Draft(function);
        draft.replaceRead(read.load().origin(), text);
        return draft.finish(
                TITLE + ": use `" + text + "`",
                Fix.Kind.QUICK_FIX,
                read.load().place().root().toString());
    }

    private static List<Change> atCopy(SourceFunction function, Stmt.Assign copy) {
        Applier applier = new SourceRewriter(function);
        List<Rewrite> all = Pass.COPY_PROPAGATION.propose(function.facts(), applier);
        List<Origin> taken = new ArrayList<>();
        // One inside another, as in `t[int(t.x)]`, is left for a second step.
        CopyPropagation.Elimination uses = CopyPropagation.eliminate(function.facts(), copy, applier, read -> {
            Origin origin = read.load().origin();
            return isSameInEachExpansion(function, read, all)
                    && taken.stream().noneMatch(other -> other.contains(origin) || origin.contains(other))
                    && taken.add(origin);
        });
        String name = copy.target().root().toString();
        String title =
                TITLE + (uses.isComplete() ? " to all" : " to " + taken.size() + " of the") + " uses of `" + name + "`";
        List<Change> choices = new ArrayList<>();
        for (int attempt = 0; !taken.isEmpty() && attempt <= uses.removals().size(); attempt++) {
            Draft draft = new Draft(function);
            for (Rewrite.ReplaceLoad read : uses.reads()) {
                Origin origin = read.load().origin();
                if (function.expansionsOf(origin).get(0).equals(origin)) {
                    draft.replaceRead(origin, Objects.requireNonNull(text(function, read)));
                }
            }
            if (attempt < uses.removals().size()) {
                new Removal(function, draft, false)
                        .apply(
                                uses.removals().get(attempt),
                                taken.stream().map(Origin::start).collect(Collectors.toSet()));
                choices.addAll(draft.finish(title, Fix.Kind.QUICK_FIX, name));
            } else {
                draft.finish(title, Fix.Kind.QUICK_FIX, name).forEach(change -> choices.add(change.separable()));
            }
        }
        return Change.firstOf(choices);
    }

    /** A macro may repeat its argument, and then every repetition has to be a use with the same replacement. */
    private static boolean isSameInEachExpansion(SourceFunction function, Rewrite.ReplaceLoad read, List<Rewrite> all) {
        if (function.isPlain(read.load().origin())) {
            return true;
        }
        String text = text(function, read);
        return function.expansionsOf(read.load().origin()).stream()
                .allMatch(expansion -> all.stream()
                        .anyMatch(rewrite -> rewrite instanceof Rewrite.ReplaceLoad other
                                && other.load().origin().equals(expansion)
                                && Objects.equals(text, text(function, other))));
    }

    /** What to write in the place of a read, or null if nothing there would mean its source. */
    static @Nullable String text(SourceFunction function, Rewrite.ReplaceLoad read) {
        Expr.Load load = read.load();
        Place source = read.source();
        Use use = Objects.requireNonNull(function.facts().ssa().use(load));
        int token = load.origin().start();
        Node node = function.syntax().at(load.origin());
        if (node == null
                || !isReadOf(use.variable(), node, function)
                || !source.type().equals(load.type())
                || isConstant(function.resolve(source.root().toString(), token))
                || function.sideEffects().races(node, source)) {
            return null;
        }
        return function.spell(source, letters(function, use, load), token);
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
        String letters = lettersOf(load, function);
        List<Value> chain = new ArrayList<>(function.facts().copies().available(use.value(0), use.point()));
        chain.add(0, use.value(0));
        for (int i = 0; letters == null && i < chain.size(); i++) {
            if (chain.get(i).definition().statement() instanceof Stmt.Assign copy
                    && copy.value() instanceof Expr.Load source) {
                letters = lettersOf(source, function);
            }
        }
        return letters == null ? Swizzle.LETTERS : letters;
    }

    /** Null if the load has no written swizzle. */
    private static @Nullable String lettersOf(Expr.Load load, SourceFunction function) {
        return load.place().swizzle() != null
                        && function.syntax().at(load.origin()) instanceof Expression.Member swizzle
                ? Swizzle.lettersOf(swizzle.member().text())
                : null;
    }
}
