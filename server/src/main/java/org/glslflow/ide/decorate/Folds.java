package org.glslflow.ide.decorate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.ide.api.Fold;
import org.glslflow.ide.names.Items;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Folds brackets, branches of conditionals, regions, long directives, and runs of comments and includes, active or not. */
public final class Folds {
    private final List<Fold> folds = new ArrayList<>();
    private final Deque<Integer> brackets = new ArrayDeque<>();
    private final Deque<Integer> regions = new ArrayDeque<>();
    private final Deque<Branch> branches = new ArrayDeque<>();
    private final int firstLine;
    private @Nullable Fold run;

    /** {@code depth} counts the brackets that were open before it, which is how the next branch starts too. */
    private record Branch(int line, int depth) {}

    private Folds(int firstLine) {
        this.firstLine = firstLine;
    }

    public static List<Fold> of(GlslDocument document) {
        List<Fold> all = new ArrayList<>();
        for (Source source : Items.sources(document)) {
            Folds found = new Folds(source.firstLine());
            Scanner scanner = new Scanner(source.text(), 0, new Anchor());
            while (scanner.hasNext()) {
                int first = scanner.nextLine();
                List<Token> line = scanner.next();
                found.take(line, first, scanner.nextLine() - 1);
            }
            found.continueRun(null);
            all.addAll(found.folds);
        }
        all.sort(Comparator.comparingInt(Fold::firstLine).thenComparingInt(fold -> -fold.lastLine()));
        return all;
    }

    private void take(List<Token> line, int first, int last) {
        boolean isDirective = line.size() > 1 && line.get(0).is("#");
        boolean isComment = line.size() == 1 && line.get(0).text().startsWith("//");
        boolean isMark = isComment
                ? markRegion(line.get(0).text().substring(2).replace("#", "").strip(), first)
                : isDirective
                        && line.size() > 2
                        && line.get(1).is("pragma")
                        && markRegion(line.get(2).text(), first);
        boolean isInclude = isDirective && line.get(1).is("include");
        continueRun(
                (isComment && !isMark) || isInclude
                        ? new Fold(first, last, isInclude ? Fold.Content.INCLUDES : Fold.Content.COMMENT)
                        : null);
        if (isDirective) {
            directive(line.get(1).text(), first, last);
            return;
        }
        for (Token token : line) {
            if (token.kind() == Token.Kind.COMMENT) {
                add(token.span().line(), token.span().endLine(), Fold.Content.COMMENT);
            } else if (token.is("{") || token.is("(")) {
                brackets.push(token.span().line());
            } else if ((token.is("}") || token.is(")")) && !brackets.isEmpty()) {
                // The closing line stays visible, since an `else` or another opening brace may follow on it.
                add(brackets.pop(), token.span().line() - 1, Fold.Content.CODE);
            }
        }
    }

    private void directive(String name, int first, int last) {
        add(first, last, Fold.Content.CODE);
        boolean continues = name.equals("else") || name.equals("elif");
        if ((continues || name.equals("endif")) && !branches.isEmpty()) {
            Branch ended = branches.pop();
            add(ended.line, first - 1, Fold.Content.CODE);
            while (continues && brackets.size() > ended.depth) {
                brackets.pop();
            }
        }
        if (continues || name.startsWith("if")) {
            branches.push(new Branch(first, brackets.size()));
        }
    }

    private boolean markRegion(String text, int line) {
        if (text.equals("region") || text.startsWith("region ")) {
            regions.push(line);
        } else if (text.startsWith("endregion") && !regions.isEmpty()) {
            add(regions.pop(), line, Fold.Content.REGION);
        } else {
            return false;
        }
        return true;
    }

    private void continueRun(@Nullable Fold line) {
        if (run != null && line != null && run.content() == line.content()) {
            run = new Fold(run.firstLine(), line.lastLine(), run.content());
            return;
        }
        if (run != null) {
            add(run.firstLine(), run.lastLine(), run.content());
        }
        run = line;
    }

    private void add(int first, int last, Fold.Content content) {
        if (last > first) {
            folds.add(new Fold(firstLine + first, firstLine + last, content));
        }
    }
}
