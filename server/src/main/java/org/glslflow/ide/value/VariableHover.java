package org.glslflow.ide.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.analysis.Facts;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Place;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Variable;
import org.glslflow.source.ItemSourceMap;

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
            paragraphs.add(counts(symbol.variable()));
        }
        return paragraphs;
    }

    /** What the field or the swizzle at a token holds; empty if that is not known. */
    public String part(int token) {
        Routine routine = item.routine();
        String held = routine == null
                ? null
                : new ValueHover(unit.program().facts(routine), wording).part(token, place -> isVisible(place, token));
        return held == null ? "" : held;
    }

    private List<String> values(VariableSymbol symbol, int token) {
        Constant value = symbol.value();
        if (value != null) {
            return List.of(ValueHover.declared(
                    wording, value, symbol.provenance(), symbol.kind() == VariableSymbol.Kind.SPECIALIZATION_CONSTANT));
        }
        Routine routine = item.routine();
        if (routine == null) {
            return List.of();
        }
        Facts facts = unit.program().facts(routine);
        List<String> paragraphs = new ArrayList<>(
                new ValueHover(facts, wording).paragraphs(symbol.variable(), token, place -> isVisible(place, token)));
        paragraphs.addAll(new VariationHover(unit.program(), facts, wording).paragraphs(symbol.variable(), token));
        return paragraphs;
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
