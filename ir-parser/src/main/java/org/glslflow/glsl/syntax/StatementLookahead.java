package org.glslflow.glsl.syntax;

import static org.glslflow.glsl.syntax.GlslGrammar.*;

import java.util.Locale;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.builtin.Language;

/**
 * Tags the words that lead a statement or a declaration, by looking at what follows them. This is what spares the parser a
 * symbol table: {@code a b} declares, whatever {@code a} is, and {@code sample} is a qualifier in {@code sample in vec2 p}
 * but a name in {@code sample = 1.0}.
 */
final class StatementLookahead {
    private static final Set<String> STORAGE =
            Set.of("in", "out", "uniform", "buffer", "shared", "attribute", "varying");

    private final Tokens tokens;
    private final Language language;

    StatementLookahead(Tokens tokens) {
        this.tokens = tokens;
        language = tokens.chunk.language();
    }

    /** Tags the statement at the cursor, unless it begins with an expression. */
    void markStatement() {
        int start = tokens.index();
        if (!isWord(start) || isOperator(start + 1)) {
            return;
        }
        String word = tokens.text(start);
        if (Nodes.isExtensionJump(word) && tokens.tag(start) == NAME && !isName(word)) {
            tokens.retag(start, JUMP);
        } else if (word.equals("precision") && isWord(start + 1) && isQualifierWord(tokens.text(start + 1))) {
            tokens.retag(start, PRECISION);
            mark(start + 1, true);
        } else if (isLoneHole(start) || isHostHint(start)) {
            tokens.retag(start, HOLE_STATEMENT);
        } else {
            mark(start, false);
        }
    }

    /** Tags what can only be a declaration, such as a parameter. */
    void markDeclaration() {
        mark(tokens.index(), true);
    }

    void markMember() {
        int start = tokens.index();
        if (isLoneHole(start)) {
            tokens.retag(start, HOLE_STATEMENT);
        } else {
            mark(start, true);
        }
    }

    /** Whether a declaration clearly begins at a token that has not been tagged yet. */
    boolean startsDeclaration(int index) {
        return isWord(index) && (qualifierTag(index, false) != NAME || (isTypeAndName(index) && isBuiltinType(index)));
    }

    private void mark(int start, boolean mustDeclare) {
        int index = start;
        boolean hasStorage = false;
        for (int tag = qualifierTag(index, false); tag != NAME; tag = qualifierTag(index, true)) {
            if (hasStorage && !mustDeclare && tokens.startsLine(index) && bringsStorage(index)) {
                return;
            }
            hasStorage |= STORAGE.contains(tokens.text(index));
            int next = afterQualifier(index);
            tokens.retag(index, tag);
            if (tokens.tag(next - 1) == LPAREN) {
                return;
            }
            index = next;
        }
        if (!isWord(index)) {
            if (mustDeclare
                    && index > start
                    && tokens.tag(index) == LBRACE
                    && tokens.text(index - 1).equals("buffer")
                    && language.extensions().contains("GL_EXT_structured_descriptor_heap")) {
                tokens.retag(index - 1, OPAQUE_TYPE);
            }
            return;
        }
        int next = tokens.tag(index + 1);
        if (index > start && next == LBRACE) {
            tokens.retag(index, BLOCK_NAME);
        } else if (tokens.isHole(index) || tokens.text(index).equals("spirv_type")) {
            if (mustDeclare || index > start || isTypeAndName(index) || !tokens.isHole(index)) {
                tokens.retag(index, OPAQUE_TYPE);
            }
        } else if (mustDeclare && next == LPAREN && language.version() == null && !isBuiltinType(index)) {
            // A host's macro that spells a parameter or a member, as in TEXTURE(albedo).
            tokens.retag(index, OPAQUE_TYPE);
        } else if (mustDeclare
                || (index > start
                        ? next != SEMICOLON && (next != COMMA || isBuiltinType(index))
                        : looksLikeType(index))) {
            tokens.retag(index, TYPE);
        }
    }

    /** Whether the qualifiers from here on have a storage of their own, and so begin another declaration. */
    private boolean bringsStorage(int start) {
        for (int index = start; isWord(index) && isQualifierWord(tokens.text(index)); index = afterQualifier(index)) {
            if (STORAGE.contains(tokens.text(index)) || tokens.text(index).equals("const")) {
                return true;
            }
        }
        return false;
    }

    /** The tag of the qualifier at a token, or {@code NAME} if it is none. */
    private int qualifierTag(int index, boolean followsQualifier) {
        if (!isWord(index)) {
            return NAME;
        }
        String word = tokens.text(index);
        boolean hasArguments = tokens.tag(index + 1) == LPAREN;
        if (!isQualifierWord(word)) {
            return isUnknownQualifier(index) ? UNKNOWN_QUALIFIER : NAME;
        }
        Keywords.Kind kind = Keywords.classify(word, language);
        int next = afterQualifier(index);
        int tag = word.equals("layout")
                ? LAYOUT
                : word.equals("subroutine")
                        ? SUBROUTINE
                        : word.startsWith("spirv_") && hasArguments ? SPIRV_QUALIFIER : QUALIFIER;
        if (tag == QUALIFIER && hasArguments) {
            return NAME;
        }
        boolean isQualifier = switch (kind) {
            case KEYWORD, RESERVED -> !isOperator(index + 1);
            case EITHER, NAME ->
                (hasArguments && (isWord(next) || tag == SPIRV_QUALIFIER))
                        || continuesDeclaration(next)
                        || (isWord(next) && tokens.tag(next + 1) == LBRACE)
                        || (followsQualifier && tokens.tag(next) == SEMICOLON && tokens.tag(index - 1) == RPAREN)
                        || (kind == Keywords.Kind.EITHER && isWord(next))
                        || (kind == Keywords.Kind.EITHER && tag == LAYOUT && hasArguments && next == index + 2);
        };
        return isQualifier ? tag : NAME;
    }

    /** A host's macro, as in {@code HIGHP vec3 p} or {@code BINDING(0) uniform Block}, or else a misspelling. */
    private boolean isUnknownQualifier(int index) {
        int next = afterQualifier(index);
        return (isWord(next) || tokens.tag(next) == STRUCT)
                && !isBuiltinType(index)
                && !tokens.text(index).equals("spirv_type")
                && (next == index + 1
                        ? tokens.tag(index - 1) == EOF || !tokens.startsLine(next) || isCapitals(index)
                        : isCapitals(index))
                && continuesDeclaration(next);
    }

    /** Whether the words from here on would be a whole declaration without the word before them. */
    private boolean continuesDeclaration(int index) {
        if (!isWord(index)) {
            return tokens.tag(index) == STRUCT;
        }
        int name = tokens.afterTypeSuffix(index + 1);
        return (isWord(name) && !tokens.startsLine(name))
                || (isBuiltinType(index) && (isWord(name) || tokens.tag(name) == COMMA || tokens.tag(name) == RPAREN))
                || (isQualifierWord(tokens.text(index)) && isWord(afterQualifier(index)));
    }

    private boolean looksLikeType(int index) {
        return isTypeAndName(index) || (tokens.tag(index) == NAME && isBuiltinType(index));
    }

    /** A name that the author has only begun, alone on its line, does not declare what the next line begins with. */
    private boolean isTypeAndName(int index) {
        int name =
                afterQualifier(index) > index + 1 && tokens.isHole(index) ? index : tokens.afterTypeSuffix(index + 1);
        if (name == index || !isWord(name) || (index > 0 && isCall(name) && !isBuiltinType(index))) {
            return false;
        }
        if (!tokens.startsLine(name) || index == 0 || isBuiltinType(index)) {
            return true;
        }
        int follower = tokens.tag(name + 1);
        return follower == SEMICOLON || follower == COMMA || tokens.indentation(name) > tokens.indentation(index);
    }

    /** A host's macro before a branch or a loop, as in {@code UNROLL for (...)}. */
    private boolean isHostHint(int index) {
        int next = tokens.tag(index + 1);
        return language.version() == null && (next == IF || next == FOR || next == WHILE) && isCapitals(index);
    }

    /** Whether a name is followed by arguments, rather than by parameters. */
    private boolean isCall(int name) {
        int first = name + 2;
        return tokens.tag(name + 1) == LPAREN
                && (isBuiltinType(name)
                        || (tokens.tag(first) != RPAREN
                                && !(isWord(first) && isWord(tokens.afterTypeSuffix(first + 1)))
                                && !isBuiltinType(first)));
    }

    /** A hole that its line does not go on from stands for whole statements. */
    private boolean isLoneHole(int index) {
        int next = index + 1;
        if (!tokens.isHole(index) || isOperator(next)) {
            return false;
        }
        return tokens.startsLine(next)
                || !(isWord(next) || tokens.tag(next) == SEMICOLON || tokens.tag(next) == LPAREN);
    }

    private int afterQualifier(int index) {
        return tokens.tag(index + 1) == LPAREN ? tokens.after(index + 1) : index + 1;
    }

    private boolean isWord(int index) {
        int tag = tokens.tag(index);
        return tag == NAME || tag == CALLEE || tag == HOLE;
    }

    private boolean isOperator(int index) {
        int tag = tokens.tag(index);
        return tag == DOT || (tag >= QUESTION && tag <= OR && tag != NEGATION);
    }

    private boolean isBuiltinType(int index) {
        String word = tokens.text(index);
        return BuiltinTypes.named(word) != null && Keywords.classify(word, language) == Keywords.Kind.KEYWORD;
    }

    private boolean isName(String word) {
        return Keywords.classify(word, language) == Keywords.Kind.NAME;
    }

    boolean isCapitals(int index) {
        String word = tokens.text(index);
        return word.length() > 1 && word.equals(word.toUpperCase(Locale.ROOT));
    }

    /** Whether some version or extension has this qualifier. */
    private static boolean isQualifierWord(String word) {
        return BuiltinTypes.named(word) == null
                && Keywords.gate(word) != null
                && !Nodes.isExtensionJump(word)
                && !word.equals("precision")
                && !word.equals("case")
                && !word.equals("spirv_type");
    }
}
