package org.glslflow.origin;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a reader or the checker has to say about the input. */
public record Problem(Message kind, String text, Span span, List<Note> notes, List<Repair> repairs) {
    /** Another place that matters. */
    public record Note(Span span, String text) {}

    /** What would put a problem right. The server turns it into a quick fix. */
    public sealed interface Repair {
        record Replace(String title, Span span, String text) implements Repair {}

        /** The name at this token of its chunk may be a misspelling of one that is in scope. */
        record Respell(int token) implements Repair {}

        record EnableExtension(String name) implements Repair {}

        /** {@code version} is what follows {@code #version}, such as {@code 310 es}. */
        record RaiseVersion(String version) implements Repair {}

        record DeclarePrecision(String type) implements Repair {}
    }

    /** The first code that its text quotes, which is the name in a problem about one. */
    public String quoted() {
        String[] pieces = text.split("`", 3);
        return pieces.length == 3 ? pieces[1] : "";
    }

    /** Ends the text with what the author may want to do instead, if there is such advice. */
    public Problem advising(@Nullable String advice) {
        return advice == null ? this : new Problem(kind, text + "; " + advice, span, notes, repairs);
    }

    public Problem with(Note note) {
        return new Problem(
                kind, text, span, Stream.concat(notes.stream(), Stream.of(note)).toList(), repairs);
    }

    public Problem with(Repair repair) {
        return new Problem(
                kind,
                text,
                span,
                notes,
                Stream.concat(repairs.stream(), Stream.of(repair)).toList());
    }
}
