package org.glslflow.findings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Severity;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.SourceMap;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * Which of a unit's functions and interface variables nothing mentions. It counts the items that mention each, so an edit
 * costs only as much as the items that it replaces. The keys are signatures and variables.
 */
public final class GlobalUseCounts {
    public static final String UNUSED_FUNCTION = "unused-function";
    public static final String UNUSED_INTERFACE = "unused-interface";
    static final GlobalUseCounts EMPTY =
            new GlobalUseCounts(HashTreePMap.empty(), HashTreePMap.empty(), HashTreePMap.empty(), HashTreePSet.empty());

    private final PMap<Item, Contribution> contributions;
    private final PMap<Object, Tally> tallies;
    private final PMap<Object, List<Declaration>> unused;
    /** Prototypes whose body is in another file, which may then use anything here. */
    private final PSet<Object> external;

    private record Declaration(Object key, String name, Item item, Origin origin) {}

    /** What one item contributes. */
    private record Contribution(List<Declaration> declares, Set<Object> mentions) {}

    private record Tally(List<Declaration> declarations, int mentions) {
        static final Tally NONE = new Tally(List.of(), 0);
    }

    private GlobalUseCounts(
            PMap<Item, Contribution> contributions,
            PMap<Object, Tally> tallies,
            PMap<Object, List<Declaration>> unused,
            PSet<Object> external) {
        this.contributions = contributions;
        this.tallies = tallies;
        this.unused = unused;
        this.external = external;
    }

    GlobalUseCounts with(Item item) {
        if (contributions.containsKey(item)) {
            return this;
        }
        Contribution contribution = contribution(item);
        return count(contributions.plus(item, contribution), contribution, 1);
    }

    GlobalUseCounts without(Item item) {
        Contribution contribution = contributions.get(item);
        return contribution == null ? this : count(contributions.minus(item), contribution, -1);
    }

    /** Whether no host completes the unit, and it calls into no other file. */
    boolean isWhole(Unit unit) {
        return external.isEmpty() && !unit.isFragment();
    }

    /** Hints that fade what is unused. There are none if code that we cannot see may use it. */
    public List<Finding> findings(Unit unit) {
        List<Finding> findings = new ArrayList<>();
        if (unused.isEmpty() || !isWhole(unit)) {
            return findings;
        }
        List<Declaration> own = unused.values().stream()
                .flatMap(List::stream)
                .filter(declaration -> isInRoot(declaration, unit))
                .toList();
        Set<String> named = own.isEmpty()
                ? Set.of()
                : unit.knobs()
                        .namedInInactiveCode(own.stream().map(Declaration::name).collect(Collectors.toSet()));
        for (Declaration declaration : own) {
            if (!named.contains(declaration.name)) {
                boolean isFunction = declaration.key instanceof Callee.Signature;
                String message = "`" + declaration.name + (isFunction ? "` is never called" : "` is never used");
                findings.add(new Finding(
                        isFunction ? UNUSED_FUNCTION : UNUSED_INTERFACE,
                        Severity.HINT,
                        message,
                        new ItemSourceMap(unit, declaration.item).locate(declaration.origin),
                        List.of(),
                        Set.of(Finding.Tag.UNNECESSARY),
                        List.of()));
            }
        }
        return findings;
    }

    private static boolean isInRoot(Declaration declaration, Unit unit) {
        SourceMap sourceMap = new ItemSourceMap(unit, declaration.item);
        return unit.hasRoot(sourceMap.locate(declaration.origin).uri()) && sourceMap.isAuthored(declaration.origin);
    }

    private GlobalUseCounts count(PMap<Item, Contribution> newContributions, Contribution contribution, int sign) {
        Map<Object, Tally> changed = new HashMap<>();
        for (Object key : contribution.mentions) {
            Tally old = tallies.getOrDefault(key, Tally.NONE);
            changed.put(key, new Tally(old.declarations, old.mentions + sign));
        }
        for (Declaration declaration : contribution.declares) {
            Tally old = changed.getOrDefault(declaration.key, tallies.getOrDefault(declaration.key, Tally.NONE));
            List<Declaration> declarations = new ArrayList<>(old.declarations);
            declarations.removeIf(each -> each.item == declaration.item);
            if (sign > 0) {
                declarations.add(declaration);
            }
            changed.put(declaration.key, new Tally(declarations, old.mentions));
        }
        PMap<Object, Tally> newTallies = tallies;
        PMap<Object, List<Declaration>> newUnused = unused;
        PSet<Object> newExternal = external;
        for (Map.Entry<Object, Tally> entry : changed.entrySet()) {
            Object key = entry.getKey();
            Tally tally = entry.getValue();
            boolean isDeclared = !tally.declarations.isEmpty();
            newTallies = isDeclared || tally.mentions > 0 ? newTallies.plus(key, tally) : newTallies.minus(key);
            newUnused =
                    isDeclared && tally.mentions == 0 ? newUnused.plus(key, tally.declarations) : newUnused.minus(key);
            if (key instanceof Callee.Signature) {
                newExternal = !isDeclared && tally.mentions > 0 ? newExternal.plus(key) : newExternal.minus(key);
            }
        }
        return new GlobalUseCounts(newContributions, newTallies, newUnused, newExternal);
    }

    private static Contribution contribution(Item item) {
        Contribution contribution = new Contribution(new ArrayList<>(1), new HashSet<>());
        Declared.Header header = item.declared().header();
        if (header != null) {
            Callee.Signature signature = header.function().signature();
            contribution.declares.add(new Declaration(signature, signature.name(), item, header.name()));
            if (item.chunk().language().conventions().isEntryPoint(signature.name())
                    || isSubroutine(item.chunk(), header)) {
                contribution.mentions.add(signature);
            }
        }
        for (Occurrence occurrence : item.declared().names().occurrences()) {
            if (occurrence.role() != Occurrence.Role.DECLARATION) {
                mention(occurrence.symbol(), contribution);
            } else if (occurrence.symbol() instanceof VariableSymbol symbol && isInterface(symbol)) {
                contribution.declares.add(
                        new Declaration(symbol.variable(), symbol.name(), item, Origin.token(occurrence.token())));
            }
        }
        item.globalsUsedInBody().forEach(symbol -> mention(symbol, contribution));
        return contribution;
    }

    /** The host chooses which of these runs. */
    private static boolean isSubroutine(Chunk chunk, Declared.Header header) {
        return chunk.tokens().subList(0, header.name().start()).stream().anyMatch(token -> token.is("subroutine"));
    }

    private static void mention(Symbol symbol, Contribution contribution) {
        if (symbol instanceof FunctionSymbol function) {
            contribution.mentions.add(function.signature());
        } else if (symbol instanceof VariableSymbol variable && isInterface(variable)) {
            contribution.mentions.add(variable.variable());
        }
    }

    /** A block's members hold its layout in place, and payloads are named by their location. */
    private static boolean isInterface(VariableSymbol symbol) {
        Storage storage = symbol.variable().storage();
        return (symbol.kind() == VariableSymbol.Kind.ORDINARY || symbol.kind() == VariableSymbol.Kind.BLOCK_INSTANCE)
                && !storage.isLocal()
                && (storage.isReadOnly() || storage == Storage.OUTPUT || storage == Storage.MEMORY)
                && !symbol.isBuiltIn()
                && !symbol.variable().is(Variable.Trait.CONST)
                && !symbol.qualifiers().has("subroutine");
    }
}
