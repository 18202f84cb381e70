package org.glslflow.source;

import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/** The text of one top-level declaration, in one snapshot. */
public final class ItemSourceMap implements SourceMap {
    private final Unit unit;
    private final Item item;
    private final Chunk chunk;

    public ItemSourceMap(Unit unit, Item item) {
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
        Span span = writtenSpan(origin);
        return Token.spell(
                span == null || !hasExpansion(tokens) ? tokens : Scanner.withoutComments(Text.of(unit.textOf(span))));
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

    /** The IR has no node for parentheses, and most macros wrap their expansion in some. */
    private @Nullable Span writtenSpan(Origin origin) {
        Span span = chunk.editableSpan(origin);
        boolean isWrapped = span == null
                && origin.start() > 0
                && origin.end() < chunk.tokens().size()
                && chunk.token(origin.start() - 1).is("(")
                && chunk.token(origin.end()).is(")");
        return isWrapped ? writtenSpan(new Origin(origin.start() - 1, origin.end() + 1)) : span;
    }

    @Override
    public SourceMap of(Callee.Signature routine) {
        Item other = unit.checked().definition(routine);
        return other == null || routine.equals(item.signature()) ? this : new ItemSourceMap(unit, other);
    }

    @Override
    public @Nullable Stage stage() {
        return chunk.language().stage();
    }

    @Override
    public @Nullable Replacement prepending(String statement) {
        for (int i = 0; i + 1 < chunk.tokens().size(); i++) {
            if (chunk.token(i).text().equals("{")) {
                Location brace = locate(Origin.token(i));
                Span next = chunk.span(Origin.token(i + 1));
                String indent = unit.textOf(new Span(next.anchor(), next.line(), 0, next.line(), next.column()));
                String lineEnd = Objects.requireNonNull(
                                unit.preprocessed().sources().get(brace.uri()))
                        .text()
                        .lineEnd();
                return new Replacement(Origin.token(i), "{" + (indent.isBlank() ? lineEnd + indent : " ") + statement);
            }
        }
        return null;
    }

    private static boolean hasExpansion(List<Token> tokens) {
        for (Token token : tokens) {
            if (token.expansion() != null) {
                return true;
            }
        }
        return false;
    }
}
