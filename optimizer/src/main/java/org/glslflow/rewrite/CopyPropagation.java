package org.glslflow.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.analysis.Facts;
import org.glslflow.analysis.Use;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;

/**
 * Reads the earliest source that still holds a value in place of a copy of it.
 *
 * <pre>
 * t = base.zyx; c = t.xy;   becomes   t = base.zyx; c = base.zy;
 * </pre>
 */
final class CopyPropagation {
    private CopyPropagation() {}

    static List<Rewrite> propose(Facts facts) {
        List<Rewrite> rewrites = new ArrayList<>();
        for (Use use : facts.ssa().uses()) {
            Expr.Load load = use.load();
            Place source = load == null ? null : facts.copies().source(load);
            if (load != null && source != null) {
                rewrites.add(new Rewrite.ReplaceLoad(load, source));
            }
        }
        return rewrites;
    }
}
