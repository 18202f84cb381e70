package org.glslflow.glsl.pp;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glslflow.glsl.lex.Scanner;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Range;
import org.jspecify.annotations.Nullable;

/** A run of lines that this configuration skips. Few are ever asked about, so their words are found only then. */
final class SkippedLines {
    final Span span;
    private @Nullable Set<String> words;

    /** {@code isReachable} if some configuration has them, unlike another stage's section or a header's second inclusion. */
    SkippedLines(Span span, boolean isReachable) {
        this.span = span;
        words = isReachable ? null : Set.of();
    }

    /** The identifiers that another configuration sees in their code and their definitions. */
    Set<String> words(Anchors anchors) {
        if (words == null) {
            Range range = anchors.rangeInSource(span);
            Scanner scanner =
                    new Scanner(anchors.sourceOf(span).text(), range.start().line(), new Anchor());
            Set<String> found = new HashSet<>();
            while (scanner.nextLine() <= range.end().line()) {
                List<Token> line = scanner.next();
                Directive directive = Directive.of(line);
                for (Token token : directive == null
                        ? line
                        : directive.macro() != null ? directive.operands() : List.<Token>of()) {
                    if (token.isIdentifier()) {
                        found.add(token.text());
                    }
                }
            }
            words = Set.copyOf(found);
        }
        return words;
    }
}
