package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** A unit after preprocessing: its chunks, and where everything in them now is. Immutable, and cheap to derive anew. */
public final class Preprocessed {
    /** A place that names a macro: its definition, an invocation, a test or an {@code #undef}. */
    public record MacroUse(Token name, Macro macro) {}

    /** An {@code #include}; {@code target} is null if the file was not found. */
    public record Include(Span span, String path, @Nullable URI target) {}

    /** A reading of a file, whose first chunk is at {@code firstChunk} among the unit's. */
    private record PlacedFile(Inclusion file, int firstChunk) {}

    private final List<Inclusion> outermost;
    private final State exit;
    private final SegmentCache cache;
    private final List<Chunk> chunks;
    private final List<PlacedFile> files = new ArrayList<>();
    private final Map<URI, List<PlacedFile>> readings = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Include> includes = new ArrayList<>();
    private final Map<URI, Source> sources = new LinkedHashMap<>();
    private final Anchors anchors = new Anchors();
    /** For each file that is included in the middle of a declaration, the first line that does so. */
    private final Map<URI, Span> inlined = new HashMap<>();

    private boolean testsUndefinedMacros;

    private @Nullable Set<String> inactiveWords;

    private Preprocessed(
            Source root, List<Inclusion> outermost, State exit, Configuration configuration, SegmentCache cache) {
        this.cache = cache;
        this.outermost = outermost;
        this.exit = exit;
        sources.put(root.uri(), root);
        if (!configuration.settings().isEmpty()) {
            anchors.add(configuration.start().anchor(), configuration.start().source());
            sources.put(Configuration.LOCATION, configuration.start().source());
        }
        for (String name : configuration.settings().keySet()) {
            testsUndefinedMacros |= exit.bindings().get(name) instanceof Binding.Definition set
                    && set.macro() != null
                    && set.macro().role == Macro.Role.SETTING;
        }
        List<Chunk> all = List.of();
        for (Inclusion file : outermost) {
            gather(file, all.size());
            if (all.isEmpty()) {
                all = file.chunks();
            } else {
                all = new ArrayList<>(all);
                all.addAll(file.chunks());
            }
        }
        chunks = Collections.unmodifiableList(all);
    }

    /** Preprocesses a text that includes nothing. */
    public static Preprocessed of(String text, Language language) {
        return of(List.of(), new Source(URI.create("untitled:shader"), Text.of(text)), language, Includes.NONE, null);
    }

    /**
     * Preprocesses {@code root} after its preludes.
     *
     * @param language what holds until the text says otherwise
     * @param previous any earlier result, from which all that is still valid is kept; it changes nothing but the cost
     */
    public static Preprocessed of(
            List<Source> preludes, Source root, Language language, Includes includes, @Nullable Preprocessed previous) {
        return of(preludes, List.of(), root, language, Configuration.AS_WRITTEN, includes, previous);
    }

    /** As above, with some macros set, and with {@code leading} code that counts as the start of the root. */
    public static Preprocessed of(
            List<Source> preludes,
            List<Source> leading,
            Source root,
            Language language,
            Configuration configuration,
            Includes includes,
            @Nullable Preprocessed previous) {
        SegmentCache cache = previous == null ? new SegmentCache() : previous.cache;
        List<Source> all = new ArrayList<>(preludes);
        all.addAll(leading);
        all.add(root);
        Function<Run, Preprocessed> reader =
                run -> read(all, preludes.size(), language, configuration, run, run.mayReuse() ? previous : null);
        Run first = new Run(includes, cache, true);
        Preprocessed result = reader.apply(first);
        first.trimCache();
        return result.repeatsChunk() ? reader.apply(new Run(includes, cache, false)) : result;
    }

    private static Preprocessed read(
            List<Source> all,
            int preludeCount,
            Language language,
            Configuration configuration,
            Run run,
            @Nullable Preprocessed previous) {
        Source root = all.get(all.size() - 1);
        List<Inclusion> outermost = new ArrayList<>();
        State state = State.initial(language, configuration);
        List<Inclusion> earlier = new ArrayList<>(previous == null ? List.of() : previous.outermost);
        try {
            for (Source source : all) {
                State entry = outermost.size() == preludeCount ? state.afterPreludes() : state;
                Inclusion file = Inclusion.read(source, entry, run, take(earlier, source));
                outermost.add(file);
                state = file.exit();
            }
            return new Preprocessed(root, outermost, state, configuration, run.cache);
        } catch (PreprocessorLimits.Exceeded e) {
            Preprocessed refused =
                    new Preprocessed(root, List.of(), State.initial(language, configuration), configuration, run.cache);
            Anchor top = new Anchor();
            refused.anchors.add(top, root);
            refused.problems.add(PreprocessorMessage.LIMIT.at(
                    new Span(top, 0, 0, 0, root.text().line(0).length()), e.reason));
            return refused;
        }
    }

    /** Whether two readings of a header got the same chunk, which later phases could not tell apart. */
    private boolean repeatsChunk() {
        for (List<PlacedFile> ofOneFile : readings.values()) {
            Set<Chunk> seen = new HashSet<>();
            if (ofOneFile.size() > 1
                    && ofOneFile.stream()
                                    .filter(each -> !each.file.chunks().isEmpty())
                                    .count()
                            > 1
                    && !ofOneFile.stream()
                            .flatMap(each -> each.file.chunks().stream())
                            .allMatch(seen::add)) {
                return true;
            }
        }
        return false;
    }

    /** The first reading of a source's document that is left. Several sources may be parts of one. */
    private static @Nullable Inclusion take(List<Inclusion> earlier, Source source) {
        for (int i = 0; i < earlier.size(); i++) {
            if (earlier.get(i).source.uri().equals(source.uri())) {
                return earlier.remove(i);
            }
        }
        return null;
    }

    private void gather(Inclusion file, int firstChunk) {
        PlacedFile placed = new PlacedFile(file, firstChunk);
        files.add(placed);
        readings.computeIfAbsent(file.source.uri(), key -> new ArrayList<>(1)).add(placed);
        anchors.addAll(file);
        sources.putIfAbsent(file.source.uri(), file.source);
        for (int i = file.nextNotable(0); i >= 0; i = file.nextNotable(i + 1)) {
            Segment segment = file.segment(i);
            problems.addAll(segment.notes().problems());
            for (String name : segment.notes().missing()) {
                testsUndefinedMacros |= !exit.bindings().containsKey(name);
            }
            for (Segment.Include include : segment.notes().includes()) {
                Source source = include.source();
                includes.add(new Include(include.span(), include.path(), source == null ? null : source.uri()));
                if (source != null && include.inline() != null) {
                    sources.putIfAbsent(source.uri(), source);
                    anchors.add(include.inline(), source);
                    inlined.putIfAbsent(source.uri(), include.span());
                }
            }
            if (segment.nested() != null) {
                gather(segment.nested(), firstChunk + file.firstChunk(i));
            }
        }
    }

    /** Every text that was read: the root, the preludes and what they include. */
    public Map<URI, Source> sources() {
        return Collections.unmodifiableMap(sources);
    }

    public List<Chunk> chunks() {
        return chunks;
    }

    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** Every active {@code #include}, in whichever file. */
    public List<Include> includes() {
        return Collections.unmodifiableList(includes);
    }

    /** The language at the end of the unit. */
    public Language language() {
        return exit.mode().language();
    }

    public boolean hasOwnVersion() {
        return exit.mode().hasOwnVersion();
    }

    /** Whether a condition tests a macro that no line defines, as shaders do whose host adds definitions. */
    public boolean testsUndefinedMacros() {
        return testsUndefinedMacros;
    }

    public boolean hasUnresolvedInclude() {
        for (Include include : includes) {
            if (include.target == null) {
                return true;
            }
        }
        return false;
    }

    /** Whether this configuration reads the line at a position, rather than skipping it. */
    public boolean isActive(URI uri, Position position) {
        Location line = inliningLine(uri);
        for (PlacedFile placed : readingsOf(line == null ? uri : line.uri())) {
            int segment = line == null
                    ? segmentAt(placed.file, uri, position)
                    : segmentAt(placed.file, line.uri(), line.range().start());
            if (segment >= 0) {
                for (Span span : placed.file.segment(segment).notes().inactive()) {
                    Range skipped = rangeInSource(span);
                    int row = sourceOf(span).inSource(position).line();
                    if (sourceOf(span).uri().equals(uri)
                            && skipped.start().line() <= row
                            && row <= skipped.end().line()) {
                        return false;
                    }
                }
                return true;
            }
        }
        return true;
    }

    /** Where a span of this snapshot is now. */
    public Location locate(Span span) {
        return anchors.locate(span);
    }

    /** The source whose text has a span. */
    public Source sourceOf(Span span) {
        return anchors.sourceOf(span);
    }

    /** Where a span is in the text of {@link #sourceOf its source}. */
    public Range rangeInSource(Span span) {
        return anchors.rangeInSource(span);
    }

    /** The index of the last chunk that starts at or before a position, or -1 if there is none. */
    public int chunkBefore(URI uri, Position position) {
        Location line = inliningLine(uri);
        URI placedUri = line == null ? uri : line.uri();
        Position placedAt = line == null ? position : line.range().start();
        for (PlacedFile placed : files) {
            int segment = segmentAt(placed.file, placedUri, placedAt);
            if (segment >= 0) {
                int first = placed.firstChunk + placed.file.firstChunk(segment);
                int index = placed.firstChunk + placed.file.firstChunk(segment + 1) - 1;
                while (index >= first && !startsBy(chunks.get(index), placedUri, placedAt)) {
                    index--;
                }
                return line == null ? index : chunkInInlinedFile(first, index, uri, position);
            }
        }
        return -1;
    }

    /** Of the chunks up to {@code last}, the last with a token of this file by a position; else the one before them all. */
    private int chunkInInlinedFile(int first, int last, URI uri, Position position) {
        int found = last;
        for (int index = last; index >= first; index--) {
            Location start = firstTokenIn(chunks.get(index), uri);
            if (start != null && !position.isBefore(start.range().start())) {
                return index;
            } else if (start != null) {
                found = start.equals(locate(chunks.get(index).token(0).site())) ? index - 1 : index;
            }
        }
        return found;
    }

    private @Nullable Location firstTokenIn(Chunk chunk, URI uri) {
        Anchor seen = null;
        for (Token token : chunk.tokens()) {
            if (token.site().anchor() != seen && locate(token.site()).uri().equals(uri)) {
                return locate(token.site());
            }
            seen = token.site().anchor();
        }
        return null;
    }

    /** Where a file sees a span: at its own text, or at the line that reads the span's file into a declaration. */
    public Location locateFrom(URI uri, Span span) {
        Location own = locate(span);
        Location line = own.uri().equals(uri) ? null : inliningLine(own.uri());
        return line == null ? own : line;
    }

    /** The outermost {@code #include} that puts a file in the middle of a declaration, if it is read in no other way. */
    public @Nullable Location inliningLine(URI uri) {
        Location line = null;
        URI file = uri;
        // Bounded, because includes can form a cycle.
        for (int depth = 0; depth < inlined.size() && inlined.containsKey(file) && !isPlaced(file); depth++) {
            line = locate(Objects.requireNonNull(inlined.get(file)));
            file = line.uri();
        }
        return line != null && isPlaced(file) ? line : null;
    }

    private boolean isPlaced(URI uri) {
        return readings.containsKey(uri);
    }

    private List<PlacedFile> readingsOf(URI uri) {
        return readings.getOrDefault(uri, List.of());
    }

    private boolean startsBy(Chunk chunk, URI uri, Position position) {
        Location start = locateFrom(uri, chunk.token(0).site());
        return start.uri().equals(uri) && !position.isBefore(start.range().start());
    }

    private static int segmentAt(Inclusion file, URI uri, Position position) {
        return file.source.uri().equals(uri) && file.source.covers(position)
                ? file.indexAt(file.source.inSource(position).line())
                : -1;
    }

    /** The macros that are defined around a position: those of its own declaration, and all before. */
    public List<Macro> macrosAt(URI uri, Position position) {
        State state = exit;
        for (PlacedFile placed : readingsOf(uri)) {
            int segment = segmentAt(placed.file, uri, position);
            if (segment >= 0) {
                state = placed.file.entry(segment + 1);
                break;
            }
        }
        List<Macro> macros = new ArrayList<>();
        for (Binding binding : state.bindings().values()) {
            if (binding instanceof Binding.Definition definition && definition.macro() != null) {
                macros.add(definition.macro());
            }
        }
        return macros;
    }

    /** The macro whose name is spelled at a position, outside other macros' bodies. */
    public @Nullable MacroUse macroUseAt(URI uri, Position position) {
        for (PlacedFile placed : readingsOf(uri)) {
            int segment = segmentAt(placed.file, uri, position);
            for (MacroUse use : segment < 0 ? List.<MacroUse>of() : placed.file.uses(segment)) {
                Location spelled = locate(use.name.span());
                if (spelled.uri().equals(uri) && spelled.range().touches(position)) {
                    return use;
                }
            }
        }
        return null;
    }

    /** Every use of a macro, those inside other macros' bodies once per expansion. Visits the whole unit. */
    public List<MacroUse> macroUses() {
        return files.stream()
                .flatMap(placed -> IntStream.range(0, placed.file.size()).mapToObj(placed.file::uses))
                .flatMap(List::stream)
                .toList();
    }

    /** The uses of macros that come about in some lines of a document, or near them. */
    public List<MacroUse> macroUsesNear(URI uri, Range range) {
        List<MacroUse> uses = new ArrayList<>();
        for (PlacedFile placed : readingsOf(uri)) {
            int first = segmentAt(placed.file, uri, range.start());
            for (int i = first;
                    first >= 0
                            && i < placed.file.size()
                            && placed.file.line(i)
                                    <= placed.file.source.inSource(range.end()).line();
                    i++) {
                uses.addAll(placed.file.uses(i));
            }
        }
        return uses;
    }

    /** A line of the source, at or shortly before a position, that starts outside any comment or declaration; -1 if none is known. */
    public int cleanLineBefore(URI uri, Position position) {
        for (PlacedFile placed : readingsOf(uri)) {
            int segment = segmentAt(placed.file, uri, position);
            if (segment >= 0) {
                return placed.file.line(segment);
            }
        }
        return -1;
    }

    /** The text of one document that this configuration skips, in order. Visits the whole unit. */
    public List<Range> inactiveRanges(URI uri) {
        Set<Range> parts = new HashSet<>();
        return readingsOf(uri).stream()
                .map(PlacedFile::file)
                .filter(file -> parts.add(file.source.range()))
                .flatMap(file -> inactiveRanges(file).stream())
                .sorted(Comparator.comparing(Range::start))
                .toList();
    }

    private static List<Range> inactiveRanges(Inclusion file) {
        List<Range> ranges = new ArrayList<>();
        for (int i = 0; i < file.size(); i++) {
            for (Span span : file.segment(i).notes().inactive()) {
                if (span.anchor() == file.segment(i).anchor()) {
                    addMerged(ranges, span.from(file.line(i)), file.source);
                }
            }
        }
        return ranges.stream().map(file.source::inDocument).toList();
    }

    private static void addMerged(List<Range> ranges, Range next, Source source) {
        int last = ranges.size() - 1;
        int line = last < 0 ? next.start().line() : ranges.get(last).end().line() + 1;
        while (line < next.start().line() && source.text().line(line).isBlank()) {
            line++;
        }
        ranges.add(
                last >= 0 && line == next.start().line()
                        ? new Range(ranges.remove(last).start(), next.end())
                        : next);
    }

    /** Whether text that only another configuration sees has this word. The first call visits the whole unit. */
    public boolean isNamedInInactiveText(String word) {
        if (inactiveWords == null) {
            inactiveWords =
                    notes().flatMap(notes -> notes.inactiveWords().stream()).collect(Collectors.toSet());
        }
        return inactiveWords.contains(word);
    }

    private Stream<Segment.Notes> notes() {
        return files.stream()
                .flatMap(placed -> IntStream.range(0, placed.file.size())
                        .mapToObj(i -> placed.file.segment(i).notes()));
    }
}
