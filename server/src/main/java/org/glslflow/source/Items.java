package org.glslflow.source;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glslflow.engine.Engine;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Node;
import org.glslflow.glsl.unit.Item;
import org.glslflow.host.Contents;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.workspace.FileKind;
import org.jspecify.annotations.Nullable;

/** Finds a document's items, and looks up names in them. An item has one index of names for its header and one for its body. */
public final class Items {

    private Items() {}

    /** The items of a document that may overlap a range, in order. Of those that several units have, the first unit's. */
    public static Collection<ItemSourceMap> in(GlslDocument document, Range range) {
        Map<Position, List<ItemSourceMap>> found = new TreeMap<>();
        for (Unit unit : document.units()) {
            for (Item item : in(unit, document.uri(), range)) {
                Location start = unit.locate(item.chunk().token(0).site());
                List<ItemSourceMap> here = start.uri().equals(document.uri())
                        ? found.computeIfAbsent(start.range().start(), key -> new ArrayList<>(1))
                        : null;
                if (here != null && (here.isEmpty() || here.get(0).unit() == unit)) {
                    here.add(new ItemSourceMap(unit, item));
                }
            }
        }
        return found.values().stream().flatMap(List::stream).toList();
    }

    /** The items that may overlap a range, with those that are included there. */
    public static List<Item> in(Unit unit, URI uri, Range range) {
        Range inside = within(unit, uri, range);
        return inside == null
                ? List.of()
                : unit.items()
                        .subList(
                                Math.max(0, unit.indexBefore(uri, inside.start())),
                                unit.indexBefore(uri, inside.end()) + 1);
    }

    /** The part of a range that a unit compiles, or null if there is none. */
    public static @Nullable Range within(Unit unit, URI uri, Range range) {
        Source source = unit.preprocessed().sources().get(uri);
        if (source == null) {
            return null;
        }
        Position first = source.range().start();
        Position last = source.range().end();
        return source.range().touches(range)
                ? new Range(Collections.max(List.of(first, range.start())), Collections.min(List.of(last, range.end())))
                : null;
    }

    /** The GLSL in a document, each stretch once. */
    public static List<Source> sources(GlslDocument document) {
        Map<Position, Source> sources = new TreeMap<>();
        for (Unit unit : document.units()) {
            Source source =
                    unit.hasRoot(document.uri()) ? unit.plan().root() : new Source(document.uri(), document.text());
            sources.putIfAbsent(source.range().start(), source);
        }
        return List.copyOf(sources.values());
    }

    /** A shader, after the code in its own document that its host puts before it. */
    public static List<Source> withLeading(Source shader, Engine engine) {
        List<Unit> units = Contents.isData(FileKind.name(shader.uri()))
                ? engine.document(shader.uri()).plannedUnits()
                : List.of();
        return Stream.concat(
                        units.stream()
                                .filter(unit ->
                                        shader.covers(unit.plan().root().range().start()))
                                .limit(1)
                                .flatMap(unit -> unit.plan().leading().stream()),
                        Stream.of(shader))
                .toList();
    }

    /** The text that has a position, of those that a unit reads from a file. Null if it does not read the file. */
    public static @Nullable Source sourceAt(Unit unit, URI uri, Position position) {
        return Stream.concat(
                        unit.plan().leading().stream(), Stream.of(unit.plan().root()))
                .filter(source -> source.uri().equals(uri) && source.covers(position))
                .findFirst()
                .orElseGet(() -> unit.preprocessed().sources().get(uri));
    }

    /** The line of GLSL that a location starts on. A string may have many of them on one line of its document. */
    public static Location lineAt(Unit unit, Location location) {
        Position position = location.range().start();
        Source source = sourceAt(unit, location.uri(), position);
        int line = (source == null ? position : source.inSource(position)).line();
        Range start = Range.of(line, 0, line, 0);
        return new Location(location.uri(), source == null ? start : source.inDocument(start));
    }

    public static List<Occurrence> occurrences(Item item) {
        List<Occurrence> all = new ArrayList<>(item.declared().names().occurrences());
        Body body = item.body();
        all.addAll(body == null ? List.of() : body.names().occurrences());
        return all;
    }

    /** The variable or type that a name would mean at a token; null for a built-in too. */
    public static @Nullable Symbol resolve(String name, Item item, int token, GlobalScope globals) {
        Body body = item.body();
        Symbol local = body == null ? null : body.names().localAt(name, token);
        return local != null ? local : globals.get(GlobalScope.nameKey(name));
    }

    /** The index that a token belongs to. */
    public static NameIndex namesAt(Item item, int token) {
        Body body = item.declared().names().occurrenceAt(token) == null ? item.body() : null;
        return body == null ? item.declared().names() : body.names();
    }

    public static @Nullable Occurrence occurrenceAt(Item item, int token) {
        return ask(item, names -> names.occurrenceAt(token));
    }

    public static @Nullable Type typeAt(Item item, Origin origin) {
        return ask(item, names -> names.typeAt(origin));
    }

    public static @Nullable Type typeEndingAt(Item item, int token) {
        return ask(item, names -> names.typeEndingAt(token));
    }

    /** The call whose callee is named by a token. */
    public static Expression.@Nullable Call callAt(Item item, int token) {
        List<Node> path = item.tree().pathTo(token);
        return path.size() > 1
                        && path.get(path.size() - 2) instanceof Expression.Call call
                        && call.callee().origin().start() == token
                ? call
                : null;
    }

    private static <T> @Nullable T ask(Item item, Function<NameIndex, @Nullable T> question) {
        T answer = question.apply(item.declared().names());
        Body body = answer == null ? item.body() : null;
        return body == null ? answer : question.apply(body.names());
    }
}
