package org.glslflow.edit;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.source.Items;
import org.glslflow.source.TokenPositions;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * The other configurations of a unit in which a change may mean something else.
 *
 * @param areExact whether they take in every form that the function can have. If that would be too many, they leave out which
 *     whole statements it has, and the analyses allow for inactive ones as they do in the editor's own configuration.
 */
record KnobCombinations(Set<Configuration> all, boolean areExact) {
    private static final int MOST = 32;

    /** Null if there are too many to compile. */
    static @Nullable KnobCombinations of(Unit unit, URI file, Change change) {
        List<Location> edited = change.edits().stream()
                .map(edit -> new Location(file, edit.range()))
                .toList();
        KnobCombinations exact = of(unit, edited, Knobs.Extent.FUNCTION);
        if (exact != null) {
            return exact;
        }
        List<Location> claims = new ArrayList<>(edited);
        Position start = edited.get(0).range().start();
        Item function = unit.covers(file, start) ? unit.itemAt(file, start) : null;
        if (function != null && restsOnGlobals(unit, function, file, change)) {
            claims.addAll(calls(unit, function));
        }
        return of(unit, claims, Knobs.Extent.STATEMENT);
    }

    /**
     * The changes that need the same configurations, group by group. A unit keeps only a few configurations, so in the order of
     * the text each change might have the whole file compiled again.
     */
    static Collection<List<Change>> grouped(Collection<Change> changes, Unit unit, URI file, Runnable checkpoint) {
        Map<Optional<KnobCombinations>, List<Change>> groups = new LinkedHashMap<>();
        for (Change change : changes) {
            checkpoint.run();
            groups.computeIfAbsent(Optional.ofNullable(of(unit, file, change)), key -> new ArrayList<>())
                    .add(change);
        }
        return groups.values();
    }

    private static @Nullable KnobCombinations of(Unit unit, List<Location> claims, Knobs.Extent extent) {
        Set<Configuration> all = new LinkedHashSet<>();
        for (Location claim : claims) {
            List<Configuration> some = unit.knobs().combinations(claim, extent, Configuration.AS_WRITTEN);
            if (some == null || (all.addAll(some) && all.size() > MOST)) {
                return null;
            }
        }
        return new KnobCombinations(all, extent == Knobs.Extent.FUNCTION);
    }

    /** Whether the edited code makes a call, or names a writable global or a local whose value comes from one. */
    private static boolean restsOnGlobals(Unit unit, Item function, URI file, Change change) {
        Routine routine = function.routine();
        Set<Variable> seen = new HashSet<>();
        for (TextEdit edit : change.edits()) {
            Origin tokens = new TokenPositions(unit, function, file).spanning(edit.range()::overlaps);
            for (int i = tokens.start(); i < tokens.end(); i++) {
                Occurrence name = Items.occurrenceAt(function, i);
                if (routine != null
                        && name != null
                        && (name.symbol() instanceof FunctionSymbol
                                || (name.symbol() instanceof VariableSymbol symbol
                                        && comesFromGlobal(
                                                symbol.variable(),
                                                unit.program().facts(routine),
                                                seen)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean comesFromGlobal(Variable variable, Facts facts, Set<Variable> seen) {
        return variable.storage().isSharedAndWritable()
                || (seen.add(variable)
                        && facts.references().of(variable).assignments().stream()
                                .flatMap(site -> site.uses().stream())
                                .anyMatch(use -> comesFromGlobal(use.variable(), facts, seen)));
    }

    /** In another configuration, any call or configured macro may read or write a global. */
    private static List<Location> calls(Unit unit, Item function) {
        List<Location> calls = new ArrayList<>();
        for (int i = 0; i < function.chunk().tokens().size(); i++) {
            Token token = function.chunk().token(i);
            Occurrence name = token.isIdentifier() ? Items.occurrenceAt(function, i) : null;
            if ((token.expansion() != null && token.expansion().isConfigured())
                    || (name != null
                            && name.symbol() instanceof FunctionSymbol
                            && name.role() != Occurrence.Role.DECLARATION)) {
                calls.add(unit.locate(token.site()));
            }
        }
        return calls;
    }
}
