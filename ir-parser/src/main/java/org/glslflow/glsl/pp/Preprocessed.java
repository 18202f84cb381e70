package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    final SegmentCache cache;
    final UnitLayout layout;
    private final State exit;
    private final UnitMacros macros;
    private final InactiveText inactive;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Include> includes = new ArrayList<>();
    private final Map<URI, Source> sources = new LinkedHashMap<>();
    private boolean testsUndefinedMacros;

    Preprocessed(Source root, List<Inclusion> outermost, State exit, Configuration configuration, SegmentCache cache) {
        this.cache = cache;
        this.exit = exit;
        sources.put(root.uri(), root);
        if (!configuration.settings().isEmpty()) {
            sources.put(Configuration.LOCATION, configuration.start().source());
        }
        outermost.forEach(file -> sources.putIfAbsent(file.source.uri(), file.source));
        layout = new UnitLayout(outermost, this::gather);
        layout.anchors.add(configuration.start().anchor(), configuration.start().source());
        macros = new UnitMacros(layout, exit);
        inactive = new InactiveText(layout);
        for (String name : configuration.settings().keySet()) {
            testsUndefinedMacros |= exit.bindings().get(name) instanceof Binding.Definition set
                    && set.macro() != null
                    && set.macro().role == Macro.Role.SETTING;
        }
    }

    private void gather(Segment segment) {
        problems.addAll(segment.notes().problems());
        for (String name : segment.notes().missing()) {
            testsUndefinedMacros = testsUndefinedMacros || !exit.bindings().containsKey(name);
        }
        for (Segment.Include include : segment.notes().includes()) {
            Source source = include.source();
            includes.add(new Include(include.span(), include.path(), source == null ? null : source.uri()));
            if (source != null && (include.inline() != null || segment.nested() != null)) {
                sources.putIfAbsent(source.uri(), source);
            }
        }
    }

    /** A unit with nothing but the error that says which limit it is past. */
    static Preprocessed refused(
            Source root, State initial, Configuration configuration, SegmentCache cache, String reason) {
        Preprocessed refused = new Preprocessed(root, List.of(), initial, configuration, cache);
        Anchor top = new Anchor();
        refused.layout.anchors.add(top, root);
        refused.problems.add(PreprocessorMessage.LIMIT.at(
                new Span(top, 0, 0, 0, root.text().line(0).length()), reason));
        return refused;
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
        List<Source> all = new ArrayList<>(preludes);
        all.addAll(leading);
        all.add(root);
        return new Preprocessor(all, preludes.size(), language, configuration).run(includes, previous);
    }

    /** Every text that was read: the root, the preludes and what they include. */
    public Map<URI, Source> sources() {
        return Collections.unmodifiableMap(sources);
    }

    public List<Chunk> chunks() {
        return layout.chunks;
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

    /** Where a span of this snapshot is now. */
    public Location locate(Span span) {
        return layout.anchors.locate(span);
    }

    /** The source whose text has a span. */
    public Source sourceOf(Span span) {
        return layout.anchors.sourceOf(span);
    }

    /** Where a span is in the text of {@link #sourceOf its source}. */
    public Range rangeInSource(Span span) {
        return layout.anchors.rangeInSource(span);
    }

    /** The index of the last chunk that starts at or before a position, or -1 if there is none. */
    public int chunkBefore(URI uri, Position position) {
        return layout.chunkBefore(uri, position);
    }

    /** Where a file sees a span: at its own text, or at the line that reads the span's file into a declaration. */
    public Location locateFrom(URI uri, Span span) {
        return layout.locateFrom(uri, span);
    }

    /** The outermost {@code #include} that puts a file in the middle of a declaration, if it is read in no other way. */
    public @Nullable Location inliningLine(URI uri) {
        return layout.inliningLine(uri);
    }

    /** A line of the source, at or shortly before a position, that starts outside any comment or declaration; -1 if none is known. */
    public int cleanLineBefore(URI uri, Position position) {
        return layout.cleanLineBefore(uri, position);
    }

    /** The macros that are defined around a position: those of its own declaration, and all before. */
    public List<Macro> macrosAt(URI uri, Position position) {
        return macros.macrosAt(uri, position);
    }

    /** The macro whose name is spelled at a position, outside other macros' bodies. */
    public @Nullable MacroUse macroUseAt(URI uri, Position position) {
        return macros.macroUseAt(uri, position);
    }

    /** Every use of a macro, those inside other macros' bodies once per expansion. Visits the whole unit. */
    public List<MacroUse> macroUses() {
        return macros.macroUses();
    }

    /** The uses of macros that come about in some lines of a document, or near them. */
    public List<MacroUse> macroUsesNear(URI uri, Range range) {
        return macros.macroUsesNear(uri, range);
    }

    /** Whether this configuration reads the line at a position, rather than skipping it. */
    public boolean isActive(URI uri, Position position) {
        return inactive.isActive(uri, position);
    }

    /** The text of one document that this configuration skips, in order. Visits the whole unit. */
    public List<Range> inactiveRanges(URI uri) {
        return inactive.ranges(uri);
    }

    /** Whether text that only another configuration sees has this word. The first call visits the whole unit. */
    public boolean isNamedInInactiveText(String word) {
        return inactive.hasWord(word);
    }
}
