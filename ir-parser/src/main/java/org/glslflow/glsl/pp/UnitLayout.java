package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.glslflow.glsl.lex.Token;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.jspecify.annotations.Nullable;

/** Where each reading of a file is among a unit's chunks. It leads from a position to a segment or a chunk. */
final class UnitLayout {
    /** A reading of a file, whose first chunk is at {@code firstChunk} among the unit's. */
    record PlacedFile(Inclusion file, int firstChunk) {
        /** The index of the segment at a position of a document, or -1. */
        int segmentAt(URI uri, Position position) {
            return file.source.uri().equals(uri) && file.source.covers(position)
                    ? file.indexAt(file.source.inSource(position).line())
                    : -1;
        }
    }

    final List<Inclusion> outermost;
    final List<Chunk> chunks;

    /** In the order in which they begin. */
    final List<PlacedFile> files = new ArrayList<>();

    final Anchors anchors = new Anchors();
    private final Map<URI, List<PlacedFile>> readings = new HashMap<>();

    /** For each file that is included in the middle of a declaration, the first line that does so. */
    private final Map<URI, Span> inlined = new HashMap<>();

    /** Shows each {@link Segment#isNotable notable} segment to {@code visitor}, in the order of the text. */
    UnitLayout(List<Inclusion> outermost, Consumer<Segment> visitor) {
        this.outermost = outermost;
        List<Chunk> all = List.of();
        for (Inclusion file : outermost) {
            place(file, all.size(), visitor);
            if (all.isEmpty()) {
                all = file.chunks();
            } else {
                all = new ArrayList<>(all);
                all.addAll(file.chunks());
            }
        }
        chunks = Collections.unmodifiableList(all);
    }

    private void place(Inclusion file, int firstChunk, Consumer<Segment> visitor) {
        PlacedFile placed = new PlacedFile(file, firstChunk);
        files.add(placed);
        readings.computeIfAbsent(file.source.uri(), key -> new ArrayList<>(1)).add(placed);
        anchors.addAll(file);
        for (int i = file.nextNotable(0); i >= 0; i = file.nextNotable(i + 1)) {
            Segment segment = file.segment(i);
            visitor.accept(segment);
            for (Segment.Include include : segment.notes().includes()) {
                if (include.source() != null && include.inline() != null) {
                    anchors.add(include.inline(), include.source());
                    inlined.putIfAbsent(include.source().uri(), include.span());
                }
            }
            if (segment.nested() != null) {
                place(segment.nested(), firstChunk + file.firstChunk(i), visitor);
            }
        }
    }

    /** Whether two readings of a header got the same chunk, which later phases could not tell apart. */
    boolean repeatsChunk() {
        for (List<PlacedFile> ofOneFile : readings.values()) {
            Set<Chunk> seen = new HashSet<>();
            if (ofOneFile.size() > 1
                    && ofOneFile.stream()
                                    .filter(each -> !each.file.chunks().isEmpty())
                                    .count()
                            > 1
                    && !ofOneFile.stream()
                            .flatMap(each -> each.file.chunks().stream())
                            .allMatch(seen::add)) {
                return true;
            }
        }
        return false;
    }

    int chunkBefore(URI uri, Position position) {
        Location line = inliningLine(uri);
        URI placedUri = line == null ? uri : line.uri();
        Position placedAt = line == null ? position : line.range().start();
        for (PlacedFile placed : files) {
            int segment = placed.segmentAt(placedUri, placedAt);
            if (segment >= 0) {
                int first = placed.firstChunk + placed.file.firstChunk(segment);
                int index = placed.firstChunk + placed.file.firstChunk(segment + 1) - 1;
                while (index >= first && !startsBy(chunks.get(index), placedUri, placedAt)) {
                    index--;
                }
                return line == null ? index : chunkInInlinedFile(first, index, uri, position);
            }
        }
        return -1;
    }

    /** Of the chunks up to {@code last}, the last with a token of this file by a position; else the one before them all. */
    private int chunkInInlinedFile(int first, int last, URI uri, Position position) {
        int found = last;
        for (int index = last; index >= first; index--) {
            Location start = firstTokenIn(chunks.get(index), uri);
            if (start != null && !position.isBefore(start.range().start())) {
                return index;
            } else if (start != null) {
                found = start.equals(anchors.locate(chunks.get(index).token(0).site())) ? index - 1 : index;
            }
        }
        return found;
    }

    private @Nullable Location firstTokenIn(Chunk chunk, URI uri) {
        Anchor seen = null;
        for (Token token : chunk.tokens()) {
            if (token.site().anchor() != seen
                    && anchors.locate(token.site()).uri().equals(uri)) {
                return anchors.locate(token.site());
            }
            seen = token.site().anchor();
        }
        return null;
    }

    Location locateFrom(URI uri, Span span) {
        Location own = anchors.locate(span);
        Location line = own.uri().equals(uri) ? null : inliningLine(own.uri());
        return line == null ? own : line;
    }

    @Nullable
    Location inliningLine(URI uri) {
        Location line = null;
        URI file = uri;
        // Bounded, because includes can form a cycle.
        for (int depth = 0; depth < inlined.size() && inlined.containsKey(file) && !isPlaced(file); depth++) {
            line = anchors.locate(Objects.requireNonNull(inlined.get(file)));
            file = line.uri();
        }
        return line != null && isPlaced(file) ? line : null;
    }

    private boolean isPlaced(URI uri) {
        return readings.containsKey(uri);
    }

    List<PlacedFile> readingsOf(URI uri) {
        return readings.getOrDefault(uri, List.of());
    }

    private boolean startsBy(Chunk chunk, URI uri, Position position) {
        Location start = locateFrom(uri, chunk.token(0).site());
        return start.uri().equals(uri) && !position.isBefore(start.range().start());
    }

    int cleanLineBefore(URI uri, Position position) {
        for (PlacedFile placed : readingsOf(uri)) {
            int segment = placed.segmentAt(uri, position);
            if (segment >= 0) {
                return placed.file.line(segment);
            }
        }
        return -1;
    }
}
