package org.glslflow.ide.names;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Engine;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** The name that a search starts from, and what its kind says about the places that are worth looking at or compiling. */
public record SearchTarget(Named start) {
    /** Whether it is a local that no macro, header or includer can bring outside the text of its function. */
    public boolean isConfined(Engine engine) {
        Location function = function();
        URI uri = start.location().uri();
        if (function == null
                || !start.cursor().unit().hasRoot(uri)
                || !engine.workspace().includes().shadersWith(uri).equals(List.of(uri))) {
            return false;
        }
        Unit unit = start.cursor().unit();
        Source source =
                Objects.requireNonNull(Items.sourceAt(unit, uri, start.range().start()));
        WrittenNames names = new WrittenNames(engine, start.name());
        NameScan scan = names.scanOf(source, source.inSource(function.range()), true);
        return !names.involvesMacros(unit.plan().root())
                && scan.inlined().isEmpty()
                && scan.spellings().stream().noneMatch(WrittenName::mayBeGlobal);
    }

    /** Null unless it is a local, and no conditional gives its function another header or another end. */
    @Nullable
    Location function() {
        Item item = start.cursor().item();
        if (item == null
                || !(start.symbol() instanceof VariableSymbol variable)
                || !variable.variable().storage().isLocal()) {
            return null;
        }
        Unit unit = start.cursor().unit();
        Location whole = unit.locate(item);
        Source source = Items.sourceAt(unit, whole.uri(), whole.range().start());
        if (source == null
                || !whole.uri().equals(start.location().uri())
                || !whole.range().touches(start.range())) {
            return null;
        }
        DirectiveTree tree = DirectiveTree.of(source.text());
        Range lines = source.inSource(whole.range());
        return tree.branchAt(lines.start().line()) == tree.branchAt(lines.end().line()) ? whole : null;
    }

    /** Whether it is the only local of its name in its function, so that compiling could tell no more than tokens do. */
    boolean isPlainLocal(List<WrittenName> all) {
        Set<@Nullable Location> functions = functionsOfStart(all);
        List<WrittenName> inside =
                all.stream().filter(each -> functions.contains(each.function())).toList();
        return functions.size() == 1
                && inside.stream().allMatch(each -> each.locals().size() == 1 && !each.mayBeGlobal())
                && inside.stream()
                                .filter(WrittenName::declares)
                                .map(WrittenName::location)
                                .distinct()
                                .count()
                        == 1;
    }

    private Set<@Nullable Location> functionsOfStart(List<WrittenName> all) {
        Set<@Nullable Location> functions = new HashSet<>();
        all.stream()
                .filter(each -> each.location().equals(start.location()))
                .forEach(each -> functions.add(each.function()));
        return functions;
    }

    /** What follows a dot is never a variable or a function. */
    boolean isRelevant(WrittenName spelling) {
        return spelling.context() != WrittenName.Context.MEMBER || spelling.declares() || mayBeMember();
    }

    private boolean mayBeMember() {
        return start.symbol() instanceof VariableSymbol variable
                ? variable.kind() == VariableSymbol.Kind.BLOCK_MEMBER
                : !(start.symbol() instanceof FunctionSymbol || start.symbol() instanceof Symbol.BuiltinCallee);
    }

    /** A field that is named like a swizzle, and calls of a built-in that the shader overloads. */
    List<Location> needingTypes(List<WrittenName> spelled) {
        boolean isField = UseGroups.mayBeSwizzle(start.name()) && mayBeMember();
        boolean isOverloaded = !BuiltinFunctions.named(start.name()).isEmpty()
                && spelled.stream().anyMatch(each -> each.declares() && each.mayBeGlobal());
        boolean hasField =
                spelled.stream().anyMatch(each -> each.declares() && each.context() == WrittenName.Context.MEMBER);
        return spelled.stream()
                .filter(each -> !each.declares()
                        && (each.context() == WrittenName.Context.MEMBER
                                ? isField && hasField
                                : isOverloaded && each.context() == WrittenName.Context.CALL))
                .map(WrittenName::location)
                .toList();
    }

    /** Tokens settle the directives, and the locals of other functions. */
    List<Location> worthCompiling(List<WrittenName> spelled) {
        Set<@Nullable Location> own = functionsOfStart(spelled);
        return spelled.stream()
                .filter(each -> each.mayBeGlobal()
                        || each.context() == WrittenName.Context.MEMBER
                        || (each.function() != null && own.contains(each.function())))
                .map(WrittenName::location)
                .toList();
    }
}
