package org.glslflow.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.unit.Item;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Text;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** The text of one top-level declaration, in one snapshot. */
public record ItemSourceMap(Unit unit, Item item) implements SourceMap {
    /** A macro that lies wholly inside the tokens is shown as it was invoked. */
    @Override
    public String text(Origin origin) {
        if (!origin.isWritten()) {
            return "…";
        }
        List<Token> tokens = item.chunk()
                .tokens()
                .subList(
                        origin.start(),
                        Math.min(origin.end(), item.chunk().tokens().size()));
        Span span = writtenSpan(origin);
        return Token.spell(
                span == null || tokens.stream().allMatch(token -> token.expansion() == null)
                        ? tokens
                        : Scanner.withoutComments(Text.of(unit.textOf(span))));
    }

    @Override
    public Location locate(Origin origin) {
        return unit.locate(item.chunk().span(origin));
    }

    @Override
    public List<TextEdit> replacing(Origin origin, String text) {
        Span span = item.chunk().span(origin);
        TextEdit edit = new TextEdit(unit.preprocessed().rangeInSource(span), text);
        return Objects.requireNonNullElse(unit.preprocessed().sourceOf(span).inDocument(edit), List.of());
    }

    @Override
    public boolean isAuthored(Origin origin) {
        if (item.chunk().editableSpan(origin) == null) {
            return false;
        }
        Token.Expansion first = item.chunk().token(origin.start()).expansion();
        Token.Expansion last = item.chunk().token(origin.end() - 1).expansion();
        return first == null || last == null || !first.site().equals(last.site());
    }

    @Override
    public @Nullable Variable hiddenBy(Stmt.Declare declaration) {
        return resolve(declaration.variable().name(), declaration.origin().start()) instanceof VariableSymbol outer
                ? outer.variable()
                : null;
    }

    /** The variable or type that a name would mean at a token. */
    public @Nullable Symbol resolve(String name, int token) {
        Location here = locate(Origin.token(token));
        return Items.resolve(
                name, item, token, unit.scopeAt(here.uri(), here.range().start()));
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
        Span span = item.chunk().editableSpan(origin);
        boolean isWrapped = span == null
                && origin.start() > 0
                && origin.end() < item.chunk().tokens().size()
                && item.chunk().token(origin.start() - 1).is("(")
                && item.chunk().token(origin.end()).is(")");
        return isWrapped ? writtenSpan(new Origin(origin.start() - 1, origin.end() + 1)) : span;
    }

    @Override
    public SourceMap of(Callee.Signature routine) {
        Item other = unit.checked().definition(routine);
        return other == null || routine.equals(item.signature()) ? this : new ItemSourceMap(unit, other);
    }

    @Override
    public Language language() {
        return item.chunk().language();
    }

    @Override
    public List<Symbol> symbolsIn(Origin origin) {
        Body body = item.body();
        List<Symbol> symbols = new ArrayList<>();
        for (int i = origin.start(); body != null && origin.isWritten() && i < origin.end(); i++) {
            Occurrence occurrence =
                    item.chunk().token(i).isIdentifier() ? body.names().occurrenceAt(i) : null;
            if (occurrence != null) {
                symbols.add(occurrence.symbol());
            }
        }
        return symbols;
    }

    @Override
    public @Nullable FunctionSymbol function(Callee.Signature signature) {
        Item definition = unit.checked().definition(signature);
        Declared.Header header =
                definition == null ? null : definition.declared().header();
        return header == null ? null : header.function();
    }

    @Override
    public Constant.@Nullable Components workgroupSize() {
        return resolve("gl_WorkGroupSize", 0) instanceof VariableSymbol size
                        && size.kind() == VariableSymbol.Kind.CONSTANT
                        && size.value() instanceof Constant.Components value
                ? value
                : null;
    }

    @Override
    public @Nullable Replacement prepending(String statement) {
        for (int i = 0; i + 1 < item.chunk().tokens().size(); i++) {
            if (item.chunk().token(i).text().equals("{")) {
                Span next = item.chunk().span(Origin.token(i + 1));
                String indent = unit.textOf(new Span(next.anchor(), next.line(), 0, next.line(), next.column()));
                String lineEnd = unit.preprocessed().sourceOf(next).text().lineEnd();
                return new Replacement(Origin.token(i), "{" + (indent.isBlank() ? lineEnd + indent : " ") + statement);
            }
        }
        return null;
    }
}
