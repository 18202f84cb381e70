package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.config.Knobs;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.pp.Configuration;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ide.api.Markdown;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Variable;
import org.glslflow.source.ItemSourceMap;
import org.glslflow.source.TokenPositions;
import org.glslflow.text.Location;
import org.jspecify.annotations.Nullable;

/** The middle of a variable's hover in GLSL: what it holds there, and how often it is read and assigned. */
public final class VariableHover {
    private final Unit unit;
    private final Item item;
    private final Wording wording;

    public VariableHover(Unit unit, Item item) {
        this.unit = unit;
        this.item = item;
        wording = new Wording(new ItemSourceMap(unit, item), true);
    }

    /** The paragraphs between the declaration and the comment. */
    public List<String> paragraphs(VariableSymbol symbol, int token) {
        List<String> paragraphs = new ArrayList<>(values(symbol, token));
        if (symbol.kind() != VariableSymbol.Kind.UNDECLARED) {
            paragraphs.add(
                    PrecisionHover.ofVariable(symbol.variable(), item.chunk().language()));
            paragraphs.add(otherDeclarations(token));
            paragraphs.add(counts(symbol.variable()));
        }
        return paragraphs;
    }

    /** What the field or the swizzle at a token holds; empty if that is not known. */
    public String part(int token) {
        Routine routine = item.routine();
        String held = routine == null
                ? null
                : new ValueHover(unit.program().facts(routine), wording, elsewhere(token, true))
                        .part(token, place -> isVisible(place, token));
        return held == null ? "" : held;
    }

    private List<String> values(VariableSymbol symbol, int token) {
        Constant value = symbol.value();
        if (value != null) {
            return List.of(ValueHover.declared(
                    wording,
                    value,
                    symbol.provenance(),
                    symbol.kind() == VariableSymbol.Kind.SPECIALIZATION_CONSTANT,
                    elsewhere(token, false)));
        }
        Routine routine = item.routine();
        if (routine == null) {
            return List.of();
        }
        Facts facts = unit.program().facts(routine);
        List<String> paragraphs = new ArrayList<>(new ValueHover(facts, wording, elsewhere(token, false))
                .paragraphs(symbol.variable(), token, place -> isVisible(place, token)));
        paragraphs.addAll(new VariationHover(unit.program(), facts, wording).paragraphs(symbol.variable(), token));
        return paragraphs;
    }

    /** A paragraph on what other configurations declare the name as; empty if they agree, or are too many to tell. */
    private String otherDeclarations(int token) {
        Location name = nameAt(token);
        List<Configuration> others = unit.knobs().combinations(name, Knobs.Extent.NAME, Configuration.AS_WRITTEN);
        String told = OtherValues.of(
                unit,
                name,
                others,
                other -> ask(other, name, (hover, at) -> {
                    Symbol symbol = hover.symbolAt(at);
                    return symbol instanceof VariableSymbol variable ? Markdown.span(variable.toString()) : null;
                }));
        return told == null ? "" : OtherValues.paragraph(told);
    }

    /** The whole function is compiled only if there is a reason to think that it matters. */
    private ValueHover.Elsewhere elsewhere(int token, boolean isPart) {
        return isSuspect -> {
            Location name = nameAt(token);
            List<Configuration> near =
                    unit.knobs().combinations(name, Knobs.Extent.STATEMENT, Configuration.AS_WRITTEN);
            if (near != null && near.isEmpty() && !isSuspect) {
                return "";
            }
            List<Configuration> exact =
                    unit.knobs().combinations(name, Knobs.Extent.FUNCTION, Configuration.AS_WRITTEN);
            String told = OtherValues.of(
                    unit,
                    name,
                    exact != null ? exact : near,
                    other -> ask(other, name, (hover, at) -> hover.brief(at, isPart)));
            return exact == null && isSuspect && "".equals(told) ? null : told;
        };
    }

    private Location nameAt(int token) {
        return unit.locate(item.chunk().token(token).site());
    }

    /** Puts a question about the name at a place to another configuration, unless the code there does not compile. */
    private static @Nullable String ask(
            Unit other, Location name, BiFunction<VariableHover, Integer, @Nullable String> question) {
        Item there = other.itemAt(name.uri(), name.range().start());
        int token = there == null ? -1 : new TokenPositions(other, there, name.uri()).spelledAt(name.range());
        return there == null || token < 0 || other.hasError(there.problems())
                ? null
                : question.apply(new VariableHover(other, there), token);
    }

    private @Nullable Symbol symbolAt(int token) {
        Body body = item.body();
        Occurrence inBody = body == null ? null : body.names().occurrenceAt(token);
        Occurrence found = inBody != null ? inBody : item.declared().names().occurrenceAt(token);
        return found == null ? null : found.symbol();
    }

    private @Nullable String brief(int token, boolean isPart) {
        VariableSymbol symbol = !isPart && symbolAt(token) instanceof VariableSymbol variable ? variable : null;
        if (symbol != null && symbol.value() != null) {
            return ValueHover.spell(wording, symbol.value());
        }
        Routine routine = item.routine();
        return routine == null || (symbol == null && !isPart)
                ? "set from outside"
                : new ValueHover(unit.program().facts(routine), wording)
                        .brief(symbol == null ? null : symbol.variable(), token, place -> isVisible(place, token));
    }

    /** Whether a place's name means that place at a token. */
    boolean isVisible(Place place, int token) {
        Variable variable = Objects.requireNonNull(place.variable());
        Symbol found = new ItemSourceMap(unit, item).resolve(variable.name(), token);
        return found == null
                ? !variable.storage().isLocal()
                : found instanceof VariableSymbol symbol && symbol.variable() == variable;
    }

    /** Inside a function a global is counted there alone, so that a hover never waits for the whole file. */
    private String counts(Variable variable) {
        boolean isInFunction = item.declared().hasBody();
        int reads = 0;
        int assignments = 0;
        for (Item each : isInFunction ? List.of(item) : unit.items()) {
            Body body = each.body();
            for (NameIndex names : body == null
                    ? List.of(each.declared().names())
                    : List.of(each.declared().names(), body.names())) {
                for (Occurrence occurrence : names.occurrences()) {
                    if (occurrence.symbol() instanceof VariableSymbol symbol && symbol.variable() == variable) {
                        Occurrence.Role role = occurrence.role();
                        reads += role == Occurrence.Role.DECLARATION || role == Occurrence.Role.WRITE ? 0 : 1;
                        assignments += role.writes() || isInitialised(each.chunk(), occurrence) ? 1 : 0;
                    }
                }
            }
        }
        String counts = ValueHover.counts(reads, assignments);
        return isInFunction && !variable.storage().isLocal() ? counts + " in this function" : counts;
    }

    private static boolean isInitialised(Chunk chunk, Occurrence occurrence) {
        int depth = 0;
        for (int i = occurrence.token() + 1;
                occurrence.role() == Occurrence.Role.DECLARATION
                        && i < chunk.tokens().size();
                i++) {
            Token token = chunk.token(i);
            if (depth == 0 && !token.is("[")) {
                return token.is("=");
            }
            depth += token.is("[") ? 1 : token.is("]") ? -1 : 0;
        }
        return false;
    }
}
