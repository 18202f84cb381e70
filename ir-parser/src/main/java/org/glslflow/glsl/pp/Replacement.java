package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Span;
import org.glslflow.text.Text;

/** A macro's body for one invocation: arguments substituted, {@code ##} applied, and each token marked with its source. */
final class Replacement {
    private final Macro macro;
    private final Token.Expansion fromBody;
    private final Token.Expansion fromArgument;
    private final SegmentContext context;
    private final Set<Token> spent;
    private final List<Token> tokens = new ArrayList<>();

    Replacement(Macro macro, Token name, Span site, boolean isConfigured, SegmentContext context, Set<Token> spent) {
        this.macro = macro;
        this.fromBody = new Token.Expansion(name, site, Token.Expansion.Role.BODY, isConfigured);
        this.fromArgument = new Token.Expansion(name, site, Token.Expansion.Role.ARGUMENT, isConfigured);
        this.context = context;
        this.spent = spent;
    }

    List<Token> with(List<List<Token>> arguments, UnaryOperator<List<Token>> expand) {

        List<Token> body = macro.body();
        Map<Integer, List<Token>> expanded = new HashMap<>();
        int operandStart = 0;
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            if (token.is("##")) {
                continue;
            }
            boolean pastesLeft = i > 0 && body.get(i - 1).is("##");
            boolean pastesRight = i + 1 < body.size() && body.get(i + 1).is("##");
            int parameter = macro.parameterAt(i);
            int start = tokens.size();
            if (parameter < 0) {
                tokens.add(new Token(token.kind(), token.text(), token.span(), fromBody));
            } else if (i > 0 && body.get(i - 1).is("#")) {
                String quoted = Token.spell(arguments.get(parameter))
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"");
                tokens.set(start - 1, new Token(Token.Kind.STRING, '"' + quoted + '"', token.span(), fromBody));
            } else if (pastesLeft || pastesRight) {
                addArgument(arguments.get(parameter));
            } else {
                List<Token> argument = expanded.get(parameter);
                if (argument == null) {
                    argument = expand.apply(arguments.get(parameter));
                    expanded.put(parameter, argument);
                }
                addArgument(argument);
            }
            context.budget.expand(1 + tokens.size() - start);
            if (!pastesLeft) {
                operandStart = start;
            } else if (operandStart < start && start < tokens.size()) {
                paste(start);
            }
        }
        return tokens;
    }

    private void addArgument(List<Token> argument) {
        for (Token token : argument) {
            Token passed = token.expansion() == null
                    ? new Token(token.kind(), token.text(), token.span(), fromArgument)
                    : token;
            if (!spent.isEmpty() && spent.contains(token)) {
                spent.add(passed);
            }
            tokens.add(passed);
        }
    }

    private void paste(int right) {
        Token left = tokens.get(right - 1);
        String text = left.text() + tokens.get(right).text();
        context.budget.expand(text.length());
        List<Token> scanned = Scanner.scan(Text.of(text));
        if (scanned.size() != 1 || scanned.get(0).kind() == Token.Kind.COMMENT) {
            context.report(
                    PreprocessorMessage.INVALID_PASTE,
                    fromBody.name(),
                    left.text(),
                    tokens.get(right).text());
            return;
        }
        Token.Expansion pasted = new Token.Expansion(
                fromBody.name(), fromBody.site(), Token.Expansion.Role.PASTED, fromBody.isConfigured());
        tokens.set(right - 1, new Token(scanned.get(0).kind(), text, left.span(), pasted));
        tokens.remove(right);
    }
}
