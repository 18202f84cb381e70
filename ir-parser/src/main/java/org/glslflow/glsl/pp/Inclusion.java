package org.glslflow.glsl.pp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.text.Source;
import org.glslflow.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One reading of one file: its segments in order, each with its first line and the state before it.
 *
 * <p>Reading again after an edit walks the new text from the top. Where an old segment starts at the same text in the very
 * same state, it and all that follow up to the next change are copied in one go, without being looked at. Where the state
 * differs, a segment is still kept if the names that it consulted mean the same. Only the rest is scanned, and
 * not even that if the {@link SegmentCache} has it from another reading.
 */
final class Inclusion {
    final Source source;
    private int size;
    private Segment[] segments;
    /** Each segment's anchor, side by side, so that searching for one touches nothing else. */
    private Anchor[] anchors;
    /** These three have one more entry, for the end of the file. */
    private State[] entries;

    private int[] lines;
    private int[] firstChunks;
    private final List<Chunk> chunks;
    private final BitSet notable = new BitSet();

    private Inclusion(Source source, State entry, int capacity) {
        this.source = source;
        segments = new Segment[capacity];
        anchors = new Anchor[capacity];
        entries = new State[capacity];
        lines = new int[capacity];
        firstChunks = new int[capacity];
        chunks = new ArrayList<>(capacity);
        entries[0] = entry;
    }

    static Inclusion read(Source source, State entry, Run run, @Nullable Inclusion former) {
        int floor = Conditional.depthOf(entry.mode().conditional());
        SegmentCache.Header known = run.cacheFor(source, floor);
        Inclusion old = former != null && former.source.uri().equals(source.uri()) && former.floor() == floor
                ? former
                : known == null ? null : known.latest;
        if (old != null && old.entries[0].isSameAs(entry) && old.source.equals(source) && old.isCurrent(run.includes)) {
            return old;
        }
        Inclusion result = new Inclusion(source, entry, old == null ? 16 : old.size + 8);
        Text.Change change = old == null ? null : source.text().changeSince(old.source.text());
        run.enter(source);
        while (result.lines[result.size] < source.text().lineCount()) {
            if (old == null || change == null) {
                result.scan(run, known, null);
            } else {
                result.resume(old, change, run, known);
            }
            PreprocessorLimits.declare(
                    result.chunks.size() + result.exit().bindings().size());
        }
        run.leave();
        if (known != null) {
            known.latest = result;
        }
        return result;
    }

    private int floor() {
        return Conditional.depthOf(entries[0].mode().conditional());
    }

    private void resume(Inclusion old, Text.Change change, Run run, SegmentCache.@Nullable Header known) {
        int line = lines[size];
        int shift = line < change.start() ? 0 : change.newEnd() - change.oldEnd();
        boolean isChanged = line >= change.start() && line < change.newEnd();
        int first = isChanged ? -1 : Arrays.binarySearch(old.lines, 0, old.size, line - shift);
        if (first < 0) {
            scan(run, known, null);
            return;
        }
        int end =
                line < change.start() && change.start() < old.lines[old.size] ? old.indexAt(change.start()) : old.size;
        Segment segment = old.segments[first];
        if (old.entries[first].isSameAs(exit())) {
            end = old.firstOutdated(first, end, shift, run.includes);
            if (first < end) {
                copy(old, first, end, shift);
                return;
            }
        } else if (first < end && segment.isCurrent(line, run.includes) && segment.readsSame(exit())) {
            add(segment);
            return;
        }
        scan(run, known, segment.nested());
    }

    private void scan(Run run, SegmentCache.@Nullable Header known, @Nullable Inclusion formerlyNested) {
        Segment segment = known == null ? null : known.find(lines[size], exit(), run.includes);
        if (segment == null) {
            segment = new SegmentReader(source, lines[size], exit(), floor(), run, formerlyNested).read();
            if (known != null) {
                known.add(lines[size], segment);
            }
        }
        add(segment);
    }

    private void add(Segment segment) {
        reserve(1);
        segments[size] = segment;
        anchors[size] = segment.anchor();
        notable.set(size, segment.isNotable());
        chunks.addAll(segment.chunks());
        entries[size + 1] = segment.after(entries[size]);
        lines[size + 1] = lines[size] + segment.lineCount();
        firstChunks[++size] = chunks.size();
    }

    private void copy(Inclusion old, int from, int to, int shift) {
        int count = to - from;
        reserve(count);
        System.arraycopy(old.segments, from, segments, size, count);
        System.arraycopy(old.anchors, from, anchors, size, count);
        System.arraycopy(old.entries, from + 1, entries, size + 1, count);
        int chunkShift = chunks.size() - old.firstChunks[from];
        for (int i = 1; i <= count; i++) {
            lines[size + i] = old.lines[from + i] + shift;
            firstChunks[size + i] = old.firstChunks[from + i] + chunkShift;
        }
        for (int i = old.notable.nextSetBit(from); i >= 0 && i < to; i = old.notable.nextSetBit(i + 1)) {
            notable.set(size + i - from);
        }
        chunks.addAll(old.chunks.subList(old.firstChunks[from], old.firstChunks[to]));
        size += count;
    }

    private void reserve(int count) {
        if (size + count >= segments.length) {
            int capacity = 2 * (size + count);
            segments = Arrays.copyOf(segments, capacity);
            anchors = Arrays.copyOf(anchors, capacity);
            entries = Arrays.copyOf(entries, capacity);
            lines = Arrays.copyOf(lines, capacity);
            firstChunks = Arrays.copyOf(firstChunks, capacity);
        }
    }

    private int firstOutdated(int from, int to, int shift, Includes includes) {
        for (int i = notable.nextSetBit(from); i >= 0 && i < to; i = notable.nextSetBit(i + 1)) {
            if (!segments[i].isCurrent(lines[i] + shift, includes)) {
                return i;
            }
        }
        return to;
    }

    boolean isCurrent(Includes includes) {
        return firstOutdated(0, size, 0, includes) == size;
    }

    /** Whether it leaves a bracket open, or ends in a function's header, for its includer to go on from. */
    boolean endsInsideDeclaration() {
        // Such a declaration takes its segment to the end of the file.
        return size > 0
                && segments[size - 1].nested() == null
                && DeclarationSplitter.isLeftOpen(segments[size - 1].chunks());
    }

    State exit() {
        return entries[size];
    }

    List<Chunk> chunks() {
        return chunks;
    }

    int size() {
        return size;
    }

    Segment segment(int index) {
        return segments[index];
    }

    State entry(int index) {
        return entries[index];
    }

    /** The places in a segment that name a macro. */
    List<Preprocessed.MacroUse> uses(int index) {
        Segment.Notes notes = segments[index].notes();
        if (notes.tested().isEmpty()) {
            return notes.uses();
        }
        List<Preprocessed.MacroUse> uses = new ArrayList<>();
        for (Token name : notes.tested()) {
            if (entries[index].bindings().get(name.text()) instanceof Binding.Definition found
                    && found.macro() != null) {
                uses.add(new Preprocessed.MacroUse(name, found.macro()));
            }
        }
        uses.addAll(notes.uses());
        return uses;
    }

    /** The first line of a segment, in the source's text. */
    int line(int index) {
        return lines[index];
    }

    int firstChunk(int index) {
        return firstChunks[index];
    }

    /** The segment that has this line of the source's text. */
    int indexAt(int line) {
        int found = Arrays.binarySearch(lines, 0, size, line);
        return found >= 0 ? found : -found - 2;
    }

    int indexOf(Anchor anchor) {
        for (int i = 0; i < size; i++) {
            if (anchors[i] == anchor) {
                return i;
            }
        }
        return -1;
    }

    /** The first notable segment from {@code index} on, or -1. */
    int nextNotable(int index) {
        return notable.nextSetBit(index);
    }
}
