package org.glslflow.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The text of one top-level declaration, in one snapshot. */
public final class ItemTranscript implements Transcript {
    private final Unit unit;
    private final Item item;
    private final Chunk chunk;
    private @Nullable Map<Variable, Integer> reads;
    private @Nullable Set<String> swallowed;

    public ItemTranscript(Unit unit, Item item) {
        this.unit = unit;
        this.item = item;
        chunk = item.chunk();
    }

    /** A macro that lies wholly inside the tokens is shown as it was invoked. */
    @Override
    public String text(Origin origin) {
        if (!origin.isWritten()) {
            return "…";
        }
        List<Token> tokens = chunk.tokens()
                .subList(origin.start(), Math.min(origin.end(), chunk.tokens().size()));
        Span span = chunk.editableSpan(origin);
        return Token.spell(span == null || !hasExpansion(tokens) ? tokens : written(span));
    }

    @Override
    public Location locate(Origin origin) {
        return unit.locate(chunk.span(origin));
    }

    @Override
    public boolean isAuthored(Origin origin) {
        if (chunk.editableSpan(origin) == null) {
            return false;
        }
        Token.Expansion first = chunk.token(origin.start()).expansion();
        Token.Expansion last = chunk.token(origin.end() - 1).expansion();
        return first == null || last == null || !first.site().equals(last.site());
    }

    @Override
    public boolean hasHiddenRead(Variable variable, int loads) {
        return reads().getOrDefault(variable, 0) > loads || swallowed().contains(variable.name());
    }

    @Override
    public @Nullable Variable hiddenBy(Stmt.Declare declaration) {
        String name = declaration.variable().name();
        Symbol outer = Objects.requireNonNull(item.body())
                .names()
                .localAt(name, declaration.origin().start());
        if (outer == null) {
            Location here = locate(declaration.origin());
            outer = unit.scopeAt(here.uri(), here.range().start()).get(GlobalScope.nameKey(name));
        }
        return outer instanceof VariableSymbol symbol ? symbol.variable() : null;
    }

    @Override
    public Origin declarationOf(Variable parameter) {
        for (Occurrence occurrence : item.declared().names().occurrences()) {
            if (occurrence.symbol() instanceof VariableSymbol symbol && symbol.variable() == parameter) {
                return Origin.token(occurrence.token());
            }
        }
        return Origin.NONE;
    }

    private static boolean hasExpansion(List<Token> tokens) {
        for (Token token : tokens) {
            if (token.expansion() != null) {
                return true;
            }
        }
        return false;
    }

    private List<Token> written(Span span) {
        List<Token> tokens = new ArrayList<>(Scanner.scan(Text.of(unit.textOf(span))));
        tokens.removeIf(token -> token.kind() == Token.Kind.COMMENT);
        return tokens;
    }

    private Map<Variable, Integer> reads() {
        if (reads == null) {
            reads = new HashMap<>();
            for (Occurrence occurrence :
                    Objects.requireNonNull(item.body()).names().occurrences()) {
                if (occurrence.symbol() instanceof VariableSymbol symbol
                        && occurrence.role() != Occurrence.Role.DECLARATION
                        && occurrence.role() != Occurrence.Role.WRITE) {
                    reads.merge(symbol.variable(), 1, Integer::sum);
                }
            }
        }
        return reads;
    }

    /**
     * The names that are passed to a macro which drops them, as a disabled {@code ASSERT(x)} does. Those in text that another
     * configuration sees are left out, since the IR shows them.
     */
    private Set<String> swallowed() {
        if (swallowed == null) {
            Span whole = chunk.span(new Origin(0, chunk.tokens().size()));
            Map<String, Integer> missing = new HashMap<>();
            for (Token token : written(whole)) {
                if (token.isIdentifier()) {
                    missing.merge(token.text(), 1, Integer::sum);
                }
            }
            Set<Span> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Token token : chunk.tokens()) {
                if (token.isIdentifier() && token.isSpelledInPlace() && seen.add(token.span())) {
                    missing.merge(token.text(), -1, Integer::sum);
                }
            }
            missing.values().removeIf(count -> count <= 0);
            chunk.alternatives().forEach(alternative -> alternative.words().forEach(missing::remove));
            swallowed = missing.keySet();
        }
        return swallowed;
    }
}
