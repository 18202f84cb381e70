package org.glslflow.listing;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.glslflow.origin.Anchor;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** A run of a log's lines that is read as a whole. It does not know where in the log it is. */
public final class Section {
    /** What precedes the stage on the first line of a NIR shader. */
    static final String NIR_HEADER = "shader: MESA_SHADER_";

    public enum Kind {
        GLSL_IR,
        NIR,
        /** The GLSL that Mesa echoes before compiling it. */
        SOURCE,
        OTHER
    }

    private final Anchor anchor = new Anchor();
    private final Kind kind;
    private final @Nullable String heading;
    private final List<String> lines;

    Section(Kind kind, @Nullable String heading, List<String> lines) {
        this.kind = kind;
        this.heading = heading;
        this.lines = lines;
    }

    Anchor anchor() {
        return anchor;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isShader() {
        return kind == Kind.GLSL_IR || kind == Kind.NIR;
    }

    /** Its heading, or else what kind of shader it is. */
    public String title() {
        return heading != null ? heading : kind == Kind.NIR ? "NIR" : "GLSL IR";
    }

    /** The stage that NIR's header names; empty for any other section. */
    public String detail() {
        return lines.stream()
                .limit(3)
                .filter(line -> line.startsWith(NIR_HEADER))
                .findFirst()
                .map(line -> line.substring(NIR_HEADER.length()).strip().toLowerCase(Locale.ROOT))
                .orElse("");
    }

    /** The lines, without their ends. */
    public List<String> lines() {
        return lines;
    }

    /** The first line after the heading. */
    public int bodyLine() {
        return heading == null ? 0 : 1;
    }

    /** From the first line that is not blank to the last. */
    public Span extent() {
        int first = 0;
        int last = lines.size() - 1;
        while (last > 0 && lines.get(last).isBlank()) {
            last--;
        }
        while (first < last && lines.get(first).isBlank()) {
            first++;
        }
        return new Span(anchor, first, 0, last, lines.get(last).length());
    }

    boolean readsLike(Section other) {
        return kind == other.kind && Objects.equals(heading, other.heading) && lines.equals(other.lines);
    }
}
