package org.glslflow.analysis;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.ir.Stmt;

/** Where control flow meets, with the phis that it needs. Only edges that can be reached are listed. */
public final class Join {
    public enum Kind {
        /** After an if (then, else), a variant (active, inactive), a switch or a loop (each break). */
        EXIT,
        /** The first edge enters the loop, and the second, if there is one, repeats it. */
        LOOP_HEAD,
        /** Before a loop's {@code continuing}: each {@code continue}, and the end of the body. */
        CONTINUING,
        /** Before a case: the dispatch, and the case that falls into it. A switch has one for each case, in order. */
        CASE
    }

    final List<Edge> edges;
    final List<Definition> phis = new ArrayList<>(0);
    Point point;
    private final Kind kind;
    private final Stmt statement;

    Join(Kind kind, Stmt statement, List<Edge> edges, Point point) {
        this.kind = kind;
        this.statement = statement;
        this.edges = edges;
        this.point = point;
    }

    public Kind kind() {
        return kind;
    }

    public Stmt statement() {
        return statement;
    }

    public List<Edge> edges() {
        return edges;
    }

    /** Each has one operand for each edge. */
    public List<Definition> phis() {
        return phis;
    }

    /** Just after the phis. */
    public Point point() {
        return point;
    }
}
