package org.glslflow.listing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Span;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;

/** Edits to a section that never overlap. */
public final class Patch {
    private final DumpTokens tokens;
    private final BitSet changed = new BitSet();
    private final List<TextEdit> edits = new ArrayList<>();

    public Patch(DumpTokens tokens) {
        this.tokens = tokens;
    }

    public boolean isFree(Origin origin) {
        return origin.isWritten()
                && origin.end() <= tokens.size()
                && changed.get(origin.start(), origin.end()).isEmpty();
    }

    public boolean replace(Origin origin, String text) {
        return isFree(origin) && edit(origin, tokens.span(origin).from(0), text);
    }

    /** Deletes tokens, and their lines if only spaces would be left there, or only what {@code isResidue} accepts. */
    public boolean delete(Origin origin, Predicate<String> isResidue) {
        if (!isFree(origin)) {
            return false;
        }
        Span span = tokens.span(origin);
        String after =
                tokens.lineText(origin.end() - 1).substring(span.endColumn()).strip();
        boolean alone = tokens.indentation(origin.start()).length() == span.column()
                && (after.isEmpty() || isResidue.test(after));
        return edit(origin, alone ? Range.of(span.line(), 0, span.endLine() + 1, 0) : span.from(0), "");
    }

    /** Adds whole lines before a line. */
    public void insertLines(int line, List<String> lines) {
        if (!lines.isEmpty()) {
            edits.add(new TextEdit(Range.at(new Position(line, 0)), String.join("\n", lines) + "\n"));
        }
    }

    /** Adds text after some tokens, which may still be changed themselves. */
    public void append(Origin origin, String text) {
        edits.add(new TextEdit(Range.at(tokens.span(origin).from(0).end()), text));
    }

    public List<TextEdit> edits() {
        return List.copyOf(edits);
    }

    private boolean edit(Origin origin, Range range, String text) {
        changed.set(origin.start(), origin.end());
        return edits.add(new TextEdit(range, text));
    }
}
