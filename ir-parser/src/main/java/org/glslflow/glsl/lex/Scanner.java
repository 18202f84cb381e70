package org.glslflow.glsl.lex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads one logical line at a time: a line together with those that continuations and block comments join to it. Nothing
 * carries over from one logical line to the next, so scanning can start at any of them.
 */
public final class Scanner {
    /** By first character, longest first. */
    private static final String[][] PUNCTUATORS = byFirstCharacter(
            "<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ## ( ) [ ] { } . , ; : ? + - * / % < > ="
                    + " ! ~ & | ^ #");

    private static final boolean[] WORD_PARTS = wordParts();
    private static final int[] NO_JOINTS = {};

    private final Text text;
    private final Anchor anchor;
    private final int anchorLine;
    private final @Nullable SpellingTable spellings;
    private int nextLine;

    /** The current line with its continuations joined, and the offsets in it at which further lines start. */
    private String line = "";

    private int[] joints = NO_JOINTS;

    /** The same line, which is quicker to read from an array. */
    private char[] characters = {};

    private int firstLine;
    private int offset;

    /** Scans from {@code firstLine}, which is where {@code anchor} stands. */
    public Scanner(Text text, int firstLine, Anchor anchor) {
        this(text, firstLine, anchor, null);
    }

    /** As above, for tokens that will be kept, and so are to share their {@code spellings}. */
    public Scanner(Text text, int firstLine, Anchor anchor, @Nullable SpellingTable spellings) {
        this.spellings = spellings;
        this.text = text;
        this.anchor = anchor;
        this.anchorLine = firstLine;
        this.nextLine = firstLine;
    }

    /** Every token of a text, comments and directives included, with spans that count from its first line. */
    public static List<Token> scan(Text text) {
        Scanner scanner = new Scanner(text, 0, new Anchor());
        List<Token> tokens = new ArrayList<>();
        while (scanner.hasNext()) {
            tokens.addAll(scanner.next());
        }
        return tokens;
    }

    /** As {@link #scan}, without the comments. */
    public static List<Token> withoutComments(Text text) {
        List<Token> tokens = scan(text);
        tokens.removeIf(token -> token.kind() == Token.Kind.COMMENT);
        return tokens;
    }

    /** Whether a logical line's last token is a block comment that took the rest of the text. */
    public static boolean endsInUnclosedComment(List<Token> line) {
        String last = line.isEmpty() ? "" : line.get(line.size() - 1).text();
        return last.startsWith("/*") && last.indexOf("*/", 2) < 0;
    }

    public Anchor anchor() {
        return anchor;
    }

    public boolean hasNext() {
        return nextLine < text.lineCount();
    }

    /** Where the next logical line starts. */
    public int nextLine() {
        return nextLine;
    }

    /** Goes back to the line after the one on which one of its tokens starts. */
    public void resumeAfterStartOf(Span token) {
        nextLine = anchorLine + token.line() + 1;
    }

    /** The tokens of the next logical line. A block comment that never ends takes the rest of the text. */
    public List<Token> next() {
        load();
        List<Token> tokens = new ArrayList<>();
        while (offset < characters.length) {
            char c = characters[offset];
            if (isSpace(c)) {
                offset++;
            } else if (c == '/' && peek(1) == '*') {
                tokens.add(blockComment());
            } else {
                tokens.add(token(c));
            }
        }
        return tokens;
    }

    /** Whether a line is a logical line by itself, and no directive. Most are, and need no tokens to show it. */
    public static boolean isPlain(String line) {
        return line.indexOf('#') < 0 && line.indexOf('\\') < 0 && !line.contains("/*");
    }

    /** Passes over the next line, which {@link #isPlain is plain}. Returns where it has anything but spaces, if it does. */
    public @Nullable Span skip() {
        String skipped = text.line(nextLine);
        int row = nextLine++ - anchorLine;
        int start = 0;
        int end = skipped.length();
        while (start < end && isSpace(skipped.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(skipped.charAt(end - 1))) {
            end--;
        }
        return start == end ? null : new Span(anchor, row, start, row, end);
    }

    private void load() {
        firstLine = nextLine;
        line = text.line(nextLine++);
        offset = 0;
        joints = NO_JOINTS;
        if (isContinued(line) && hasNext()) {
            joinContinued();
        }
        characters = line.toCharArray();
    }

    private void joinContinued() {
        StringBuilder joined = new StringBuilder();
        IntStream.Builder starts = IntStream.builder();
        while (isContinued(line) && hasNext()) {
            starts.add(joined.append(line, 0, line.length() - 1).length());
            line = text.line(nextLine++);
        }
        line = joined.append(line).toString();
        joints = starts.build().toArray();
    }

    /**
     * In Shift-JIS, GBK and Big5, a character's second byte may be that of a backslash. A comment that ends with such a
     * character must not swallow the next line.
     */
    public static boolean isContinued(String line) {
        if (!line.endsWith("\\")) {
            return false;
        }
        char before = line.length() > 1 ? line.charAt(line.length() - 2) : ' ';
        return before < 128 || before == Source.HOLE || !line.contains("//");
    }

    private Token token(char c) {
        int start = offset;
        Token.Kind kind;
        if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
            kind = word(number());
        } else if (isWordPart(c) || c == Source.HOLE || (mayStartPlaceholder(c) && placeholderLength() > 0)) {
            kind = word(Token.Kind.IDENTIFIER);
        } else if (c == '/' && peek(1) == '/') {
            offset = line.length();
            kind = Token.Kind.COMMENT;
        } else if (c == '"') {
            kind = string();
        } else {
            for (String punctuator : PUNCTUATORS[c < 128 ? c : 0]) {
                if (punctuator.length() == 1
                        || (peek(1) == punctuator.charAt(1) && line.startsWith(punctuator, start))) {
                    offset += punctuator.length();
                    return new Token(Token.Kind.PUNCTUATOR, punctuator, span(start, offset), null);
                }
            }
            do {
                offset++;
            } while (c >= 128 && peek(0) >= 128);
            kind = Token.Kind.INVALID;
        }
        String spelling = spellings == null || kind == Token.Kind.COMMENT
                ? line.substring(start, offset)
                : spellings.of(characters, start, offset);
        return new Token(kind, spelling, span(start, offset), null);
    }

    /** Takes the letters and digits that follow. A hole among them makes the whole word unknown. */
    private Token.Kind word(Token.Kind kind) {
        Token.Kind result = kind;
        for (; offset < characters.length; offset++) {
            char c = characters[offset];
            if (isWordPart(c)) {
                continue;
            }
            int hole = c == Source.HOLE ? 1 : mayStartPlaceholder(c) ? placeholderLength() : 0;
            if (hole > 0) {
                result = Token.Kind.HOLE;
                offset += hole - 1;
            } else if (result != Token.Kind.HOLE || c != '.' || isLetter(peek(1))) {
                break;
            }
        }
        return result;
    }

    private static boolean mayStartPlaceholder(char c) {
        return c == '$' || c == '{';
    }

    /** Of a placeholder or a template's tag here, which a program replaces before it compiles the file; else 0. */
    private int placeholderLength() {
        if (peek(0) == '{' && peek(1) != '%' && peek(1) != '{') {
            return 0;
        }
        Matcher placeholder =
                Placeholders.ANY.matcher(line).region(offset, line.length()).useTransparentBounds(true);
        return placeholder.lookingAt() ? placeholder.end() - offset : 0;
    }

    /** A class of its own, so that only a text that may have one compiles the pattern. */
    private static final class Placeholders {
        static final Pattern ANY =
                Pattern.compile("\\$\\{[^{}]*+}|(?<!\\w)\\$[A-Za-z_]\\w*+|\\{%[^%]*+%}|\\{\\{ [A-Za-z_][\\w.]*+ }}");

        private Placeholders() {}
    }

    private Token.Kind number() {
        if (peek(0) == '0' && (peek(1) == 'x' || peek(1) == 'X')) {
            return Token.Kind.INTEGER;
        }
        Token.Kind kind = Token.Kind.INTEGER;
        digits();
        if (peek(0) == '.') {
            kind = Token.Kind.FLOAT;
            offset++;
            digits();
        }
        int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(peek(1 + sign))) {
            kind = Token.Kind.FLOAT;
            offset += 1 + sign;
            digits();
        }
        return kind;
    }

    private void digits() {
        while (isDigit(peek(0))) {
            offset++;
        }
    }

    private Token.Kind string() {
        for (offset++; offset < line.length(); offset += peek(0) == '\\' ? 2 : 1) {
            if (peek(0) == '"') {
                offset++;
                return Token.Kind.STRING;
            }
        }
        offset = line.length();
        return Token.Kind.INVALID;
    }

    private Token blockComment() {
        Span opening = span(offset, offset + 2);
        StringBuilder comment = new StringBuilder();
        int start = offset;
        int close = line.indexOf("*/", start + 2);
        while (close < 0 && hasNext()) {
            comment.append(line, start, line.length()).append('\n');
            load();
            start = 0;
            close = line.indexOf("*/");
        }
        offset = close < 0 ? line.length() : close + 2;
        comment.append(line, start, offset);
        return new Token(
                Token.Kind.COMMENT, comment.toString(), opening.to(span(Math.max(0, offset - 1), offset)), null);
    }

    private Span span(int start, int end) {
        int row = firstLine - anchorLine;
        if (joints.length == 0) {
            return new Span(anchor, row, start, row, end);
        }
        int first = jointsUpTo(start);
        int last = jointsUpTo(end - 1);
        return new Span(
                anchor,
                row + first,
                start - (first == 0 ? 0 : joints[first - 1]),
                row + last,
                end - (last == 0 ? 0 : joints[last - 1]));
    }

    private int jointsUpTo(int index) {
        int count = Math.abs(Arrays.binarySearch(joints, index) + 1);
        while (count < joints.length && joints[count] <= index) {
            count++;
        }
        return count;
    }

    private char peek(int ahead) {
        int at = offset + ahead;
        return at < characters.length ? characters[at] : '\0';
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\f' || c == 0x0B || c == '\uFEFF';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isWordPart(char c) {
        return c < WORD_PARTS.length && WORD_PARTS[c];
    }

    private static boolean[] wordParts() {
        boolean[] table = new boolean[128];
        for (char c = 0; c < table.length; c++) {
            table[c] = isLetter(c) || isDigit(c);
        }
        return table;
    }

    private static String[][] byFirstCharacter(String punctuators) {
        String[][] table = new String[128][0];
        for (String punctuator : punctuators.split(" ")) {
            int first = punctuator.charAt(0);
            table[first] = Arrays.copyOf(table[first], table[first].length + 1);
            table[first][table[first].length - 1] = punctuator.intern();
        }
        return table;
    }
}
