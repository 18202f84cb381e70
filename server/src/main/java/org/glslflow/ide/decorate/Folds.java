package org.glslflow.ide.decorate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.host.Hosts;
import org.glslflow.ide.api.Fold;
import org.glslflow.origin.Anchor;
import org.glslflow.source.Items;
import org.glslflow.text.Position;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** Folds brackets, branches of conditionals, regions, long directives, and runs of comments and includes, active or not. */
public final class Folds {
    private final List<Fold> folds = new ArrayList<>();
    private final Deque<Integer> brackets = new ArrayDeque<>();
    private final Deque<Integer> regions = new ArrayDeque<>();
    /** By the line that opens it, how many brackets were open before a branch, which is how the next one starts too. */
    private final Map<Integer, Integer> depths = new HashMap<>();

    private final DirectiveTree directives;
    private final Source source;
    private @Nullable Fold run;

    private Folds(Source source) {
        this.source = source;
        directives = DirectiveTree.of(source.text());
    }

    public static List<Fold> of(GlslDocument document) {
        List<Fold> all = new ArrayList<>();
        for (Source source : Items.sources(document)) {
            Folds found = new Folds(source);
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
        Directive directive = Directive.of(line);
        boolean isComment = line.size() == 1 && line.get(0).text().startsWith("//");
        boolean isMark = isComment
                ? markRegion(line.get(0).text().substring(2).replace("#", "").strip(), first)
                : directive != null
                        && directive.name().is("pragma")
                        && markRegion(Token.spell(directive.operands()), first);
        boolean isInclude = directive != null && directive.isInclude(Hosts.CONVENTIONS);
        continueRun(
                (isComment && !isMark) || isInclude
                        ? new Fold(first, last, isInclude ? Fold.Content.INCLUDES : Fold.Content.COMMENT)
                        : null);
        if (directive != null) {
            directive(first, last);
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

    private void directive(int first, int last) {
        add(first, last, Fold.Content.CODE);
        DirectiveTree.Branch opened = directives.branchOpenedAt(first);
        if (opened == null) {
            return;
        }
        add(first, opened.end() - 1, Fold.Content.CODE);
        DirectiveTree.Branch previous = opened.previous();
        while (previous != null
                && brackets.size() > depths.getOrDefault(previous.opening().first(), 0)) {
            brackets.pop();
        }
        depths.put(first, brackets.size());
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
        int start = source.inDocument(new Position(first, 0)).line();
        int end = source.inDocument(new Position(Math.max(first, last), 0)).line();
        if (start < end) {
            folds.add(new Fold(start, end, content));
        }
    }
}
