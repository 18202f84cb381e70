package org.glslflow.glsl.syntax;

import static org.glslflow.glsl.syntax.GlslGrammar.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.glslflow.origin.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The grammar's base class, which recovers statement by statement. At its first error a statement is parsed again, now
 * knowing where it fails, and fenced off from a following line that is not indented as its continuation. The second time,
 * the error is reported, whatever is missing is made up, and tokens in the way are skipped. Further errors in the same
 * statement are not reported, and neither are any next to a hole, which may stand for what is missing.
 */
abstract class RecoveringParser extends org.antlr.v4.runtime.Parser {
    /** Unwinds to the statement that is to be parsed again. */
    static final class Retry extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Retry() {
            super(null, null, false, false);
        }
    }

    /** A statement or a member that is being parsed. */
    private static final class Frame {
        final @Nullable Frame outer;
        final int start;
        final int nesting;
        final int problemCount;

        /** Where the statement's own tokens resume after the last statement inside it. */
        int ownStart;

        int fence = -1;
        int failure = -1;
        boolean hasFailed;

        Frame(@Nullable Frame outer, int start, int nesting, int problemCount) {
            this.outer = outer;
            this.start = start;
            this.nesting = nesting;
            this.problemCount = problemCount;
            ownStart = start;
        }
    }

    /** ANTLR drops the catch clause of a left-recursive rule, so the one such rule has its clause here. */
    private final class MissingExpression extends BailErrorStrategy {
        @Override
        public void reportError(org.antlr.v4.runtime.Parser parser, RecognitionException error) {}

        @Override
        public void recover(org.antlr.v4.runtime.Parser parser, RecognitionException error) {
            ((GlslGrammar.ExpressionContext) getContext()).node =
                    new Expression.Opaque(List.of(), missing("an expression"));
        }
    }

    final StatementLookahead leads;
    final Nodes nodes;
    private final Tokens tokens;
    private final SyntaxErrors complaints;
    private final List<Origin> skipped = new ArrayList<>();
    private Frame frame = new Frame(null, 0, 0, 0);
    private boolean isRetrying;
    private int lastFailure = -1;
    private int depth;

    RecoveringParser(TokenStream input) {
        super(input);
        tokens = (Tokens) input;
        leads = new StatementLookahead(tokens);
        complaints = new SyntaxErrors(tokens);
        nodes = new Nodes(tokens, complaints, this);
        setBuildParseTree(false);
        setErrorHandler(new MissingExpression());
    }

    SyntaxTree tree(List<Statement> statements) {
        return new SyntaxTree(statements, skipped, complaints.problems);
    }

    /** From a token up to the cursor. */
    Origin from(Token first) {
        return new Origin(first.getTokenIndex(), tokens.index());
    }

    Origin here() {
        return new Origin(tokens.index(), tokens.index());
    }

    /** Whether nothing has gone wrong since a token. */
    boolean isIntact(Token first) {
        return lastFailure <= first.getTokenIndex();
    }

    boolean failsAt(int index) {
        return frame.failure == index;
    }

    void beginStatement() {
        begin();
        leads.markStatement();
    }

    void beginMember() {
        begin();
        leads.markMember();
    }

    private void begin() {
        int start = tokens.index();
        if (isRetrying) {
            isRetrying = false;
            return;
        }
        if (frame.fence == start) {
            tokens.restoreTags(start, start + 1);
        }
        boolean nests = tokens.tag(start) != LBRACE && tokens.tag(start - 1) != ELSE;
        frame = new Frame(frame, start, frame.nesting + (nests ? 1 : 0), complaints.problems.size());
        if (frame.nesting > Parser.NESTING_LIMIT + 2) {
            throw new Parser.LimitException(SyntaxMessage.TOO_DEEP, start);
        }
        descend();
    }

    Statement endStatement(Statement statement) {
        Frame ended = frame;
        frame = Objects.requireNonNull(ended.outer);
        frame.ownStart = tokens.index();
        depth--;
        if (ended.fence >= tokens.index()) {
            tokens.restoreTags(ended.fence, ended.fence + 1);
        }
        return ended.hasFailed ? Nodes.unlessPointless(statement) : statement;
    }

    void rewind() {
        tokens.restoreTags(frame.start, tokens.index() + 1);
        tokens.seek(frame.start);
        complaints
                .problems
                .subList(frame.problemCount, complaints.problems.size())
                .clear();
        if (frame.fence >= 0) {
            tokens.retag(frame.fence, FENCE);
        }
        isRetrying = true;
    }

    /** Notes that something is missing at the cursor, and gives its empty origin. */
    Origin missing(String expected) {
        int at = tokens.index();
        if (!frame.hasFailed) {
            // Parsing again what has already needed recovery would double the work at each level.
            if (frame.failure < 0 && lastFailure <= frame.start && at > frame.start) {
                frame.fence = fenceBefore(at);
                frame.failure = frame.fence < 0 ? at : frame.fence;
                throw new Retry();
            }
            frame.hasFailed = true;
            if (at != lastFailure && !hasHoleUpTo(at)) {
                complaints.expected(expected, at, tokens.tag(frame.start) != TYPE && leads.isCapitals(frame.start));
            }
        }
        lastFailure = at;
        return here();
    }

    /** The last line start, up to a token, that looks like the next statement's. */
    private int fenceBefore(int failure) {
        for (int i = Math.min(failure, tokens.size() - 2); i > frame.ownStart; i--) {
            if (isUnindentedWord(i) && !endsInQualifier(i - 1)) {
                return i;
            }
        }
        return -1;
    }

    private boolean isUnindentedWord(int index) {
        return tokens.startsLine(index)
                && tokens.chunk.token(index).isIdentifier()
                && tokens.indentation(index) <= tokens.indentation(frame.start);
    }

    /** A layout often has a line to itself. */
    private boolean endsInQualifier(int index) {
        return tokens.tag(frame.start) == LAYOUT && tokens.after(frame.start + 1) == index + 1;
    }

    private boolean hasHoleUpTo(int end) {
        for (int i = frame.ownStart; i <= end && tokens.hasHole(); i++) {
            if (tokens.isHole(i)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Token match(int tag) {
        if (tag == RBRACE && getContext().getRuleIndex() != RULE_initializer) {
            return closeBrace(getContext().start);
        }
        if (tokens.LA(1) != tag) {
            missing(SyntaxErrors.describe(tag));
            if (!skipTo(tag)) {
                if (tag == LBRACE) {
                    throw new InputMismatchException(this);
                }
                return getCurrentToken();
            }
        }
        return consume();
    }

    /** Skips to a token of this statement if there is one. A statement that lacks its semicolon is skipped to its end. */
    boolean skipTo(int tag) {
        int index = tokens.index();
        while (tokens.tag(index) != tag && !endsStatement(index, tag)) {
            index = tokens.after(index);
        }
        boolean isFound = tokens.tag(index) == tag;
        if (isFound || tag == SEMICOLON) {
            skip(index);
        }
        return isFound;
    }

    private boolean endsStatement(int index, int sought) {
        return switch (tokens.tag(index)) {
            case EOF, FENCE, SEMICOLON, RBRACE -> true;
            case LBRACE -> sought != SEMICOLON || tokens.tag(tokens.after(index)) != SEMICOLON;
            case IF, ELSE, SWITCH, CASE, DEFAULT, FOR, WHILE, DO, RETURN, JUMP ->
                tokens.startsLine(index) || !isOperandOrName(index);
            case RPAREN -> tokens.tag(frame.start) == FOR && frame.ownStart == frame.start;
            default -> isUnindentedWord(index) || (sought == SEMICOLON && leads.startsDeclaration(index));
        };
    }

    /** Whether a keyword stands where the author must have meant a name, as in {@code float default = 1.0}. */
    private boolean isOperandOrName(int index) {
        int before = tokens.tag(index - 1);
        return before == TYPE || (before >= QUESTION && before <= OR && before != STEP);
    }

    private void skip(int end) {
        if (end > tokens.index()) {
            skipped.add(new Origin(tokens.index(), end));
            tokens.seek(end);
            lastFailure = end;
        }
    }

    /** Passes over what cannot begin a statement. */
    void skipToStatement(boolean isInBraces) {
        while (true) {
            int at = tokens.index();
            switch (tokens.tag(at)) {
                case RBRACE, ELSE -> {
                    if (isInBraces && (tokens.tag(at) == RBRACE || tokens.lacksClosingBrace())) {
                        return;
                    }
                    skipStray(at + 1);
                }
                case INVALID -> skipStray(at + 1);
                case RPAREN,
                        LBRACKET,
                        RBRACKET,
                        LANGLE,
                        RANGLE,
                        DOT,
                        COMMA,
                        TRAILING_COMMA,
                        COLON,
                        QUESTION,
                        ASSIGN,
                        COMPOUND_ASSIGN,
                        PRODUCT,
                        SHIFT,
                        ORDER,
                        EQUALITY,
                        BIT_AND,
                        BIT_XOR,
                        BIT_OR,
                        AND,
                        XOR,
                        OR -> skipStray(endOfLine(at));
                default -> {
                    return;
                }
            }
        }
    }

    /** Passes over what cannot begin a member, and tells whether there was nothing to pass. */
    boolean skipToMember() {
        int before = skipped.size();
        while (true) {
            int at = tokens.index();
            leads.markMember();
            switch (tokens.tag(at)) {
                case EOF,
                        RBRACE,
                        TYPE,
                        OPAQUE_TYPE,
                        STRUCT,
                        QUALIFIER,
                        UNKNOWN_QUALIFIER,
                        SPIRV_QUALIFIER,
                        LAYOUT,
                        SUBROUTINE,
                        HOLE_STATEMENT -> {
                    return skipped.size() == before;
                }
                // The specification has no empty member, but compilers accept one.
                case SEMICOLON -> consume();
                default -> skipStray(endOfLine(at));
            }
        }
    }

    private int endOfLine(int start) {
        int end = tokens.after(start);
        while (!tokens.startsLine(end)
                && tokens.tag(end - 1) != SEMICOLON
                && tokens.tag(end) != RBRACE
                && tokens.tag(end) != LBRACE) {
            end = tokens.after(end);
        }
        return end;
    }

    private void skipStray(int end) {
        if (tokens.index() != lastFailure && !tokens.hasHole()) {
            complaints.stray(tokens.index());
        }
        skip(end);
    }

    private Token closeBrace(Token open) {
        if (tokens.LA(1) == RBRACE) {
            frame.ownStart = tokens.index();
            return consume();
        }
        if (tokens.index() != lastFailure && !tokens.hasHole()) {
            complaints.unclosed(open.getTokenIndex(), tokens.index());
        }
        lastFailure = tokens.index();
        return getCurrentToken();
    }

    void skipParentheses() {
        if (tokens.LA(1) == LPAREN) {
            tokens.seek(tokens.after(tokens.index()));
        }
    }

    /** The members of a nameless buffer inside a descriptor heap, whose values then fit everywhere. */
    void skipInlineBlock() {
        if (tokens.LA(1) == LBRACE && tokens.text(tokens.index() - 1).equals("buffer")) {
            tokens.seek(tokens.after(tokens.index()));
        }
    }

    void skipVoid() {
        if (tokens.LA(2) == RPAREN && tokens.text(tokens.index()).equals("void")) {
            consume();
        }
    }

    @Override
    public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
        descend();
        super.enterRecursionRule(context, state, rule, precedence);
    }

    @Override
    public void unrollRecursionContexts(ParserRuleContext parent) {
        depth--;
        super.unrollRecursionContexts(parent);
    }

    private void descend() {
        if (++depth > Parser.DEPTH_LIMIT) {
            throw new Parser.LimitException(SyntaxMessage.TOO_LONG, tokens.index());
        }
    }
}
