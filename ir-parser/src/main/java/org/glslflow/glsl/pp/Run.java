package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** What one pass of the preprocessor over a unit shares among all its files. */
final class Run {
    final Includes includes;
    final PreprocessorLimits budget = new PreprocessorLimits();
    boolean hasUnclosedComment;
    final SegmentCache cache;
    private final boolean mayReuse;
    private final Map<URI, SegmentCache.Header> cached = new LinkedHashMap<>();

    private final List<URI> open = new ArrayList<>();

    Run(Includes includes, SegmentCache cache, boolean mayReuse) {
        this.mayReuse = mayReuse;
        this.includes = includes;
        this.cache = cache;
    }

    /** False for a run that reads everything anew. */
    boolean mayReuse() {
        return mayReuse;
    }

    /** What is known of a file that is about to be read. Null for a root, and for a header's second reading. */
    SegmentCache.@Nullable Header cacheFor(Source source, int floor) {
        return mayReuse && !open.isEmpty() && !cached.containsKey(source.uri())
                ? cached.computeIfAbsent(source.uri(), key -> cache.of(source, floor))
                : null;
    }

    void trimCache() {
        cache.trim(List.copyOf(cached.values()));
    }

    /** A guarded header may reach itself once, and is then skipped. One that gets round a second time never stops. */
    boolean isEndless(Source source) {
        return Collections.frequency(open, source.uri()) > 1;
    }

    boolean isInRoot() {
        return open.size() <= 1;
    }

    void enter(Source source) {
        if (!open.isEmpty()) {
            budget.include(source, open.size());
        }
        open.add(source.uri());
    }

    void leave() {
        open.remove(open.size() - 1);
    }
}
