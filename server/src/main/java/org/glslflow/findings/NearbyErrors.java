package org.glslflow.findings;

import java.util.List;
import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.config.WordIndex;
import org.glslflow.glsl.pp.Directive;
import org.glslflow.glsl.pp.DirectiveTree;
import org.glslflow.origin.Severity;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The errors around an edited {@code #define}, ahead of the rest. Such an edit may change every function of a long file, but
 * the author sees only those near it. They are compiled in a copy of the document that has the same lines, and in which the
 * other functions are empty.
 */
public final class NearbyErrors {
    /** More than half of a tall editor. */
    private static final int LINES_IN_VIEW = 60;

    /** A shorter file is checked whole about as quickly. */
    private static final int LEAST_LINES = 600;

    private final Text text;
    /** The edited line, or -1 if the edit was of another kind. */
    private final int line;

    private final @Nullable GlslDocument shortened;

    /** Null unless the document's only change since the last call is within the line of a {@code #define}. */
    public static @Nullable NearbyErrors of(GlslDocument document) {
        NearbyErrors nearby = document.derive(NearbyErrors.class, previous -> new NearbyErrors(document, previous));
        return nearby.shortened == null ? null : nearby;
    }

    private NearbyErrors(GlslDocument document, @Nullable NearbyErrors previous) {
        text = document.text();
        line = previous == null || text.lineCount() < LEAST_LINES ? -1 : editedDefine(previous.text);
        GlslDocument start = previous != null && previous.shortened != null ? previous.shortened : document;
        shortened = line < 0 ? null : start.withText(withoutFarBodies());
    }

    private int editedDefine(Text before) {
        Text.Change change = text.changeSince(before);
        List<DirectiveTree.Line> directives =
                change.oldEnd() == change.start() + 1 && change.newEnd() == change.oldEnd()
                        ? DirectiveTree.of(text).lines(change.start(), change.newEnd())
                        : List.of();
        return !directives.isEmpty() && directives.get(0).directive().kind() == Directive.Kind.DEFINE
                ? change.start()
                : -1;
    }

    private Text withoutFarBodies() {
        StringBuilder kept = new StringBuilder();
        for (WordIndex.TopLevel declaration : WordIndex.of(text).all()) {
            int last = declaration.end() - 1;
            int body = isInView(declaration.first()) || isInView(last) || (declaration.first() < line && line < last)
                    ? last
                    : bodyOf(declaration);
            for (int row = declaration.first(); row <= last; row++) {
                kept.append(row >= body && row < last ? "\n" : text.lineWithEnd(row));
            }
        }
        return Text.of(kept.toString());
    }

    /** The first line of a function's body, if its lines up to the last have nothing else; or else the last line. */
    private int bodyOf(WordIndex.TopLevel declaration) {
        List<WordIndex.Clause> clauses = declaration.clauses();
        int last = declaration.end() - 1;
        if (clauses.size() < 2 || !clauses.stream().skip(1).allMatch(WordIndex.Clause::isInBody)) {
            return last;
        }
        int body = declaration.first() + clauses.get(0).last() + 1;
        DirectiveTree tree = DirectiveTree.of(text);
        boolean isApart = clauses.get(0).last() < clauses.get(1).first()
                && text.line(last).strip().equals("}")
                && tree.logicalLineAt(body) == body
                && tree.lines(body, declaration.end()).isEmpty();
        return isApart ? body : last;
    }

    public boolean isInView(int row) {
        return Math.abs(row - line) <= LINES_IN_VIEW;
    }

    /** Those on the lines in view. */
    public List<Finding> errors(Runnable checkpoint) {
        return shortened == null
                ? List.of()
                : Findings.soFar(shortened, List.of(), checkpoint).stream()
                        .filter(finding -> finding.severity() == Severity.ERROR
                                && finding.location().uri().equals(shortened.uri())
                                && isInView(finding.location().range().start().line()))
                        .toList();
    }
}
