package org.glslflow.ide.names;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.text.Location;

/** The uses of one name, sorted into the things that they name. Two uses that share a spelling or a meaning are one group. */
final class UseGroups {
    /** What tells one thing of this name from the others, within a unit. */
    private record Key(Unit unit, Object identity) {}

    private final Map<Location, List<NameUse>> uses = new LinkedHashMap<>();
    /** A union-find forest over locations and keys. */
    private final Map<Object, Object> parents = new HashMap<>();

    void add(NameUse use) {
        uses.computeIfAbsent(use.location(), key -> new ArrayList<>(2)).add(use);
        if (use.meaning() instanceof Meaning.MacroParameter parameter) {
            join(use.location(), parameter.declaration());
        } else if (use.meaning() instanceof Meaning.OfMacro) {
            join(use.location(), new Key(use.unit(), Macro.class));
        } else if (use.symbol() != null) {
            join(use, use.symbol());
        }
    }

    /** Notes that a use may also mean another symbol of its unit. */
    void join(NameUse use, Symbol symbol) {
        join(use.location(), new Key(use.unit(), identity(symbol)));
    }

    /** Notes that two symbols, of different units, are the same thing. */
    void join(Unit unit, Symbol symbol, Unit otherUnit, Symbol other) {
        join(new Key(unit, identity(symbol)), new Key(otherUnit, identity(other)));
    }

    private static Object identity(Symbol symbol) {
        if (symbol instanceof VariableSymbol variable) {
            return variable.kind() == VariableSymbol.Kind.UNDECLARED ? Symbol.Undeclared.class : variable.variable();
        } else if (symbol instanceof FunctionSymbol function) {
            return function.signature();
        } else if (symbol.span() != null) {
            return symbol.span();
        }
        return symbol.getClass();
    }

    void join(Object one, Object other) {
        Object first = root(one);
        Object second = root(other);
        if (!first.equals(second)) {
            parents.put(first, second);
        }
    }

    private Object root(Object node) {
        Object root = node;
        for (Object parent = parents.get(root); parent != null; parent = parents.get(root)) {
            Object grandparent = parents.get(parent);
            if (grandparent != null) {
                parents.put(root, grandparent);
            }
            root = parent;
        }
        return root;
    }

    boolean has(Location location) {
        return uses.containsKey(location);
    }

    Collection<List<NameUse>> byLocation() {
        return uses.values();
    }

    List<NameUse> groupOf(Location location) {
        Object root = root(location);
        List<NameUse> group = new ArrayList<>();
        uses.forEach((each, here) -> group.addAll(root(each).equals(root) ? here : List.of()));
        return group;
    }
}
