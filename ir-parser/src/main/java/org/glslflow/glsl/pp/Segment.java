package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a run of whole lines that starts and ends between top-level declarations: usually one declaration,
 * one directive or one comment. It can be reused wherever those lines recur and the names it consulted mean the same.
 *
 * @param nested what a top-level {@code #include} gave; its chunks are also in {@code chunks}
 * @param pinnedLine the only line at which it is valid, or -1 if it can move
 */
record Segment(
        Anchor anchor,
        int lineCount,
        List<Chunk> chunks,
        @Nullable Inclusion nested,
        Lookups lookups,
        Map<String, Binding> changed,
        State.Mode exit,
        int pinnedLine,
        Notes notes) {
    /** Pins a segment that depends on the lines after it, and so is always read again. */
    static final int NO_LINE = Integer.MAX_VALUE;

    /**
     * What the segment has to tell besides its chunks.
     *
     * @param tested the names that {@code defined} found among the macros from before the segment, whichever those now are
     * @param inactive the runs of lines that this configuration skips
     * @param missing names that a condition tested while they were not defined
     */
    record Notes(
            List<Problem> problems,
            List<Include> includes,
            List<Preprocessed.MacroUse> uses,
            List<Token> tested,
            List<SkippedLines> inactive,
            List<String> missing) {}

    /**
     * One {@code #include}.
     *
     * @param inline the anchor of the file's text, if it was read as part of this segment
     */
    record Include(
            URI includer,
            String path,
            Span span,
            @Nullable Source source,
            @Nullable Anchor inline) {}

    /** Whether it matters to the unit as a whole. Most segments do not, and so are never visited again. */
    boolean isNotable() {
        return pinnedLine >= 0 || !notes.problems.isEmpty() || !notes.includes.isEmpty() || !notes.missing.isEmpty();
    }

    /** Whether reading the same lines now, at {@code line}, would find the same files and line numbers. */
    boolean isCurrent(int line, Includes includes) {
        for (int i = 0; i < notes.includes.size(); i++) {
            Include include = notes.includes.get(i);
            if (!Objects.equals(include.source, includes.resolve(include.includer, include.path))) {
                return false;
            }
        }
        return (pinnedLine < 0 || pinnedLine == line) && (nested == null || nested.isCurrent(includes));
    }

    /** Whether its lines would be read the same from this state. */
    boolean readsSame(State entry) {
        return nested == null && lookups.holdIn(entry);
    }

    State after(State entry) {
        return nested != null ? nested.exit() : entry.then(changed, exit);
    }
}
