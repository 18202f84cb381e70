package org.glslflow.glsl.unit;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.check.Checker;
import org.glslflow.glsl.lower.Lowering;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.syntax.Parser;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Stmt;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A chunk with what each phase makes of it. Its declarations are checked at once, and its body when first asked for. An item
 * stays the same object from one snapshot to the next for as long as its tokens and all that it looked up are the same.
 */
public final class Item {
    /** A result, with the reads that it depends on. */
    private record Checked<T>(T result, GlobalScope.Access access) {
        boolean holdsIn(GlobalScope scope) {
            return access.holdsIn(scope);
        }
    }

    private final Chunk chunk;
    private final SyntaxTree tree;
    private final Checked<Declared> declared;
    /** What the phases that have not run yet will read. */
    private final GlobalScope scope;

    private @Nullable Checked<Body> body;
    private @Nullable Checked<Routine> routine;

    private Item(Chunk chunk, SyntaxTree tree, Checked<Declared> declared, GlobalScope scope) {
        this.chunk = chunk;
        this.tree = tree;
        this.declared = declared;
        this.scope = scope;
    }

    /** A chunk's declarations, checked but not yet part of a scope. */
    static final class Draft {
        private final Chunk chunk;
        private final SyntaxTree tree;
        private final Checked<Declared> declared;
        private final @Nullable Item former;

        /** {@code former} is the same chunk's item in an earlier snapshot. */
        Draft(Chunk chunk, GlobalScope before, @Nullable Item former) {
            this.chunk = chunk;
            this.tree = former != null ? former.tree : Parser.parse(chunk);
            this.former = former != null && former.declared.holdsIn(before) ? former : null;
            GlobalScope.Access access = before.access();
            this.declared = this.former != null
                    ? this.former.declared
                    : new Checked<>(Checker.declare(chunk, tree, access), access);
        }

        boolean declaresSameAs(Item other) {
            return declared.access.writesSameAs(other.declared.access);
        }

        GlobalScope applyTo(GlobalScope before) {
            return declared.access.applyTo(before);
        }

        Item in(GlobalScope after) {
            Checked<Body> body =
                    former != null && former.body != null && former.body.holdsIn(after) ? former.body : null;
            if (former != null
                    && (!declared.result.hasBody()
                            || (body != null && former.routine != null && former.routine.holdsIn(after)))) {
                return former;
            }
            Item item = new Item(chunk, tree, declared, after);
            item.body = body;
            return item;
        }
    }

    public Chunk chunk() {
        return chunk;
    }

    public SyntaxTree tree() {
        return tree;
    }

    public Declared declared() {
        return declared.result;
    }

    /** That of the function which it defines, if any. */
    public Callee.@Nullable Signature signature() {
        Declared.Header header = declared().header();
        return header == null ? null : header.function().signature();
    }

    /** Null if it has no statements. */
    public @Nullable Body body() {
        if (body == null && declared().hasBody()) {
            GlobalScope.Access access = scope.access();
            body = new Checked<>(Checker.checkBody(chunk, tree, declared(), access), access);
            // What is said about a local depends on whether it hides a global.
            for (Occurrence name : body.result.names().occurrences()) {
                if (name.role() == Occurrence.Role.DECLARATION) {
                    access.get(GlobalScope.nameKey(name.symbol().name()));
                }
            }
        }
        return body == null ? null : body.result;
    }

    /** The IR of its function, or of a fragment's statement; null if it has no statements. */
    public @Nullable Routine routine() {
        Body checked = body();
        if (routine == null && checked != null) {
            GlobalScope.Access access = scope.access();
            routine = new Checked<>(Lowering.routine(chunk, tree, declared(), checked, access), access);
        }
        return routine == null ? null : routine.result;
    }

    /** What gives its globals their first values. */
    public List<Stmt> initializers() {
        return Lowering.initializers(chunk, tree, declared(), scope.access());
    }

    /** What the parser and the checker have to say about it. */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(tree.problems());
        problems.addAll(declared().problems());
        Body checked = body();
        problems.addAll(checked == null ? List.of() : checked.problems());
        return problems;
    }
}
