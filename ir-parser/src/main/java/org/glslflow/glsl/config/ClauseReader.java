package org.glslflow.glsl.config;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.builtin.BuiltinTypes;
import org.glslflow.glsl.builtin.Keywords;
import org.glslflow.glsl.config.WordIndex.Clause;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Text;

/**
 * Reads one top-level declaration without preprocessing it. The branches of a group follow one another, each from the depth
 * of braces at which the group began.
 */
final class ClauseReader {
    private static final Set<String> BEFORE_EXPRESSION = Set.of("return", "else", "case", "do");
    private static final Set<String> AFTER_NAME = Set.of("(", "[", "=", ";", ",", "{", ")");

    private record OpenGroup(int depth, boolean hasAlternative) {}

    private final Text text;
    private final int first;
    private final List<Clause> clauses = new ArrayList<>();
    private final List<Token> tokens = new ArrayList<>();
    /** The groups that began inside the declaration, which cannot end before they do. */
    private final Deque<OpenGroup> groups = new ArrayDeque<>();

    private int depth;
    private boolean isFunction;
    private boolean isStruct;
    private boolean followsBrace;
    private boolean hasEnded;
    private int firstTokenLine;
    private int lastTokenLine;

    ClauseReader(Text text, int first) {
        this.text = text;
        this.first = first;
    }

    WordIndex.TopLevel read() {
        int line = first;
        while (line < text.lineCount() && !(hasEnded && groups.isEmpty())) {
            Scanner scanner = new Scanner(text, line, new Anchor());
            List<Token> read = scanner.next();
            if (Scanner.endsInUnclosedComment(read) && DirectiveTree.of(text).logicalLineAt(line + 1) > line) {
                scanner.resumeAfterStartOf(read.get(read.size() - 1).span());
            }
            Directive directive = Directive.of(read);
            if (directive == null) {
                for (Token token : read) {
                    take(token, line + token.span().line());
                }
            }
            line = Math.max(scanner.nextLine(), directive == null ? 0 : follow(directive, line));
        }
        endClause();
        return new WordIndex.TopLevel(first, line, List.copyOf(clauses));
    }

    /** Returns the line to go on from, if the directive opens a branch that is never GLSL. */
    private int follow(Directive directive, int line) {
        Directive.Kind kind = directive.kind();
        boolean isInside = depth > 0 || !tokens.isEmpty() || followsBrace;
        if (kind == Directive.Kind.IF && (isInside || !groups.isEmpty())) {
            groups.push(new OpenGroup(depth, false));
        } else if (kind == Directive.Kind.ENDIF && !groups.isEmpty()) {
            OpenGroup group = groups.pop();
            depth = group.hasAlternative ? depth : group.depth;
            hasEnded &= depth == 0;
        } else if (kind.endsBranch() && kind != Directive.Kind.ENDIF && (depth > 0 || !groups.isEmpty())) {
            depth = groups.isEmpty() ? 0 : groups.pop().depth;
            groups.push(new OpenGroup(depth, true));
        }
        boolean isNeverGlsl = kind.tests()
                && !directive.name().is("ifndef")
                && directive.testedForAbsence() == null
                && (directive.words().equals(List.of("__cplusplus"))
                        || (directive.operands().size() == 1 && directive.has(0, "0")));
        DirectiveTree.Branch branch = isNeverGlsl ? DirectiveTree.of(text).branchOpenedAt(line) : null;
        return branch == null ? 0 : branch.end();
    }

    private void take(Token token, int line) {
        if (token.kind() == Token.Kind.COMMENT) {
            return;
        }
        firstTokenLine = tokens.isEmpty() ? line : firstTokenLine;
        lastTokenLine = line;
        hasEnded = false;
        tokens.add(token);
        if (token.is("{")) {
            int size = tokens.size();
            boolean followsParenthesis = size > 1 && tokens.get(size - 2).is(")");
            // A function's header shows that the braces before it did not balance.
            depth = followsParenthesis && size > 4 && isFunctionHeader() ? 0 : depth;
            if (depth == 0) {
                isFunction = followsParenthesis;
                isStruct = tokens.stream().anyMatch(each -> each.is("struct"));
            }
            endClause();
            depth++;
        } else if (token.is("}") || token.is(";")) {
            endClause();
            depth = Math.max(0, depth - (token.is("}") ? 1 : 0));
            followsBrace = depth == 0 && token.is("}") && !isFunction;
            hasEnded = depth == 0 && !followsBrace;
        }
    }

    private boolean isFunctionHeader() {
        return isTypeEnd(tokens.get(0))
                && tokens.get(1).isIdentifier()
                && !Keywords.isUniversal(tokens.get(1).text())
                && tokens.get(2).is("(");
    }

    private void endClause() {
        if (tokens.isEmpty()) {
            return;
        }
        Set<String> words = new LinkedHashSet<>();
        List<String> globals = new ArrayList<>();
        List<String> locals = new ArrayList<>();
        boolean isInBody = depth > 0 && isFunction;
        boolean declaresGlobals = depth == 0 || (depth == 1 && !isFunction && !isStruct);
        // A macro that stands where a type would may declare anything that it is given.
        boolean mayBeMacro = depth == 0 && !followsBrace && isName(0) && !isNamed(1);
        int parentheses = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (!isName(i)) {
                continue;
            }
            String word = token.text().intern();
            words.add(word);
            boolean continuesList = i > 0 && tokens.get(i - 1).is(",") && !(globals.isEmpty() && locals.isEmpty());
            if (isNamed(i) || (continuesList && parentheses == 0) || (followsBrace && i == 0)) {
                (declaresGlobals && parentheses == 0 ? globals : locals).add(word);
            } else if (mayBeMacro
                    && (i == 0 || (parentheses > 0 && tokens.get(1).is("(")))) {
                globals.add(word);
            }
        }
        if (depth == 0 && globals.isEmpty() && !followsBrace && tokens.size() > 2 && !isName(0)) {
            globals.add(WordIndex.DEFAULTS);
        }
        clauses.add(new Clause(
                firstTokenLine - first,
                lastTokenLine - first,
                List.copyOf(words),
                List.copyOf(globals),
                List.copyOf(locals),
                depth,
                isInBody));
        tokens.clear();
    }

    /** Whether the token at an index stands where a declaration has its name. */
    private boolean isNamed(int index) {
        return index > 0
                && index < tokens.size()
                && tokens.get(index).isIdentifier()
                && isTypeEnd(tokens.get(index - 1))
                && mayFollowName(index + 1);
    }

    /** A word follows a name where each branch of a group has its own, or where a macro adds a qualifier. */
    private boolean mayFollowName(int index) {
        return index == tokens.size()
                || AFTER_NAME.contains(tokens.get(index).text())
                || (tokens.get(index).isIdentifier() && !isName(index));
    }

    private static boolean isTypeEnd(Token token) {
        return token.isIdentifier() ? !BEFORE_EXPRESSION.contains(token.text()) : token.is("]");
    }

    /** A word that only some versions have as a keyword is one where a type or another qualifier follows. */
    private boolean isName(int index) {
        String word = tokens.get(index).text();
        boolean qualifies = word.equals("layout")
                || (index + 1 < tokens.size() && tokens.get(index + 1).isIdentifier());
        return tokens.get(index).isIdentifier()
                && !Keywords.isUniversal(word)
                && !(qualifies && Keywords.gate(word) != null)
                && BuiltinTypes.named(word) == null;
    }
}
