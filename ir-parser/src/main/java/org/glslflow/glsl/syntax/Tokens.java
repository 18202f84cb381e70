package org.glslflow.glsl.syntax;

import static org.glslflow.glsl.syntax.GlslGrammar.*;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ListTokenSource;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's tokens as the grammar reads them, one for one. A token's tag says what it is wherever it stands; {@link StatementLookahead}
 * and recovery change tags as the parse goes, and can have the first ones back.
 */
final class Tokens extends BufferedTokenStream {
    private static final Set<String> PARAMETERIZED_TYPES = Set.of(
            "coopmat",
            "fcoopmatNV",
            "icoopmatNV",
            "ucoopmatNV",
            "coopvecNV",
            "tensorLayoutNV",
            "tensorViewNV",
            "tensorARM",
            "vector");

    final Chunk chunk;
    private final int count;
    private final int[] firstTags;

    /** With one more for the end. */
    private final CommonToken[] all;

    /** For an opening bracket, the index after its partner, or 0 if it has none. */
    private final int[] groupEnds;

    private boolean hasHole;
    private boolean hasSwitch;
    private int unclosedBraces;

    Tokens(Chunk chunk) {
        this(chunk, chunk.size(), false);
    }

    /** A function's header as if it were a prototype, with a semicolon for the brace at {@code body}. */
    static Tokens ofHeader(Chunk chunk, int body) {
        return new Tokens(chunk, body + 1, true);
    }

    private Tokens(Chunk chunk, int count, boolean endsAsPrototype) {
        super(new ListTokenSource(List.of()));
        this.chunk = chunk;
        this.count = count;
        firstTags = new int[count];
        groupEnds = new int[count];
        for (int i = 0; i < count; i++) {
            firstTags[i] = endsAsPrototype && i == count - 1 ? SEMICOLON : tagOf(chunk.token(i));
        }
        pairBrackets();
        tagByFollowers();
        all = new CommonToken[count + 1];
        for (int i = 0; i <= count; i++) {
            all[i] = new CommonToken(i < count ? firstTags[i] : EOF, text(i));
            all[i].setTokenIndex(i);
        }
        tokens = Arrays.asList(all);
        fetchedEOF = true;
        p = 0;
    }

    /** Every token is there already, so nothing needs fetching. */
    @Override
    public @Nullable CommonToken LT(int ahead) {
        if (ahead == 1) {
            return all[p];
        }
        int index = ahead > 0 ? Math.min(p + ahead - 1, count) : p + ahead;
        return ahead == 0 || index < 0 ? null : all[index];
    }

    @Override
    public int LA(int ahead) {
        return ahead == 1 ? all[p].getType() : super.LA(ahead);
    }

    @Override
    public void consume() {
        p = Math.min(p + 1, count);
    }

    @Override
    public void seek(int index) {
        p = index;
    }

    int tag(int index) {
        return index < 0 || index >= count ? EOF : all[index].getType();
    }

    void retag(int index, int tag) {
        all[index].setType(tag);
    }

    void restoreTags(int from, int to) {
        for (int i = from; i < Math.min(to, count); i++) {
            retag(i, firstTags[i]);
        }
    }

    String text(int index) {
        return index < count ? chunk.token(index).text() : "";
    }

    /** The index after the bracketed group that opens here, or just after this token if none does. */
    int after(int index) {
        return index < count && groupEnds[index] > 0 ? groupEnds[index] : index + 1;
    }

    /** The index after the type parameters and dimensions that begin here. */
    int afterTypeSuffix(int index) {
        int end = index;
        while (end < count && groupEnds[end] > 0 && (firstTags[end] == LBRACKET || firstTags[end] == LANGLE)) {
            end = groupEnds[end];
        }
        return end;
    }

    boolean startsLine(int index) {
        return index == 0 || index >= count || chunk.token(index).startsLineAfter(chunk.token(index - 1));
    }

    /** The column at which the line of this token begins. */
    int indentation(int index) {
        int first = index;
        while (!startsLine(first)) {
            first--;
        }
        return chunk.token(first).site().column();
    }

    boolean isHole(int index) {
        return index >= 0 && index < count && chunk.token(index).kind() == Token.Kind.HOLE;
    }

    boolean hasHole() {
        return hasHole;
    }

    boolean lacksClosingBrace() {
        return unclosedBraces > 0;
    }

    private int tagOf(Token token) {
        return switch (token.kind()) {
            case IDENTIFIER -> tagOfWord(token.text());
            case INTEGER, FLOAT, STRING -> LITERAL;
            case PUNCTUATOR -> tagOfPunctuator(token.text());
            case HOLE -> {
                hasHole = true;
                yield HOLE;
            }
            case COMMENT, INVALID -> INVALID;
        };
    }

    private int tagOfWord(String word) {
        return switch (word) {
            case "if" -> IF;
            case "else" -> ELSE;
            case "for" -> FOR;
            case "while" -> WHILE;
            case "do" -> DO;
            case "return" -> RETURN;
            case "struct" -> STRUCT;
            case "default" -> DEFAULT;
            case "switch" -> {
                hasSwitch = true;
                yield SWITCH;
            }
            case "case" ->
                hasSwitch || Keywords.classify(word, chunk.language()) == Keywords.Kind.KEYWORD ? CASE : NAME;
            case "break", "continue", "discard" -> JUMP;
            case "true", "false" -> LITERAL;
            default -> NAME;
        };
    }

    private static int tagOfPunctuator(String text) {
        return switch (text) {
            case "(" -> LPAREN;
            case ")" -> RPAREN;
            case "[" -> LBRACKET;
            case "]" -> RBRACKET;
            case "{" -> LBRACE;
            case "}" -> RBRACE;
            case "." -> DOT;
            case "," -> COMMA;
            case ":" -> COLON;
            case ";" -> SEMICOLON;
            case "?" -> QUESTION;
            case "=" -> ASSIGN;
            case "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "^=", "|=" -> COMPOUND_ASSIGN;
            case "++", "--" -> STEP;
            case "!", "~" -> NEGATION;
            case "*", "/", "%" -> PRODUCT;
            case "+", "-" -> SUM;
            case "<<", ">>" -> SHIFT;
            case "<", "<=", ">", ">=" -> ORDER;
            case "==", "!=" -> EQUALITY;
            case "&" -> BIT_AND;
            case "^" -> BIT_XOR;
            case "|" -> BIT_OR;
            case "&&" -> AND;
            case "^^" -> XOR;
            case "||" -> OR;
            default -> INVALID;
        };
    }

    /** A closing brace also ends whatever was left open inside it, and so does a semicolon outside a {@code for}. */
    private void pairBrackets() {
        int[] open = new int[Math.min(count, Parser.NESTING_LIMIT + 1)];
        int depth = 0;
        for (int i = 0; i < count; i++) {
            int tag = firstTags[i];
            if (tag == LPAREN || tag == LBRACKET || tag == LBRACE) {
                if (depth == open.length) {
                    throw new Parser.LimitException(SyntaxMessage.TOO_DEEP, i);
                }
                open[depth++] = i;
                unclosedBraces += tag == LBRACE ? 1 : 0;
            } else if (tag == RBRACE || tag == SEMICOLON) {
                while (depth > 0
                        && firstTags[open[depth - 1]] != LBRACE
                        && (tag == RBRACE || !isForHeader(open[depth - 1]))) {
                    depth--;
                }
                unclosedBraces -= tag == RBRACE ? 1 : 0;
            }
            int partner = tag == RPAREN ? LPAREN : tag == RBRACKET ? LBRACKET : tag == RBRACE ? LBRACE : EOF;
            if (depth > 0 && firstTags[open[depth - 1]] == partner) {
                groupEnds[open[--depth]] = i + 1;
            }
        }
    }

    private boolean isForHeader(int parenthesis) {
        return parenthesis > 0 && firstTags[parenthesis - 1] == FOR;
    }

    private void tagByFollowers() {
        for (int i = count - 2; i >= 0; i--) {
            int tag = firstTags[i];
            int next = firstTags[i + 1];
            if (tag == NAME && next == ORDER && PARAMETERIZED_TYPES.contains(text(i))) {
                pairAngles(i + 1);
            }
            if (next == CALLEE
                    && text(i).equals("unsigned")
                    && text(i + 1).equals("int")
                    && Keywords.classify("unsigned", chunk.language()) != Keywords.Kind.RESERVED) {
                firstTags[i] = UNSIGNED;
            } else if (next == LPAREN
                    && i > 0
                    && text(i).equals("spirv_type")
                    && text(i - 1).equals("<")) {
                firstTags[i] = TYPE_ARGUMENT;
            } else if (tag == NAME || tag == HOLE) {
                int end = afterTypeSuffix(i + 1);
                if (end < count && firstTags[end] == LPAREN) {
                    firstTags[i] = CALLEE;
                }
            } else if (tag == LBRACKET && next == LBRACKET) {
                firstTags[i] = ATTRIBUTE_BRACKET;
            } else if (tag == COMMA && next == RBRACE) {
                firstTags[i] = TRAILING_COMMA;
            } else if (tag == LPAREN && next == NAME && isCast(i)) {
                firstTags[i] = CAST_PAREN;
            }
        }
    }

    /** {@code (float) x}, which one extension reads as {@code float(x)}. */
    private boolean isCast(int open) {
        if (!chunk.language().extensions().contains("GL_NV_explicit_typecast")
                || open == 0
                || open + 3 >= count
                || firstTags[open + 2] != RPAREN) {
            return false;
        }
        int before = firstTags[open - 1];
        boolean isOperand = before != NAME && before != RBRACKET && before != IF && before != WHILE && before != SWITCH;
        int after = firstTags[open + 3];
        return isOperand
                && (BuiltinTypes.named(text(open + 1)) != null
                        || after == NAME
                        || after == CALLEE
                        || after == CAST_PAREN);
    }

    /** Type parameters are at least two for the one such name, {@code vector}, that shaders also give to variables. */
    private void pairAngles(int open) {
        boolean mayBeType = !text(open - 1).equals("vector");
        for (int i = open + 1; i < count && text(open).equals("<"); i = after(i)) {
            switch (firstTags[i]) {
                case COMMA -> mayBeType = true;
                case NAME,
                        CALLEE,
                        TYPE_ARGUMENT,
                        LITERAL,
                        HOLE,
                        LPAREN,
                        LBRACKET,
                        LANGLE,
                        DOT,
                        SUM,
                        PRODUCT,
                        SHIFT,
                        BIT_AND,
                        BIT_OR,
                        EQUALITY,
                        QUESTION,
                        COLON -> {}
                default -> {
                    if (mayBeType && text(i).equals(">")) {
                        firstTags[open] = LANGLE;
                        firstTags[i] = RANGLE;
                        groupEnds[open] = i + 1;
                    }
                    return;
                }
            }
        }
    }
}
