package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.glsl.lex.SpellingTable;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/**
 * The segments of headers, as they have lately been read. Each result of the preprocessor passes it on to the next, so other
 * configurations and other shaders get the very same chunks wherever a header's lines mean the same. When it is full, the
 * headers that were used least recently go.
 */
final class SegmentCache {
    /** With all that later phases make of them, some 25 MB. A command has one cache for each core and stage. */
    private static final int MOST_TOKENS = 64_000;

    private static final int MOST_READINGS_OF_A_LINE = 4;

    /** What a segment weighs besides its chunks, in tokens. */
    private static final int OVERHEAD = 2;

    /** {@code floor} counts the branches that are open around the include. */
    private record Key(URI uri, int floor) {}

    final SpellingTable spellings = new SpellingTable();

    private final Map<Key, Header> headers = new LinkedHashMap<>(16, 0.75f, true);

    /** One text of a header. */
    static final class Header {
        private final Key key;
        private final Source source;
        /** By first line, the latest first. */
        private final Map<Integer, List<Segment>> segments = new HashMap<>();

        private int tokens;

        /** The last reading of all of it, which is worth comparing with in one go. */
        @Nullable
        Inclusion latest;

        private Header(Key key, Source source) {
            this.key = key;
            this.source = source;
        }

        @Nullable
        Segment find(int line, State entry, Includes includes) {
            for (Segment segment : segments.getOrDefault(line, List.of())) {
                if (segment.readsSame(entry) && segment.isCurrent(line, includes)) {
                    return segment;
                }
            }
            return null;
        }

        void add(int line, Segment segment) {
            if (segment.nested() == null) {
                List<Segment> known = segments.computeIfAbsent(line, key -> new ArrayList<>(1));
                known.add(0, segment);
                tokens += weight(segment);
                if (known.size() > MOST_READINGS_OF_A_LINE) {
                    tokens -= weight(known.remove(MOST_READINGS_OF_A_LINE));
                }
            }
        }

        private static int weight(Segment segment) {
            int weight = OVERHEAD;
            for (Chunk chunk : segment.chunks()) {
                weight += chunk.size();
            }
            return weight;
        }
    }

    Header of(Source source, int floor) {
        return headers.compute(
                new Key(source.uri(), floor),
                (key, known) -> known != null && known.source.equals(source) ? known : new Header(key, source));
    }

    /**
     * Drops what is over the limit. Of the headers that were just {@code read}, the first stay longest, since the segments of
     * the later ones are worth nothing without their macros and declarations.
     */
    void trim(List<Header> read) {
        for (int i = read.size() - 1; i >= 0; i--) {
            headers.get(read.get(i).key);
        }
        long tokens = 0;
        for (Header header : headers.values()) {
            tokens += header.tokens;
        }
        for (Iterator<Header> oldest = headers.values().iterator(); tokens > MOST_TOKENS; oldest.remove()) {
            tokens -= oldest.next().tokens;
        }
    }
}
