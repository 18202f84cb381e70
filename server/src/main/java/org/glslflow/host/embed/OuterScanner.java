package org.glslflow.host.embed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.host.embed.OuterLanguage.Trait;
import org.glslflow.host.embed.OuterToken.Interpolated;
import org.glslflow.host.embed.OuterToken.Literal;
import org.jspecify.annotations.Nullable;

/**
 * Cuts code into tokens, following only what can hide a quote: comments, literals and regular expressions. Most of these
 * end with their line, so a misreading, as of JSX text, goes no further.
 */
final class OuterScanner {
    private static final Set<String> BEFORE_OPERAND = Set.of("return", "typeof", "case", "of", "in", "yield", "await");
    private static final Pattern CONDITIONAL = Pattern.compile("#[ \t]*(if|endif).*");

    /** A doubled brace, or a value in braces. */
    private static final Pattern BRACES = Pattern.compile("\\{\\{|\\{[^{}\r\n]*+}");

    /** Code in literals that nest deeper than this is not looked into. */
    private static final int DEEPEST = 200;

    private static final int LONGEST_MARK = 24;

    private final OuterLanguage language;
    private final Set<Trait> traits;
    private final String text;
    private final int end;
    private final List<List<OuterToken>> runs = new ArrayList<>();
    private int at;

    private OuterScanner(OuterLanguage language, String text, int start, int end) {
        this.language = language;
        this.traits = language.traits();
        this.text = text;
        this.at = start;
        this.end = end;
    }

    /** The tokens of the code itself, and apart from them those of each piece of code inside a literal. */
    static List<List<OuterToken>> scan(OuterLanguage language, String text, int start, int end) {
        OuterScanner scanner = new OuterScanner(language, text, start, end);
        scanner.code(0);
        return scanner.runs;
    }

    /** Inside a literal, it stops after a closing brace that was not opened here. */
    private void code(int depth) {
        List<OuterToken> tokens = new ArrayList<>();
        runs.add(tokens);
        Deque<Integer> brackets = new ArrayDeque<>(List.of(-1));
        boolean startsLine = true;
        String comment = null;
        while (at < end) {
            char c = text.charAt(at);
            if (c == '\\') {
                at += text.startsWith("\r\n", at + 1) ? 3 : 2;
            } else if (Character.isWhitespace(c) || c == '\uFEFF') {
                startsLine |= isLineEnd(text.charAt(at++));
            } else if (startsComment()) {
                comment = comment();
            } else if (c == '}' && depth > 0 && brackets.size() == 1) {
                at++;
                return;
            } else {
                int start = at;
                Literal literal = literal(depth);
                String spelled = literal == null ? wordOrSign(tokens) : "";
                OuterToken token = new OuterToken(start, at, spelled, literal, startsLine, comment, brackets.element());
                tokens.add(token);
                if (token.opens()) {
                    brackets.push(start);
                } else if (token.closes() && brackets.size() > 1) {
                    brackets.pop();
                }
                startsLine = false;
                comment = null;
            }
        }
    }

    private boolean startsComment() {
        return traits.contains(Trait.HASH_COMMENTS)
                ? text.charAt(at) == '#'
                : text.startsWith("//", at) || text.startsWith("/*", at);
    }

    /** Its text, or nothing if that is too long to name a language. */
    private String comment() {
        boolean isBlock = text.startsWith("/*", at);
        int start = at + (text.charAt(at) == '#' ? 1 : 2);
        int stop = isBlock ? text.indexOf("*/", start) : lineEnd(start);
        stop = stop < 0 || stop > end ? end : stop;
        at = Math.min(end, isBlock ? stop + 2 : stop);
        return stop > start && stop - start < LONGEST_MARK
                ? text.substring(start, stop).trim().toLowerCase(Locale.ROOT)
                : "";
    }

    private @Nullable Literal literal(int depth) {
        int quote = at;
        while (quote < end && quote - at < LONGEST_MARK && isPrefixPart(text.charAt(quote))) {
            quote++;
        }
        if (quote == end || "\"'`".indexOf(text.charAt(quote)) < 0) {
            return null;
        }
        String prefix = text.substring(at, quote);
        LiteralForm form = language.formAt(text, quote, prefix);
        if (form == null || !form.prefix().equals(prefix)) {
            return null;
        }
        int start = Math.min(end, quote + form.opening().length());
        List<Interpolated> holes = new ArrayList<>();
        at = start;
        while (at < end
                && (!text.startsWith(form.closing(), at) || isDoubledQuote(form))
                && (form.isMultiline() || !isLineEnd(text.charAt(at)))) {
            if (form.interpolation() == LiteralForm.Interpolation.DOLLAR
                    && text.startsWith("${", at)
                    && depth < DEEPEST) {
                int open = at;
                at += 2;
                code(depth + 1);
                holes.add(new Interpolated(open, Math.min(at, end)));
            } else {
                at = afterContent(form);
            }
        }
        int stop = Math.min(at, end);
        at = text.startsWith(form.closing(), stop) ? stop + form.closing().length() : stop;
        return new Literal(form, start, stop, holes);
    }

    private boolean isDoubledQuote(LiteralForm form) {
        return form.escapes() == LiteralForm.Escapes.DOUBLED_QUOTE && text.startsWith("\"\"", at);
    }

    /** Past one character of a literal, or past several among which a quote does not end it. */
    private int afterContent(LiteralForm form) {
        char c = text.charAt(at);
        if (c == '\\' && (form.hasEscapes() || form.escapes() == LiteralForm.Escapes.KEPT_BACKSLASH)) {
            return at + (text.startsWith("\r\n", at + 1) ? 3 : 2);
        } else if (c == '{' && form.interpolation() == LiteralForm.Interpolation.BRACES) {
            Matcher braces = BRACES.matcher(text).region(at, end);
            return braces.lookingAt() ? braces.end() : at + 1;
        }
        return at + (isDoubledQuote(form) ? 2 : 1);
    }

    private String wordOrSign(List<OuterToken> before) {
        int start = at;
        char c = text.charAt(at++);
        if (Character.isJavaIdentifierPart(c)) {
            boolean isNumber = Character.isDigit(c);
            while (at < end
                    && (Character.isJavaIdentifierPart(text.charAt(at)) || (isNumber && text.charAt(at) == '\''))) {
                at++;
            }
        } else if (c == '/' && traits.contains(Trait.REGULAR_EXPRESSIONS) && expectsOperand(before)) {
            skipRegularExpression();
            return "regex";
        } else if (c == '#' && traits.contains(Trait.PREPROCESSOR) && skipChoiceOfLiterals(start)) {
            return "MACRO";
        } else if (text.startsWith("+=", start) || text.startsWith("<<", start) || text.startsWith("==", start)) {
            at++;
        }
        return text.substring(start, at);
    }

    private static boolean expectsOperand(List<OuterToken> before) {
        OuterToken last = before.isEmpty() ? null : before.get(before.size() - 1);
        return last == null
                || (last.isWord()
                        ? BEFORE_OPERAND.contains(last.text())
                        : last.literal() == null && !last.is(")") && !last.is("]") && !last.is("<"));
    }

    private void skipRegularExpression() {
        boolean isInClass = false;
        while (at < end && !isLineEnd(text.charAt(at))) {
            char c = text.charAt(at++);
            if (c == '\\') {
                at++;
            } else if (c == '/' && !isInClass) {
                return;
            } else if (c == '[' || c == ']') {
                isInClass = c == '[';
            }
        }
    }

    /** An {@code #if} group that begins with a literal gives text that we cannot know, as a macro does. */
    private boolean skipChoiceOfLiterals(int start) {
        Matcher directive = CONDITIONAL.matcher(text).region(start, end);
        if (!directive.lookingAt() || !directive.group(1).equals("if")) {
            return false;
        }
        int next = directive.end();
        while (next < end && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        if (!text.startsWith("\"", next)) {
            return false;
        }
        int open = 1;
        while (open > 0 && directive.find()) {
            open += directive.group(1).equals("if") ? 1 : -1;
        }
        at = open > 0 ? end : directive.end();
        return true;
    }

    private int lineEnd(int from) {
        int stop = from;
        while (stop < end && !isLineEnd(text.charAt(stop))) {
            stop++;
        }
        return stop;
    }

    private static boolean isPrefixPart(char c) {
        return Character.isJavaIdentifierPart(c) || c == '#' || c == '@';
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }
}
