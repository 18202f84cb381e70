package org.glslflow.glsl.unit;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.check.Checker;
import org.glslflow.glsl.lower.Lowering;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.ChunkSummary;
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
    private final Checked<Declared> declared;
    /** What the phases that have not run yet will read. */
    private final GlobalScope scope;

    /** These two outlast {@link #release}. They are null until the body has been checked, and lowered. */
    private @Nullable Checked<ChunkSummary> bodyCheck;

    private GlobalScope.@Nullable Access loweringReads;
    private @Nullable SyntaxTree tree;
    private @Nullable Body body;
    private @Nullable Routine routine;

    private Item(Chunk chunk, @Nullable SyntaxTree tree, Checked<Declared> declared, GlobalScope scope) {
        this.chunk = chunk;
        this.tree = tree;
        this.declared = declared;
        this.scope = scope;
    }

    /** A chunk's declarations, checked but not yet part of a scope. */
    static final class Draft {
        private final Chunk chunk;
        private final @Nullable SyntaxTree tree;
        private final Checked<Declared> declared;
        private final @Nullable Item former;

        /** {@code former} is the same chunk's item in an earlier snapshot. */
        Draft(Chunk chunk, GlobalScope before, @Nullable Item former) {
            this.chunk = chunk;
            if (former != null && former.declared.holdsIn(before)) {
                this.former = former;
                tree = former.tree;
                declared = former.declared;
            } else {
                this.former = null;
                SyntaxTree parsed = former != null ? former.tree() : Parser.parse(chunk);
                GlobalScope.Access access = before.access();
                tree = parsed;
                declared = new Checked<>(Checker.declare(chunk, parsed, access), access);
            }
        }

        boolean declaresSameAs(Item other) {
            return declared.access.writesSameAs(other.declared.access);
        }

        GlobalScope applyTo(GlobalScope before) {
            return declared.access.applyTo(before);
        }

        Item in(GlobalScope after) {
            Item item = new Item(chunk, tree, declared, after);
            if (former != null && former.bodyCheck != null && former.bodyCheck.holdsIn(after)) {
                if (former.loweringReads != null && former.loweringReads.holdsIn(after)) {
                    return former;
                }
                item.bodyCheck = former.bodyCheck;
                item.body = former.body;
            }
            return former != null && !declared.result.hasBody() ? former : item;
        }
    }

    /**
     * Frees its trees and its IR, which are made again when asked for. They are then other objects, with other local
     * variables, so whoever keeps facts about the routine has to forget them too.
     */
    public void release() {
        tree = null;
        body = null;
        routine = null;
    }

    public Chunk chunk() {
        return chunk;
    }

    public SyntaxTree tree() {
        if (tree == null) {
            tree = Parser.parse(chunk);
        }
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
            body = Checker.checkBody(chunk, tree(), declared(), access);
            bodyCheck = new Checked<>(body.summary(), access);
            // What is said about a local depends on whether it hides a global.
            for (Occurrence name : body.names().occurrences()) {
                if (name.role() == Occurrence.Role.DECLARATION) {
                    access.get(GlobalScope.nameKey(name.symbol().name()));
                }
            }
        }
        return body;
    }

    ChunkSummary bodySummary() {
        if (bodyCheck == null) {
            body();
        }
        return bodyCheck == null ? ChunkSummary.EMPTY : bodyCheck.result;
    }

    /** The IR of its function, or of a fragment's statement; null if it has no statements. */
    public @Nullable Routine routine() {
        Body checked = body();
        if (routine == null && checked != null) {
            loweringReads = scope.access();
            routine = Lowering.routine(chunk, tree(), declared(), checked, loweringReads);
        }
        return routine;
    }

    /** What gives its globals their first values. */
    public List<Stmt> initializers() {
        return Lowering.initializers(chunk, tree(), declared(), scope.access());
    }

    /** What the parser and the checker have to say about it. */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(tree().problems());
        problems.addAll(declared().problems());
        Body checked = body();
        problems.addAll(checked == null ? List.of() : checked.problems());
        return problems;
    }
}
