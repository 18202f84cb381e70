package org.glslflow.source;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.GlslDocument;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.pp.Macro;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Range;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** A function without errors, or a fragment's statement, in one compilation: its text, its syntax and its facts. */
public final class SourceFunction {
    public final GlslDocument document;
    public final Unit unit;
    public final Item item;
    public final Chunk chunk;
    public final NameIndex names;
    private final int index;
    private final boolean ignoresInactive;
    private @Nullable Facts facts;
    private @Nullable Syntax syntax;
    private @Nullable SideEffects sideEffects;
    private @Nullable Set<String> macros;
    private @Nullable Map<Variable, List<Occurrence>> occurrences;

    private SourceFunction(GlslDocument document, Unit unit, int index, Body body, boolean ignoresInactive) {
        this.ignoresInactive = ignoresInactive;
        this.document = document;
        this.unit = unit;
        this.index = index;
        item = unit.items().get(index);
        chunk = item.chunk();
        names = body.names();
    }

    /**
     * Null if the item has no statements, or has errors or disputed comments and so may not mean what its author does.
     *
     * @param ignoresInactive whether its facts need hold only in this very configuration
     */
    public static @Nullable SourceFunction of(GlslDocument document, Unit unit, int index, boolean ignoresInactive) {
        Item item = unit.items().get(index);
        Body body = item.body();
        return body == null
                        || !item.tree().problems().isEmpty()
                        || unit.hasError(item.problems())
                        || DisputedComments.hideCodeIn(unit)
                ? null
                : new SourceFunction(document, unit, index, body, ignoresInactive);
    }

    public Facts facts() {
        if (facts == null) {
            facts = unit.program().facts(Objects.requireNonNull(item.routine()));
            facts = ignoresInactive ? facts.active() : facts;
        }
        return facts;
    }

    public Syntax syntax() {
        if (syntax == null) {
            syntax = new Syntax(item.tree());
        }
        return syntax;
    }

    public SideEffects sideEffects() {
        if (sideEffects == null) {
            sideEffects = new SideEffects(facts(), syntax());
        }
        return sideEffects;
    }

    public ItemSourceMap sourceMap() {
        return new ItemSourceMap(unit, item);
    }

    public TokenPositions positions() {
        return new TokenPositions(unit, item, document.uri());
    }

    private GlobalScope globals() {
        return unit.checked().scopeAfter(index);
    }

    /** Where the author sees some tokens, or null if that is in another file. */
    public @Nullable Range shown(Origin origin) {
        Location location = unit.locate(chunk.span(origin));
        return location.uri().equals(document.uri()) ? location.range() : null;
    }

    /** The document's own text that is exactly these tokens, or null if a directive or a host's quotes interrupt it. */
    public @Nullable Range editable(Origin origin) {
        return editable(chunk.editableSpan(origin));
    }

    /** As {@link #editable(Origin)}, but also within a macro's argument, whose other {@link #expansionsOf expansions} change too. */
    public @Nullable Range spelling(Origin origin) {
        return isArgument(origin) ? editable(spanOf(origin)) : editable(origin);
    }

    private Span spanOf(Origin argument) {
        return chunk.token(argument.start())
                .span()
                .to(chunk.token(argument.end() - 1).span());
    }

    private @Nullable Range editable(@Nullable Span span) {
        Location location = span == null ? null : unit.locate(span);
        if (span == null || location == null || !location.uri().equals(document.uri())) {
            return null;
        }
        Range range = location.range();
        for (int line = range.start().line() + 1; line <= range.end().line(); line++) {
            if (document.text().line(line).stripLeading().startsWith("#")) {
                return null;
            }
        }
        return unit.textOf(span).equals(document.text().slice(range)) ? range : null;
    }

    public @Nullable String text(Origin origin) {
        Range range = editable(origin);
        return range == null ? null : document.text().slice(range);
    }

    /** Whether no macro has a hand in these tokens. */
    public boolean isPlain(Origin origin) {
        for (int i = origin.start(); i < origin.end(); i++) {
            if (chunk.token(i).expansion() != null) {
                return false;
            }
        }
        return origin.isWritten();
    }

    /** Whether the author wrote these tokens in the running text, if only as a macro's argument. */
    public boolean isSpelledInPlace(Origin origin) {
        return isPlain(origin) || isArgument(origin);
    }

    /** Whether they are a stretch of one argument, of a macro that pastes nothing. */
    private boolean isArgument(Origin origin) {
        if (!origin.isWritten() || origin.start() >= origin.end()) {
            return false;
        }
        List<Token> tokens = chunk.tokens().subList(origin.start(), origin.end());
        Token.Expansion first = tokens.get(0).expansion();
        if (first == null
                || !tokens.stream()
                        .allMatch(token -> token.expansion() != null
                                && token.isSpelledInPlace()
                                && token.expansion().site() == first.site())) {
            return false;
        }
        String written = unit.textOf(spanOf(origin));
        return Scanner.scan(Text.of(written)).stream()
                        .map(Token::text)
                        .toList()
                        .equals(tokens.stream().map(Token::text).toList())
                && chunk.tokens().stream()
                        .map(Token::expansion)
                        .noneMatch(other -> other != null
                                && other.site() == first.site()
                                && other.role() == Token.Expansion.Role.PASTED);
    }

    /** Wherever the text of some tokens ends up, in order. That is more than once if a macro repeats it. */
    public List<Origin> expansionsOf(Origin origin) {
        if (isPlain(origin)) {
            return List.of(origin);
        }
        Span spelling = chunk.token(origin.start()).span();
        return IntStream.range(0, chunk.tokens().size())
                .filter(i -> chunk.token(i).span() == spelling)
                .mapToObj(i -> new Origin(i, i + origin.end() - origin.start()))
                .toList();
    }

    /** Whether some tokens name an array that takes its length from the constant indices that it is used with. */
    public boolean sizesArray(Origin origin) {
        return occurrencesIn(origin).stream()
                .anyMatch(name -> name.symbol() instanceof VariableSymbol symbol
                        && symbol.variable().isSizedByUse());
    }

    /**
     * Whether Appendix A of GLSL ES 1.00 may apply, as it does in WebGL 1. A {@code for} then has one fixed form, and an index
     * may use only constants and loop counters.
     */
    public boolean hasRestrictedLoops() {
        Version version = chunk.language().version();
        return version == null || version.number() == 100;
    }

    /** The occurrences of a variable in the body, in order. */
    public List<Occurrence> occurrencesOf(Variable variable) {
        if (occurrences == null) {
            occurrences = new HashMap<>();
            for (Occurrence occurrence : names.occurrences()) {
                if (occurrence.symbol() instanceof VariableSymbol symbol) {
                    occurrences
                            .computeIfAbsent(symbol.variable(), key -> new ArrayList<>())
                            .add(occurrence);
                }
            }
        }
        return occurrences.getOrDefault(variable, List.of());
    }

    public List<Occurrence> occurrencesIn(Origin origin) {
        List<Occurrence> found = new ArrayList<>();
        for (int i = origin.start(); i < origin.end(); i++) {
            Occurrence occurrence = chunk.token(i).isIdentifier() ? names.occurrenceAt(i) : null;
            if (occurrence != null) {
                found.add(occurrence);
            }
        }
        return found;
    }

    /** What a name would mean at a token; null for a built-in too. */
    public @Nullable Symbol resolve(String name, int token) {
        return Items.resolve(name, item, token, globals());
    }

    /** Whether writing a variable's name at a token would mean that variable. */
    public boolean canName(Variable variable, int token) {
        Symbol found = resolve(variable.name(), token);
        boolean isFound = found instanceof VariableSymbol symbol
                ? symbol.variable() == variable
                : found == null && variable.is(Variable.Trait.BUILT_IN);
        return isFound && !isMacro(variable.name());
    }

    /**
     * A place as it can be written at a token, or null if it cannot.
     *
     * @param letters those of its swizzle, such as {@code rgba}
     */
    public @Nullable String spell(Place place, String letters, int token) {
        Swizzle swizzle = place.swizzle();
        if (swizzle != null && place.pathType() instanceof Type.Numeric type && type.isScalar()) {
            // Most versions cannot swizzle a scalar.
            return swizzle.size() == 1 ? spell(new Place(place.root(), place.path(), null), letters, token) : null;
        }
        boolean canWrite = place.root() instanceof Variable variable
                && canName(variable, token)
                && place.path().stream().allMatch(this::canWrite)
                && (swizzle == null || !isMacro(swizzle.spell(letters)));
        return canWrite ? sourceMap().spell(place, letters) : null;
    }

    private boolean canWrite(Place.Step step) {
        return step instanceof Place.Index index
                ? SourceMap.isNumber(index.index()) || spelling(index.index().origin()) != null
                : step instanceof Place.Field field && !isMacro(field.name());
    }

    /** Whether it may be one anywhere in the function. */
    public boolean isMacro(String word) {
        if (macros == null) {
            macros = new HashSet<>();
            Location end = unit.locate(chunk.span(Origin.token(chunk.tokens().size() - 1)));
            for (Macro macro :
                    unit.preprocessed().macrosAt(end.uri(), end.range().start())) {
                macros.add(macro.name().text());
            }
        }
        return macros.contains(word) || unit.knobs().isDefined(word);
    }

    /**
     * The one precision that all the operands among some tokens have, or null if they differ. An operation is as precise as its
     * most precise operand, so only then can one be moved, or become a literal, without changing a result.
     */
    public @Nullable Precision sharedPrecision(Origin origin) {
        Set<Precision> found = EnumSet.noneOf(Precision.class);
        for (Occurrence occurrence : occurrencesIn(origin)) {
            if (occurrence.symbol() instanceof VariableSymbol symbol) {
                found.add(symbol.variable().precision());
            } else if (occurrence.symbol() instanceof FunctionSymbol function) {
                found.add(function.precision());
                function.parameters().forEach(parameter -> found.add(parameter.precision()));
            } else if (occurrence.symbol() instanceof FieldSymbol field) {
                found.add(Objects.requireNonNull(field.owner().field(field.name()))
                        .precision());
            }
        }
        found.remove(Precision.NONE);
        return found.size() > 1 ? null : found.stream().findFirst().orElse(Precision.NONE);
    }
}
