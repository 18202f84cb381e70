package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.List;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Section;
import org.glslflow.origin.Origin;

/** Cuts NIR into tokens, line by line. Outside a function, it skips every line that declares nothing. */
final class NirScanner {
    private final DumpTokens tokens;
    private int depth;
    private int deepest;
    private int row;
    private String line = "";
    private int at;
    private int firstOfLine;
    private boolean hasRegisters;

    NirScanner(Section section) {
        tokens = new DumpTokens(section);
        List<String> lines = section.lines();
        for (row = section.bodyLine(); row < lines.size(); row++) {
            line = lines.get(row);
            // A last line with no end may have been cut anywhere, and still look whole.
            if (row < lines.size() - 1 || line.strip().equals("}")) {
                scanLine();
            }
        }
    }

    DumpTokens tokens() {
        return tokens;
    }

    boolean isCutOff() {
        return depth > 0;
    }

    boolean isTooDeep() {
        return deepest > Listing.MAX_DEPTH + 1;
    }

    private void scanLine() {
        at = line.startsWith("\uFEFF") ? 1 : 0;
        firstOfLine = tokens.size();
        skipSpace();
        if (line.startsWith("div ", at) || line.startsWith("con ", at)) {
            at += 4;
        }
        hasRegisters |= line.startsWith("decl_reg ", at);
        if (line.startsWith("decl_var ", at)) {
            scanVariable();
        } else if (depth > 0 ? !line.startsWith("preamble ", at) : startsOutsideFunctions()) {
            while (skipSpace()) {
                scanToken();
            }
        }
        if (tokens.size() > firstOfLine) {
            // Mesa prints a hint such as `// unroll` before the brace.
            boolean opens = tokens.kind(firstOfLine) == IF || tokens.kind(firstOfLine) == LOOP;
            if (opens && previous() != OPEN_BRACE && line.stripTrailing().endsWith("{")) {
                tokens.add(OPEN_BRACE, row, line.lastIndexOf('{'), line.lastIndexOf('{') + 1);
            }
            depth = Math.max(
                    0, depth + (previous() == OPEN_BRACE ? 1 : 0) - (tokens.kind(firstOfLine) == CLOSE_BRACE ? 1 : 0));
            deepest = Math.max(deepest, depth);
            tokens.add(NEWLINE, row, line.length(), line.length());
        }
    }

    /** A block's label is out of place here, and shows that a brace closed its function too early. */
    private boolean startsOutsideFunctions() {
        return line.startsWith("decl_function ", at) || line.startsWith("impl ", at) || line.startsWith("block b", at);
    }

    /** Names of variables may hold any punctuation, as {@code packed:a[0],b} does. */
    private void scanVariable() {
        add(DECL_VAR, endOfField());
        while (skipSpace()) {
            if (line.charAt(at) == '=') {
                int comment = line.indexOf("//", at);
                add(
                        INITIALIZER,
                        line.substring(0, comment < 0 ? line.length() : comment)
                                .stripTrailing()
                                .length());
            } else {
                boolean isGroup = line.charAt(at) == '(' && !line.startsWith("(null)", at);
                add(isGroup ? GROUP : WORD, isGroup ? endOfGroup() : endOfField());
            }
        }
    }

    private void scanToken() {
        char c = line.charAt(at);
        int previous = previous();
        boolean isFirst = tokens.size() == firstOfLine;
        if (previous == ARROW || previous == IMPL || previous == CALL || previous == DECL_FUNCTION) {
            add(WORD, endOfField());
        } else if (previous == AMPERSAND && tokens.kind(tokens.size() - 2) == DEREF_VAR) {
            add(WORD, Math.max(endOfField(), line.indexOf(" (", at)));
        } else if (startsValue(at) && previous != INTRINSIC) {
            scanValue();
        } else if (isInWord(c) && c != '.') {
            int end = endOfWord(at);
            add(
                    previous == INTRINSIC
                            ? WORD
                            : keyword(
                                    line.substring(at, end),
                                    isFirst || previous == EQUALS || previous == CLOSE_BRACE,
                                    end),
                    end);
        } else if (isFirst && c != '}' && c != '@') {
            add(STRAY, line.length());
        } else if (c == '.') {
            add(SWIZZLE, endOfWord(at + 1));
        } else if (c == '(' && !startsValue(at + 1) && !line.startsWith("(*", at)) {
            add(previous == VALUE && startsConstant(at + 1) ? INLINE_CONSTANT : GROUP, endOfGroup());
        } else if (line.startsWith("->", at)) {
            add(ARROW, at + 2);
        } else {
            add(punctuation(c), at + 1);
        }
    }

    /** With debug information, a value is followed by a dot and the name that it had in the source. */
    private void scanValue() {
        boolean mayHaveName = line.charAt(at) == '%';
        add(VALUE, endOfName(at + 1));
        if (mayHaveName && line.startsWith(".", at)) {
            int end = endOfName(at + 1);
            at = NirValues.components(line.substring(at + 1, end)) == null ? end : at;
        }
    }

    private int keyword(String word, boolean isHead, int end) {
        if (word.equals("abs") && line.startsWith("(", end)) {
            return ABS;
        }
        return !isHead
                ? WORD
                : switch (word) {
                    case "decl_reg" -> DECL_REG;
                    case "decl_function" -> DECL_FUNCTION;
                    case "impl" -> IMPL;
                    case "block" -> BLOCK;
                    case "if" -> IF;
                    case "else" -> ELSE;
                    case "loop" -> LOOP;
                    case "continue" -> CONTINUE;
                    case "break", "return", "halt", "abort" -> JUMP;
                    case "goto" -> GOTO;
                    case "call" -> CALL;
                    case "load_const" -> LOAD_CONST;
                    case "undefined" -> UNDEFINED;
                    case "phi" -> PHI;
                    case "deref_var" -> DEREF_VAR;
                    case "deref_array", "deref_ptr_as_array" -> DEREF_ARRAY;
                    case "deref_struct" -> DEREF_STRUCT;
                    case "deref_cast" -> DEREF_CAST;
                    case "intrinsic" -> INTRINSIC;
                    default -> WORD;
                };
    }

    private static int punctuation(char c) {
        return switch (c) {
            case '(' -> OPEN;
            case ')' -> CLOSE;
            case '[' -> OPEN_BRACKET;
            case ']' -> CLOSE_BRACKET;
            case '{' -> OPEN_BRACE;
            case '}' -> CLOSE_BRACE;
            case '=' -> EQUALS;
            case ',' -> COMMA;
            case ':' -> COLON;
            case '&' -> AMPERSAND;
            case '*' -> STAR;
            case '-' -> MINUS;
            case '@' -> INTRINSIC;
            default -> WORD;
        };
    }

    private boolean startsValue(int from) {
        int digit = from + (line.startsWith("ssa_", from) ? 4 : 1);
        if (digit >= line.length() || !Character.isDigit(line.charAt(digit))) {
            return false;
        }
        return digit > from + 1 || line.charAt(from) == '%' || (hasRegisters && line.charAt(from) == 'r');
    }

    private boolean startsConstant(int from) {
        return from < line.length()
                && (Character.isDigit(line.charAt(from))
                        || line.charAt(from) == '-'
                        || line.startsWith("true", from)
                        || line.startsWith("false", from)
                        || line.startsWith("inf", from)
                        || line.startsWith("nan", from));
    }

    /** Skips comments too, and says whether a token follows. */
    private boolean skipSpace() {
        while (at < line.length()) {
            char c = line.charAt(at);
            if (c <= ' ') {
                at++;
            } else if (c == '/' && line.startsWith("/*", at) && line.indexOf("*/", at) > 0) {
                at = line.indexOf("*/", at) + 2;
            } else if (c == '/' && (line.startsWith("//", at) || line.startsWith("/*", at))) {
                at = line.length();
            } else {
                return true;
            }
        }
        return false;
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '!';
    }

    private int endOfWord(int from) {
        int end = from;
        while (end < line.length() && isInWord(line.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Unlike a word, a name stops at a dot. */
    private int endOfName(int from) {
        int end = from;
        while (end < line.length() && isInWord(line.charAt(end)) && line.charAt(end) != '.') {
            end++;
        }
        return end;
    }

    private int endOfField() {
        int end = at;
        while (end < line.length() && line.charAt(end) > ' ') {
            end++;
        }
        return end;
    }

    private int endOfGroup() {
        int end = at + 1;
        for (int open = 1; open > 0 && end < line.length(); end++) {
            open += line.charAt(end) == '(' ? 1 : line.charAt(end) == ')' ? -1 : 0;
        }
        return end;
    }

    private int previous() {
        return tokens.kind(tokens.size() - 1);
    }

    private void add(int kind, int end) {
        tokens.add(kind, row, at, end);
        at = end;
    }

    /** The token after the line that a token is on. */
    static int endOfLine(DumpTokens tokens, int token) {
        int end = token;
        while (end < tokens.size() && tokens.kind(end) != NEWLINE) {
            end++;
        }
        return Math.min(end + 1, tokens.size());
    }

    /** The tokens of the line that a token is on, without its end. */
    static Origin lineOf(DumpTokens tokens, int token) {
        int start = token;
        while (start > 0 && tokens.kind(start - 1) != NEWLINE) {
            start--;
        }
        return new Origin(start, endOfLine(tokens, token) - 1);
    }
}
