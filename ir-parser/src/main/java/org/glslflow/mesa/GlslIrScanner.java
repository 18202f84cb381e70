package org.glslflow.mesa;

import static org.glslflow.mesa.GlslIrParser.*;

import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Section;

/** Cuts GLSL IR into parentheses and words. A word is a keyword only at the head of a list, so any word can be a name. */
final class GlslIrScanner {
    private GlslIrScanner() {}

    static DumpTokens scan(Section section) {
        DumpTokens tokens = new DumpTokens(section);
        for (int row = section.bodyLine(); row < section.lines().size(); row++) {
            String line = section.lines().get(row);
            for (int i = 0; i < line.length() && line.charAt(i) != ';'; ) {
                char c = line.charAt(i);
                int start = i++;
                if (c == '(' || c == ')') {
                    tokens.add(c == '(' ? OPEN : CLOSE, row, start, i);
                } else if (isInWord(c)) {
                    while (i < line.length() && isInWord(line.charAt(i))) {
                        i++;
                    }
                    tokens.add(kind(line.substring(start, i), tokens.kind(tokens.size() - 1)), row, start, i);
                }
            }
        }
        return tokens;
    }

    private static boolean isInWord(char c) {
        return c > ' ' && c != '(' && c != ')' && c != ';' && c != '\uFEFF';
    }

    private static int kind(String word, int previous) {
        if (word.equals("break") || word.equals("continue")) {
            return word.equals("break") ? BREAK : CONTINUE;
        }
        if (previous != OPEN && previous != SUBROUTINE) {
            return WORD;
        }
        return switch (word) {
            case "structure" -> STRUCTURE;
            case "subroutine" -> SUBROUTINE;
            case "function" -> FUNCTION;
            case "signature" -> SIGNATURE;
            case "parameters" -> PARAMETERS;
            case "declare" -> DECLARE;
            case "assign" -> ASSIGN;
            case "call" -> CALL;
            case "if" -> IF;
            case "loop" -> LOOP;
            case "return" -> RETURN;
            case "discard" -> DISCARD;
            case "emit-vertex", "end-primitive", "barrier", "demote" -> EFFECT;
            case "array" -> ARRAY;
            case "var_ref" -> VAR_REF;
            case "array_ref" -> ARRAY_REF;
            case "record_ref" -> RECORD_REF;
            case "swiz" -> SWIZ;
            case "expression" -> EXPRESSION;
            case "constant" -> CONSTANT;
            case "tex",
                    "txb",
                    "txl",
                    "txd",
                    "txf",
                    "txf_ms",
                    "txs",
                    "lod",
                    "tg4",
                    "query_levels",
                    "texture_samples",
                    "samples_identical" -> TEXTURE;
            default -> WORD;
        };
    }

    /** The first token that is nested too deeply, or -1. A branch or a loop takes two lists for each level. */
    static int tooDeep(DumpTokens tokens) {
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            depth += tokens.kind(i) == OPEN ? 1 : tokens.kind(i) == CLOSE ? -1 : 0;
            if (depth > 2 * Listing.MAX_DEPTH + 100) {
                return i;
            }
        }
        return -1;
    }

    /** The token after the list that opens at {@code start}. A list that holds no instructions also ends at one. */
    static int endOfList(DumpTokens tokens, int start) {
        int head = tokens.kind(start + 1);
        boolean holdsInstructions = head == IF || head == LOOP || head == FUNCTION || head == SUBROUTINE;
        int next = start + 1;
        for (int depth = 1; depth > 0 && next < tokens.size(); next++) {
            if (tokens.kind(next) == OPEN && !holdsInstructions && startsInstruction(tokens.kind(next + 1))) {
                break;
            }
            depth += tokens.kind(next) == OPEN ? 1 : tokens.kind(next) == CLOSE ? -1 : 0;
        }
        return next;
    }

    private static boolean startsInstruction(int head) {
        return head == DECLARE || head == ASSIGN || head == IF || head == RETURN || head == DISCARD;
    }
}
