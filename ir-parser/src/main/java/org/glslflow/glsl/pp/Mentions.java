package org.glslflow.glsl.pp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Origin;

/** Gathers what text of another configuration could name, looking through every definition of the macros in it. */
final class Mentions {
    private static final Set<String> STATEMENT_TOKENS = Set.of(
            ";",
            "{",
            "}",
            "if",
            "else",
            "for",
            "while",
            "do",
            "switch",
            "case",
            "default",
            "break",
            "continue",
            "return",
            "discard");

    private final Set<String> words = new HashSet<>();
    private boolean mayCall;
    /** Whether the text has names that we cannot see: pasted ones, or those in a hole or an included file. */
    private boolean isOpenEnded;

    private boolean hasStatement;
    private int openBraces;
    private boolean closesOuterBrace;
    private boolean endsMidStatement;

    void add(List<Token> text, SegmentContext context) {
        if (!text.isEmpty()) {
            Token last = text.get(text.size() - 1);
            endsMidStatement = !last.is(";") && !last.is("}") && !last.is("]");
        }
        Deque<List<Token>> pending = new ArrayDeque<>();
        for (List<Token> tokens = text; tokens != null; tokens = pending.poll()) {
            for (int i = 0; i < tokens.size(); i++) {
                Token token = tokens.get(i);
                openBraces += token.nesting('{', '}');
                hasStatement = hasStatement || showsStatement(token);
                closesOuterBrace |= openBraces < 0;
                isOpenEnded |= token.kind() == Token.Kind.HOLE || token.is("##");
                mayCall =
                        mayCall || (i > 0 && token.is("(") && tokens.get(i - 1).isIdentifier());
                if (token.isIdentifier() && words.add(token.text())) {
                    Binding.Definition definition = context.definition(token.text());
                    if (!definition.others().isEmpty()) {
                        pending.addAll(definition.others());
                    }
                    if (definition.macro() != null) {
                        pending.add(definition.macro().body());
                    }
                }
            }
        }
    }

    void addUnseenText() {
        isOpenEnded = true;
    }

    /** Whether the text is more than a type, an operator or an expression. */
    boolean hasStatement() {
        return hasStatement;
    }

    static boolean showsStatement(Token token) {
        return STATEMENT_TOKENS.contains(token.text());
    }

    boolean isOpenEnded() {
        return isOpenEnded;
    }

    /** Text that is open-ended may name any of {@code chunkWords}. */
    Alternative instead(Origin tokens, Set<String> chunkWords) {
        Alternative.Shape shape = openBraces != 0 || closesOuterBrace
                ? Alternative.Shape.UNBALANCED
                : endsMidStatement ? Alternative.Shape.PART : Alternative.Shape.STATEMENTS;
        if (!isOpenEnded) {
            return new Alternative(tokens, words, mayCall, shape);
        }
        Set<String> all = new HashSet<>(words);
        all.addAll(chunkWords);
        return new Alternative(tokens, all, true, shape);
    }
}
