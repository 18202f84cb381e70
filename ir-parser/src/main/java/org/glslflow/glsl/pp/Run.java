package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** What one pass of the preprocessor over a unit shares among all its files. */
final class Run {
    final Includes includes;
    final PreprocessorLimits budget = new PreprocessorLimits();
    boolean hasUnclosedComment;
    /** The headers that another shader's root included. Each is used once at most, so no segment occurs twice. */
    private final Map<URI, Inclusion> spare = new HashMap<>();

    private final List<URI> open = new ArrayList<>();

    Run(Includes includes) {
        this.includes = includes;
    }

    void addHeadersOf(Inclusion otherRoot) {
        for (int i = otherRoot.nextNotable(0); i >= 0; i = otherRoot.nextNotable(i + 1)) {
            Inclusion header = otherRoot.segment(i).nested();
            if (header != null) {
                spare.putIfAbsent(header.source.uri(), header);
            }
        }
    }

    @Nullable
    Inclusion takeSpare(Source header) {
        return spare.remove(header.uri());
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
