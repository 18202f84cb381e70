package org.glslflow.listing;

import java.util.List;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Place;
import org.glslflow.ir.Stmt;
import org.glslflow.text.TextEdit;

/**
 * Collects changes to a listing's IR as edits to its text. Each method says whether its change has a spelling there and
 * leaves the earlier changes alone; if not, it does nothing.
 */
public interface Editor {
    /** An editor of the same listing with no changes yet. */
    Editor fresh();

    /** Whether an expression could be replaced by a read of a place. */
    boolean canRead(Expr old, Place source);

    /** Whether an assignment defines an SSA value that no text uses. */
    default boolean isUnusedValue(Stmt.Assign assignment) {
        return false;
    }

    /** Replaces an expression by a {@link Expr.Load} or an {@link Expr.Literal}. */
    boolean replace(Expr old, Expr replacement);

    /** Removes a statement, unless other text would still need it. */
    boolean remove(Stmt statement);

    /** Adds {@code target = source} after a statement. The places may have wildcards. */
    boolean copyAfter(Stmt statement, Place target, Place source);

    /** The edits, with lines counted from the section's first, and {@code \n} for line ends. */
    List<TextEdit> edits();
}
