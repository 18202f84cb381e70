package org.glslflow.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.glslflow.origin.Origin;

/**
 * Runs an ANTLR parser over scanned tokens. No tree is built: a rule's context holds only what the grammar labels. An
 * error abandons the innermost instruction, whose context keeps the exception, and parsing resumes after it.
 */
public final class Parsing extends DefaultErrorStrategy {
    private final int instructionRule;
    private final IntUnaryOperator endOfInstruction;

    private Parsing(int instructionRule, IntUnaryOperator endOfInstruction) {
        this.instructionRule = instructionRule;
        this.endOfInstruction = endOfInstruction;
    }

    /** {@code endOfInstruction} maps the first token of a malformed instruction to the token after it. */
    public static <P extends Parser> P parser(
            Function<TokenStream, P> create,
            DumpTokens tokens,
            int instructionRule,
            IntUnaryOperator endOfInstruction) {
        List<Token> list = new ArrayList<>(tokens.size() + 1);
        for (int i = 0; i <= tokens.size(); i++) {
            list.add(new CommonToken(tokens.kind(i)));
        }
        BufferedTokenStream stream = new BufferedTokenStream(new ListTokenSource(list));
        stream.fill();
        P parser = create.apply(stream);
        parser.setBuildParseTree(false);
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new Parsing(instructionRule, endOfInstruction));
        return parser;
    }

    public static Origin origin(ParserRuleContext context) {
        int start = context.start.getTokenIndex();
        return new Origin(start, Math.max(start, context.stop.getTokenIndex()) + 1);
    }

    @Override
    public void recover(Parser parser, RecognitionException error) {
        ParserRuleContext context = parser.getContext();
        if (context.getRuleIndex() != instructionRule) {
            throw error;
        }
        parser.getInputStream().seek(endOfInstruction.applyAsInt(context.start.getTokenIndex()));
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    @Override
    public void sync(Parser parser) {}

    @Override
    public void reportError(Parser parser, RecognitionException error) {}
}
