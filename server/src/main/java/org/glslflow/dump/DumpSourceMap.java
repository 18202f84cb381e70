package org.glslflow.dump;

import java.net.URI;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.print.Infix;
import org.glslflow.origin.Origin;
import org.glslflow.source.SourceMap;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/** A shader at the line where it now starts. */
public record DumpSourceMap(AnalyzedListing analyzed, URI uri, int firstLine) implements SourceMap {
    /** An S-expression is too long for a sentence, so it is shown in GLSL's notation. */
    @Override
    public String text(Origin origin) {
        Expr expression = analyzed.isNir() ? null : analyzed.expressionAt(origin);
        return expression != null ? Infix.of(expression) : origin.isWritten() ? analyzed.tokens.text(origin) : "…";
    }

    @Override
    public Location locate(Origin origin) {
        return new Location(uri, range(origin));
    }

    /** A call in a dump has to store its result, so a result that nothing reads is nobody's mistake. */
    @Override
    public boolean isAuthored(Origin origin) {
        return origin.isWritten() && !analyzed.callResults().contains(origin);
    }

    @Override
    public String letters(Origin origin) {
        return Swizzle.LETTERS;
    }

    @Override
    public String spell(Place place, String letters) {
        return Infix.of(place, null, load -> null);
    }

    public Range range(Origin origin) {
        return origin.isWritten() ? analyzed.tokens.span(origin).from(firstLine) : Range.at(new Position(firstLine, 0));
    }

    /** The last token that starts at or before a position, or -1. */
    public int tokenBefore(Position position) {
        return analyzed.tokens.before(position.line() - firstLine, position.column());
    }

    /** The name that a cursor touches, or -1. */
    public int nameAt(Position position) {
        int last = tokenBefore(position);
        for (int token = last; token >= last - 1; token--) {
            if (analyzed.listing.occurrences().at(token) != null
                    && analyzed.tokens.touches(token, position.line() - firstLine, position.column())) {
                return token;
            }
        }
        return -1;
    }
}
