package org.glslflow.edit;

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
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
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
    public List<Change> at(Passage passage, Cursor cursor) {
        List<Change> changes = new ArrayList<>();
        if (losesQualifier(passage)) {
            return changes;
        }
        Use innermost = null;
        for (Use use : passage.facts().ssa().uses()) {
            Expr.Load load = use.load();
            if (load != null
                    && cursor.isOn(load.origin())
                    && use.variable().storage() != Storage.TEMPORARY
                    && (innermost == null || isInside(load, innermost))) {
                innermost = use;
            }
        }
        if (innermost != null) {
            changes.addAll(atUse(passage, innermost));
        }
        Occurrence name = cursor.variable(passage);
        if (name != null && (name.role() == Occurrence.Role.DECLARATION || name.role() == Occurrence.Role.WRITE)) {
            for (Definition definition : passage.facts().ssa().definitions()) {
                if (definition.statement() instanceof Stmt.Assign copy
                        && definition.target() != null
                        && copy.targetOrigin().start() == name.token()) {
                    changes.addAll(atCopy(passage, definition, copy));
                }
            }
        }
        return changes;
    }

    private static boolean isInside(Expr.Load load, Use other) {
        return Objects.requireNonNull(other.load()).origin().contains(load.origin());
    }

    @Override
    public List<Change> everywhere(Passage passage) {
        List<Change> changes = new ArrayList<>();
        if (!losesQualifier(passage)) {
            passage.facts().ssa().uses().forEach(use -> changes.addAll(atUse(passage, use)));
        }
        return changes;
    }

    /** A variable that is declared {@code nonuniformEXT} is a copy for the very sake of the qualifier. */
    private static boolean losesQualifier(Passage passage) {
        return passage.names.occurrences().stream()
                .anyMatch(name -> name.symbol() instanceof VariableSymbol symbol
                        && symbol.qualifiers().has("nonuniformEXT"));
    }

    private static List<Change> atUse(Passage passage, Use use) {
        Replacement replacement = replacement(passage, use);
        if (replacement == null) {
            return List.of();
        }
        Draft draft = new Draft(passage);
        draft.replace(replacement.origin, replacement.text);
        return draft.finish(
                TITLE + ": use `" + replacement.text + "`",
                Fix.Kind.QUICK_FIX,
                use.variable().name());
    }

    private static List<Change> atCopy(Passage passage, Definition definition, Stmt.Assign copy) {
        Ssa ssa = passage.facts().ssa();
        Set<Use> uses = new LinkedHashSet<>();
        boolean staysLive = false;
        for (Value value : definition.defined()) {
            uses.addAll(ssa.uses(value));
            staysLive |= ssa.merges(value).stream().anyMatch(passage.facts().liveness()::isLive);
        }
        List<Replacement> replacements = new ArrayList<>();
        for (Use use : uses) {
            Replacement replacement = replacement(passage, use);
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
                passage.facts().references().of(definition.variable()).declaration();
        Set<Integer> replaced = replacements.stream()
                .map(replacement -> replacement.origin.start())
                .collect(Collectors.toSet());
        List<Consumer<Removal>> attempts = new ArrayList<>();
        if (isDead
                && declaration != null
                && !passage.facts().references().of(definition.variable()).isNamedByOpaqueCode()) {
            attempts.add(removal -> removal.variable(declaration, List.of(copy), replaced));
        }
        if (isDead) {
            attempts.add(removal -> removal.assignment(copy));
        }
        attempts.add(removal -> {});
        for (Consumer<Removal> attempt : attempts) {
            Draft draft = new Draft(passage);
            replacements.forEach(replacement -> draft.replace(replacement.origin, replacement.text));
            attempt.accept(new Removal(passage, draft));
            List<Change> change = draft.finish(title, Fix.Kind.QUICK_FIX, name);
            if (!change.isEmpty()) {
                return change;
            }
        }
        return List.of();
    }

    private static @Nullable Replacement replacement(Passage passage, Use use) {
        Expr.Load load = use.load();
        if (load == null || passage.facts().copies().source(load) == null) {
            return null;
        }
        int token = load.origin().start();
        Node node = passage.syntax().at(load.origin());
        if (node == null
                || !isReadOf(use.variable(), node, passage)
                || passage.mayBeHiddenElsewhere(use.variable().name(), token)) {
            return null;
        }
        String letters = letters(passage, use, load);
        Place source = passage.facts()
                .copies()
                .source(
                        load,
                        place -> place.type().equals(load.type())
                                && Places.spell(place, letters, passage, token) != null
                                && !isConstant(passage.resolve(((Variable) place.root()).name(), token))
                                && !passage.sideEffects().races(node, place));
        String text = source == null ? null : Places.spell(source, letters, passage, token);
        return text == null ? null : new Replacement(load.origin(), text);
    }

    /** A constant whose value we do not know could put an index out of bounds. */
    private static boolean isConstant(@Nullable Symbol symbol) {
        return symbol instanceof VariableSymbol variable && variable.kind() == VariableSymbol.Kind.CONSTANT;
    }

    /** Whether the author wrote a node as a plain read of a variable or a part of it, and not through a macro. */
    private static boolean isReadOf(Variable variable, Node node, Passage passage) {
        if (node instanceof Expression.Member member) {
            return passage.isPlain(member.member().origin()) && isReadOf(variable, member.receiver(), passage);
        } else if (node instanceof Expression.Index index) {
            return isReadOf(variable, index.base(), passage);
        }
        Occurrence name = node instanceof Expression.Identifier
                ? passage.names.occurrenceAt(node.origin().start())
                : null;
        return name != null
                && name.role() == Occurrence.Role.READ
                && name.symbol() instanceof VariableSymbol symbol
                && symbol.variable() == variable
                && passage.isPlain(node.origin());
    }

    /** Those of the use, or else of the copy that it reads. */
    private static String letters(Passage passage, Use use, Expr.Load load) {
        String letters = Places.lettersOf(load, passage);
        List<Value> chain = new ArrayList<>(passage.facts().copies().available(use.value(0), use.point()));
        chain.add(0, use.value(0));
        for (int i = 0; letters == null && i < chain.size(); i++) {
            if (chain.get(i).definition().statement() instanceof Stmt.Assign copy
                    && copy.value() instanceof Expr.Load source) {
                letters = Places.lettersOf(source, passage);
            }
        }
        return letters == null ? "xyzw" : letters;
    }
}
