package org.glslflow.ide.names;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.text.Location;
import org.glslflow.text.Source;

/** The uses of one name, sorted into the things that they name. Two uses that share a place or a meaning are one group. */
final class UseGroups {
    /** What tells one thing of this name from the others, within a unit or a shader. */
    private record Key(Object scope, Object identity) {}

    private static final Pattern SWIZZLE = Pattern.compile("[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|length");

    private final String name;
    private final Map<Location, List<NameUse>> compiled = new LinkedHashMap<>();
    private final Set<WrittenName> spelled = new LinkedHashSet<>();
    /** A union-find forest over locations and keys. */
    private final Map<Object, Object> parents = new HashMap<>();

    UseGroups(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    /** A macro, a built-in or a host's name is the same in every configuration of a shader. */
    void add(NameUse use, Source shader) {
        compiled.computeIfAbsent(use.location(), key -> new ArrayList<>(2)).add(use);
        Symbol symbol = use.symbol();
        if (symbol == null) {
            join(use.location(), new Key(shader, WrittenName.Context.MACRO));
        } else if (symbol instanceof Symbol.BuiltinCallee
                || (symbol instanceof VariableSymbol variable && variable.isBuiltIn())) {
            join(use.location(), new Key(shader, symbol.getClass()));
        } else if (!use.isUndeclared()) {
            join(use, symbol);
        }
    }

    /** Notes that a use may also mean another symbol of its unit. */
    void join(NameUse use, Symbol symbol) {
        Object identity = symbol instanceof VariableSymbol variable
                ? variable.variable()
                : symbol instanceof FunctionSymbol function
                        ? function.signature()
                        : Objects.requireNonNullElse(symbol.span(), symbol.getClass());
        join(use.location(), new Key(use.unit(), identity));
    }

    /**
     * Sorts the spellings of one shader that no compilation has resolved. Each joins all that its tokens allow it to mean,
     * so overloads, or the fields of two structs, that such a spelling may mean become one thing.
     */
    void addByTokens(List<WrittenName> all, Predicate<WrittenName> isUnresolved) {
        if (all.stream().noneMatch(isUnresolved)) {
            return;
        }
        Set<Location> local = all.stream()
                .filter(each -> !each.locals().isEmpty())
                .map(WrittenName::location)
                .collect(Collectors.toSet());
        boolean hasMacro =
                all.stream().anyMatch(each -> each.declares() && each.context() == WrittenName.Context.MACRO);
        boolean hasGlobal = all.stream().anyMatch(each -> each.declares() && each.mayBeGlobal());
        boolean hasMember =
                all.stream().anyMatch(each -> each.declares() && each.context() == WrittenName.Context.MEMBER);
        Map<WrittenName.Context, List<WrittenName>> kinds = new EnumMap<>(WrittenName.Context.class);
        for (WrittenName each : all) {
            Consumer<WrittenName.Context> mayBe = kind ->
                    kinds.computeIfAbsent(kind, key -> new ArrayList<>()).add(each);
            boolean isOpen = isUnresolved.test(each);
            if (isOpen) {
                spelled.add(each);
                each.locals().forEach(declaration -> join(each.location(), declaration));
            }
            switch (each.context()) {
                case MACRO, CONDITION -> mayBe.accept(WrittenName.Context.MACRO);
                case PRAGMA ->
                    mayBe.accept(
                            hasMember
                                    ? WrittenName.Context.MEMBER
                                    : hasMacro ? WrittenName.Context.MACRO : WrittenName.Context.CODE);
                case MACRO_PARAMETER -> {}
                case CODE, CALL, MEMBER -> {
                    if (hasMacro && isOpen) {
                        mayBe.accept(WrittenName.Context.MACRO);
                    }
                    if (each.context() == WrittenName.Context.MEMBER && !mayBeSwizzle(name)) {
                        mayBe.accept(WrittenName.Context.MEMBER);
                    }
                    if (each.mayBeGlobal() && (!local.contains(each.location()) || (hasGlobal && isOpen))) {
                        mayBe.accept(WrittenName.Context.CODE);
                    }
                }
            }
        }
        for (List<WrittenName> alike : kinds.values()) {
            if (alike.stream().anyMatch(isUnresolved)) {
                alike.forEach(each -> join(each.location(), alike.get(0).location()));
            }
        }
    }

    /** After a dot, only the type of what stands before tells such a name from a field. */
    static boolean mayBeSwizzle(String name) {
        return SWIZZLE.matcher(name).matches();
    }

    void join(Object one, Object other) {
        Object first = root(one);
        Object second = root(other);
        if (!first.equals(second)) {
            parents.put(first, second);
        }
    }

    boolean areJoined(Location one, Location other) {
        return root(one).equals(root(other));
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

    /** Those of a group that a compilation has seen. */
    List<NameUse> compiledWith(Location location) {
        return compiled.entrySet().stream()
                .filter(entry -> areJoined(entry.getKey(), location))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    /** Those of a group that were sorted by their tokens. */
    List<WrittenName> spelledWith(Location location) {
        return spelled.stream()
                .filter(each -> areJoined(each.location(), location))
                .toList();
    }
}
