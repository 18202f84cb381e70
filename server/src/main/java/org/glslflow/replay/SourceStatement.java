package org.glslflow.replay;

import java.util.List;
import java.util.Objects;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.unit.Item;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.Source;
import org.glslflow.text.TextEdit;

/**
 * What the debugger runs in one step: a simple statement, the head of a branch, or a part of a loop's head.
 *
 * @param operand the tokens that {@code insertion} speaks of
 */
public record SourceStatement(
        Preprocessed text, Item item, Origin tokens, Insertion insertion, Origin operand, Role role) {
    public enum Role {
        PLAIN,
        /** The head of an {@code if} or a {@code switch}. */
        BRANCH,
        /** One that sets nothing, at which the debugger never pauses. */
        BARE_DECLARATION,
        /** What a {@code for} loop starts with, or does after each turn. */
        LOOP_HEAD,
        /** It runs in one step with the part of the head before it. */
        LOOP_TEST
    }

    /** How to have an expression evaluated just before the statement, and each time that it runs. */
    enum Insertion {
        /** As the left side of a comma. */
        BEFORE_EXPRESSION("%s, ", ""),
        /** Likewise, where a bare comma would end a declarator. */
        AROUND_EXPRESSION("(%s, ", ")"),
        BEFORE_STATEMENT("%s; ", ""),
        /** For what may be the whole body of a branch or a loop. */
        AROUND_STATEMENT("{%s; ", "}");

        private final String opening;
        private final String closing;

        Insertion(String opening, String closing) {
            this.opening = opening;
            this.closing = closing;
        }
    }

    public Location location() {
        return text.locate(item.chunk().span(tokens));
    }

    /** The text of which {@link #inserting} gives edits. */
    public Source source() {
        return text.sourceOf(item.chunk().span(operand));
    }

    public List<TextEdit> inserting(String expression) {
        Position start = rangeOf(operand.start()).start();
        Position end = rangeOf(operand.end() - 1).end();
        return List.of(
                new TextEdit(Range.at(start), " " + insertion.opening.formatted(expression)),
                new TextEdit(Range.at(end), insertion.closing));
    }

    private Range rangeOf(int index) {
        Span site = item.chunk().token(index).expansion() == null
                ? item.chunk().token(index).span()
                : Objects.requireNonNull(item.chunk().token(index).expansion()).site();
        return text.rangeInSource(site);
    }
}
