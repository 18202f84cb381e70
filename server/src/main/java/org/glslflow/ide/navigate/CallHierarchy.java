package org.glslflow.ide.navigate;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.CallSites;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.api.Outline;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ide.names.NameUse;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.ReferenceSearch;
import org.glslflow.ide.names.Uses;
import org.glslflow.ide.names.WrittenName;
import org.glslflow.origin.Span;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** Who calls a function, and whom it calls. */
public final class CallHierarchy {
    private CallHierarchy() {}

    public static @Nullable Outline function(GlslDocument document, Position position) {
        Named named = Named.at(document, position);
        return named != null && named.symbol() instanceof FunctionSymbol function
                ? outline(named.cursor().unit(), function)
                : null;
    }

    private static @Nullable Outline outline(Unit unit, FunctionSymbol function) {
        Span name = function.isPrelude() ? null : DeclarationSites.main(unit, function);
        Item item = name == null
                ? null
                : Objects.requireNonNullElse(
                        unit.checked().definition(function.signature()), DeclarationSites.itemOf(unit, name));
        if (name == null || item == null) {
            return null;
        }
        Location whole = unit.locate(item);
        return Outlines.entry(function.name(), function.toString(), Kind.FUNCTION, whole, unit.locate(name), List.of());
    }

    public static List<CallSites> callers(
            Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        Map<Outline, Set<Range>> callers = new LinkedHashMap<>();
        if (named == null) {
            return List.of();
        }
        Uses uses = ReferenceSearch.everywhere(engine, named, checkpoint);
        Set<Location> seen = new HashSet<>();
        for (NameUse use : uses.compiled()) {
            seen.add(use.location());
            Declared.Header header =
                    use.item() == null ? null : use.item().declared().header();
            Token token = use.token();
            if (header != null && token != null && use.role() != Mention.Role.DECLARATION) {
                add(callers, outline(use.unit(), header.function()), use.unit().locate(token.site()));
            }
        }
        for (WrittenName call : uses.spelled()) {
            Location name = call.function();
            Text text = name == null ? null : document.workspace().text(name.uri());
            if (name != null && text != null && !call.declares() && !seen.contains(call.location())) {
                Outline caller = callers.keySet().stream()
                        .filter(known ->
                                name.equals(new Location(known.location().uri(), known.nameRange())))
                        .findFirst()
                        .orElseGet(() ->
                                Outlines.entry(text.slice(name.range()), "", Kind.FUNCTION, name, name, List.of()));
                add(callers, caller, call.location().uri().equals(name.uri()) ? call.location() : name);
            }
        }
        return listed(callers);
    }

    public static List<CallSites> callees(GlslDocument document, Position position) {
        Named named = Named.at(document, position);
        if (named == null || !(named.symbol() instanceof FunctionSymbol caller)) {
            return List.of();
        }
        Unit unit = named.cursor().unit();
        Item item = unit.checked().definition(caller.signature());
        Map<Outline, Set<Range>> callees = new LinkedHashMap<>();
        for (Occurrence occurrence : item == null ? List.<Occurrence>of() : Items.occurrences(item)) {
            if (occurrence.role() == Occurrence.Role.CALL && occurrence.symbol() instanceof FunctionSymbol callee) {
                add(
                        callees,
                        outline(unit, callee),
                        unit.locate(Objects.requireNonNull(item)
                                .chunk()
                                .token(occurrence.token())
                                .site()));
            }
        }
        return listed(callees);
    }

    private static void add(Map<Outline, Set<Range>> calls, @Nullable Outline function, Location site) {
        if (function != null) {
            calls.computeIfAbsent(function, key -> new LinkedHashSet<>()).add(site.range());
        }
    }

    private static List<CallSites> listed(Map<Outline, Set<Range>> calls) {
        return calls.entrySet().stream()
                .map(entry -> new CallSites(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
    }
}
