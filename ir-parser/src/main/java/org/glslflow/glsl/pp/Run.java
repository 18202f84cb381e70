package org.glslflow.glsl.pp;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.glslflow.text.Source;

/** What one pass of the preprocessor over a unit shares among all its files. */
final class Run {
    final Includes includes;
    final Budget budget = new Budget();
    boolean hasUnclosedComment;
    private final List<URI> open = new ArrayList<>();

    Run(Includes includes) {
        this.includes = includes;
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
