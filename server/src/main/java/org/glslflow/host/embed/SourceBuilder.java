package org.glslflow.host.embed;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.text.PositionMap;
import org.glslflow.text.PositionMap.Quoting;
import org.glslflow.text.PositionMap.Relation;
import org.glslflow.text.PositionMap.Stretch;
import org.glslflow.text.Source;
import org.glslflow.text.Text;

/** Puts a source together from pieces of its document, in order. Each method returns the offset where its piece ends. */
final class SourceBuilder {
    /** Its text is that from {@code from} up to the next piece's. */
    private static final class Piece {
        final int from;
        final int start;
        final Relation relation;
        final Quoting quoting;
        final boolean isJoined;
        int end;

        Piece(int from, int start, int end, Relation relation, Quoting quoting, boolean isJoined) {
            this.from = from;
            this.start = start;
            this.end = end;
            this.relation = relation;
            this.quoting = quoting;
            this.isJoined = isJoined;
        }
    }

    private final OuterText outer;
    private final StringBuilder text = new StringBuilder();
    private final List<Piece> pieces = new ArrayList<>();
    private Quoting quoting = PositionMap.UNQUOTED;
    private int searchedEnd;

    SourceBuilder(OuterText outer) {
        this.outer = outer;
    }

    /** Starts the content of a literal, which is there to type into even if it is empty. */
    void open(int start, Quoting inside, boolean isJoined) {
        quoting = inside;
        pieces.add(new Piece(text.length(), start, start, Relation.VERBATIM, quoting, isJoined));
    }

    /** Keeps edits away from what is added next, up to an offset. */
    void markSearched(int end) {
        searchedEnd = Math.max(searchedEnd, end);
    }

    /** Adds no more than the rest of a searched text, if it starts in one. */
    int addVerbatim(int start, int limit) {
        int end = start < searchedEnd ? Math.min(limit, searchedEnd) : limit;
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        Relation relation = start < searchedEnd ? Relation.SEARCHED : Relation.VERBATIM;
        if (last == null || last.relation != relation || last.end != start) {
            return add(start, end, outer.text().substring(start, end), relation);
        }
        text.append(outer.text(), start, end);
        last.end = end;
        return end;
    }

    int addEscape(int start, int end, String value) {
        return add(start, end, value, Relation.ESCAPED);
    }

    int addHole(int start, int end) {
        return addFilledIn(start, end, String.valueOf(Source.HOLE));
    }

    int addFilledIn(int start, int end, String value) {
        return add(start, end, value, Relation.FILLED_IN);
    }

    /** Passes over something that stands for no text, such as a line continuation. */
    int skip(int end) {
        return add(end, end, "", Relation.VERBATIM);
    }

    /** Ends a line where the document spells no line end. */
    void addLineBreak() {
        int end = pieces.get(pieces.size() - 1).end;
        pieces.add(new Piece(text.length(), end, end, Relation.FILLED_IN, quoting, false));
        text.append('\n');
    }

    /** Adds a value that is joined to the literals. One that starts a line is taken to be whole lines. */
    void addUnknownValue(int start, int end) {
        boolean startsLine = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        pieces.add(new Piece(text.length(), start, end, Relation.FILLED_IN, ignored -> null, false));
        text.append(Source.HOLE).append(startsLine ? "\n" : "");
    }

    private int add(int start, int end, String value, Relation relation) {
        pieces.add(new Piece(text.length(), start, end, relation, quoting, true));
        text.append(value);
        return end;
    }

    Source build() {
        OuterText value = new OuterText(outer.uri(), Text.of(text.toString()));
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            int to = i + 1 < pieces.size() ? pieces.get(i + 1).from : text.length();
            stretches.add(new Stretch(
                    value.range(piece.from, to),
                    outer.range(piece.start, piece.end),
                    piece.relation,
                    piece.quoting,
                    piece.isJoined));
        }
        return new Source(outer.uri(), value.lines(), new PositionMap(List.copyOf(stretches)));
    }
}
