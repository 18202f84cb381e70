package org.glslflow.glsl.pp;

import java.util.List;
import org.glslflow.glsl.lex.Token;

/** Evaluates the integer expression of an {@code #if}, {@code #elif} or {@code #line}, by precedence climbing. */
final class Condition {
    private static final List<List<String>> LOOSEST_FIRST = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!="),
            List.of("<", ">", "<=", ">="),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private final Token directive;
    private final List<Token> tokens;
    private final SegmentContext context;
    private int next;
    private int depth;
    /** Above 0 inside an operand that {@code &&} or {@code ||} skips, where only the syntax matters. */
    private int skipping;

    private boolean hasFailed;

    Condition(Token directive, List<Token> tokens, SegmentContext context) {
        this.directive = directive;
        this.tokens = Expander.expandDirective(tokens, context);
        this.context = context;
    }

    /** Whether all the tokens make one expression that is not 0. */
    boolean holds() {
        long value = expression();
        requireEnd();
        return value != 0 && !hasFailed;
    }

    long expression() {
        return binary(0);
    }

    /** Whether another expression follows, rather than nothing or the file name that {@code #line} may have. */
    boolean hasMore() {
        if (next < tokens.size() && tokens.get(next).kind() == Token.Kind.STRING) {
            next++;
        }
        return next < tokens.size();
    }

    void requireEnd() {
        if (next < tokens.size()) {
            fail(PreprocessorMessage.TRAILING_TOKENS, tokens.get(next), directive.text());
        }
    }

    private long binary(int least) {
        long left = unary();
        for (int level = level(); level >= least; level = level()) {
            Token operator = tokens.get(next++);
            int skips = (operator.is("&&") && left == 0) || (operator.is("||") && left != 0) ? 1 : 0;
            skipping += skips;
            boolean namesOtherValue = isBetweenUnknowns(operator);
            long right = binary(level + 1) + truth(namesOtherValue);
            skipping -= skips;
            left = apply(operator, left, right);
        }
        return left;
    }

    /**
     * In a piece with no version, {@code MODE == SOFT} compares two macros that the host defines. Taken as zeros, every such
     * comparison would hold at once.
     */
    private boolean isBetweenUnknowns(Token operator) {
        return context.language.version() == null
                && (operator.is("==") || operator.is("!="))
                && next < tokens.size()
                && tokens.get(next).isIdentifier()
                && tokens.get(next - 2).isIdentifier()
                && !tokens.get(next).is("defined")
                && !tokens.get(next).is(tokens.get(next - 2).text())
                && (next < 3 || !tokens.get(next - 3).is("defined"));
    }

    private int level() {
        for (int level = 0; next < tokens.size() && level < LOOSEST_FIRST.size(); level++) {
            if (LOOSEST_FIRST.get(level).contains(tokens.get(next).text())) {
                return level;
            }
        }
        return -1;
    }

    private long apply(Token operator, long left, long right) {
        if (right == 0 && (operator.is("/") || operator.is("%"))) {
            return skipping > 0 ? 0 : fail(PreprocessorMessage.DIVISION_BY_ZERO, operator);
        }
        return switch (operator.text()) {
            case "||" -> truth(left != 0 || right != 0);
            case "&&" -> truth(left != 0 && right != 0);
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "&" -> left & right;
            case "==" -> truth(left == right);
            case "!=" -> truth(left != right);
            case "<" -> truth(left < right);
            case ">" -> truth(left > right);
            case "<=" -> truth(left <= right);
            case ">=" -> truth(left >= right);
            case "<<" -> left << right;
            case ">>" -> left >> right;
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            default -> left % right;
        };
    }

    private long unary() {
        if (next == tokens.size()) {
            return expected("a value");
        }
        PreprocessorLimits.nest(++depth);
        Token token = tokens.get(next++);
        long value = switch (token.text()) {
            case "+" -> unary();
            case "-" -> -unary();
            case "~" -> ~unary();
            case "!" -> truth(unary() == 0);
            case "(" -> closed(expression());
            case "defined" -> {
                if (token.expansion() != null) {
                    context.report(PreprocessorMessage.DEFINED_FROM_MACRO, token);
                }
                yield accept("(") ? closed(defined()) : defined();
            }
            default -> operand(token);
        };
        depth--;
        return value;
    }

    private long closed(long value) {
        return accept(")") ? value : expected("`)`");
    }

    private long defined() {
        if (next == tokens.size() || !tokens.get(next).isIdentifier()) {
            return expected("a macro's name");
        }
        Token name = tokens.get(next++);
        return truth(!(skipping > 0 && context.isProbe()) && context.isDefined(name));
    }

    private long operand(Token token) {
        return switch (token.kind()) {
            case INTEGER -> integer(token);
            case IDENTIFIER -> undefined(token);
            case HOLE -> 1;
            case FLOAT -> fail(PreprocessorMessage.FLOAT_IN_CONDITION, token);
            default -> fail(PreprocessorMessage.EXPECTED, token, "a value");
        };
    }

    private long integer(Token token) {
        String text = token.text();
        try {
            return Long.decode(text.endsWith("u") || text.endsWith("U") ? text.substring(0, text.length() - 1) : text);
        } catch (NumberFormatException e) {
            return fail(PreprocessorMessage.EXPECTED, token, "an integer");
        }
    }

    private long undefined(Token name) {
        if (directive.is("line") && context.language.isEs()) {
            return fail(PreprocessorMessage.EXPECTED, name, "an integer");
        }
        context.noteMissing(name);
        if (accept("(")) {
            return fail(PreprocessorMessage.UNDEFINED_FUNCTION_MACRO, name, name.text());
        }
        if (context.language.isEs() && skipping == 0) {
            context.report(PreprocessorMessage.UNDEFINED_IN_CONDITION, name, name.text());
        }
        return 0;
    }

    private boolean accept(String text) {
        boolean matches = next < tokens.size() && tokens.get(next).is(text);
        next += matches ? 1 : 0;
        return matches;
    }

    private long expected(String what) {
        return fail(
                PreprocessorMessage.EXPECTED,
                tokens.isEmpty() ? directive : tokens.get(Math.min(next, tokens.size() - 1)),
                what);
    }

    private long fail(PreprocessorMessage message, Token at, Object... arguments) {
        if (!hasFailed) {
            context.report(message, at, arguments);
        }
        hasFailed = true;
        next = tokens.size();
        return 0;
    }

    private static long truth(boolean value) {
        return value ? 1 : 0;
    }
}
