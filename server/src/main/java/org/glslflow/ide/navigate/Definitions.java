package org.glslflow.ide.navigate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.InterfaceVariable;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ide.api.Link;
import org.glslflow.ide.api.Mention;
import org.glslflow.ide.names.DeclarationSites;
import org.glslflow.ide.names.Meaning;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.ReferenceSearch;
import org.glslflow.ir.Type;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** Where a name is defined or declared, and where its type is. */
public final class Definitions {
    private Definitions() {}

    /** An input is also defined by the earlier stage's output. On a declaration itself, the other stages are all there is to go to. */
    public static List<Location> of(Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        if (named == null) {
            return List.of();
        }
        Symbol symbol = named.symbol();
        Span span = symbol == null ? null : DeclarationSites.main(named.cursor().unit(), symbol);
        if (symbol == null || span == null) {
            return others(engine, named, checkpoint);
        }
        Unit unit = named.cursor().unit();
        Location own = unit.locate(span);
        boolean isOnIt = own.equals(named.location());
        List<Location> found = new ArrayList<>();
        for (ProgramStages.Counterpart other : ProgramStages.counterparts(engine, unit, symbol)) {
            if (isOnIt
                    ? other.port().flow() != InterfaceVariable.Flow.UNIFORM
                    : other.port().flow() == InterfaceVariable.Flow.OUT) {
                found.add(other.unit()
                        .locate(Objects.requireNonNull(other.port().symbol().span())));
            }
        }
        if (!isOnIt || found.isEmpty()) {
            found.add(0, own);
        }
        return openable(found, document);
    }

    /** For a function, its prototypes if it has any. */
    public static List<Location> declarations(
            Engine engine, GlslDocument document, Position position, Runnable checkpoint) {
        Named named = Named.at(document, position);
        if (named == null) {
            return List.of();
        }
        Symbol symbol = named.symbol();
        if (symbol == null) {
            return others(engine, named, checkpoint);
        }
        Unit unit = named.cursor().unit();
        List<Span> spans = new ArrayList<>(DeclarationSites.of(unit, symbol));
        if (spans.size() > 1
                && symbol instanceof FunctionSymbol function
                && unit.checked().defines(function.signature())) {
            spans.remove(DeclarationSites.main(unit, symbol));
        }
        return spans.isEmpty()
                ? others(engine, named, checkpoint)
                : openable(spans.stream().map(unit::locate).toList(), document);
    }

    /** Of a macro or its parameter, and of a name that only another configuration or a macro's user declares. */
    private static List<Location> others(Engine engine, Named named, Runnable checkpoint) {
        GlslDocument document = named.cursor().document();
        if (named.meaning() instanceof Meaning.MacroParameter parameter) {
            return List.of(parameter.declaration());
        } else if (named.meaning() instanceof Meaning.OfMacro known && known.macro() != null) {
            return openable(
                    List.of(named.cursor().unit().locate(known.macro().name().span())), document);
        } else if (named.symbol() instanceof Symbol.BuiltinCallee
                || named.name().startsWith("gl_")
                || (named.meaning() instanceof Meaning.Selection selection
                        && selection.receiver() instanceof Type.Numeric)) {
            return List.of();
        }
        return ReferenceSearch.everywhere(engine, named, checkpoint).mentions(document.workspace()).stream()
                .filter(mention -> mention.role() == Mention.Role.DECLARATION)
                .map(Mention::location)
                .toList();
    }

    public static List<Location> ofType(GlslDocument document, Position position) {
        Named named = Named.at(document, position);
        if (named == null) {
            return List.of();
        }
        Type type = typeOf(named.symbol());
        while (type instanceof Type.Array array) {
            type = array.element();
        }
        StructSymbol struct = type == null ? null : named.cursor().struct(type);
        return struct == null || struct.span() == null
                ? List.of()
                : openable(List.of(named.cursor().unit().locate(struct.span())), document);
    }

    private static @Nullable Type typeOf(@Nullable Symbol symbol) {
        if (symbol instanceof VariableSymbol variable) {
            return variable.type();
        } else if (symbol instanceof FieldSymbol field) {
            return field.type();
        } else if (symbol instanceof FunctionSymbol function) {
            return function.returnType();
        }
        return symbol instanceof StructSymbol struct ? struct.type() : null;
    }

    /** Without what a host declares, which is in no file. */
    private static List<Location> openable(List<Location> locations, GlslDocument document) {
        return locations.stream()
                .filter(location -> document.workspace().text(location.uri()) != null)
                .distinct()
                .toList();
    }

    public static List<Link> links(GlslDocument document) {
        Map<Position, Link> links = new TreeMap<>();
        for (Unit unit : document.units()) {
            for (Preprocessed.Include include : unit.preprocessed().includes()) {
                Location location = unit.locate(include.span());
                if (include.target() != null && location.uri().equals(document.uri())) {
                    links.putIfAbsent(location.range().start(), new Link(location.range(), include.target()));
                }
            }
        }
        return List.copyOf(links.values());
    }

    /** The top of the file that an {@code #include} at this position names. */
    public static List<Location> included(GlslDocument document, Position position) {
        return links(document).stream()
                .filter(link -> link.range().touches(position))
                .map(link -> new Location(link.target(), Range.of(0, 0, 0, 0)))
                .toList();
    }
}
