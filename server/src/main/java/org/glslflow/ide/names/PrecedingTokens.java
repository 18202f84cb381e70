package org.glslflow.ide.names;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Unit;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.source.Items;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * The unexpanded tokens that lead up to a position, from the start of its statement or directive. They are there however
 * broken the code is.
 */
public final class PrecedingTokens {
    private final List<Token> before = new ArrayList<>();
    private final Source source;
    /** In the source's text, as the first line is. */
    private final Position position;

    private final int firstLine;
    private @Nullable Token word;
    private @Nullable Token next;
    private boolean isDirective;
    private boolean isInComment;

    private PrecedingTokens(Source source, Position position, int firstLine) {
        this.source = source;
        this.position = position;
        this.firstLine = firstLine;
    }

    /** {@code statementEnd} is where the statement before ends, if that is known. */
    static PrecedingTokens of(Unit unit, URI uri, Position inDocument, @Nullable Position statementEnd) {
        Source source = Objects.requireNonNull(Items.sourceAt(unit, uri, inDocument));
        Position position = source.inSource(inDocument);
        int first = Math.max(
                statementEnd == null ? 0 : source.inSource(statementEnd).line(),
                unit.preprocessed().cleanLineBefore(uri, inDocument));
        PrecedingTokens found = new PrecedingTokens(source, position, first);
        Scanner scanner = new Scanner(source.text(), first, new Anchor());
        while (scanner.hasNext() && scanner.nextLine() <= position.line()) {
            List<Token> line = scanner.next();
            boolean hasPosition = scanner.nextLine() > position.line();
            found.isDirective = isDirective(line);
            if (found.isDirective && hasPosition) {
                found.before.clear();
            }
            if (!found.isDirective || hasPosition) {
                line.forEach(found::take);
            }
        }
        return found;
    }

    /** Whether a logical line is one. */
    public static boolean isDirective(List<Token> line) {
        for (Token token : line) {
            if (token.kind() != Token.Kind.COMMENT) {
                return token.is("#");
            }
        }
        return false;
    }

    static boolean endsStatement(Token token) {
        return token.is(";") || token.is("{") || token.is("}");
    }

    private void take(Token token) {
        Range range = token.span().from(firstLine);
        if (token.kind() == Token.Kind.COMMENT) {
            boolean isOpenEnded = token.text().startsWith("//") || !token.text().endsWith("*/");
            isInComment |= range.start().isBefore(position)
                    && (isOpenEnded ? range.touches(position) : position.isBefore(range.end()));
        } else if (word == null
                && range.touches(position)
                && (token.isIdentifier()
                        || (token.kind() != Token.Kind.PUNCTUATOR
                                && range.start().isBefore(position)))) {
            word = token;
        } else if (!range.start().isBefore(position)) {
            next = next == null ? token : next;
        } else if (endsStatement(token) && !isDirective) {
            before.clear();
        } else {
            before.add(token);
        }
    }

    /** How many tokens there are before the position, not counting the word at it. */
    public int size() {
        return before.size();
    }

    /** Empty outside the tokens. */
    public String text(int index) {
        return index >= 0 && index < before.size() ? before.get(index).text() : "";
    }

    /** The token {@code distance} places before the position; 1 is the nearest. */
    public String back(int distance) {
        return text(before.size() - distance);
    }

    public Range range(int index) {
        return source.inDocument(before.get(index).span().from(firstLine));
    }

    /** The identifier, number or string that the position touches. */
    public @Nullable Token word() {
        return word;
    }

    /** That of the word, or the empty one at the position. */
    public Range wordRange() {
        return source.inDocument(word == null ? Range.at(position) : word.span().from(firstLine));
    }

    /** The token after the word on its line, or empty. */
    public String following() {
        return next == null ? "" : next.text();
    }

    public boolean isInComment() {
        return isInComment;
    }

    public boolean isDirective() {
        return isDirective;
    }

    /** The directive's name, or empty if this is no directive or the name is still being typed. */
    public String directive() {
        return isDirective ? text(1) : "";
    }

    /** The index of the innermost bracket or parenthesis that is still open at {@code index}, or -1. */
    public int opening(int index) {
        int depth = 0;
        for (int i = index - 1; i >= 0; i--) {
            String text = text(i);
            depth += text.equals(")") || text.equals("]") ? 1 : 0;
            if ((text.equals("(") || text.equals("[")) && depth-- == 0) {
                return i;
            }
        }
        return -1;
    }

    /** How many commas stand directly inside the parenthesis at {@code opening}, before the position. */
    public int commasAfter(int opening) {
        int commas = 0;
        int depth = 0;
        for (int i = opening + 1; i < before.size(); i++) {
            String text = text(i);
            depth += text.equals("(") || text.equals("[") ? 1 : text.equals(")") || text.equals("]") ? -1 : 0;
            commas += depth == 0 && text.equals(",") ? 1 : 0;
        }
        return commas;
    }

    /** Whether the word stands where {@code layout(...)} takes a qualifier's name. */
    public boolean isLayoutName() {
        return (back(1).equals("(") || back(1).equals(","))
                && text(opening(size()) - 1).equals("layout");
    }

    /** In a {@code #define} with parameters, the index of the one that has this name: at most {@link #size()}. Else -1. */
    int macroParameter(String name) {
        if (!directive().equals("define")
                || !text(3).equals("(")
                || !range(2).end().equals(range(3).start())) {
            return -1;
        }
        int index = 4;
        while (index < size() && !text(index).equals(")") && !text(index).equals(name)) {
            index++;
        }
        return text(index).equals(")") ? -1 : index;
    }
}
