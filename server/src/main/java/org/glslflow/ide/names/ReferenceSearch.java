package org.glslflow.ide.names;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.glslflow.engine.Engine;
import org.glslflow.engine.ProgramStages;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Mention;
import org.glslflow.ir.Type;
import org.glslflow.source.Items;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.glslflow.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Finds every spelling of one thing, for references and rename.
 *
 * <p>Each unit says which spellings of the name mean the same in it, and a spelling that two units share ties their answers
 * together. The search adds units until nothing new turns up: the includers of each file that has a use, the other stages
 * of the program, and for each spelling in inactive text, a unit in which it is active. What no unit compiles, such as the
 * body of an unused macro, goes by the tokens around it. A local is looked for in its own function only.
 */
public final class ReferenceSearch {
    private final Engine engine;
    private final Named start;
    private final String name;
    private final Runnable checkpoint;
    /** The only lines of the start's document to look at, or null to look everywhere. */
    private final @Nullable Range lines;

    private final UseGroups groups = new UseGroups();
    private final Set<Unit> scanned = new HashSet<>();
    private final Set<URI> swept = new HashSet<>();
    private final Deque<URI> unswept = new ArrayDeque<>();
    private final Set<URI> followed = new HashSet<>();

    private ReferenceSearch(Engine engine, Named start, @Nullable Range lines, Runnable checkpoint) {
        this.engine = engine;
        this.start = start;
        this.name = start.name();
        this.lines = lines;
        this.checkpoint = checkpoint;
    }

    /** In every file and every configuration. */
    public static List<NameUse> everywhere(Engine engine, Named start, Runnable checkpoint) {
        Range function = functionLines(start);
        if (function != null) {
            List<NameUse> uses = new ReferenceSearch(engine, start, function, checkpoint).run();
            if (uses.stream()
                    .allMatch(
                            use -> use.location().uri().equals(start.location().uri())
                                    && function.touches(use.location().range()))) {
                return uses;
            }
        }
        return new ReferenceSearch(engine, start, null, checkpoint).run();
    }

    /** Only what the cursor's own unit has resolved. */
    public static List<NameUse> inUnit(Engine engine, Named start, Runnable checkpoint) {
        ReferenceSearch search = new ReferenceSearch(engine, start, functionLines(start), checkpoint);
        search.begin();
        return search.groups.groupOf(start.location());
    }

    /** One for each spelling, in order. */
    public static List<Mention> mentions(List<NameUse> uses, Workspace workspace) {
        Map<URI, Map<Position, Mention>> byFile = new HashMap<>();
        for (NameUse use : uses) {
            byFile.computeIfAbsent(use.location().uri(), key -> new TreeMap<>())
                    .merge(
                            use.location().range().start(),
                            new Mention(use.location(), use.role()),
                            (one, other) -> one.role() == Mention.Role.READ ? other : one);
        }
        List<Mention> mentions = new ArrayList<>();
        new TreeMap<>(byFile)
                .forEach((file, inFile) -> mentions.addAll(workspace.text(file) == null ? List.of() : inFile.values()));
        return mentions;
    }

    /** The lines of the function that a local belongs to; null for anything else. */
    private static @Nullable Range functionLines(Named named) {
        Item item = named.cursor().item();
        if (item == null
                || !(named.symbol() instanceof VariableSymbol variable)
                || !variable.variable().storage().isLocal()) {
            return null;
        }
        Location whole = named.cursor().unit().locate(item);
        // A conditional that reaches out of the function may give it another header or another end.
        boolean isWhole = item.chunk().alternatives().stream()
                .allMatch(other -> other.tokens().start() > 0
                        && other.tokens().end() < item.chunk().tokens().size());
        return isWhole
                        && whole.uri().equals(named.location().uri())
                        && whole.range().touches(named.range())
                ? whole.range()
                : null;
    }

    private void begin() {
        scan(start.cursor().unit());
        if (!groups.has(start.location())) {
            add(start);
        }
    }

    private List<NameUse> run() {
        begin();
        start.cursor().document().units().forEach(this::scan);
        while (true) {
            while (!unswept.isEmpty()) {
                sweep(unswept.remove());
            }
            UnresolvedUses.adopt(groups, name);
            List<NameUse> group = groups.groupOf(start.location());
            int known = scanned.size();
            if (lines == null) {
                group.forEach(this::follow);
            }
            if (known == scanned.size()
                    && group.size() == groups.groupOf(start.location()).size()) {
                return group;
            }
        }
    }

    private void follow(NameUse use) {
        Symbol symbol = use.role() == Mention.Role.DECLARATION ? use.symbol() : null;
        if (symbol != null) {
            for (ProgramStages.Counterpart other : ProgramStages.counterparts(engine, use.unit(), symbol)) {
                if (other.port().name().equals(name)) {
                    scan(other.unit());
                    groups.join(use.unit(), symbol, other.unit(), other.port().symbol());
                }
            }
        }
        URI file = use.location().uri();
        Workspace workspace = engine.workspace();
        if (workspace.text(file) != null && followed.add(file)) {
            boolean isPrelude = workspace.settings(file).preludes().stream()
                    .anyMatch(prelude -> prelude.toUri().equals(file));
            engine.document(file).units().forEach(this::scan);
            for (URI reader : isPrelude
                    ? workspace.indexedShaders()
                    : workspace.includes().includersOf(file)) {
                engine.document(reader).units().forEach(this::scan);
            }
        }
    }

    private void scan(Unit unit) {
        if (!scanned.add(unit)) {
            return;
        }
        checkpoint.run();
        URI own = start.location().uri();
        for (Item item : lines == null ? unit.items() : Items.in(unit, own, lines)) {
            if (item.chunk().mayHaveWord(name)) {
                checkpoint.run();
                scan(unit, item);
            }
        }
        for (Preprocessed.MacroUse use : lines == null
                ? unit.preprocessed().macroUses()
                : unit.preprocessed().macroUsesNear(own, lines)) {
            if (use.name().is(name)) {
                Mention.Role role = use.name() == use.macro().name() ? Mention.Role.DECLARATION : Mention.Role.READ;
                groups.add(new NameUse(
                        unit, unit.locate(use.name().span()), new Meaning.OfMacro(use.macro()), role, null));
            }
        }
        for (URI file : lines == null ? unit.preprocessed().sources().keySet() : Set.of(own)) {
            if (swept.add(file)) {
                unswept.add(file);
            }
        }
    }

    private void scan(Unit unit, Item item) {
        for (Occurrence occurrence : Items.occurrences(item)) {
            Token token = item.chunk().token(occurrence.token());
            if (token.is(name)) {
                Mention.Role role = switch (occurrence.role()) {
                    case DECLARATION -> Mention.Role.DECLARATION;
                    case WRITE, READ_WRITE -> Mention.Role.WRITE;
                    case READ, MENTION, CALL, TYPE -> Mention.Role.READ;
                };
                NameUse use = new NameUse(
                        unit,
                        unit.locate(token.span()),
                        new Meaning.OfSymbol(occurrence.symbol(), occurrence.token()),
                        role,
                        item);
                groups.add(use);
                if (occurrence.role() == Occurrence.Role.CALL) {
                    rivals(unit, item, occurrence.token()).forEach(rival -> groups.join(use, rival));
                }
            }
        }
    }

    /** The overloads that a call could equally mean, because the type of an argument is unknown. */
    private List<FunctionSymbol> rivals(Unit unit, Item item, int token) {
        Overloads overloads = unit.globals().get(Overloads.key(name));
        Expression.Call call = overloads == null
                        || overloads.functions().size() < 2
                        || unit.plan().isStandIn()
                ? null
                : Items.callAt(item, token);
        if (overloads == null
                || call == null
                || call.arguments().stream()
                        .noneMatch(argument -> Type.UNKNOWN.equals(Items.typeAt(item, argument.origin())))) {
            return List.of();
        }
        return overloads.functions().stream()
                .filter(function ->
                        function.parameters().size() == call.arguments().size())
                .toList();
    }

    /** Looks at each spelling in a file's text that no unit has accounted for. */
    private void sweep(URI file) {
        Text text = engine.workspace().text(file);
        int last = text == null
                ? -1
                : lines == null ? text.lineCount() - 1 : lines.end().line();
        for (int row = lines == null ? 0 : lines.start().line(); row <= last; row++) {
            String line = Objects.requireNonNull(text).lineWithEnd(row);
            for (int column = line.indexOf(name); column >= 0; column = line.indexOf(name, column + name.length())) {
                Location location = new Location(file, Range.of(row, column, row, column + name.length()));
                if (isCandidate(line, column) && !groups.has(location)) {
                    account(location);
                }
            }
            // A header that only another configuration includes may use the name too.
            if (line.indexOf('#') >= 0 && line.contains("include")) {
                activate(new Location(file, Range.of(row, 0, row, 0)));
            }
        }
    }

    private boolean isCandidate(String line, int column) {
        char before = column == 0 ? ' ' : line.charAt(column - 1);
        int end = column + name.length();
        boolean followsDots = start.symbol() == null || start.symbol() instanceof FieldSymbol;
        return !isWordPart(before)
                && (end == line.length() || !isWordPart(line.charAt(end)))
                && (before != '.' || followsDots);
    }

    private static boolean isWordPart(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    private void account(Location location) {
        Cursor cursor = activate(location);
        Named named = cursor == null || groups.has(location) ? null : Named.under(cursor);
        if (named != null && named.location().equals(location)) {
            add(named);
        }
    }

    private @Nullable Cursor activate(Location location) {
        Cursor cursor =
                Cursor.at(engine.document(location.uri()), location.range().start());
        if (cursor != null) {
            scan(cursor.unit());
        }
        return cursor;
    }

    private void add(Named named) {
        boolean declares = named.meaning() instanceof Meaning.MacroParameter parameter
                && parameter.declaration().equals(named.location());
        groups.add(new NameUse(
                named.cursor().unit(),
                named.location(),
                named.meaning(),
                declares ? Mention.Role.DECLARATION : Mention.Role.READ,
                named.cursor().item()));
    }
}
