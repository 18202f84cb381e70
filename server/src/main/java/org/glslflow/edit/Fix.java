package org.glslflow.edit;

import java.util.List;
import java.util.function.Supplier;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/** A change to the document that it is offered on. Offering one is cheap; its edits are built and checked on demand. */
public final class Fix {
    public enum Kind {
        QUICK_FIX("quickfix"),
        INLINE("refactor.inline"),
        EXTRACT("refactor.extract"),
        REWRITE("refactor.rewrite"),
        FIX_ALL("source.fixAll"),
        /** Of the whole file, and only when asked for by name. */
        PROPAGATE_COPIES("source.propagateCopies");

        /** The code action kind. */
        public final String id;

        Kind(String id) {
            this.id = id;
        }
    }

    private final String title;
    private final Kind kind;
    private final @Nullable String cures;
    private final Supplier<List<TextEdit>> build;
    private @Nullable List<TextEdit> edits;

    public Fix(String title, Kind kind, Supplier<List<TextEdit>> build) {
        this(title, kind, null, build);
    }

    public Fix(String title, Kind kind, @Nullable String cures, Supplier<List<TextEdit>> build) {
        this.cures = cures;
        this.title = title;
        this.kind = kind;
        this.build = build;
    }

    public String title() {
        return title;
    }

    /** The code of the finding that it answers, if any. */
    public @Nullable String cures() {
        return cures;
    }

    public Kind kind() {
        return kind;
    }

    /** Edits that do not overlap, in the document's own positions. There are none if the fix failed its check. */
    public List<TextEdit> edits() {
        if (edits == null) {
            edits = build.get();
        }
        return edits;
    }
}
