package org.glslflow.glsl.syntax;

import static org.glslflow.glsl.syntax.GlslGrammar.*;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;

/** Words the parser's errors, and chooses the token that each is shown at. */
final class SyntaxErrors {
    final List<Problem> problems = new ArrayList<>();
    private final Tokens tokens;
    private final Chunk chunk;

    SyntaxErrors(Tokens tokens) {
        this.tokens = tokens;
        chunk = tokens.chunk;
    }

    static String describe(int tag) {
        return switch (tag) {
            case LPAREN -> "`(`";
            case RPAREN -> "`)`";
            case RBRACKET -> "`]`";
            case LBRACE -> "`{`";
            case RBRACE -> "`}`";
            case RANGLE -> "`>`";
            case COLON -> "`:`";
            case ASSIGN -> "`=`";
            case WHILE -> "`while`";
            default -> "`;`";
        };
    }

    /** What is missing at the end of a line is shown there, and not at whatever the next line begins with. */
    void expected(String expected, int at, boolean mayBeMacro) {
        if (tokens.tag(at) == INVALID) {
            stray(at);
        } else if (at > 0 && tokens.startsLine(at)) {
            SyntaxMessage kind = mayBeMacro ? SyntaxMessage.EXPECTED_AFTER_MACRO : SyntaxMessage.EXPECTED_AFTER;
            problems.add(withInsertion(
                    chunk.problem(kind, Origin.token(at - 1), expected, tokens.text(at - 1)), expected, at));
        } else if (expected.equals("a name") && chunk.token(at).isIdentifier()) {
            problems.add(chunk.problem(SyntaxMessage.KEYWORD_AS_NAME, Origin.token(at), tokens.text(at)));
        } else {
            problems.add(chunk.problem(SyntaxMessage.EXPECTED_HERE, Origin.token(at), expected, tokens.text(at)));
        }
    }

    private Problem withInsertion(Problem problem, String expected, int at) {
        Span before = chunk.editableSpan(Origin.token(at - 1));
        if (before == null || !expected.equals("`;`")) {
            return problem;
        }
        Span end =
                new Span(before.anchor(), before.endLine(), before.endColumn(), before.endLine(), before.endColumn());
        return problem.with(new Problem.Repair.Replace("Add the missing `;`", end, ";"));
    }

    void stray(int at) {
        SyntaxMessage kind = switch (tokens.tag(at)) {
            case INVALID -> SyntaxMessage.INVALID_CHARACTER;
            case ELSE -> at == 0 ? SyntaxMessage.LEADING_ELSE : SyntaxMessage.STRAY_ELSE;
            case RBRACE -> SyntaxMessage.STRAY_BRACE;
            default -> SyntaxMessage.UNEXPECTED;
        };
        problems.add(chunk.problem(kind, Origin.token(at), tokens.text(at)));
    }

    void unclosed(int open, int at) {
        problems.add(chunk.problem(SyntaxMessage.EXPECTED_AFTER, Origin.token(at - 1), "`}`", tokens.text(at - 1))
                .with(new Problem.Note(chunk.span(Origin.token(likelyUnclosed(open, at))), "this `{` is not closed")));
    }

    /** The brace whose partner by count is indented less than its own line has taken an outer brace's partner. */
    private int likelyUnclosed(int open, int end) {
        for (int i = end - 1; i > open; i--) {
            int close = tokens.after(i) - 1;
            if (tokens.tag(i) == LBRACE
                    && close > i
                    && tokens.startsLine(close)
                    && tokens.indentation(close) < tokens.indentation(i)) {
                return i;
            }
        }
        return open;
    }

    void checkDeclaredName(int index) {
        Keywords.Kind kind = Keywords.classify(tokens.text(index), chunk.language());
        if ((kind == Keywords.Kind.KEYWORD || kind == Keywords.Kind.RESERVED) && !tokens.isHole(index)) {
            SyntaxMessage message =
                    kind == Keywords.Kind.KEYWORD ? SyntaxMessage.KEYWORD_AS_NAME : SyntaxMessage.RESERVED_AS_NAME;
            problems.add(chunk.problem(message, Origin.token(index), tokens.text(index)));
        }
    }
}
